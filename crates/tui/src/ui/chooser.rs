//! A list in which one row is chosen.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Canvas, Page, ink, pointer, rows_from, shorten};
use crate::input::Input;

#[derive(Default)]
pub(crate) struct Chooser {
    pub(crate) chosen: usize,
    page: Page,
}

impl Chooser {
    /// Only the rows in view are asked for their words.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        body: Rect,
        rows: usize,
        words: impl Fn(usize) -> String,
    ) {
        let list = rows_from(body, 1);
        self.page.reveal(self.chosen, list.height);
        self.page.draw_rows(canvas, list, rows, |canvas, row, index| {
            let (words, chosen) =
                (shorten(&words(index), usize::from(row.width) - 2), index == self.chosen);
            let style = if chosen { ink::ACCENT } else { ink::PLAIN };
            canvas.put(row, Line::from(vec![pointer(chosen), Span::styled(words, style)]));
            canvas.on_click(row, Input::Row(index));
        });
    }

    /// Moves the choice, and says whether the input opens the chosen row. A first click only
    /// chooses, so that the mouse can also delete.
    pub(crate) fn opens(&mut self, input: &Input, rows: usize) -> bool {
        let before = self.chosen;
        self.chosen = if let Input::Row(index) = *input {
            index
        } else {
            input.moved(before, rows.saturating_sub(1), 10)
        };
        matches!(input, Input::Row(_)) && self.chosen == before || input.code() == KeyCode::Enter
    }

    /// Keeps the choice within a list that has shrunk to this many rows.
    pub(crate) fn fit(&mut self, rows: usize) {
        self.chosen = self.chosen.min(rows.saturating_sub(1));
    }
}
