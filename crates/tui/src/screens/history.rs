//! The finished games, to review, reopen, rename or delete.

use formats::PastGame;
use ratatui::crossterm::event::KeyCode::{Char, Delete, Down, Enter, Esc, Tab, Up};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use report::PastGames;
use store::Store;
use text::count;

use super::leave;
use crate::input::Input;
use crate::problem::Problem;
use crate::screen::{Context, Go, Route, Screen};
use crate::ui::{Canvas, Chooser, Field, Key, ink, row, short_name, wrap};

enum Doing {
    Choosing,
    Deleting,
    /// Giving this seat the name in the field.
    Renaming(usize, Field),
}

pub(crate) struct History {
    games: Vec<PastGame>,
    list: Chooser,
    doing: Doing,
}

impl History {
    pub(crate) fn new(store: &Store) -> Result<Self, store::Error> {
        Ok(Self { games: store.history()?, list: Chooser::default(), doing: Doing::Choosing })
    }

    fn keys(&self, game: &PastGame) -> Vec<Key> {
        if let Doing::Renaming(..) = self.doing {
            return vec![
                Key::new(Enter, "Rename"),
                Key::new(Tab, "Next player"),
                Key::new(Esc, "Cancel"),
            ];
        }
        let opening = [
            game.has_moves().then(|| Key::new(Enter, "Review")),
            game.can_reopen.then(|| Key::letter('c', "Correct")),
        ];
        opening
            .into_iter()
            .flatten()
            .chain([Key::letter('r', "Rename"), Key::letter('d', "Delete"), Key::back()])
            .collect()
    }

    fn read_again(&mut self, store: &Store) -> Result<(), store::Error> {
        (self.games, self.doing) = (store.history()?, Doing::Choosing);
        self.list.fit(self.games.len());
        Ok(())
    }
}

fn describe(game: &PastGame) -> String {
    format!("{:16}  {}", game.when(), PastGames::describe(game))
}

impl Screen for History {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let game = self.games.get(self.list.chosen);
        let keys = game.map_or_else(|| vec![Key::back()], |game| self.keys(game));
        let body = canvas.chrome("History", &count(self.games.len(), "game", "games"), &keys);
        let Some(game) = game else {
            return canvas.put(
                row(body, 3),
                Line::from("Each game that you finish is kept here.").centered(),
            );
        };
        // A row may be cut short, so the chosen game's scores stand in full below the list.
        let list = Rect { height: body.height - 4, ..body };
        let below = Rect { x: body.x + 2, y: list.bottom(), width: body.width - 4, height: 3 };
        canvas.lines(below, wrap(&game.summary.to_string(), below.width, ink::PLAIN));
        self.list.draw(canvas, list, self.games.len(), |index| describe(&self.games[index]));
        match &self.doing {
            Doing::Choosing => {}
            Doing::Deleting => {
                let keys =
                    [Key::letter('y', "Delete it and its result"), Key::letter('n', "Keep it")];
                canvas.dialog("Delete this game?", &describe(game), &keys);
            }
            Doing::Renaming(seat, field) => {
                let old = game.summary.players.get(*seat).map(short_name).unwrap_or_default();
                let (line, label) = (
                    row(body, body.height - 1),
                    Span::styled(format!("  New name for {old}: "), ink::ACCENT),
                );
                let indent = label.width() as u16;
                canvas.put(line, label);
                field.draw(
                    canvas,
                    Rect { x: line.x + indent, width: line.width - indent, ..line },
                    "",
                    true,
                );
            }
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Result<Go, Problem> {
        let (store, rows) = (&context.store, self.games.len());
        let Some(game) = self.games.get(self.list.chosen) else { return Ok(leave(input)) };
        match (&mut self.doing, input.code()) {
            (Doing::Deleting, Char('y')) => {
                store.remove(game)?;
                self.read_again(store)?;
            }
            (Doing::Deleting, Char('n') | Esc) | (Doing::Renaming(..), Esc) => {
                self.doing = Doing::Choosing
            }
            (Doing::Deleting, _) => {}
            (Doing::Renaming(seat, _), Tab | Up | Down) => {
                *seat = (*seat + 1) % game.summary.players.len().max(1)
            }
            (Doing::Renaming(seat, field), Enter) => {
                store.rename(game, *seat, field.text().unwrap_or_default().parse()?)?;
                self.read_again(store)?;
            }
            (Doing::Renaming(_, field), _) => field.edit(input),
            (Doing::Choosing, Char('d') | Delete) => self.doing = Doing::Deleting,
            (Doing::Choosing, Char('r')) => self.doing = Doing::Renaming(0, Field::default()),
            (Doing::Choosing, Char('c')) if game.can_reopen => {
                return Ok(Go::Swap(Route::game(store.resume(&store.save_of(game)?)?)));
            }
            (Doing::Choosing, _) if self.list.opens(input, rows) => {
                let session = store.save_of(game)?.peek()?;
                return Ok(Go::Open(Route::Review(session.record(), session.tables().clone())));
            }
            (Doing::Choosing, _) => return Ok(leave(input)),
        }
        Ok(Go::Stay)
    }
}
