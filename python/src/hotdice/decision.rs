//! What a Python policy is asked, and what it answers. The package exports these classes as they
//! are, since they are made too often to wrap in Python.

use dice_core::{Dice, Hand};
use hotdice_core::{Points, Position, Then};
use pyo3::exceptions::{PyAttributeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use report::hotdice::Advice;
use strategy::Size;
use strategy::hotdice::Turn;
use text::Grouped;

use super::faces::{faces, read_faces, unplaced};
use crate::answer::{JsonAndText, json_and_text};
use crate::errors::refused;
use crate::kept::TABLES;
use crate::work;

fn tuple(py: Python, dice: Dice) -> PyResult<Bound<PyTuple>> {
    PyTuple::new(py, faces(dice))
}

/// Dice to set aside, and then a roll or a bank. A `Keep` makes one, as do `Move([1, 5], "roll")` and
/// `Move("15", "bank")`.
#[pyclass(frozen, eq, hash, from_py_object, module = "pushluck.hotdice")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Move(pub(crate) hotdice_core::Move);

#[pymethods]
impl Move {
    #[new]
    fn new(keep: &Bound<PyAny>, then: &str) -> PyResult<Self> {
        let known = [Then::Roll, Then::Bank].into_iter().find(|it| it.to_string() == then);
        let then =
            known.ok_or_else(|| refused(format!("then is \"roll\" or \"bank\", not {then:?}")))?;
        Ok(Self(hotdice_core::Move::new(unplaced(&read_faces(keep)?)?, then)))
    }

    /// Faces alone would lose which of several different dice are kept.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let json = serde_json::to_string(&self.0).map_err(refused)?;
        Ok((py.get_type::<Self>().getattr("_load")?, (json,)))
    }

    #[staticmethod]
    fn _load(json: &str) -> PyResult<Self> {
        serde_json::from_str(json).map(Self).map_err(refused)
    }

    /// The faces that are set aside.
    #[getter]
    fn keep<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.0.keep)
    }

    /// `"roll"` or `"bank"`.
    #[getter]
    fn then(&self) -> String {
        self.0.then.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Move: {}>", self.0)
    }
}

/// One legal choice of dice to set aside.
#[pyclass(frozen, eq, hash, module = "pushluck.hotdice")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Keep {
    dice: Dice,
    /// What these dice score.
    #[pyo3(get)]
    points: Points,
    /// The turn total with them.
    #[pyo3(get)]
    total: Points,
    /// The dice to roll after them: all, if they make hot dice.
    #[pyo3(get)]
    dice_left: usize,
    /// Whether the rules allow a bank after them.
    #[pyo3(get)]
    can_bank: bool,
}

#[pymethods]
impl Keep {
    /// Their faces. A wild is 0.
    #[getter]
    fn dice<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.dice)
    }

    /// Where the player's dice differ, which of them these are, from 1. Otherwise it is empty.
    #[getter]
    fn positions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let hand = if self.dice.is_placed() { self.dice.hand() } else { Default::default() };
        PyTuple::new(py, Vec::from_iter(hand.places().map(|place| place + 1)))
    }

    /// The move that keeps these dice and rolls on.
    fn roll(&self) -> Move {
        Move(hotdice_core::Move::roll(self.dice))
    }

    /// The move that keeps these dice and banks.
    fn bank(&self) -> Move {
        Move(hotdice_core::Move::bank(self.dice))
    }

    fn __repr__(&self) -> String {
        format!("<Keep: {:#} for {}>", self.dice, Grouped(self.points))
    }
}

/// A roll to keep from. Only a policy marked with `reads_scores`, or a game's own decision, has
/// the scores.
#[pyclass(frozen, module = "pushluck.hotdice")]
pub(crate) struct Decision {
    roll: Dice,
    keeps: Vec<Keep>,
    rules: hotdice_core::Rules,
    /// The points set aside in this turn, before this roll.
    #[pyo3(get)]
    turn_total: Points,
    /// Whether the player has banked before.
    #[pyo3(get)]
    opened: bool,
    /// The player's busts in a row that count toward a penalty.
    #[pyo3(get)]
    busts: usize,
    game: Option<hotdice_core::Game>,
}

/// The keeps of a `Turn` or of a `Decision`, which have the same methods.
macro_rules! keeps_of {
    ($asked:expr) => {
        Vec::from_iter($asked.picks().iter().map(|&keep| Keep {
            dice: keep.dice(),
            points: keep.points(),
            total: $asked.total_after(keep),
            dice_left: $asked.dice_after(keep),
            can_bank: $asked.can_bank(keep),
        }))
    };
}

