//! Writing on a score pad: a turn's points, a correction, a player who leaves, or a question.

use hotdice_core::Game;
use play::{Action, Ask, Request, View};
use ratatui::crossterm::event::KeyCode::{
    Backspace, Char, Down, Enter, Esc, Left, Null, Right, Up,
};

use super::GameScreen;
use crate::input::Input;
use crate::ui::Field;

#[derive(Default)]
pub(super) struct Pad {
    /// The points typed so far, or the question.
    pub(super) field: Field,
    /// Whether the field holds a question about a roll.
    pub(super) is_asking: bool,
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
            _ if self.is_asking => true,
            Esc | Char('u') => is_writing,
            Enter => is_writing || view.ask == Ask::Points,
            Char('0'..='9' | '-' | '+' | ',' | '.' | '?' | 'b' | 'l') | Backspace | Null => true,
            code => matches!(code, Up | Down | Left | Right),
        }
    }

    /// Moves among the turns, starting from the latest. Going down from the last leaves them.
    fn steer(&mut self, input: &Input, view: &View) {
        let (seats, turns) = (view.players.len(), |seat: usize| view.players[seat].turns.len());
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
            (_, Char('u')) if !pad.is_asking => None,
            (_, Enter) => {
                let line =
                    format!("{}{}", if pad.is_asking { "? " } else { "" }, pad.field.text()?);
                match self.sitting.host().read(&line) {
                    Ok(Request::Play(Action::Turn(points))) => Some(pad.entry(points)),
                    Ok(request) => Some(request),
                    Err(refusal) => {
                        self.notice = Some(text::sentence(refusal));
                        return None;
                    }
                }
            }
            (_, Char('b')) if !pad.is_asking => Some(pad.entry(0)),
            (_, Char('l')) if !pad.is_asking => Some(Request::Play(Action::Resign(
                pad.cursor.map_or(self.view.to_move, |(seat, _)| seat),
            ))),
            (input, code) => {
                match (input, code) {
                    (_, Char('?')) => *pad = Pad { is_asking: true, ..Pad::default() },
                    (&Input::Row(index), _) => {
                        let cursor = Some((index % Game::MAX_PLAYERS, index / Game::MAX_PLAYERS));
                        *pad = Pad { cursor, ..Pad::default() };
                    }
                    (_, Up | Down | Left | Right) if !pad.is_asking => pad.steer(input, &self.view),
                    _ => pad.field.edit(input),
                }
                return None;
            }
        };
        *pad = Pad::default();
        request
    }
}
