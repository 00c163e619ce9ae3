//! The saved games, to resume or delete.

use std::cell::OnceCell;

use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use report::SavedGame;
use store::{Save, Store};
use text::count;

use super::leave;
use crate::input::Input;
use crate::problem::Problem;
use crate::screen::{Context, Go, Route, Screen};
use crate::ui::{Canvas, Key, Page, ink, pointer, row, rows_from, shorten};

pub(crate) struct Saves {
    /// Reading a save replays it, so each is summed up only when it comes into view.
    saves: Vec<(Save, OnceCell<String>)>,
    chosen: usize,
    deleting: bool,
    page: Page,
}

impl Saves {
    pub(crate) fn new(store: &Store) -> Result<Self, store::Error> {
        let saves = store.saves()?.into_iter().map(|save| (save, OnceCell::new())).collect();
        Ok(Self { saves, chosen: 0, deleting: false, page: Page::default() })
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
        let list = rows_from(body, 1);
        self.page.reveal(self.chosen, list.height);
        self.page.draw_rows(canvas, list, self.saves.len(), |canvas, row, index| {
            let ((save, words), chosen) = (&self.saves[index], index == self.chosen);
            let words = shorten(words.get_or_init(|| summary(save)), usize::from(row.width) - 2);
            let style = if chosen { ink::ACCENT } else { ink::PLAIN };
            canvas.put(row, Line::from(vec![pointer(chosen), Span::styled(words, style)]));
            canvas.on_click(row, Input::Row(index));
        });
        if self.deleting {
            let (save, words) = &self.saves[self.chosen];
            let keys = [Key::letter('y', "Delete it for good"), Key::letter('n', "Keep it")];
            canvas.dialog("Delete this game?", words.get_or_init(|| summary(save)), &keys);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Result<Go, Problem> {
        let Some((save, _)) = self.saves.get(self.chosen) else { return Ok(leave(input)) };
        let resume = || Ok(Go::Swap(Route::game(context.store.resume(save)?)));
        match (input, input.code()) {
            (_, KeyCode::Char('y')) if self.deleting => {
                self.deleting = false;
                context.store.discard(save)?;
                self.saves.remove(self.chosen);
                self.chosen = self.chosen.min(self.saves.len().saturating_sub(1));
            }
            (_, code) if self.deleting => {
                self.deleting = !matches!(code, KeyCode::Char('n') | KeyCode::Esc);
            }
            // The first click chooses, so that the mouse can also delete.
            (&Input::Row(index), _) if index != self.chosen => self.chosen = index,
            (Input::Row(_), _) | (_, KeyCode::Enter) => return resume(),
            (_, KeyCode::Char('d') | KeyCode::Delete) => self.deleting = true,
            _ => {
                self.chosen = input.moved(self.chosen, self.saves.len() - 1, 10);
                return Ok(leave(input));
            }
        }
        Ok(Go::Stay)
    }
}
