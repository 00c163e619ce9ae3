//! What a game of either kind has. Python's games inherit these members, and do not wrap them,
//! since a wrapper would cost as much as a move.

use formats::Stored;
use play::{Action, Event, Mode, NewGame, Record, Request, Rolls, Rules, Seat, Session, Waiting};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};
use report::Review;
use text::Grouped;

use crate::answer::{JsonAndText, json_and_text};
use crate::errors::{narrowed, refused};
use crate::kept::TABLES;
use crate::work;

/// A game of either kind. Seats are numbered from 0. A refused move changes nothing.
#[pyclass(subclass, module = "pushluck._native")]
pub(crate) struct Game(pub(crate) Session);

impl Game {
    /// With no seed, the dice are real.
    pub(crate) fn new(
        rules: Rules,
        seats: Result<Vec<Seat>, play::Error>,
        scores: &[i128],
        seed: Option<i128>,
    ) -> PyResult<Self> {
        let rolls =
            seed.map_or(Ok(Rolls::Real), |seed| narrowed("seed", seed).map(Rolls::Chosen))?;
        let scores =
            scores.iter().map(|&score| narrowed("a score", score)).collect::<PyResult<_>>()?;
        let game =
            NewGame { mode: Mode::Match, rules, seats: seats.map_err(refused)?, scores, rolls };
        Self::of(game.start().map_err(refused)?)
    }

    fn of(mut session: Session) -> PyResult<Self> {
        session.use_tables(&TABLES.of(session.game().rules())).map_err(refused)?;
        Ok(Self(session))
    }

    pub(crate) fn act(&mut self, request: Request) -> PyResult<Vec<Event>> {
        if matches!(request, Request::Play(Action::Face(_) | Action::Roll(_)))
            && !self.0.has_real_dice()
        {
            return Err(refused("the dice are rolled for you, unless the game has real_dice=True"));
        }
        self.0.act(request).map_err(refused)
    }

    /// The request that rolls the game's own dice.
    pub(crate) fn own_roll(&self) -> PyResult<Request> {
        match self.0.has_real_dice() {
            true => Err(refused("the dice are real, so give roll() what fell")),
            false => Ok(Request::Roll),
        }
    }

    fn is_computer_due(&self) -> bool {
        matches!(self.0.waiting(), Waiting::Computer(_) | Waiting::NextMatch)
    }

    fn prepare_hints(&mut self, py: Python) -> PyResult<()> {
        self.0.allow_hints();
        work::watched(py, 1, |options| self.0.prepare(options))
    }
}

fn sentences(events: &[Event]) -> Vec<String> {
    events
        .iter()
        .flat_map(|event| Vec::from_iter(event.to_string().lines().map(String::from)))
        .collect()
}

#[pymethods]
impl Game {
    /// The names, by seat.
    #[getter]
    fn players(&self) -> Vec<String> {
        self.0.names().iter().map(|name| name.as_str().into()).collect()
    }

    /// The banked scores, by seat.
    #[getter]
    fn scores(&self) -> Vec<i64> {
        self.0.game().scores()
    }

    /// The seat to move.
    #[getter]
    fn current(&self) -> usize {
        self.0.game().current()
    }

    /// The points at risk in this turn.
    #[getter]
    fn turn_total(&self) -> i64 {
        self.0.game().turn_total()
    }

    /// The rounds that have been played, in a game for one or of a fixed number of turns.
    #[getter]
    fn turns(&self) -> u32 {
        self.0.game().turns()
    }

    /// The seat that won, once the game is over.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.game().winner()
    }

    /// Plays the computers' turns until a person is to move, and says what happened.
    fn advance(&mut self, py: Python) -> PyResult<Vec<String>> {
        if self.is_computer_due() {
            work::watched(py, 1, |options| self.0.prepare(options))?;
        }
        let mut told = Vec::new();
        while self.is_computer_due() {
            py.check_signals()?;
            told.extend(sentences(&self.0.advance().map_err(refused)?));
        }
        Ok(told)
    }

    /// Takes a seat out of the game: the one to move, unless another is given.
    #[pyo3(signature = (seat = None))]
    fn resign(&mut self, seat: Option<i128>) -> PyResult<()> {
        let seat = seat.map_or(Ok(self.current()), |seat| narrowed("seat", seat))?;
        self.act(Request::Play(Action::Resign(seat))).map(drop)
    }

    /// With real dice, takes back the latest roll or move.
    fn undo(&mut self) -> PyResult<()> {
        self.act(Request::Undo).map(drop)
    }

    /// The best move, with its reasons.
    fn hint(&mut self, py: Python) -> PyResult<String> {
        self.prepare_hints(py)?;
        Ok(self.0.hint().map_err(refused)?.to_string())
    }

    /// Each seat's chance of winning, if all play their best. With three or more it is an estimate.
    fn chances(&mut self, py: Python) -> PyResult<Vec<f64>> {
        self.prepare_hints(py)?;
        self.0.chances().map_err(refused)
    }

    /// All that has happened, a sentence each.
    fn log(&self) -> Vec<String> {
        sentences(&self.0.game_record().events())
    }

    /// The game so far, as the JSON that `pushluck review` and the web page read.
    fn record(&self) -> PyResult<String> {
        self.0.record().encode().map_err(|error| refused(format!("the record {error}")))
    }

    /// A pickle holds the versioned save, and so opens in later releases.
    fn __reduce__<'py>(
        game: &Bound<'py, Self>,
    ) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>, String)> {
        let save = game.try_borrow()?.0.encode();
        let save = save.map_err(|error| refused(format!("the saved game {error}")))?;
        Ok((game.get_type(), PyTuple::empty(game.py()), save))
    }

    fn __setstate__(&mut self, save: &str) -> PyResult<()> {
        let session = Session::decode(save);
        let session = session.map_err(|error| refused(format!("the saved game {error}")))?;
        Self::of(session).map(|game| *self = game)
    }

    fn __copy__<'py>(game: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
        let twin = game.get_type().call0()?.cast_into::<Self>()?;
        twin.try_borrow_mut()?.0 = game.try_borrow()?.0.clone();
        Ok(twin)
    }

    fn __repr__(&self) -> String {
        let names = self.players();
        let scores = names.iter().zip(self.scores());
        let scores =
            Vec::from_iter(scores.map(|(name, score)| format!("{name} {}", Grouped(score))));
        let state = match self.winner() {
            Some(winner) => format!("{} has won", names[winner]),
            None => format!(
                "{} to move, with {} at stake",
                names[self.current()],
                Grouped(self.turn_total())
            ),
        };
        format!("<Game: {}; {state}>", scores.join(", "))
    }
}

/// The answer and its chart.
#[pyfunction]
pub(crate) fn review(py: Python, record: &[u8], threads: i128) -> PyResult<(JsonAndText, String)> {
    let record = Record::decode(&text::decode(record).map_err(refused)?)
        .map_err(|error| refused(format!("the record {error}")))?;
    let tables = TABLES.of(record.rules());
    let review = work::watched(py, threads, |options| {
        Review::of(record, &tables, strategy::Size::LONG, options)
    })?;
    Ok((json_and_text(&review)?, review.chart().map_err(refused)?))
}
