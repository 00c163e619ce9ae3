//! The saved games, to resume or delete.

use std::cell::OnceCell;

use ratatui::crossterm::event::KeyCode;
use ratatui::text::Line;
use report::SavedGame;
use store::{Save, Store};
use text::count;

use super::leave;
use crate::input::Input;
use crate::problem::Problem;
use crate::screen::{Context, Go, Route, Screen};
use crate::ui::{Canvas, Chooser, Key, row};

pub(crate) struct Saves {
    /// Reading a save replays it, so each is summed up only when it comes into view.
    saves: Vec<(Save, OnceCell<String>)>,
    list: Chooser,
    deleting: bool,
}

impl Saves {
    pub(crate) fn new(store: &Store) -> Result<Self, store::Error> {
        let saves = store.saves()?.into_iter().map(|save| (save, OnceCell::new())).collect();
        Ok(Self { saves, list: Chooser::default(), deleting: false })
    }
}

fn summary(save: &Save) -> String {
    let game = SavedGame::new(save.id(), save.kind(), save.time(), save.is_in_use(), save.peek());
    format!("{}  {game}", game.time)
}

impl Screen for Saves {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let keys = [Key::new(KeyCode::Enter, "Resume"), Key::letter('d', "Delete"), Key::back()];
        let keys = if self.saves.is_empty() { &keys[2..] } else { &keys };
        let body = canvas.chrome("Saved games", &count(self.saves.len(), "game", "games"), keys);
        if self.saves.is_empty() {
            let words = "No game is waiting. Leave one at any time, and you will find it here.";
            return canvas.put(row(body, 3), Line::from(words).centered());
        }
        let words = |index: usize| {
            let (save, words) = &self.saves[index];
            words.get_or_init(|| summary(save)).clone()
        };
        self.list.draw(canvas, body, self.saves.len(), words);
        if self.deleting {
            let keys = [Key::letter('y', "Delete it for good"), Key::letter('n', "Keep it")];
            canvas.dialog("Delete this game?", &words(self.list.chosen), &keys);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Result<Go, Problem> {
        let Some((save, _)) = self.saves.get(self.list.chosen) else { return Ok(leave(input)) };
        match input.code() {
            KeyCode::Char('y') if self.deleting => {
                self.deleting = false;
                context.store.discard(save)?;
                self.saves.remove(self.list.chosen);
                self.list.fit(self.saves.len());
            }
            code if self.deleting => {
                self.deleting = !matches!(code, KeyCode::Char('n') | KeyCode::Esc)
            }
            KeyCode::Char('d') | KeyCode::Delete => self.deleting = true,
            _ if self.list.opens(input, self.saves.len()) => {
                return Ok(Go::Swap(Route::game(context.store.resume(save)?)));
            }
            _ => return Ok(leave(input)),
        }
        Ok(Go::Stay)
    }
}
