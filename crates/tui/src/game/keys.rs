//! What each key does in a game.

use play::{Action, Ask, GameKind, Mode, Request, View};
use ratatui::crossterm::event::KeyCode::{self, Backspace, Char, Enter, Esc, Tab};

use super::{Ending, GameScreen};
use crate::input::Input;
use crate::problem::Problem;
use crate::screen::{Context, Go, Route};

/// The key for one of a view's offers.
pub(super) fn key_for(request: &Request, view: &View) -> KeyCode {
    match request {
        Request::Roll => Char('r'),
        Request::Stop => Char(if view.game == GameKind::Pig { 'h' } else { 'b' }),
        Request::SelectAll => Char('a'),
        Request::Hint => Char('?'),
        Request::Tutor => Char('t'),
        Request::Meter => Char('m'),
        Request::Pace(_) => Char('p'),
        Request::Play(Action::Piggyback) => Char('g'),
        Request::Play(Action::Turn(_)) => Char('b'),
        Request::Undo => Char('u'),
        Request::Play(Action::Resign(_)) => Char('x'),
        _ => Enter,
    }
}

impl GameScreen {
    pub(super) fn respond(&mut self, input: &Input, context: &mut Context) -> Result<Go, Problem> {
        let is_for_pad = self.view.mode == Mode::ScorePad
            && self.view.question.is_none()
            && self.pad.takes(input, &self.view);
        let request = match (input.code(), self.view.ask) {
            (_, Ask::Name) => self.take_name(input)?,
            _ if is_for_pad => self.write_on_pad(input),
            (Char('q'), _) => return Ok(Go::Quit),
            (key, _) if self.view.question.is_some() => match key {
                Char('y') => Some(Request::Yes),
                Char('n') | Esc => Some(Request::No),
                _ => None,
            },
            (Esc, _) => return Ok(Go::Back),
            (Char('i') | KeyCode::F(1), _) => {
                return Ok(Go::Open(Route::Guide(Box::new(self.sitting.session().game().clone()))));
            }
            (key @ (Enter | Char('f' | 'v' | 'n')), Ask::Nothing) => {
                return self.after_the_end(key);
            }
            (Char('0'..='9' | 'w') | Backspace | Enter | KeyCode::Null, _)
                if self.view.throw.is_some() =>
            {
                self.take_face(input)
            }
            (key, _) => self.request_for(key),
        };
        let Some(request) = request else { return Ok(Go::Stay) };
        if let Request::Pace(pace) = request {
            context.pace = pace;
            self.notice = Some(format!("The computers' pace is now {pace}."));
        }
        match self.send(request, context.now) {
            Err(store::Error::Play(refusal)) => self.notice = Some(text::sentence(refusal)),
            sent => {
                sent.map_err(|e| format!("the move was not made, as it could not be saved: {e}"))?
            }
        }
        Ok(Go::Stay)
    }

    fn request_for(&self, key: KeyCode) -> Option<Request> {
        let view = &self.view;
        let is_computers_turn = matches!(view.ask, Ask::Computer | Ask::Work);
        let key = match (key, &view.selection) {
            (Char(digit @ '1'..='6'), Some(_)) => {
                return Some(Request::Toggle(digit as usize - '1' as usize));
            }
            (Char('0') | Backspace, Some(_)) => return Some(Request::Select(Default::default())),
            // These are sent even when they are not on offer, so that the refusal says why.
            (Char('m'), _) if view.ask != Ask::Nothing => return Some(Request::Meter),
            (Char('u'), _) => return Some(Request::Undo),
            (Char(' '), _) => Char('r'),
            (Tab | Char('s'), _) if is_computers_turn => Enter,
            (Char('n'), _) if view.ask == Ask::NextMatch => Enter,
            _ => key,
        };
        let request =
            view.offers.iter().map(|it| &it.request).find(|it| key_for(it, view) == key)?;
        // In a computer's turn, Roll and Stop are ignored, so that a key pressed once too often
        // does no harm.
        let is_move = matches!(request, Request::Roll | Request::Stop);
        (!(is_move && is_computers_turn)).then(|| request.clone())
    }

    /// Adds to the faces typed, and gives their request once they are a whole roll.
    fn take_face(&mut self, input: &Input) -> Option<Request> {
        let throw = self.view.throw.as_ref()?;
        let most_digits = throw.dice * throw.sides.to_string().len();
        let read = |text: &str| self.sitting.host().read(text);
        match (input, input.code()) {
            (Input::Paste(text), _) => {
                if let Ok(Request::Play(faces @ (Action::Face(_) | Action::Roll(_)))) = read(text) {
                    self.typed = faces.to_string().replace(' ', "");
                }
                return None;
            }
            (_, Char('w')) if throw.names.is_empty() => {}
            (_, Char(digit)) if self.typed.len() < most_digits => self.typed.push(digit),
            (_, Backspace) => drop(self.typed.pop()),
            _ => {}
        }
        // In Pig, a digit for each of the usual dice is a whole roll.
        let is_pig = self.view.game == GameKind::Pig;
        let is_whole = input.code() == Enter
            || is_pig && self.typed.len() == most_digits && most_digits == throw.dice;
        let request = read(Some(&self.typed).filter(|typed| is_whole && !typed.is_empty())?);
        if throw.dice == 1 || is_pig {
            self.typed.clear();
        }
        request.inspect_err(|refusal| self.notice = Some(text::sentence(refusal))).ok()
    }

    fn take_name(&mut self, input: &Input) -> Result<Option<Request>, Problem> {
        Ok(match (input.code(), self.name.text()) {
            // The player may still be pressing Enter to skip, so it does not accept an empty name.
            (Enter, None) => None,
            (Enter, Some(typed)) => Some(Request::Name(typed.parse()?)),
            (Esc, _) => Some(Request::Name(Default::default())),
            _ => {
                self.name.edit(input);
                None
            }
        })
    }

    fn after_the_end(&mut self, key: KeyCode) -> Result<Go, Problem> {
        let session = self.sitting.session();
        Ok(match (key, &self.ending) {
            (Enter, Ending::Unwritten) => self.conclude().map(|()| Go::Stay)?,
            (Char('f'), Ending::Done(Some(placing))) => {
                Go::Open(Route::Fame(placing.hall.clone(), Some(placing.rank)))
            }
            (Char('v'), _) if session.has_chances() => {
                Go::Open(Route::Review(session.record(), session.tables().clone()))
            }
            (Char('n'), _) => Go::Swap(Route::game(self.sitting.rematch()?)),
            _ => Go::Stay,
        })
    }
}
