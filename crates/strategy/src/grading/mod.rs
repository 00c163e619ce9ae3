//! Exact match-ups, for either game.

mod matchup;
mod mistakes;
mod outcomes;
mod tournament;
mod visits;

pub use matchup::{BestResponse, Matchup};
pub(crate) use matchup::{respond, versus};
pub use mistakes::Mistake;
pub(crate) use mistakes::Worst;
pub use outcomes::TurnOutcomes;
pub use tournament::{Ranked, Tournament};
pub(crate) use visits::{Visit, visits};
