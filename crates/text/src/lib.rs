//! Text as people type and read it, shared by the pushluck crates.
//!
//! This crate is internal: the facade does not export it, and it makes no promise of stability.

mod encoding;
mod format;
mod list;
mod number;
mod printable;
mod sentence;
mod spelling;

pub use encoding::{NotText, decode, unix_lines};
pub use format::check_format;
pub use list::{both_ways, split_list};
pub use number::{Grouped, Percent, count, parse_number, parse_sum, whole_number};
pub use printable::{excerpt, is_printable, is_visible, printable, shortened};
pub use sentence::{about, capitalized, listed, sentence};
pub use spelling::{distance, nearest, unknown};
