//! Rows of lists.

use hall_of_fame::Entry;
use ratatui::text::{Line, Span};
use text::Grouped;

use super::{column, ink};

/// The cells of a Hall of Fame row that are not the name's.
const FIXED_WIDTH: u16 = 58;

/// The mark before a row of a list.
pub(crate) fn pointer(chosen: bool) -> Span<'static> {
    Span::styled(if chosen { "▸ " } else { "  " }, ink::ACCENT)
}

pub(crate) fn entry_heads(width: u16) -> Line<'static> {
    let heads = ["Place", "Name", "Score", "Streak", "Date", "Played with"];
    Line::styled(format!("  {}", columns(heads, width)), ink::MUTED)
}

fn columns([rank, name, score, streak, date, marks]: [&str; 6], width: u16) -> String {
    let name = column(name, width.saturating_sub(FIXED_WIDTH).min(32).into());
    format!("{rank:>5}  {name} {score:>9} {streak:>6}  {date:10}  {marks}")
}

/// One entry as a row `width` cells wide, pointed at if it is the player's own.
pub(crate) fn entry_line(rank: usize, entry: &Entry, mine: bool, width: u16) -> Line<'static> {
    let (rank, score) = (Grouped(rank).to_string(), Grouped(entry.score()).to_string());
    let (streak, date) = (entry.run.streak().to_string(), entry.date.to_string());
    let words =
        columns([&rank, &entry.name.to_string(), &score, &streak, &date, entry.marks()], width);
    Line::from(vec![
        pointer(mine),
        Span::styled(words, if mine { ink::ACCENT } else { ink::PLAIN }),
    ])
}
