//! House rules as plain settings, before they are checked: the presets, the table of keys and the
//! rule file.

mod builder;
mod choices;
mod error;
mod file;
mod flow;
mod preset;
mod setting;
mod typed;

pub use builder::RulesBuilder;
pub(crate) use builder::{Unknown, usual_turns};
pub use choices::{Combo, Ending, HotDice, Keeping, Penalty};
pub(crate) use error::MOST_WEIGHTED_STEPS;
pub use error::{RulesError, RulesFileError};
pub use flow::{Flow, Standing};
pub use preset::Preset;
pub use setting::{Setting, SettingValue};
