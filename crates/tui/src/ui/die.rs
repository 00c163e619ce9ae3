//! Dice with pips.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use super::{Canvas, ink, row};

/// For each face from 1, its three rows of three places.
const PIPS: [[&str; 3]; 6] = [
    ["   ", " o ", "   "],
    ["  o", "   ", "o  "],
    ["  o", " o ", "o  "],
    ["o o", "   ", "o o"],
    ["o o", " o ", "o o"],
    ["o o", "o o", "o o"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    /// Out of play, or part of no keep.
    Idle,
    Kept,
    Bust,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DieSize {
    Small,
    Large,
}

impl DieSize {
    pub(crate) fn cells(self) -> Size {
        match self {
            Self::Small => Size::new(9, 5),
            Self::Large => Size::new(14, 7),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Die {
    /// `None` for a die that has yet to be rolled, and 0 for a wild.
    pub(crate) face: Option<u32>,
    pub(crate) look: Look,
}

impl Canvas<'_, '_> {
    pub(crate) fn die(&mut self, corner: Position, size: DieSize, die: Die) {
        let area = Rect::from((corner, size.cells()));
        let (style, border) = match die.look {
            Look::Plain => (ink::DIE, BorderType::Rounded),
            Look::Idle => (ink::DIE_IDLE, BorderType::LightDoubleDashed),
            Look::Kept => (ink::DIE_KEPT, BorderType::Double),
            Look::Bust => (ink::DIE_BUST, BorderType::HeavyDoubleDashed),
        };
        match size {
            _ if !self.has_colour() => self.put(area, Block::bordered().border_type(border)),
            DieSize::Small => self.slab(area, style),
            DieSize::Large => self.rounded_square(area, style),
        }
        let Some(face) = die.face else { return };
        let Some(pips) = PIPS.get((face as usize).wrapping_sub(1)) else {
            let face = if face == 0 { "WILD".into() } else { face.to_string() };
            return self.put(row(area, area.height / 2), Line::from(face).centered());
        };
        let (pip, across, down) =
            if size == DieSize::Small { ("●", 2, 1) } else { ("██", 4, 2) };
        for (y, places) in (0..).zip(pips) {
            for (x, _) in (0..).zip(places.chars()).filter(|&(_, place)| place == 'o') {
                let place = Rect::new(area.x + 2 + x * across, area.y + 1 + y * down, 2, 1);
                self.put(place, Span::raw(pip));
            }
        }
    }

    fn rounded_square(&mut self, area: Rect, style: Style) {
        let edge = Style { fg: style.bg, ..ink::PLAIN };
        let between = " ".repeat(usize::from(area.width) - 2);
        let lines = (0..area.height).map(|index| {
            let side = match index {
                0 => Span::styled("▄", edge),
                _ if index + 1 == area.height => Span::styled("▀", edge),
                _ => Span::styled(" ", style),
            };
            Line::from(vec![side.clone(), Span::styled(between.as_str(), style), side])
        });
        self.lines(area, lines);
    }
}
