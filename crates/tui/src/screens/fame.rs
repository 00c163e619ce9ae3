//! The Hall of Fame.

use hall_of_fame::HallOfFame;
use ratatui::text::Line;
use text::count;

use super::{leave, reading_keys};
use crate::input::Input;
use crate::problem::Problem;
use crate::screen::{Context, Go, Screen};
use crate::ui::{Canvas, Page, entry_heads, entry_line, row, rows_from};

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

impl Screen for Fame {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let entries = self.hall.entries();
        let runs =
            format!("{} · rename or delete one in History", count(entries.len(), "run", "runs"));
        let body = canvas.chrome("Hall of Fame", &runs, &reading_keys());
        if entries.is_empty() {
            let words = "Nobody is here yet. Win a match in a Pig run to be the first.";
            return canvas.put(row(body, 3), Line::from(words).centered());
        }
        canvas.put(row(body, 1), entry_heads(body.width - Page::GUTTER));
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
