//! One line of text that the player edits.

use ratatui::crossterm::event::Event;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::Paragraph;
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

use super::{Canvas, ink, shorten};
use crate::input::Input;

/// More than any name or path needs. It bounds what a paste can bring.
const MOST_CHARS: usize = 1000;

#[derive(Clone, Default)]
pub(crate) struct Field(tui_input::Input);

impl Field {
    pub(crate) fn holding(text: String) -> Self {
        Self(tui_input::Input::new(text))
    }

    /// The text without the spaces around it; `None` if that leaves nothing.
    pub(crate) fn text(&self) -> Option<&str> {
        Some(self.0.value().trim()).filter(|text| !text.is_empty())
    }

    pub(crate) fn edit(&mut self, input: &Input) {
        let requests: Vec<InputRequest> = match input {
            Input::Key(key) => to_input_request(&Event::Key(*key)).into_iter().collect(),
            Input::Paste(text) => {
                text.chars().take(MOST_CHARS).map(InputRequest::InsertChar).collect()
            }
            _ => Vec::new(),
        };
        for request in requests {
            let has_room = self.0.value().chars().count() < MOST_CHARS;
            match request {
                InputRequest::InsertChar(new) if !has_room || !text::is_printable(new) => {}
                request => drop(self.0.handle(request)),
            }
        }
    }

    /// Shows `blank`, faintly, while there is no text.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, blank: &str, focused: bool) {
        let (value, room) = (self.0.value(), usize::from(area.width.saturating_sub(1)));
        let scroll = self.0.visual_scroll(room);
        match value {
            "" => canvas.put(area, Span::styled(blank, ink::MUTED.italic())),
            _ if focused => canvas.put(area, Paragraph::new(value).scroll((0, scroll as u16))),
            _ => canvas.put(area, Span::raw(shorten(value, room))),
        }
        if focused {
            canvas.fill(area, ink::PLAIN.underlined());
            let x = self.0.visual_cursor().saturating_sub(scroll).min(room) as u16;
            canvas.show_cursor(Position::new(area.x + x, area.y));
        }
    }
}
