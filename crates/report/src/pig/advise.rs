use std::fmt;

use pig_core::{Move, Position};
use play::{Hint, PigAdvice};
use serde::Serialize;
use strategy::Options;
use strategy::pig::Solvers;

use crate::Error;
use crate::batch::Fields;

/// A position of Pig.
#[derive(Clone, Copy, Debug, Default)]
pub struct Question {
    /// The banked score of the player to move.
    pub me: Option<u32>,
    /// The other player's.
    pub opponent: Option<u32>,
    /// The turn total; 0 if there is none.
    pub turn: Option<u32>,
}

impl Question {
    /// Reads a line of a batch.
    pub fn read(line: &Fields) -> Result<Self, Error> {
        line.allow(&["me", "opponent", "turn"])?;
        Ok(Self {
            me: line.number("me")?,
            opponent: line.number("opponent")?,
            turn: line.number("turn")?,
        })
    }
}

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
    pub fn of(solvers: &Solvers, question: Question, options: &Options) -> Result<Self, Error> {
        let Question { me: Some(me), opponent: Some(opponent), turn } = question else {
            return Err(Error::question("both `me` and `opponent` are needed"));
        };
        let position = Position::new(solvers.rules(), me, opponent, turn.unwrap_or(0));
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
