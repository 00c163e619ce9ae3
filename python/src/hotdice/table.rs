//! Hot Dice for learning agents.

use std::sync::Arc;

use dice_core::SeededDice;
use hotdice_core::{Game, MoveError, Rules};
use pyo3::prelude::*;
use report::batch::Fields;
use strategy::hotdice::Policy;

use super::encoding::{self, DECLINE_PIGGYBACK, TAKE_PIGGYBACK, move_of};
use super::question::read_under;
use crate::arena::Table;
use crate::errors::refused;

/// A computer whose dice never bust could roll for ever.
const MOST_STEPS: usize = 1_000_000;

#[derive(Clone)]
pub(super) struct HotDiceTable {
    starts: Vec<Game>,
    /// `None` for an agent.
    computers: Vec<Option<Arc<dyn Policy>>>,
}

impl HotDiceTable {
    pub(super) fn new(rules: &Rules, computers: Vec<Option<Arc<dyn Policy>>>) -> PyResult<Self> {
        let game = Game::new(rules.clone(), computers.len()).map_err(refused)?;
        let start = |opener| Game::from_scores(rules.clone(), game.scores(), opener);
        let starts = (0..computers.len()).map(start).collect::<Result<_, _>>().map_err(refused)?;
        Ok(Self { starts, computers })
    }

    /// Makes one roll or move that is not an agent's to choose, if there is one to make.
    fn step(&self, game: &mut Game, dice: &mut SeededDice) -> Result<bool, MoveError> {
        match (&self.computers[game.current()], game.decision()) {
            (None, decision) if decision.is_some() || game.piggyback().is_some() => {
                return Ok(false);
            }
            (Some(computer), Some(decision)) => game.play(computer.decide(&decision))?,
            (Some(computer), None)
                if game.piggyback().is_some() && computer.takes_piggyback(game) =>
            {
                game.take_piggyback().and_then(|_| game.roll(dice))?
            }
            _ => game.roll(dice)?,
        };
        Ok(true)
    }
}

impl Table for HotDiceTable {
    type Game = Game;

    const ACTIONS: usize = encoding::ACTIONS;

    fn starts(&self) -> &[Game] {
        &self.starts
    }

    fn read(&self, position: &Fields) -> Result<Game, String> {
        let rules = self.starts[0].rules();
        let (asked, solvers) = read_under(rules, position, false).map_err(|why| why.to_string())?;
        let game = asked.game(solvers.rules()).map_err(|why| why.to_string())?;
        let has_dice = |seat| game.rules().dice_of(seat).rolls_like(rules.dice_of(seat));
        match game.decision() {
            _ if game.scores().len() != self.starts.len() => {
                Err("the position needs a score for each opponent".into())
            }
            _ if !(0..self.starts.len()).all(has_dice) => {
                Err("the position has other dice than the environment".into())
            }
            Some(decision) if decision.roll().is_none() => {
                Err("an agent keeps and banks in one action, so give the roll".into())
            }
            _ => Ok(game),
        }
    }

    fn bounds(&self) -> Vec<(i64, i64)> {
        encoding::bounds(self.starts[0].rules(), self.starts.len())
    }

    fn play_on(&self, game: &mut Game, dice: &mut SeededDice) -> Result<(), String> {
        for _ in 0..MOST_STEPS {
            if game.winner().is_some() || !self.step(game, dice).map_err(|it| it.to_string())? {
                return Ok(());
            }
        }
        Err(strategy::Error::Endless.to_string())
    }

    fn act(game: &mut Game, action: usize, dice: &mut SeededDice) -> Result<(), String> {
        let made = match (action, game.decision()) {
            (TAKE_PIGGYBACK, _) => game.take_piggyback().and_then(|_| game.roll(dice)),
            (DECLINE_PIGGYBACK, None) => game.roll(dice),
            (DECLINE_PIGGYBACK, Some(_)) => Err(MoveError::NoPiggyback),
            (_, None) => Err(MoveError::RollFirst),
            (_, Some(decision)) => match move_of(&decision, action) {
                Some(choice) => game.play(choice),
                None => Err(MoveError::DiceInHand(decision.in_hand().len())),
            },
        };
        made.map(drop)
            .map_err(|why| format!("action {action} is illegal at {}: {why}", Self::describe(game)))
    }

    fn observe(game: &Game, seat: usize, observation: &mut [f32]) {
        encoding::observe(game, seat, observation);
    }

    fn mask(game: &Game, mask: &mut [i8]) {
        encoding::mask(game, mask);
    }

    fn current(game: &Game) -> usize {
        game.current()
    }

    fn winner(game: &Game) -> Option<usize> {
        game.winner()
    }

    fn describe(game: &Game) -> String {
        match (game.decision(), game.piggyback()) {
            (Some(decision), _) => decision.to_string(),
            (_, Some(offer)) => format!("{}, offered {offer}", game.describe_scores()),
            _ => game.describe_scores(),
        }
    }
}
