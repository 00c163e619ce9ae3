//! Where a policy falls short of the best response to its opponent.
//!
//! Each decision's loss against the best response, times how often it arises, adds up over all
//! decisions to exactly the gap between the two win chances.

use std::collections::BTreeMap;

use super::matchup::{Line, progress, read_layer};
use super::{Entrant, Side, Spread};
use crate::solver::{Closing, Solved};
use crate::workers::Workers;
use crate::{Error, Options};

const MOST_MISTAKES: usize = 10_000;
/// A loss this small is within the solvers' ties.
const NO_LOSS: f64 = 1e-11;
/// A turn that loses this little has no mistake worth a search.
const ROUNDING: f64 = 1e-13;

/// A decision in which a policy falls short of the best response to its opponent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake<Position, Move> {
    /// Where it arises.
    pub position: Position,
    /// The policy's move.
    pub played: Move,
    /// The best response's.
    pub better: Move,
    /// How many times a game it arises, on the mean of both seats.
    pub frequency: f64,
    /// The chance of winning that it loses each time.
    pub loss: f64,
}

impl<Position, Move> Mistake<Position, Move> {
    /// The chance of winning that it loses over a game: its frequency times its loss.
    pub fn cost(&self) -> f64 {
        self.frequency * self.loss
    }
}

/// A pair of scores at which the graded policy starts turns.
pub(crate) struct Visit {
    pub(crate) me: usize,
    pub(crate) opponent: usize,
    /// Turns a game.
    pub(crate) frequency: f64,
    /// What all the mistakes in those turns cost.
    pub(crate) cost: f64,
}

/// The turns in which the first entrant loses something, given the best response to the second,
/// and what the second's closing would be worth against that.
pub(crate) fn visits<S: Side>(
    entrants: [Entrant<S>; 2],
    response: &Solved,
    best_closing: &Closing,
    workers: Workers,
    options: &Options,
) -> Result<Vec<Visit>, Error> {
    let best = &response.passed;
    let (goal, mut scratch) = (best.goal(), workers.scratch());
    // For each seat, by its score and then the other's: how often a bank leaves it to move there.
    let mut arrivals = [0, 1].map(|_| vec![vec![0.0; goal]; goal]);
    (arrivals[0][0][0], arrivals[1][0][0]) = (0.5, 0.5);
    let (mut found, mut last_turns) = (Vec::new(), BTreeMap::new());
    for sum in best.sums() {
        let mut spreads = |seat: usize| {
            let keep = |_, spread: &Spread| spread.clone();
            read_layer(entrants[seat].side, best.blocks(sum), &mut scratch, options, keep)
        };
        let (mine, theirs) = (spreads(0)?, spreads(1)?);
        for (opponent, (mine, theirs)) in
            best.opponents(sum).zip(mine.iter().zip(theirs.iter().rev()))
        {
            let me = sum - opponent;
            let arrived = [arrivals[0][me][opponent], arrivals[1][opponent][me]];
            if arrived == [0.0; 2] {
                continue;
            }
            let line = Line::of(mine, |steps| entrants[0].closing.bank(best, me + steps, opponent));
            let progress = progress(line.banks, theirs.bank_chance());
            if progress <= S::LEAST_PROGRESS {
                return Err(Error::Endless);
            }
            let frequency = (arrived[0] + (1.0 - theirs.bank_chance()) * arrived[1]) / progress;
            let their_frequency = arrived[1] + (1.0 - line.banks) * frequency;

            let played = line.wins + (1.0 - line.banks) * best.get(me, opponent);
            let cost = frequency * (response.start_of_turn(me, opponent) - played);
            found.push(Visit { me, opponent, frequency, cost });
            for (steps, chance) in mine.possible().filter(|(steps, _)| me + steps < goal) {
                arrivals[1][opponent][me + steps] += frequency * chance;
            }
            for (steps, chance) in theirs.possible() {
                let arrival = match arrivals[0][me].get_mut(opponent + steps) {
                    Some(arrival) => arrival,
                    None => last_turns.entry((me, opponent + steps)).or_insert(0.0),
                };
                *arrival += their_frequency * chance;
            }
        }
        options.report(1.0 - best.share_done(sum))?;
    }
    found.extend(last_turns.into_iter().map(|((me, opponent), frequency)| {
        let worth = |closing: &Closing| closing.bank(best, opponent, me);
        let cost = frequency * (worth(entrants[1].closing) - worth(best_closing));
        Visit { me, opponent, frequency, cost }
    }));
    found.retain(|visit| visit.cost > visit.frequency * ROUNDING);
    Ok(found)
}

/// The costliest mistakes so far.
pub(crate) struct Worst<P, M> {
    count: usize,
    mistakes: Vec<Mistake<P, M>>,
}

impl<P, M> Worst<P, M> {
    pub(crate) fn new(count: usize) -> Result<Self, Error> {
        Error::check_size("the number of mistakes", count, MOST_MISTAKES, "ask for fewer")?;
        Ok(Self { count, mistakes: Vec::new() })
    }

    /// The cost that a mistake must pass to be listed.
    pub(crate) fn bar(&self) -> f64 {
        match self.mistakes.last() {
            _ if self.mistakes.len() < self.count => 0.0,
            last => last.map_or(f64::INFINITY, Mistake::cost),
        }
    }

    /// Lists a decision if it is costly enough. `describe` gives its position, the move played and
    /// the better one.
    pub(crate) fn offer(
        &mut self,
        frequency: f64,
        loss: f64,
        describe: impl FnOnce() -> Option<(P, M, M)>,
    ) {
        let cost = frequency * loss;
        if loss > NO_LOSS
            && cost > self.bar()
            && let Some((position, played, better)) = describe()
        {
            let place = self.mistakes.partition_point(|listed| listed.cost() >= cost);
            self.mistakes.insert(place, Mistake { position, played, better, frequency, loss });
            self.mistakes.truncate(self.count);
        }
    }

    /// Examines the costliest turns, until the rest cannot hold a mistake that would be listed.
    pub(crate) fn search(
        mut self,
        mut visits: Vec<Visit>,
        options: &Options,
        mut examine: impl FnMut(&Visit, &mut Self) -> Result<(), Error>,
    ) -> Result<Vec<Mistake<P, M>>, Error> {
        visits.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        for visit in &visits {
            if visit.cost <= self.bar() {
                break;
            }
            options.check_cancelled()?;
            examine(visit, &mut self)?;
        }
        Ok(self.mistakes)
    }
}
