//! A Python function as a policy for Hot Dice.
//!
//! The `Policy` trait cannot return an error. So an exception is stored, to be raised later, and
//! the policy answers with an illegal move, which ends the match.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use dice_core::Dice;
use hotdice_core::{Game, Piggyback, Points};
use numpy::PyArray2;
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;
use strategy::hotdice::{ByTurn, Policy, Turn};

use super::decision::Decision;
use super::encoding;
use crate::work::Stop;

/// The key under which a turn policy's answer is cached, with fair dice: whether the player has
/// opened, their busts, the turn total, the roll, the best keep, and the number of keeps.
type TurnKey = (bool, usize, Points, Option<Dice>, Dice, usize);

/// What a function is shown.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sees {
    Turn,
    Scores,
    Observations,
}

pub(crate) struct Function {
    decide: Py<PyAny>,
    takes_piggyback: Option<Py<PyAny>>,
    sees: Sees,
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
        sees: Sees,
        is_played: bool,
        stop: Stop,
    ) -> Arc<Self> {
        let (answers, fault) = Default::default();
        Arc::new(Self { decide, takes_piggyback, sees, is_played, answers, fault, stop })
    }

    pub(crate) fn policy(self: &Arc<Self>) -> Arc<dyn Policy> {
        if self.sees != Sees::Turn {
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
            let answer = self
                .decide
                .bind(py)
                .call1((&decision,))
                .and_then(|it| decision.get().read_move(&it));
            answer.map_err(|exception| self.fail(py, exception, decision.to_string())).ok()
        })
        .unwrap_or(illegal)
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

    /// Asks `decide` as an agent, with a batch of one.
    fn action(&self, game: &Game) -> Option<usize> {
        let mut observation = vec![0.0; encoding::bounds(game.rules(), game.scores().len()).len()];
        let mut mask = vec![0; encoding::ACTIONS];
        encoding::observe(game, game.current(), &mut observation);
        encoding::mask(game, &mut mask);
        Python::attach(|py| {
            let ask = || {
                self.decide
                    .call1(
                        py,
                        (
                            PyArray2::from_vec2(py, &[observation])?,
                            PyArray2::from_vec2(py, &[mask])?,
                        ),
                    )?
                    .extract(py)
            };
            let place = || play::Game::HotDice(game.clone()).describe_position();
            let [action]: [usize; 1] = (!self.has_failed())
                .then(ask)?
                .map_err(|exception| self.fail(py, exception, place()))
                .ok()?;
            Some(action)
        })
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
        if self.sees == Sees::Scores {
            return self.ask(Decision::with_scores(decision));
        }
        let choice =
            self.action(&decision.to_game()).and_then(|action| encoding::move_of(decision, action));
        choice.unwrap_or(hotdice_core::Move::roll(Dice::NONE))
    }

    fn takes_piggyback(&self, game: &Game) -> bool {
        game.piggyback().is_some_and(|offer| match self.sees {
            Sees::Observations => self.action(game) == Some(encoding::TAKE_PIGGYBACK),
            _ => self.takes(offer),
        })
    }
}
