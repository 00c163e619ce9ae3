//! The Hall of Fame.

use hall_of_fame::{Entry, HallOfFame};
use ratatui::text::{Line, Span};
use text::{Grouped, count};

use super::{leave, pointer, reading_keys};
use crate::input::Input;
use crate::screen::{Context, Go, Problem, Screen};
use crate::ui::{Canvas, Page, column, ink, row, rows_from};

/// The cells of a row that are not the name's.
const FIXED_WIDTH: u16 = 58;

pub(crate) struct Fame {
    hall: HallOfFame,
    /// The rank of the run just played.
    mine: Option<usize>,
    page: Page,
}

impl Fame {
    pub(crate) fn new(hall: HallOfFame, mine: Option<usize>) -> Self {
        Self { hall, mine, page: Page::starting_at(mine.unwrap_or(0).saturating_sub(10)) }
    }
}

fn columns([rank, name, score, streak, date, marks]: [&str; 6], width: u16) -> String {
    let name = column(name, width.saturating_sub(FIXED_WIDTH).min(32).into());
    format!("{rank:>5}  {name} {score:>9} {streak:>6}  {date:10}  {marks}")
}

/// One entry as a row `width` cells wide, pointed at if it is the player's own.
pub(crate) fn entry_line(rank: usize, entry: &Entry, mine: bool, width: u16) -> Line<'static> {
    let (rank, score) = (Grouped(rank).to_string(), Grouped(entry.score()).to_string());
    let (streak, date) = (entry.run.streak().to_string(), entry.date.to_string());
    let words = columns([&rank, entry.name.as_str(), &score, &streak, &date, entry.marks()], width);
    Line::from(vec![
        pointer(mine),
        Span::styled(words, if mine { ink::ACCENT } else { ink::PLAIN }),
    ])
}

impl Screen for Fame {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let entries = self.hall.entries();
        let runs = count(entries.len(), "run", "runs");
        let body = canvas.chrome("Hall of Fame", &runs, &reading_keys());
        if entries.is_empty() {
            let words = "Nobody is here yet. Win a match in a Pig run to be the first.";
            return canvas.put(row(body, 3), Line::from(words).centered());
        }
        let heads = ["Place", "Name", "Score", "Streak", "Date", "Played with"];
        let heads = format!("  {}", columns(heads, body.width - Page::GUTTER));
        canvas.put(row(body, 1), Line::styled(heads, ink::MUTED));
        self.page.draw_rows(canvas, rows_from(body, 2), entries.len(), |canvas, row, index| {
            let rank = index + 1;
            canvas.put(row, entry_line(rank, &entries[index], self.mine == Some(rank), row.width));
        });
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Result<Go, Problem> {
        self.page.scroll(input);
        Ok(leave(input))
    }
}
