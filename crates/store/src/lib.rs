//! The data folder: saved and finished games, the books and house rules, the cache of solved tables,
//! and whole-or-nothing writes for any file.
//!
//! This crate serves the pushluck front ends. The facade does not export it.

mod coach;
mod dice_lists;
mod error;
mod files;
mod folder;
mod history;
mod house_rules;
mod json;
mod leftovers;
mod lock;
mod outputs;
mod recorder;
mod saves;
mod sitting;
mod table_folder;
mod target;

pub use dice_lists::{dice_file, read_dice};
pub use error::Error;
pub use files::{read_text, write_whole};
pub use folder::Store;
pub use json::read_record;
pub use outputs::check_outputs;
pub use recorder::UnsentRecord;
pub use saves::Save;
pub use sitting::{Sitting, fresh_rolls};
pub use table_folder::TableFolder;
pub use target::is_standard_output;
