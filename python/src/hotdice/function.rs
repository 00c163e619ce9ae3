//! A Python function as a policy for Hot Dice.
//!
//! The `Policy` trait cannot return an error. So an exception is stored, to be raised later, and
//! the policy answers with an illegal move, which ends the match.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use dice_core::Dice;
use hotdice_core::{Game, Piggyback, Points};
use pyo3::exceptions::{PyKeyboardInterrupt, PyTypeError};
use pyo3::prelude::*;
use strategy::hotdice::{ByTurn, Policy, Turn};

use super::decision::{Decision, Move};
use crate::work::Stop;

/// The key under which a turn policy's answer is cached, with fair dice: whether the player has
/// opened, their busts, the turn total, the roll, the best keep, and the number of keeps.
type TurnKey = (bool, usize, Points, Option<Dice>, Dice, usize);

pub(crate) struct Function {
    decide: Py<PyAny>,
    takes_piggyback: Option<Py<PyAny>>,
    reads_scores: bool,
    /// Whether it is asked at every decision of a game, and so may use memory or chance.
    pub(crate) is_played: bool,
    /// Each match of a tournament asks the same questions again.
    answers: Mutex<HashMap<TurnKey, hotdice_core::Move>>,
    /// Its first exception, and the position.
    fault: OnceLock<(PyErr, String)>,
    stop: Stop,
}

impl Function {
    pub(crate) fn new(
        decide: Py<PyAny>,
        takes_piggyback: Option<Py<PyAny>>,
        reads_scores: bool,
        is_played: bool,
        stop: Stop,
    ) -> Arc<Self> {
        let (answers, fault) = Default::default();
        Arc::new(Self { decide, takes_piggyback, reads_scores, is_played, answers, fault, stop })
    }

    pub(crate) fn policy(self: &Arc<Self>) -> Arc<dyn Policy> {
        if self.reads_scores {
            return self.clone();
        }
        let (decider, taker) = (self.clone(), self.clone());
        let by_turn = ByTurn::new(move |turn: &Turn| decider.in_turn(turn));
        Arc::new(by_turn.with_piggybacks(move |offer, _| taker.takes(offer)))
    }

    pub(crate) fn fault(&self, py: Python) -> Option<PyErr> {
        self.fault.get().map(|(exception, _)| exception.clone_ref(py))
    }

    pub(crate) fn describe_fault(&self) -> Option<String> {
        self.fault.get().map(|(exception, place)| format!("{exception}, at {place}"))
    }

    fn in_turn(&self, turn: &Turn) -> hotdice_core::Move {
        // Dice that differ give a roll many sets of keeps, which the key would not tell apart.
        if self.is_played || turn.rules().names_dice() {
            return self.ask(Decision::in_turn(turn));
        }
        let (fullest, keeps) = (turn.best_keep().dice(), turn.keeps().len());
        let key = (turn.opened(), turn.busts(), turn.turn_total(), turn.roll(), fullest, keeps);
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        *answers.entry(key).or_insert_with(|| self.ask(Decision::in_turn(turn)))
    }

    fn ask(&self, decision: Decision) -> hotdice_core::Move {
        let illegal = hotdice_core::Move::roll(Dice::NONE);
        if self.has_failed() {
            return illegal;
        }
        Python::attach(|py| {
            let decision = Bound::new(py, decision).map_err(|error| self.stop.with(error)).ok()?;
            let answer = self.decide.bind(py).call1((&decision,)).and_then(|answer| {
                answer.extract::<Move>().map_err(|_| {
                    PyTypeError::new_err(format!(
                        "a policy returns a Move, such as keep.roll() or keep.bank(), not {answer:?}"
                    ))
                })
            });
            answer.map_err(|exception| self.fail(py, exception, decision.to_string())).ok()
        })
        .map_or(illegal, |answer| answer.0)
    }

    fn takes(&self, offer: Piggyback) -> bool {
        let Some(takes) = self.takes_piggyback.as_ref().filter(|_| !self.has_failed()) else {
            return false;
        };
        Python::attach(|py| {
            let answer = takes.bind(py).call1((offer.turn_total, offer.dice));
            let answer = answer.and_then(|answer| answer.extract());
            answer
                .map_err(|exception| self.fail(py, exception, format!("an offer of {offer}")))
                .ok()
        })
        .unwrap_or(false)
    }

    fn has_failed(&self) -> bool {
        self.fault.get().is_some() || self.stop.is_set()
    }

    fn fail(&self, py: Python, exception: PyErr, place: String) {
        // Ctrl-C is no fault of the policy, and must stop a whole tournament.
        if exception.is_instance_of::<PyKeyboardInterrupt>(py) {
            return self.stop.with(exception);
        }
        // If the note cannot be added, the exception is still kept.
        drop(exception.add_note(py, format!("The policy was asked at {place}.")));
        self.fault.get_or_init(|| (exception, place));
    }
}

impl Policy for Function {
    fn decide(&self, decision: &hotdice_core::Decision) -> hotdice_core::Move {
        self.ask(Decision::with_scores(decision))
    }

    fn takes_piggyback(&self, game: &Game) -> bool {
        game.piggyback().is_some_and(|offer| self.takes(offer))
    }
}
