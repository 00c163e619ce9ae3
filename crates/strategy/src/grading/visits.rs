//! How often a policy meets each position in a match, and what it loses there.

use std::collections::BTreeMap;

use crate::solver::{Line, Plane, Side, Solved, Spread, most_busts_first, progress, read_layer};
use crate::workers::Workers;
use crate::{Error, Options};

/// A turn that loses this little has no mistake worth a search.
const ROUNDING: f64 = 1e-13;
/// With a penalty, games are followed until all but this share of them have ended.
const UNFINISHED: f64 = 1e-10;
const MOST_PASSES: usize = 5000;

/// A position at which the graded policy starts turns.
pub(crate) struct Visit {
    pub(crate) plane: Plane,
    pub(crate) scores: (usize, usize),
    /// Turns a game.
    pub(crate) frequency: f64,
    /// What all the mistakes in those turns cost.
    pub(crate) cost: f64,
}

/// The chance of games, as it moves up through the scores.
struct Traffic<'a> {
    response: &'a Solved,
    /// By plane, and then by both scores: the turns that have yet to be followed.
    arrivals: Vec<Vec<f64>>,
    /// The same for the graded policy: the turns that have been, and their cost.
    followed: Vec<Vec<(f64, f64)>>,
    /// The graded policy's last turns, by the closer's plane and both scores.
    last_turns: BTreeMap<(Plane, usize, usize), f64>,
}

impl Traffic<'_> {
    fn arrival(&mut self, plane: Plane, (me, opponent): (usize, usize)) -> &mut f64 {
        let layout = &self.response.layout;
        &mut self.arrivals[layout.index(plane)][me * layout.goal + opponent]
    }

    /// Notes that this turn is played so often, and sends its banks on.
    fn play(&mut self, plane: Plane, (me, opponent): (usize, usize), turn: &Spread, times: f64) {
        let (response, layout) = (self.response, &self.response.layout);
        if plane.role == 0 {
            let line = Line::of(turn, &response.banks(plane), (me, opponent));
            let played = line.at(response.bust(plane, (me, opponent)));
            let (frequency, cost) =
                &mut self.followed[layout.index(plane)][me * layout.goal + opponent];
            *frequency += times;
            *cost += times * (response.start_of_turn(plane, (me, opponent)) - played);
        }
        let banked = plane.after_bank();
        for (steps, chance) in turn.possible() {
            let score = layout.base(me) + steps;
            if score < layout.goal {
                *self.arrival(response.mirror(banked), (opponent, score)) += times * chance;
            } else if plane.role == 1 {
                *self.last_turns.entry((banked, opponent, score)).or_default() += times * chance;
            }
        }
    }

    /// Follows the turns of one sum. `turns` has each plane's, by the opponent's score.
    fn follow(&mut self, sum: usize, turns: &[Vec<Spread>], least: f64) -> Result<(), Error> {
        let (response, layout) = (self.response, &self.response.layout);
        let opponents = response.passed(Plane::FIRST).opponents(sum);
        let turn = |plane, opponent: usize| &turns[layout.index(plane)][opponent - opponents.start];
        for plane in most_busts_first(layout, 2).into_iter().rev() {
            for (me, opponent) in opponents.clone().map(|opponent| (sum - opponent, opponent)) {
                let mine = turn(plane, opponent);
                let mut times = std::mem::take(self.arrival(plane, (me, opponent)));
                let (busted, score) = layout.busted(plane, me);
                let (next, scores) = (response.mirror(busted), (opponent, score));
                if layout.after_bust.is_empty() {
                    // Busts hand the turn to and fro, which adds up as a geometric series.
                    let theirs = turn(next, me);
                    let mut their_times = std::mem::take(self.arrival(next, scores));
                    if times + their_times == 0.0 {
                        continue;
                    }
                    let progress = progress(mine.bank_chance(), theirs.bank_chance());
                    if progress <= least {
                        return Err(Error::Endless);
                    }
                    times = (times + (1.0 - theirs.bank_chance()) * their_times) / progress;
                    their_times += (1.0 - mine.bank_chance()) * times;
                    self.play(next, scores, theirs, their_times);
                } else if times == 0.0 {
                    continue;
                } else {
                    *self.arrival(next, scores) += times * (1.0 - mine.bank_chance());
                }
                self.play(plane, (me, opponent), mine, times);
            }
        }
        Ok(())
    }

    fn into_visits(self, graded: &dyn Side) -> Vec<Visit> {
        let (response, goal) = (self.response, self.response.layout.goal);
        let mut found = Vec::new();
        let mut note = |visit: Visit| {
            found.extend((visit.cost > visit.frequency * ROUNDING).then_some(visit));
        };
        for (plane, followed) in response.layout.planes(1).zip(self.followed) {
            for (index, (frequency, cost)) in followed.into_iter().enumerate() {
                note(Visit { plane, scores: (index / goal, index % goal), frequency, cost });
            }
        }
        let mut closings = BTreeMap::new();
        for ((closer, me, opponent), frequency) in self.last_turns {
            let closing = closings.entry(closer).or_insert_with(|| graded.closing_against(closer));
            let at_best = response.banks(closer).closing.worth(me, opponent - goal);
            let cost = frequency * (closing.worth(me, opponent - goal) - at_best);
            let plane = response.mirror(closer);
            note(Visit { plane, scores: (me, opponent), frequency, cost });
        }
        found
    }
}

/// The turns in which the first side loses something, given the best response to the second.
pub(crate) fn visits(
    sides: [&dyn Side; 2],
    response: &Solved,
    workers: Workers,
    options: &Options,
) -> Result<Vec<Visit>, Error> {
    let (layout, table) = (&response.layout, response.passed(Plane::FIRST));
    let pairs = layout.goal * layout.goal;
    let mut traffic = Traffic {
        response,
        arrivals: layout.planes(2).map(|_| vec![0.0; pairs]).collect(),
        followed: layout.planes(1).map(|_| vec![(0.0, 0.0); pairs]).collect(),
        last_turns: BTreeMap::new(),
    };
    for role in 0..2 {
        *traffic.arrival(Plane { role, ..Plane::FIRST }, (layout.start, layout.start)) = 0.5;
    }
    let mut followers = sides.map(|side| workers.scratch_with(|| side.follower()));
    // A penalty sends a game back to a lower sum, where the next pass finds it.
    for _ in 0..MOST_PASSES {
        for sum in table.sums() {
            let turns = layout.planes(2).map(|plane| {
                let followers = &mut followers[plane.role];
                read_layer(followers, plane, table.blocks(sum), options, |_, turn| turn.clone())
            });
            let turns = turns.collect::<Result<Vec<_>, _>>()?;
            traffic.follow(sum, &turns, sides[0].least_progress())?;
            options.report(1.0 - table.share_done(sum))?;
        }
        if traffic.arrivals.iter().flatten().sum::<f64>() <= UNFINISHED {
            return Ok(traffic.into_visits(sides[0]));
        }
    }
    Err(Error::Endless)
}
