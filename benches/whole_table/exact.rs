//! Three players, each playing for their own win, with `classic` scoring and no opening.
//!
//! It shares the turn graph and the last-turn table with the product, and nothing else. Scores are
//! in steps, with the mover's first.

use std::sync::OnceLock;

use pushluck::hotdice::{Ending, Game, Reach, Rules, TurnGraph};

use crate::turn::{Outcome, Shares, Turn, shares};

/// Against a longer lead, a pass is so rare that the seat after it may be left out of account.
const LONGEST_WEIGHED_LEAD: usize = 240;
/// Under a final round a few triples have no pure equilibrium, and their rounds never settle.
const MOST_ROUNDS: usize = 12;

pub(crate) struct Exact {
    rules: Rules,
    goal: usize,
    reach: Reach,
    /// The shares at the start of a turn, by all three scores.
    starts: Vec<Shares>,
    /// The first of two last turns, by the lead and then by the second player's own lead on it.
    first_last_turns: Vec<OnceLock<Outcome>>,
}

/// The same shares, as the player before sees them.
fn from_before([a, b, c]: Shares) -> Shares {
    [c, a, b]
}

impl Exact {
    pub(crate) fn solve(rules: &Rules) -> Self {
        let goal = rules.steps(rules.goal());
        let mut game = Self {
            rules: rules.clone(),
            goal,
            reach: Reach::new(rules.fair_dice().graph(), usize::MAX, 1e-15),
            starts: vec![[1.0 / 3.0; 3]; goal.pow(3)],
            first_last_turns: vec![OnceLock::new(); (LONGEST_WEIGHED_LEAD + 1) * 2 * goal],
        };
        for sum in (0..3 * goal - 2).rev() {
            let pairs = (0..goal).flat_map(|a| (0..goal).map(move |b| (a, b)));
            let triples = pairs.filter_map(|(a, b)| Some([a, b, sum.checked_sub(a + b)?]));
            // Busts lead round the three turns of one triple, which are settled together.
            let is_first =
                |&[a, b, c]: &[usize; 3]| c < goal && [a, b, c] <= [b, c, a].min([c, a, b]);
            let triples = Vec::from_iter(triples.filter(is_first));
            let settled = std::thread::scope(|scope| {
                let (game, triples) = (&game, &triples);
                let half = |first| {
                    move || {
                        Vec::from_iter(
                            triples.iter().skip(first).step_by(2).map(|&it| game.settle(it)),
                        )
                    }
                };
                [0, 1].map(|first| scope.spawn(half(first))).map(|thread| thread.join().unwrap())
            });
            for (scores, shares) in settled.into_iter().flatten().flatten() {
                let index = game.index(scores);
                game.starts[index] = shares;
            }
        }
        game
    }

    fn graph(&self) -> &TurnGraph {
        self.rules.fair_dice().graph()
    }

    fn index(&self, [a, b, c]: [usize; 3]) -> usize {
        (a * self.goal + b) * self.goal + c
    }

    pub(crate) fn start(&self, scores: [usize; 3]) -> Shares {
        self.starts[self.index(scores)]
    }

    fn settle(&self, [a, b, c]: [usize; 3]) -> [([usize; 3], Shares); 3] {
        let order = [[a, b, c], [b, c, a], [c, a, b]];
        let near = |scores: [usize; 3], by: usize| {
            self.start([(scores[0] + by).min(self.goal - 1), scores[1], scores[2]])
        };
        let mut starts = order.map(|it| {
            std::array::from_fn(|at| (2.0 * near(it, 1)[at] - near(it, 2)[at]).clamp(0.0, 1.0))
        });
        let tolerance = if self.rules.ending() == Ending::FirstToGoal { 1e-13 } else { 1e-5 };
        for _ in 0..MOST_ROUNDS {
            let before: [Shares; 3] = starts;
            let outcomes =
                [0, 1, 2].map(|at| self.turn(order[at], starts[(at + 1) % 3][2]).outcome());
            for at in (0..3).rev().cycle().take(300) {
                starts[at] = shares(outcomes[at], from_before(starts[(at + 1) % 3]));
            }
            if (0..3).all(|at| (starts[at][2] - before[at][2]).abs() <= tolerance) {
                break;
            }
        }
        [0, 1, 2].map(|at| (order[at], starts[at]))
    }

