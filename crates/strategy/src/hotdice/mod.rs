//! Policies, solvers and grading for Hot Dice.

mod alone;
mod best_dice;
mod card;
mod fit;
mod grading;
mod many_players;
mod points;
mod policies;
mod quick;
mod rounds;
mod simulation;
mod solved;
mod solvers;
mod sweep;
mod theme;

pub use alone::Alone;
pub use best_dice::{BestDice, RankedSet, best_dice};
pub use card::{Card, Finish};
pub use grading::exact::{best_response, tournament, turn_outcomes, versus};
pub use grading::mistakes::{diagnose, mistakes};
pub use grading::sampled::{sampled_tournament, sampled_versus};
pub use grading::sampled_gap::{SampledGap, sampled_gap};
pub use many_players::near_perfect::NearPerfect;
pub use points::banker::Banker;
pub use policies::by_turn::ByTurn;
pub use policies::level::Level;
pub use policies::policy::{Player, Policy, Shape};
pub use policies::turn::{Turn, TurnPolicy};
pub use policies::valued::{PiggybackValues, ValuedMove};
pub use simulation::games::{simulate, simulate_players};
pub use solved::solution::Solution;
pub use solvers::Solvers;
