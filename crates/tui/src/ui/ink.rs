//! The palette. Text on the terminal's own background takes middle tones, which read on black and
//! on white. Whatever sets a background sets its foreground too.

use ratatui::style::{Color, Style};

const fn on(foreground: u8, background: u8) -> Style {
    Style::new().fg(Color::Indexed(foreground)).bg(Color::Indexed(background))
}

const fn tone(foreground: u8) -> Style {
    Style::new().fg(Color::Indexed(foreground))
}

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const MUTED: Style = tone(244);
pub(crate) const ACCENT: Style = tone(32).bold();
pub(crate) const GOOD: Style = tone(64).bold();
pub(crate) const CAUTION: Style = tone(166).bold();
pub(crate) const TITLE: Style = on(231, 24);

pub(crate) const FELT: Style = on(231, 22);
pub(crate) const FELT_MUTED: Style = on(151, 22);
pub(crate) const FELT_GOLD: Style = on(220, 22).bold();
pub(crate) const FELT_ALARM: Style = on(231, 124).bold();

pub(crate) const DIE: Style = on(16, 230);
pub(crate) const DIE_IDLE: Style = on(238, 145);
pub(crate) const DIE_KEPT: Style = on(16, 220);
pub(crate) const DIE_BUST: Style = on(231, 160);

pub(crate) const BUTTON: Style = on(231, 25).bold();
pub(crate) const BUTTON_SAFE: Style = on(16, 214).bold();
pub(crate) const BUTTON_MINOR: Style = on(231, 240).bold();

/// The colour of a seat.
pub(crate) fn seat(seat: usize) -> Style {
    const TONES: [u8; 8] = [32, 166, 133, 64, 167, 30, 136, 98];
    tone(TONES[seat % TONES.len()])
}