    fn turn(&self, scores: [usize; 3], bust: f64) -> Turn {
        Turn::solve(self.graph(), self.goal - scores[0], bust, |total| self.bank(scores, total))
    }

    fn bank(&self, [a, b, c]: [usize; 3], total: usize) -> Option<Shares> {
        match a + total {
            _ if total == 0 => None,
            score if score < self.goal => Some(from_before(self.start([b, c, score]))),
            _ if self.rules.ending() == Ending::FirstToGoal => Some([1.0, 0.0, 0.0]),
            score => {
                let outcome = match self
                    .first_last_turns
                    .get((score - b) * 2 * self.goal + self.goal + b - c)
                {
                    Some(known) => {
                        *known.get_or_init(|| self.last_turn([b, c, score], true).outcome())
                    }
                    None => [self.passes(b, score), 0.0, 0.0, 1.0 - self.passes(b, score)],
                };
                Some(from_before(shares(outcome, self.after_falling_short([b, c, score], true))))
            }
        }
    }

    fn passes(&self, score: usize, leader: usize) -> f64 {
        self.reach.chance(leader - score + 1, self.graph().start())
    }

    fn last_bank(&self, [a, b, c]: [usize; 3], next_plays: bool, total: usize) -> Option<Shares> {
        let overtaken = || if next_plays { self.passes(b, a + total) } else { 0.0 };
        (a + total > b.max(c)).then(|| [1.0 - overtaken(), overtaken(), 0.0])
    }

    fn last_turn(&self, scores @ [a, b, c]: [usize; 3], next_plays: bool) -> Turn {
        Turn::solve(self.graph(), b.max(c) - a + 1, 0.0, |total| {
            self.last_bank(scores, next_plays, total)
        })
    }

    fn after_falling_short(&self, [_, b, c]: [usize; 3], next_plays: bool) -> Shares {
        let next = if next_plays { self.passes(b, c) } else { f64::from(u8::from(b >= c)) };
        [0.0, next, 1.0 - next]
    }

    /// The turn of the seat to move in a game of three.
    pub(crate) fn turn_in(&self, game: &Game) -> InPlay<'_> {
        let scores @ [a, b, c] =
            [0, 1, 2].map(|at| self.rules.steps(game.scores()[(game.current() + at) % 3]));
        let next_plays = game.score_to_beat().map(|_| !game.is_final_turn());
        let after_bust = match next_plays {
            Some(next_plays) => self.after_falling_short(scores, next_plays),
            None => from_before(self.start([b, c, a])),
        };
        let turn = next_plays
            .map_or_else(|| self.turn(scores, after_bust[0]), |it| self.last_turn(scores, it));
        InPlay { exact: self, scores, next_plays, after_bust, turn }
    }
}

pub(crate) struct InPlay<'a> {
    exact: &'a Exact,
    scores: [usize; 3],
    /// In a last turn, whether the next player has one too.
    next_plays: Option<bool>,
    after_bust: Shares,
    turn: Turn,
}

impl InPlay<'_> {
    pub(crate) fn roll(&self, total: usize, dice: usize) -> Shares {
        shares(self.turn.roll(self.exact.graph(), total, dice - 1).1, self.after_bust)
    }

    /// The mover's chance after this bank.
    pub(crate) fn bank(&self, total: usize) -> f64 {
        let shares = match self.next_plays {
            Some(next_plays) => self.exact.last_bank(self.scores, next_plays, total),
            None => self.exact.bank(self.scores, total),
        };
        shares.map_or(0.0, |shares| shares[0])
    }
}
