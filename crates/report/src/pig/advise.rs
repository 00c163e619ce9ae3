use std::fmt;

use pig_core::{Game, Move};
use play::{Hint, Objective, PigAdvice};
use serde::Serialize;
use strategy::Options;
use strategy::pig::Solvers;

use crate::Error;
use crate::batch::Fields;

/// Whether to roll or to hold.
#[derive(Clone, Debug, Serialize)]
pub struct Advice {
    best: Move,
    /// The chance of winning, or alone the mean turns that are left, counting this one.
    roll: f64,
    hold: Option<f64>,
    expected_gain: f64,
    finish_chance: f64,
    objective: Objective,
    exact: bool,
    /// The advice in words.
    #[serde(skip)]
    pub hint: Hint,
}

impl Advice {
    /// Answers a question, and solves the game first if need be.
    pub fn of(solvers: &Solvers, question: &Fields, options: &Options) -> Result<Self, Error> {
        let game = read_position(solvers.rules(), question)?;
        let is_alone = game.scores().len() == 1;
        let advice = PigAdvice::for_game(solvers, &game, options)?;
        let PigAdvice {
            best, values, expected_gain, finish_chance, objective, is_estimate, ..
        } = advice;
        let sign = if is_alone { -1.0 } else { 1.0 };
        let (roll, hold) = (sign * values.roll, values.hold.map(|it| sign * it));
        Ok(Self {
            best,
            roll,
            hold,
            expected_gain,
            finish_chance,
            objective,
            exact: !is_estimate,
            hint: advice.hint(),
        })
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.hint.fmt(f)
    }
}

/// The game that a question describes, with seat 0 to move.
pub fn read_position(rules: pig_core::Rules, question: &Fields) -> Result<Game, Error> {
    question.allow(&["me", "opponent", "turn", "alone"])?;
    let (rivals, is_alone) = (question.numbers::<u32>("opponent")?, question.switch("alone")?);
    let me = question.number("me")?.filter(|_| rivals.is_empty() == is_alone);
    let me =
        me.ok_or_else(|| Error::question("`me` is needed, with either `opponent` or `alone`"))?;
    let game = Game::from_scores(rules, &[&[me], &rivals[..]].concat(), 0);
    let turn = question.number("turn")?.unwrap_or(0);
    game.and_then(|game| game.with_turn(turn)).map_err(Error::question)
}
