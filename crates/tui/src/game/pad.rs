//! Writing on a score pad: a turn's points, a correction, or a command in words.

use hotdice_core::Game;
use play::{Action, Ask, Request, View};
use ratatui::crossterm::event::KeyCode::{
    Backspace, Char, Down, Enter, Esc, Left, Null, Right, Up,
};

use super::GameScreen;
use crate::input::Input;
use crate::ui::Field;

/// A command whose rest is typed after its key, as in line play.
#[derive(Clone, Copy)]
pub(super) struct Words {
    key: char,
    command: &'static str,
    pub(super) prompt: &'static str,
    pub(super) example: &'static str,
}

/// In Pig, it stands in for the first of [`WORDS`].
const PIG_QUESTION: Words = Words { prompt: "The turn total so far:", example: "18", ..WORDS[0] };
const WORDS: [Words; 4] = [
    Words {
        key: '?',
        command: "? ",
        prompt: "The roll, and what is set aside:",
        example: "1534 with 200, or 3 left with 300",
    },
    Words {
        key: 's',
        command: "set ",
        prompt: "The player, and their new score:",
        example: "Ada 4500",
    },
    Words { key: 'j', command: "join ", prompt: "Who joins the game?", example: "a name" },
    Words { key: 'w', command: "winner ", prompt: "Who has won?", example: "a name" },
];

#[derive(Default)]
pub(super) struct Pad {
    /// The points or the words typed so far.
    pub(super) field: Field,
    /// What the field holds, unless that is points.
    pub(super) words: Option<Words>,
    /// The seat and the turn, from 0, that are chosen for correcting.
    pub(super) cursor: Option<(usize, usize)>,
}

/// A click on one turn of the sheet.
pub(super) fn cell(seat: usize, turn: usize) -> Input {
    Input::Row(turn * Game::MAX_PLAYERS + seat)
}

impl Pad {
    /// Whether this input is for the pad, and not one that every game has.
    pub(super) fn takes(&self, input: &Input, view: &View) -> bool {
        let is_writing = self.field.text().is_some() || self.cursor.is_some();
        match input.code() {
            _ if self.words.is_some() => true,
            Esc | Char('u') => is_writing,
            Enter => is_writing || view.ask == Ask::Points,
            Char('0'..='9' | '-' | '+' | ',' | '.' | '?' | 'b' | 'o' | 'l' | 's' | 'j' | 'w')
            | Backspace
            | Null => true,
            code => matches!(code, Up | Down | Left | Right),
        }
    }

    /// Moves among the turns, starting from the latest. Going down from the last leaves them.
    fn steer(&mut self, input: &Input, view: &View) {
        let (seats, turns) = (view.players.len(), |seat: usize| view.turns(seat));
        let latest = (0..seats).max_by_key(|&seat| turns(seat)).unwrap_or(0);
        let (seat, turn) = match (self.cursor, input.code()) {
            (None, Down) => return,
            (None, _) => (latest, usize::MAX),
            (Some((seat, turn)), Down) if turn + 1 >= turns(seat) => return self.cursor = None,
            (Some((seat, turn)), Left) => ((seat + seats - 1) % seats, turn),
            (Some((seat, turn)), Right) => ((seat + 1) % seats, turn),
            (Some((seat, turn)), _) => (seat, input.moved(turn, usize::MAX, 0)),
        };
        self.cursor = Some((seat, turn.min(turns(seat).saturating_sub(1))));
    }

    /// The request that enters these points where the cursor is.
    fn entry(&self, points: i64) -> Request {
        match self.cursor {
            Some((seat, turn)) => Request::Correct { seat, turn: turn + 1, points },
            None => Request::Play(Action::Turn(points)),
        }
    }
}

impl GameScreen {
    pub(super) fn write_on_pad(&mut self, input: &Input) -> Option<Request> {
        let pad = &mut self.pad;
        let request = match (input, input.code()) {
            (_, Esc) => None,
            (_, Char('u')) if pad.words.is_none() => None,
            (_, Enter) => {
                let line =
                    format!("{}{}", pad.words.map_or("", |it| it.command), pad.field.text()?);
                match self.sitting.host().read(&line) {
                    Ok(Request::Play(Action::Turn(points))) => Some(pad.entry(points)),
                    Ok(request) => Some(request),
                    Err(refusal) => {
                        self.notice = Some(text::sentence(refusal));
                        return None;
                    }
                }
            }
            (_, Char('b')) if pad.words.is_none() => Some(pad.entry(0)),
            (_, Char('o')) if pad.words.is_none() => {
                Some(self.sitting.host().read("wipeout").ok().filter(|_| pad.cursor.is_none())?)
            }
            (_, Char('l')) if pad.words.is_none() => Some(Request::Play(Action::Resign(
                pad.cursor.map_or(self.view.to_move, |(seat, _)| seat),
            ))),
            (input, code) => {
                match (input, code) {
                    (_, Char(key))
                        if pad.words.is_none() && WORDS.iter().any(|it| it.key == key) =>
                    {
                        *pad = Pad {
                            words: self
                                .sitting
                                .session()
                                .game()
                                .as_pig()
                                .map(|_| PIG_QUESTION)
                                .into_iter()
                                .chain(WORDS)
                                .find(|it| it.key == key),
                            ..Pad::default()
                        };
                    }
                    (&Input::Row(index), _) => {
                        let cursor = Some((index % Game::MAX_PLAYERS, index / Game::MAX_PLAYERS));
                        *pad = Pad { cursor, ..Pad::default() };
                    }
                    (_, Up | Down | Left | Right) if pad.words.is_none() => {
                        pad.steer(input, &self.view)
                    }
                    _ => pad.field.edit(input),
                }
                return None;
            }
        };
        *pad = Pad::default();
        request
    }
}
