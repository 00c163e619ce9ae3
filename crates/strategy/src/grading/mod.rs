//! Exact match-ups, for either game.

mod matchup;
mod mistakes;
mod outcomes;
mod repeatable;
mod tournament;
mod visits;

pub use matchup::{BestResponse, Matchup};
pub(crate) use matchup::{Played, respond, versus};
pub(crate) use mistakes::Findings;
pub use mistakes::{Diagnosis, Mistake, ThemeCost};
pub use outcomes::TurnOutcomes;
pub(crate) use repeatable::check_repeatable;
pub use tournament::{Ranked, Tournament};
pub(crate) use visits::{Visit, visits};
