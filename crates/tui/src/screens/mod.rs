//! The screens around the game.

mod coach;
mod drill;
mod fame;
mod guide;
mod history;
mod house_rules;
mod menu;
mod review;
mod saves;
mod setup;
mod wins;

pub(crate) use coach::CoachPage;
pub(crate) use drill::DrillScreen;
pub(crate) use fame::Fame;
pub(crate) use guide::GuideScreen;
pub(crate) use history::History;
pub(crate) use house_rules::HouseRules;
pub(crate) use menu::Menu;
pub(crate) use review::ReviewScreen;
pub(crate) use saves::Saves;
pub(crate) use setup::Setup;
pub(crate) use wins::WinsScreen;

use ratatui::crossterm::event::KeyCode;

use crate::input::Input;
use crate::screen::Go;
use crate::ui::Key;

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
