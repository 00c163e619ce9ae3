//! The parts that screens are drawn from.

mod canvas;
mod chooser;
mod controls;
mod die;
mod field;
pub(crate) mod ink;
mod list;
mod page;
mod words;

pub(crate) use canvas::{Canvas, Targets, row, rows_from};
pub(crate) use chooser::Chooser;
pub(crate) use controls::{Button, Key};
pub(crate) use die::{Die, DieSize, Look};
pub(crate) use field::Field;
pub(crate) use list::{entry_heads, entry_line, pointer};
pub(crate) use page::Page;
pub(crate) use words::{column, short_name, shorten, wrap};
