//! The best move, with its reasons in words.

mod hint;
mod hotdice;

mod pig;
mod piggyback;
mod reasons;

use crate::Objective;
pub use hint::Hint;
pub use hotdice::HotDiceAdvice;
pub use pig::PigAdvice;
pub(crate) use pig::{
    action as pig_action, critique_by_points as pig_critique_by_points,
    hint_by_points as pig_hint_by_points, move_by_points as pig_move_by_points,
};
pub use piggyback::PiggybackAdvice;
pub(crate) use reasons::exact_need;
