//! One turn, compiled from the settings: what dice are worth, and the graph that solvers read.

mod dice_set;
mod expectation;
mod graph;
mod points;
mod reach;
mod rolls;
mod scoring;

pub use dice_set::DiceSet;
pub use expectation::Expectation;
pub use graph::{Gain, Node, RollClass, TurnGraph};
pub use points::PointTables;
pub(crate) use points::gains_points;
pub use reach::Reach;
pub(crate) use rolls::hand_after;
pub(crate) use scoring::handfuls;
pub use scoring::{Keep, Scoring};
