//! What the page calls. Every rule, score and piece of advice that it shows is worked out here.
//!
//! A call takes its arguments as a JSON array and answers in JSON. `calls.rs` lists them all, and
//! the page's types are generated from that list.
//!
//! ```
//! let mut engine = engine::Engine::new();
//! let checked = engine.call("check_rules", r#"[{"base": "farkle"}]"#).unwrap();
//! assert!(checked.contains("open with 500"));
//! ```

mod advice;
mod adviser;
mod books;
mod calls;
mod catalogue;
mod coach;
mod dice;
mod files;
mod games;
mod guide;
mod refusal;
mod review;
mod rules;
mod setup;
mod shared_tables;
mod solver;
mod tables;
#[cfg(feature = "typescript")]
mod typescript;

pub use calls::Engine;
#[cfg(feature = "typescript")]
pub use calls::declarations;
pub use solver::{best_dice, fit_card, solve};
