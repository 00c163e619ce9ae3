//! Where a policy falls short of the best response to its opponent.
//!
//! Each decision's loss against the best response, times how often it arises, adds up over all
//! decisions to exactly the gap between the two win chances.

use super::Visit;
use crate::{Error, Options};

const MOST_MISTAKES: usize = 10_000;
/// A loss this small counts as a tie in the solvers.
const NO_LOSS: f64 = 1e-11;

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
    /// If it answers a piggyback, whether the policy takes it; the best response does the other.
    /// Both moves are then a roll that keeps nothing.
    pub takes_piggyback: Option<bool>,
    /// How many times a game it arises, averaged over both seats.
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
        takes_piggyback: Option<bool>,
        describe: impl FnOnce() -> Option<(P, M, M)>,
    ) {
        let cost = frequency * loss;
        if loss > NO_LOSS
            && cost > self.bar()
            && let Some((position, played, better)) = describe()
        {
            let place = self.mistakes.partition_point(|listed| listed.cost() >= cost);
            let mistake = Mistake { position, played, better, takes_piggyback, frequency, loss };
            self.mistakes.insert(place, mistake);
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
