//! A window on more lines than fit.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Scrollbar, ScrollbarState, StatefulWidget, Widget};

use super::{Canvas, ink};
use crate::input::Input;

#[derive(Default)]
pub(crate) struct Page {
    top: usize,
    /// The largest value that `top` can have, and the rows in view, as last drawn.
    last_top: usize,
    height: usize,
}

impl Page {
    /// The cells at the right that the scroll bar takes.
    pub(crate) const GUTTER: u16 = 2;

    pub(crate) fn starting_at(top: usize) -> Self {
        Self { top, ..Self::default() }
    }

    pub(crate) fn scroll(&mut self, input: &Input) {
        self.top = input.moved(self.top, self.last_top, self.height);
    }

    /// Scrolls as little as brings this line into a window of `height` rows.
    pub(crate) fn reveal(&mut self, line: usize, height: u16) {
        self.top = self.top.min(line).max((line + 1).saturating_sub(height.into()));
    }

    pub(crate) fn draw(&mut self, canvas: &mut Canvas, area: Rect, lines: &[Line]) {
        self.draw_rows(canvas, area, lines.len(), |canvas, row, index| {
            canvas.put(row, &lines[index])
        });
    }

    /// Calls `draw` for those of `count` rows that are in view, so that a long list costs nothing.
    pub(crate) fn draw_rows(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        count: usize,
        mut draw: impl FnMut(&mut Canvas, Rect, usize),
    ) {
        self.height = area.height.into();
        self.last_top = count.saturating_sub(self.height);
        self.top = self.top.min(self.last_top);
        let text = Rect { width: area.width.saturating_sub(Self::GUTTER), ..area };
        text.rows().zip(self.top..count).for_each(|(row, index)| draw(canvas, row, index));
        if self.last_top > 0 && !area.is_empty() {
            canvas.put(area, &*self);
        }
    }
}

/// The scroll bar.
impl Widget for &Page {
    fn render(self, area: Rect, buffer: &mut ratatui::buffer::Buffer) {
        let mut state = ScrollbarState::new(self.last_top + 1).position(self.top);
        Scrollbar::default()
            .track_symbol(Some("│"))
            .style(ink::MUTED)
            .render(area, buffer, &mut state);
    }
}
