//! Buttons, the bar of keys and dialogs. A click on any of them presses its key.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding};

use super::{Canvas, ink, row, shorten, wrap};

const DIALOG_WIDTH: u16 = 64;

/// A key, and what it does.
pub(crate) struct Key {
    code: KeyCode,
    label: String,
}

impl Key {
    fn line(&self) -> Line<'_> {
        Line::from(vec![
            Span::styled(self.name(), ink::ACCENT),
            " ".into(),
            self.label.as_str().into(),
        ])
    }

    pub(crate) fn new(code: KeyCode, label: impl Into<String>) -> Self {
        Self { code, label: label.into() }
    }

    pub(crate) fn letter(letter: char, label: impl Into<String>) -> Self {
        Self::new(KeyCode::Char(letter), label)
    }

    pub(crate) fn back() -> Self {
        Self::new(KeyCode::Esc, "Back")
    }

    /// A button for this key, in one of the `BUTTON` inks.
    pub(crate) fn button(self, style: Style) -> Button {
        Button { key: self, style, ready: true }
    }

    fn name(&self) -> String {
        match self.code {
            KeyCode::Char(letter) => letter.to_ascii_uppercase().into(),
            KeyCode::Enter => "Enter".into(),
            KeyCode::Up => "↑".into(),
            KeyCode::Down => "↓".into(),
            KeyCode::Left => "←".into(),
            KeyCode::Right => "→".into(),
            code => code.to_string(),
        }
    }
}

pub(crate) struct Button {
    key: Key,
    style: Style,
    ready: bool,
}

impl Button {
    pub(crate) const HEIGHT: u16 = 3;

    /// A button that is not ready is a faint outline. It still takes a click, to say why.
    pub(crate) fn ready_if(self, ready: bool) -> Self {
        Self { ready, ..self }
    }
}

impl Canvas<'_, '_> {
    /// Draws the title bar and the bar of keys, and returns the room between them.
    pub(crate) fn chrome(&mut self, title: &str, aside: &str, keys: &[Key]) -> Rect {
        let stage = self.stage();
        self.fill(
            row(stage, 0),
            if self.has_colour() { ink::TITLE } else { ink::PLAIN.reversed() },
        );
        let inner = stage.inner(Margin::new(1, 0));
        self.put(row(inner, 0), Line::from(aside).right_aligned());
        self.put(row(inner, 0), Line::styled(format!("{title} "), ink::STRONG));
        // Keys that do not fit take a second row.
        let ends = keys.iter().scan(0, |x, key| {
            *x += key.line().width() + 2;
            Some(*x - 2)
        });
        let (first, rest) =
            keys.split_at(ends.take_while(|&end| end <= inner.width.into()).count());
        let (room, rows) = (stage.inner(Margin::new(1, 1)), u16::from(!rest.is_empty()));
        self.keys(row(inner, inner.height - 1 - rows), first);
        self.keys(row(inner, inner.height - 1), rest);
        Rect { height: room.height - rows, ..room }
    }

    pub(crate) fn keys(&mut self, area: Rect, keys: &[Key]) {
        let mut x = area.x;
        for key in keys {
            let line = key.line();
            let place = Rect { x, width: line.width() as u16, ..area }.intersection(area);
            self.put(place, line);
            self.on_click(place, key.code);
            x = place.right() + 2;
        }
    }

    pub(crate) fn button(&mut self, area: Rect, button: &Button) {
        let (style, border) = match button.ready {
            true => (button.style, BorderType::Thick),
            false => (ink::MUTED, BorderType::LightDoubleDashed),
        };
        if button.ready && self.has_colour() {
            self.slab(area, style);
        } else {
            self.put(area, Block::bordered().border_type(border).style(style));
        }
        let words = format!("{}  {}", button.key.name(), button.key.label);
        let words = shorten(&words, area.width.saturating_sub(2).into());
        self.put(row(area, 1), Line::from(words).centered());
        self.on_click(area, button.key.code);
    }

    /// A solid shape that takes half of its first and last rows.
    pub(super) fn slab(&mut self, area: Rect, style: Style) {
        let edge = Style { fg: style.bg, ..ink::PLAIN };
        let last = area.height.saturating_sub(1);
        self.put(row(area, 0), Line::styled("▄".repeat(area.width.into()), edge));
        (1..last).for_each(|index| self.fill(row(area, index), style));
        self.put(row(area, last), Line::styled("▀".repeat(area.width.into()), edge));
    }

    /// A box over the screen. Only its keys take a click.
    pub(crate) fn dialog(&mut self, title: &str, words: &str, keys: &[Key]) {
        self.cover();
        let lines = wrap(words, DIALOG_WIDTH - 6, ink::PLAIN);
        let height = Constraint::Length(lines.len().min(100) as u16 + 6);
        let area = self.stage().centered(Constraint::Length(DIALOG_WIDTH), height);
        let block = Block::bordered()
            .border_type(BorderType::Double)
            .border_style(ink::CAUTION)
            .title(format!(" {title} "))
            .padding(Padding::symmetric(2, 1));
        let inner = block.inner(area);
        self.put(area, Clear);
        self.put(area, block);
        self.lines(Rect { height: inner.height - 2, ..inner }, lines);
        self.keys(row(inner, inner.height - 1), keys);
    }
}
