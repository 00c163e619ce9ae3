//! Exact match-ups, for either game.
//!
//! Under a fixed policy a turn is a [`Spread`] of banks, and its value is a straight line in what a
//! bust is worth. So the solver's table fills in with no iteration at all.

mod matchup;
mod mistakes;
mod spread;

pub use matchup::{BestResponse, Matchup};
pub(crate) use matchup::{Entrant, respond, versus};
pub use mistakes::Mistake;
pub(crate) use mistakes::{Visit, Worst, visits};
pub(crate) use spread::Spread;
pub use spread::TurnOutcomes;

use crate::Error;
use crate::solver::Block;

/// A policy's turns, at every pair of scores below the goal.
pub(crate) trait Side: Sync {
    /// Space that one thread reuses from block to block.
    type Scratch: Default + Send;

    /// Where the two players' turns end in a bank no more often than this, a match cannot end.
    const LEAST_PROGRESS: f64;

    /// Shows `visit` the turn of each pair in the block, in order.
    fn spreads(
        &self,
        block: Block,
        scratch: &mut Self::Scratch,
        visit: &mut dyn FnMut(&Spread),
    ) -> Result<(), Error>;
}
