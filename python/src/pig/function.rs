//! A Python function as a policy for Pig, asked as each game is played.

use pig_core::{Move, Position};
use pyo3::prelude::*;
use strategy::pig::Policy;

use crate::work::Stop;

pub(crate) struct PigFunction {
    /// It takes the two scores and the turn total.
    pub(crate) hold_chance: Py<PyAny>,
    pub(crate) stop: Stop,
}

impl Policy for PigFunction {
    fn decide(&self, position: &Position) -> Move {
        if self.hold_chance(position) > 0.5 { Move::Hold } else { Move::Roll }
    }

    /// An exception stops the work, once holding has brought this game to its end.
    fn hold_chance(&self, position: &Position) -> f64 {
        if self.stop.is_set() {
            return 1.0;
        }
        let question = (position.me(), position.opponent(), position.turn_total());
        let chance = Python::attach(|py| self.hold_chance.bind(py).call1(question)?.extract());
        chance.map_err(|exception| self.stop.with(exception)).unwrap_or(1.0)
    }
}
