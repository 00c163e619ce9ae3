//! Each name's games and wins at Hot Dice.

use hall_of_fame::WinBook;
use ratatui::text::Line;
use report::hotdice::WinTable;
use text::count;

use super::{leave, reading_keys};
use crate::input::Input;
use crate::problem::Problem;
use crate::screen::{Context, Go, Screen};
use crate::ui::{Canvas, Page, ink, rows_from};

pub(crate) struct WinsScreen {
    lines: Vec<Line<'static>>,
    games: String,
    page: Page,
}

impl WinsScreen {
    pub(crate) fn new(book: &WinBook) -> Self {
        let table = WinTable::of(book).to_string();
        let styles = [ink::MUTED].into_iter().chain(std::iter::repeat(ink::PLAIN));
        let lines =
            table.lines().zip(styles).map(|(line, style)| Line::styled(format!("  {line}"), style));
        Self {
            lines: lines.collect(),
            games: count(book.games().len(), "game", "games"),
            page: Page::default(),
        }
    }
}

impl Screen for WinsScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let body = canvas.chrome("Hot Dice wins", &self.games, &reading_keys());
        self.page.draw(canvas, rows_from(body, 1), &self.lines);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Result<Go, Problem> {
        self.page.scroll(input);
        Ok(leave(input))
    }
}
