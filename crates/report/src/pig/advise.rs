use std::fmt;

use pig_core::{Move, Position};
use play::{Hint, PigAdvice};
use serde::Serialize;
use strategy::Options;
use strategy::pig::Solvers;

use crate::Error;
use crate::batch::Fields;

/// Whether to roll or to hold.
#[derive(Clone, Debug, Serialize)]
pub struct Advice {
    best: Move,
    roll: f64,
    hold: Option<f64>,
    expected_gain: f64,
    finish_chance: f64,
    /// The advice in words.
    #[serde(skip)]
    pub hint: Hint,
}

impl Advice {
    /// Answers a question, and solves the game first if need be.
    pub fn of(solvers: &Solvers, question: &Fields, options: &Options) -> Result<Self, Error> {
        question.allow(&["me", "opponent", "turn"])?;
        let (Some(me), Some(opponent)) = (question.number("me")?, question.number("opponent")?)
        else {
            return Err(Error::question("both `me` and `opponent` are needed"));
        };
        let position =
            Position::new(solvers.rules(), me, opponent, question.number("turn")?.unwrap_or(0));
        let position = position.map_err(Error::question)?;
        let advice = PigAdvice::new(solvers.solution(options)?, &position)?;
        let PigAdvice { best, values, expected_gain, finish_chance, .. } = advice;
        let (roll, hold, hint) = (values.roll, values.hold, advice.hint());
        Ok(Self { best, roll, hold, expected_gain, finish_chance, hint })
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.hint.fmt(f)
    }
}
