//! The data folder: saved games, house rules and the Hall of Fame, and whole-or-nothing writes for
//! any file.
//!
//! This crate serves the pushluck front ends. The facade does not export it.

mod dice_lists;
mod error;
mod files;
mod folder;
mod house_rules;
mod json;
mod lock;
mod recorder;
mod saves;
mod sitting;
mod target;

pub use dice_lists::{dice_file, read_dice};
pub use error::Error;
pub use files::{read_limited, write_whole};
pub use folder::{Placing, Store, fresh_rolls};
pub use json::read_record;
pub use recorder::UnsentRecord;
pub use saves::Save;
pub use sitting::Sitting;
pub use target::{check_outputs, is_standard_output};
