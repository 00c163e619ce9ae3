//! The screens around the game.

mod fame;
mod guide;
mod menu;
mod review;
mod saves;
mod setup;

pub(crate) use fame::{Fame, entry_line};
pub(crate) use guide::GuideScreen;
pub(crate) use menu::Menu;
pub(crate) use review::ReviewScreen;
pub(crate) use setup::Forms;

use ratatui::crossterm::event::KeyCode;
use ratatui::text::Span;

use crate::input::Input;
use crate::screen::Go;
use crate::ui::{Key, ink};

/// The keys of a screen that is only read.
fn reading_keys() -> Vec<Key> {
    let scroll =
        [(KeyCode::Up, "Up"), (KeyCode::Down, "Down")].map(|(code, to)| Key::new(code, to));
    scroll.into_iter().chain([Key::back(), Key::letter('q', "Quit")]).collect()
}

/// Where the keys that leave a screen go.
fn leave(input: &Input) -> Go {
    match input.code() {
        KeyCode::Esc => Go::Back,
        KeyCode::Char('q') => Go::Quit,
        _ => Go::Stay,
    }
}

/// The mark before a row of a list.
fn pointer(chosen: bool) -> Span<'static> {
    Span::styled(if chosen { "▸ " } else { "  " }, ink::ACCENT)
}
