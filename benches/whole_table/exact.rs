//! Three players, each playing for their own win, with fair dice and no opening. The ending is any
//! but `equal-turns`, and there may be piggybacks or a penalty that stops at 0.
//!
//! It shares the turn graph and the last-turn table with the product, and nothing else. Scores are
//! in steps, with the mover's first.

use std::sync::OnceLock;

use pushluck::hotdice::{Ending, Game, Reach, Rules, TurnGraph};

use crate::turn::{Need, Outcome, Shares, Turn, shares};

/// Against a longer lead, a pass is so rare that the seat after it may be left out of account.
const LONGEST_WEIGHED_LEAD: usize = 240;
/// Under a final round a few triples have no pure equilibrium, and their rounds never settle.
const MOST_ROUNDS: usize = 12;

/// A score, and the busts in a row.
type Player = (usize, usize);

/// The shares at the start of a turn.
#[derive(Clone)]
struct Start {
    afresh: Shares,
    /// With a piggyback on offer, by its turn total and then by its node.
    offered: Vec<Shares>,
}

pub(crate) struct Exact {
    rules: Rules,
    goal: usize,
    /// How many counts of busts a player can have.
    counts: usize,
    reach: Reach,
    /// By all three players.
    starts: Vec<Start>,
    /// The first of two last turns, by the lead and then by the second player's own lead on it.
    first_last_turns: Vec<OnceLock<Outcome>>,
}

/// The same shares, as the player before sees them.
fn from_before([a, b, c]: Shares) -> Shares {
    [c, a, b]
}

impl Exact {
    pub(crate) fn solve(rules: &Rules) -> Self {
        let (goal, counts) = (rules.steps(rules.goal()), rules.penalty().map_or(1, |it| it.busts));
        let unsolved = Start { afresh: [1.0 / 3.0; 3], offered: Vec::new() };
        let mut game = Self {
            rules: rules.clone(),
            goal,
            counts,
            reach: Reach::new(rules.fair_dice().graph(), usize::MAX, 1e-15),
            starts: vec![unsolved; (goal * counts).pow(3)],
            first_last_turns: vec![OnceLock::new(); (LONGEST_WEIGHED_LEAD + 1) * 2 * goal],
        };
        if rules.penalty().is_none() {
            game.settle_rising();
        } else {
            game.settle_in_passes();
        }
        game
    }

    /// Every three players, from the highest sum of scores down, and then from the most busts.
    fn triples(&self) -> Vec<[Player; 3]> {
        let (players, counts) = (self.goal * self.counts, self.counts);
        let triple = |index: usize| {
            [players * players, players, 1]
                .map(|unit| index / unit % players)
                .map(|player| (player / counts, player % counts))
        };
        let mut all = Vec::from_iter((0..players.pow(3)).map(triple));
        all.sort_by_key(|[a, b, c]| std::cmp::Reverse((a.0 + b.0 + c.0, a.1 + b.1 + c.1)));
        all
    }

    /// With no penalty, busts lead round the three turns of one triple, which are settled together.
    fn settle_rising(&mut self) {
        let is_first = |&[a, b, c]: &[Player; 3]| [a, b, c] <= [b, c, a].min([c, a, b]);
        for [a, b, c] in self.triples().into_iter().filter(is_first) {
            let order = [[a, b, c], [b, c, a], [c, a, b]];
            for (players, afresh) in order.into_iter().zip(self.settle(order)) {
                let index = self.index(players);
                self.starts[index].afresh = afresh;
            }
            if self.rules.piggyback() {
                for players in order {
                    self.improve(players);
                }
            }
        }
    }

