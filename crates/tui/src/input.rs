//! What the player did, with the terminal's noise left out.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(KeyEvent),
    Paste(String),
    /// A click, before it is matched with what was drawn there.
    Click(Position),
    /// A click on the row of a list with this index.
    Row(usize),
    /// A click on an arrow, left or right, of the row with this index.
    Arrow(usize, KeyCode),
}

impl Input {
    pub(crate) fn from_event(event: Event) -> Option<Self> {
        match event {
            Event::Key(mut key) if key.kind != KeyEventKind::Release => {
                // Both together are AltGr, which types plain characters.
                if key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) {
                    key.modifiers -= KeyModifiers::CONTROL | KeyModifiers::ALT;
                }
                Some(Self::Key(key))
            }
            Event::Paste(text) => Some(Self::Paste(text)),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Self::Click(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp => Some(KeyCode::Up.into()),
                MouseEventKind::ScrollDown => Some(KeyCode::Down.into()),
                _ => None,
            },
            _ => None,
        }
    }

    /// The key as a command: in lower case, and `Null` for a chord or for anything but a key.
    pub(crate) fn code(&self) -> KeyCode {
        let Self::Key(key) = self else { return KeyCode::Null };
        match key.code {
            _ if key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) => {
                KeyCode::Null
            }
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            code => code,
        }
    }

    /// Whether this is Ctrl-C, which raw mode delivers as a key, and Caps Lock as a capital.
    pub(crate) fn is_interrupt(&self) -> bool {
        matches!(self, Self::Key(key)
            if key.modifiers.contains(KeyModifiers::CONTROL) && matches!(key.code, KeyCode::Char('c' | 'C')))
    }

    /// Where a list's cursor or a page's top goes, from `at` and no further than `last`.
    pub(crate) fn moved(&self, at: usize, last: usize, page: usize) -> usize {
        let to = match self.code() {
            KeyCode::Up | KeyCode::BackTab => at.saturating_sub(1),
            KeyCode::Down | KeyCode::Tab => at + 1,
            KeyCode::PageUp => at.saturating_sub(page),
            KeyCode::PageDown => at + page,
            KeyCode::Home => 0,
            KeyCode::End => last,
            _ => at,
        };
        to.min(last)
    }
}

impl From<KeyCode> for Input {
    fn from(code: KeyCode) -> Self {
        Self::Key(code.into())
    }
}