impl Decision {
    pub(super) fn in_turn(turn: &Turn) -> Self {
        Self {
            roll: turn.roll().unwrap_or_default(),
            keeps: keeps_of!(turn),
            rules: turn.rules().clone(),
            turn_total: turn.turn_total(),
            opened: turn.opened(),
            busts: turn.busts(),
            game: None,
        }
    }

    pub(crate) fn with_scores(decision: &hotdice_core::Decision) -> Self {
        let player = decision.game().mover();
        Self {
            roll: decision.roll().unwrap_or_default(),
            rules: decision.rules().clone(),
            keeps: keeps_of!(decision),
            turn_total: decision.turn_total(),
            opened: player.opened,
            busts: player.busts,
            game: Some(decision.game().clone()),
        }
    }

    /// The move that a policy or a player gave: a `Move`, or one out of advice or a mistake.
    pub(super) fn read_move(&self, given: &Bound<PyAny>) -> PyResult<hotdice_core::Move> {
        if let Ok(Move(choice)) = given.extract() {
            return Ok(choice);
        }
        let part = |name: &str| given.getattr(name).or_else(|_| given.get_item(name));
        let (Ok(keep), Ok(then)) = (part("keep"), part("then")) else {
            return Err(PyTypeError::new_err(format!(
                "a move is a Move, such as keep.roll() or keep.bank(), not {given:?}"
            )));
        };
        let Move(choice) = Move::new(&keep, then.extract()?)?;
        // Where dice that differ show one face, only their positions say which is kept.
        let positions: Vec<usize> = part("positions").map_or(Ok(Vec::new()), |it| it.extract())?;
        let placed = Hand::new(positions.iter().map(|it| it.wrapping_sub(1)))
            .ok()
            .filter(|_| self.roll.is_placed())
            .map(|hand| self.roll.only(hand));
        Ok(hotdice_core::Move::new(
            placed.filter(|it| it.unplaced() == choice.keep).unwrap_or(choice.keep),
            choice.then,
        ))
    }

    fn game(&self) -> PyResult<&hotdice_core::Game> {
        self.game.as_ref().ok_or_else(|| {
            PyAttributeError::new_err(
                "mark a policy with @hotdice.reads_scores to show it the scores",
            )
        })
    }
}

#[pymethods]
impl Decision {
    /// The faces that fell, from low to high. A wild is 0.
    #[getter]
    fn roll<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.roll.unplaced())
    }

    /// Every legal keep, with the most points first. It is never empty.
    #[getter]
    fn keeps(&self) -> Vec<Keep> {
        self.keeps.clone()
    }

    /// The keep with the most points.
    #[getter]
    fn fullest(&self) -> Option<Keep> {
        self.keeps.first().copied()
    }

    /// The player's banked score.
    #[getter]
    fn me(&self) -> PyResult<Points> {
        Ok(self.game()?.mover().score)
    }

    /// The highest of the rivals' scores.
    #[getter]
    fn opponent(&self) -> PyResult<Points> {
        Ok(self.opponents()?.into_iter().max().unwrap_or_default())
    }

    /// The rivals' scores, in the order of play.
    #[getter]
    fn opponents(&self) -> PyResult<Vec<Points>> {
        let game = self.game()?;
        Ok(game.rivals().map(|seat| game.scores()[seat]).collect())
    }

    /// In the player's last turn, the score that they must pass. Otherwise `None`.
    #[getter]
    fn score_to_beat(&self) -> PyResult<Option<Points>> {
        Ok(self.game()?.score_to_beat())
    }

    /// With a fixed number of turns, the player's that are left, counting this one. Otherwise `None`.
    #[getter]
    fn turns_left(&self) -> PyResult<Option<u32>> {
        Ok(self.game()?.turns_left())
    }

    /// The best moves here: for the win if it has the scores, and otherwise for points.
    fn _advise(&self, py: Python, threads: i128) -> PyResult<JsonAndText> {
        let position = match &self.game {
            None if !self.rules.names_dice() => Position {
                me: (!self.opened).then_some(0),
                turn: Some(self.turn_total),
                roll: Some(self.roll),
                busts: self.rules.penalty().map(|_| self.busts),
                ..Position::default()
            },
            _ => self.game()?.position(),
        };
        let rules = position.seat_dice(self.rules.to_builder()).map_err(refused)?;
        let solvers = TABLES.hotdice(rules).map_err(refused)?;
        json_and_text(&work::watched(py, threads, |options| {
            Advice::of(&solvers, &position, Size::LONG, options)
        })?)
    }

    fn __str__(&self) -> String {
        let scores = self.game.as_ref().map(|game| format!("{}, with ", game.describe_scores()));
        let (scores, total) = (scores.unwrap_or_default(), Grouped(self.turn_total));
        format!("{scores}{total} at stake and {} rolled", self.roll.unplaced())
    }

    fn __repr__(&self) -> String {
        format!("<Decision: {}>", self.__str__())
    }
}
