//! Results, for people or for scripts.

use std::fmt::Display;
use std::io::{self, Write};

use serde_json::Value;

use crate::failure::Failure;

/// A command's result in both forms.
pub(crate) struct Answer {
    pub(crate) json: Value,
    /// Lines for people, with no final line break.
    pub(crate) text: String,
}

impl Answer {
    pub(crate) fn new(json: Value, lines: impl IntoIterator<Item = String>) -> Self {
        Self { json, text: lines.into_iter().collect::<Vec<_>>().join("\n") }
    }
}

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Format {
    /// Print one JSON object, with numbers at full precision
    #[arg(long, display_order = 100)]
    pub(crate) json: bool,
}

impl Format {
    pub(crate) fn print(self, answer: &Answer) -> Result<(), Failure> {
        if self.json { say(answer.json.to_string()) } else { say(answer.text.trim_end()) }
    }
}

/// Prints a line. `println!` would panic on a closed pipe.
pub(crate) fn say(line: impl Display) -> Result<(), Failure> {
    Ok(writeln!(io::stdout().lock(), "{line}")?)
}

/// Lines with their columns lined up. `align` has a `<` or a `>` for each column.
pub(crate) fn table<const N: usize>(
    align: &str,
    header: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<String> {
    let rows: Vec<[String; N]> = [header.map(String::from)].into_iter().chain(rows).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).zip(align.chars()).map(|((cell, width), side)| {
            if side == '<' { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
