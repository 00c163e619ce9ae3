//! One frame in the making, which remembers what a click on each part of it means.

use ratatui::Frame;
use ratatui::layout::{Constraint, Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{ink, wrap};
use crate::input::Input;

const LEAST: Size = Size::new(80, 24);
/// A larger window gets margins, so that the eye need not travel.
const MOST: Size = Size::new(112, 36);

/// The parts of a frame that take a click, with the topmost last.
#[derive(Default)]
pub(crate) struct Targets(Vec<(Rect, Input)>);

impl Targets {
    pub(crate) fn at(&self, position: Position) -> Option<Input> {
        self.0.iter().rfind(|(area, _)| area.contains(position)).map(|(_, input)| input.clone())
    }
}

pub(crate) struct Canvas<'a, 'frame> {
    frame: &'a mut Frame<'frame>,
    targets: Targets,
    cursor: Option<Position>,
    colour: bool,
}

/// One row of an area; empty if the area has no such row.
pub(crate) fn row(area: Rect, index: u16) -> Rect {
    let rest = rows_from(area, index);
    Rect { height: rest.height.min(1), ..rest }
}

/// An area without its first rows.
pub(crate) fn rows_from(area: Rect, index: u16) -> Rect {
    let skipped = index.min(area.height);
    Rect { y: area.y + skipped, height: area.height - skipped, ..area }
}

impl<'a, 'frame> Canvas<'a, 'frame> {
    pub(crate) fn new(frame: &'a mut Frame<'frame>, colour: bool) -> Self {
        Self { frame, targets: Targets::default(), cursor: None, colour }
    }

    pub(crate) fn fits(&self) -> bool {
        let window = self.frame.area();
        window.width >= LEAST.width && window.height >= LEAST.height
    }

    /// Without colour, shapes are drawn as outlines.
    pub(crate) fn has_colour(&self) -> bool {
        self.colour
    }

    /// The part of the window that is drawn in.
    pub(crate) fn stage(&self) -> Rect {
        self.frame.area().centered(Constraint::Max(MOST.width), Constraint::Max(MOST.height))
    }

    pub(crate) fn too_small(&mut self) {
        let window = self.frame.area();
        let words = format!(
            "The window is too small: {}×{}. Make it {}×{} or more, or press Q to quit.",
            window.width, window.height, LEAST.width, LEAST.height
        );
        let lines = wrap(&words, window.width.min(34), ink::STRONG);
        let area = window.centered_vertically(Constraint::Length(lines.len() as u16));
        self.lines(area, lines.into_iter().map(Line::centered));
    }

    pub(crate) fn put(&mut self, area: Rect, widget: impl Widget) {
        self.frame.render_widget(widget, area.intersection(self.frame.area()));
    }

    /// Draws as many of the lines as fit.
    pub(crate) fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'t>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.put(row, line));
    }

    pub(crate) fn fill(&mut self, area: Rect, style: Style) {
        self.frame.buffer_mut().set_style(area, style);
    }

    pub(crate) fn on_click(&mut self, area: Rect, input: impl Into<Input>) {
        self.targets.0.push((area, input.into()));
    }

    pub(crate) fn show_cursor(&mut self, position: Position) {
        self.cursor = Some(position);
    }

    /// Puts all that is drawn so far out of reach, for a dialog on top.
    pub(crate) fn cover(&mut self) {
        (self.targets, self.cursor) = (Targets::default(), None);
    }

    pub(crate) fn finish(self) -> Targets {
        if let Some(position) = self.cursor {
            self.frame.set_cursor_position(position);
        }
        if !self.colour {
            self.frame.buffer_mut().content.iter_mut().for_each(|cell| {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            });
        }
        self.targets
    }
}
