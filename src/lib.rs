//! Two push-your-luck dice games, Pig and Hot Dice (Farkle, 10,000): seeded engines, exact solvers,
//! strategy grading and game review.
//!
//! ```
//! use pushluck::Options;
//! use pushluck::pig::{Move, Position, Rules, Solution, versus};
//!
//! let bot = |at: &Position| if at.turn_total() < 20 { Move::Roll } else { Move::Hold };
//! let optimal = Solution::solve(Rules::STANDARD, &Options::new())?;
//! let matchup = versus(Rules::STANDARD, &bot, &optimal, &Options::new())?;
//! assert_eq!(format!("{:.3}", matchup.mean()), "0.460");
//! # Ok::<(), pushluck::StrategyError>(())
//! ```
//!
//! Everything here is pure: no files, clock, terminal, globals or system randomness. The features
//! `serde` and `threads` are on by default.
//!
//! Unoptimised, the solvers are some 300 times slower, so give your `Cargo.toml` this:
//!
//! ```toml
//! [profile.dev.package."*"]
//! opt-level = 3
//! ```
//!
//! This crate only re-exports. An item's own example names the crate that it comes from:
//!
//! | Here | There |
//! |---|---|
//! | [`dice`] | `dice_core` |
//! | [`pig`] | `pig_core` and `strategy::pig` |
//! | [`hotdice`] | `hotdice_core` and `strategy::hotdice` |
//! | [`Options`] and the other top-level types | `strategy` |
//! | [`fame`] | `hall_of_fame` |
//! | [`play`], [`review`], [`coach`] | the same |

#[doc(inline)]
pub use {coach, dice_core as dice, hall_of_fame as fame, play, review};

#[doc(inline)]
pub use strategy::{
    BestResponse, Cancel, CardFileError, Diagnosis, Error as StrategyError, Estimate, Matchup,
    Mistake, Options, PlayerFn, Ranked, Size, Study, Tally, Theme, ThemeCost, Tournament,
    TurnOutcomes, UnknownPolicy, Width,
};

/// Pig: the game, its policies, its solvers and grading.
pub mod pig {
    #[doc(inline)]
    pub use {pig_core::*, strategy::pig::*};
}

/// Hot Dice: house rules, scoring, the game, its policies, its solvers and grading.
pub mod hotdice {
    #[doc(inline)]
    pub use {hotdice_core::*, strategy::hotdice::*};
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/dice.md")]
struct WeightedDice;
