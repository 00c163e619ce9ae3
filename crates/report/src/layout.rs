//! Putting answers into lines, columns and lists.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

/// Writes lines, with no break after the last.
pub(crate) fn lines(
    f: &mut fmt::Formatter<'_>,
    lines: impl IntoIterator<Item = impl Display>,
) -> fmt::Result {
    let mut lines = lines.into_iter().enumerate();
    lines.try_for_each(|(index, line)| write!(f, "{}{line}", if index > 0 { "\n" } else { "" }))
}

/// Lines with their columns lined up. `align` has a `<` or a `>` for each column.
pub(crate) fn table<const N: usize>(
    align: &str,
    header: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<String> {
    let rows = [header.map(String::from)].into_iter().chain(rows).map(Vec::from);
    columns(align, &rows.collect::<Vec<_>>())
}

/// As [`table`], for any number of columns. The first row is the header.
pub(crate) fn columns(align: &str, rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<usize> = (0..align.len()).filter_map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).zip(align.chars()).map(|((cell, width), side)| {
            if side == '<' { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// The places of these dice as people count them, from 1.
pub(crate) fn positions(hand: dice_core::Hand) -> Vec<usize> {
    hand.places().map(|place| place + 1).collect()
}

/// A JSON array whose items are made as they are written, so that a long one takes no memory.
pub(crate) struct Streamed<F>(pub(crate) F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