    fn settle(&self, order: [[Player; 3]; 3]) -> [Shares; 3] {
        let near = |[a, b, c]: [Player; 3], by: usize| {
            self.start([((a.0 + by).min(self.goal - 1), 0), b, c])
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
        starts
    }

    /// A penalty leads to a lower sum, so this is value iteration, to a mean change under 1e-5.
    fn settle_in_passes(&mut self) {
        let triples = self.triples();
        let mut pass = || triples.iter().map(|&it| self.improve(it)).sum::<f64>();
        assert!((0..3 * MOST_ROUNDS).any(|_| pass() < 1e-5 * triples.len() as f64));
    }

    /// Values one turn from the rest of the table, and returns how far its shares moved.
    fn improve(&mut self, players: [Player; 3]) -> f64 {
        let (after_bust, nodes) = (self.after_bust(players), self.graph().nodes().len());
        let turn = self.turn(players, after_bust[0]);
        let afresh = shares(turn.outcome(), after_bust);
        // An offer is at most its banker's score, and is not made if it would reach an exact goal.
        let totals = if self.rules.piggyback() { players[2].0 + 1 } else { 0 };
        let totals = if self.is_exact() { totals.min(self.goal - players[0].0) } else { totals };
        let offered = (0..totals * nodes).map(|at| {
            let taken = shares(turn.roll(self.graph(), at / nodes, at % nodes).1, after_bust);
            if taken[0] > afresh[0] { taken } else { afresh }
        });
        let (start, index) = (Start { afresh, offered: offered.collect() }, self.index(players));
        let before = std::mem::replace(&mut self.starts[index], start).afresh;
        (0..3).map(|at| (afresh[at] - before[at]).abs()).fold(0.0, f64::max)
    }

    fn graph(&self) -> &TurnGraph {
        self.rules.fair_dice().graph()
    }

    fn is_exact(&self) -> bool {
        self.rules.ending() == Ending::Exact
    }

    fn index(&self, players: [Player; 3]) -> usize {
        let digits = players.map(|(score, busts)| score * self.counts + busts);
        digits.into_iter().fold(0, |index, digit| index * self.goal * self.counts + digit)
    }

    pub(crate) fn start(&self, players: [Player; 3]) -> Shares {
        self.starts[self.index(players)].afresh
    }

    fn after_bust(&self, [(score, busts), b, c]: [Player; 3]) -> Shares {
        let mover = match self.rules.penalty() {
            None => (score, 0),
            Some(penalty) if busts + 1 < penalty.busts => (score, busts + 1),
            Some(penalty) => (score.saturating_sub(self.rules.steps(penalty.points)), 0),
        };
        from_before(self.start([b, c, mover]))
    }

    fn turn(&self, players: [Player; 3], bust: f64) -> Turn {
        let need = Need { total: self.goal - players[0].0, is_exact: self.is_exact() };
        Turn::solve(self.graph(), need, bust, |total, node| self.bank(players, total, node))
    }

    fn least_bank(&self) -> usize {
        self.rules.steps(self.rules.minimum_bank()).max(1)
    }

    fn bank(&self, [a, b, c]: [Player; 3], total: usize, node: usize) -> Option<Shares> {
        match a.0 + total {
            score if score == self.goal && self.is_exact() => Some([1.0, 0.0, 0.0]),
            _ if total < self.least_bank() => None,
            score if score < self.goal => {
                let next = &self.starts[self.index([b, c, (score, 0)])];
                let offered = next.offered.get(total * self.graph().nodes().len() + node);
                Some(from_before(*offered.unwrap_or(&next.afresh)))
            }
            _ if self.rules.ending() != Ending::FinalRound => Some([1.0, 0.0, 0.0]),
            score => Some(from_before(self.last_turns([b.0, c.0, score]))),
        }
    }

    /// The shares at the start of the first of two last turns.
    fn last_turns(&self, scores @ [a, b, leader]: [usize; 3]) -> Shares {
        let known = self.first_last_turns.get((leader - a) * 2 * self.goal + self.goal + a - b);
        let outcome = match known {
            Some(known) => *known.get_or_init(|| self.last_turn(scores, true).outcome()),
            None => [self.passes(a, leader), 0.0, 0.0, 1.0 - self.passes(a, leader)],
        };
        shares(outcome, self.after_falling_short(scores, true))
    }

    fn passes(&self, score: usize, leader: usize) -> f64 {
        self.reach.chance((leader - score + 1).max(self.least_bank()), self.graph().start())
    }

    fn last_bank(&self, [a, b, c]: [usize; 3], next_plays: bool, total: usize) -> Option<Shares> {
        let overtaken = || if next_plays { self.passes(b, a + total) } else { 0.0 };
        (a + total > b.max(c) && total >= self.least_bank())
            .then(|| [1.0 - overtaken(), overtaken(), 0.0])
    }

    fn last_turn(&self, scores @ [a, b, c]: [usize; 3], next_plays: bool) -> Turn {
        let need = Need { total: b.max(c) - a + 1, is_exact: false };
        Turn::solve(self.graph(), need, 0.0, |total, _| self.last_bank(scores, next_plays, total))
    }

    fn after_falling_short(&self, [_, b, c]: [usize; 3], next_plays: bool) -> Shares {
        let next = if next_plays { self.passes(b, c) } else { f64::from(u8::from(b >= c)) };
        [0.0, next, 1.0 - next]
    }

    /// The turn of the seat to move in a game of three.
    pub(crate) fn turn_in(&self, game: &Game) -> InPlay<'_> {
        let players = [0, 1, 2]
            .map(|at| game.standing((game.current() + at) % 3).unwrap())
            .map(|player| (self.rules.steps(player.score), player.busts));
        let scores = players.map(|player| player.0);
        let next_plays = game.score_to_beat().map(|_| !game.is_final_turn());
        let after_bust = match next_plays {
            Some(next_plays) => self.after_falling_short(scores, next_plays),
            None => self.after_bust(players),
        };
        let turn = next_plays
            .map_or_else(|| self.turn(players, after_bust[0]), |it| self.last_turn(scores, it));
        InPlay { exact: self, players, next_plays, after_bust, turn }
    }
}

pub(crate) struct InPlay<'a> {
    exact: &'a Exact,
    players: [Player; 3],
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
    pub(crate) fn bank(&self, total: usize, dice: usize) -> f64 {
        let shares = match self.next_plays {
            Some(next_plays) => {
                self.exact.last_bank(self.players.map(|it| it.0), next_plays, total)
            }
            None => self.exact.bank(self.players, total, dice - 1),
        };
        shares.map_or(0.0, |shares| shares[0])
    }
}
