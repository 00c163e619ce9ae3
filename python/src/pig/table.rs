//! Pig for learning agents. Action 0 rolls and 1 holds.

use std::sync::Arc;

use dice_core::SeededDice;
use pig_core::{Game, Move, Position, Rules};
use pyo3::prelude::*;
use strategy::pig::Policy;

use crate::arena::Table;
use crate::errors::refused;

#[derive(Clone)]
pub(super) struct PigTable {
    starts: [Game; 2],
    /// `None` for an agent.
    computers: [Option<Arc<dyn Policy>>; 2],
}

impl PigTable {
    pub(super) fn new(rules: Rules, computers: [Option<Arc<dyn Policy>>; 2]) -> PyResult<Self> {
        let second_opens = Game::from_position(Position::start(rules), 1).map_err(refused)?;
        Ok(Self { starts: [Game::new(rules), second_opens], computers })
    }
}

impl Table for PigTable {
    type Game = Game;

    const ACTIONS: usize = 2;

    fn starts(&self) -> &[Game] {
        &self.starts
    }

    fn bounds(&self) -> Vec<(i64, i64)> {
        let rules = self.starts[0].rules();
        vec![(0, i64::from(rules.goal()) + i64::from(rules.sides())); 3]
    }

    fn play_on(&self, game: &mut Game, dice: &mut SeededDice) -> Result<(), String> {
        while let Some(position) = game.position() {
            let choice = match &self.computers[game.current()] {
                _ if position.turn_total() == 0 => Move::Roll,
                Some(computer) => computer.decide(&position),
                None => break,
            };
            game.play(choice, dice).map_err(|error| error.to_string())?;
        }
        Ok(())
    }

    fn act(game: &mut Game, action: usize, dice: &mut SeededDice) -> Result<(), String> {
        let choice = if action == 0 { Move::Roll } else { Move::Hold };
        game.play(choice, dice).map(drop).map_err(|error| error.to_string())
    }

    fn observe(game: &Game, seat: usize, observation: &mut [i64]) {
        let (scores, seat) = (game.scores(), seat % 2);
        let seen = [scores[seat], scores[1 - seat], game.turn_total()];
        observation.copy_from_slice(&seen.map(i64::from));
    }

    fn mask(_: &Game, mask: &mut [i8]) {
        mask.fill(1);
    }

    fn current(game: &Game) -> usize {
        game.current()
    }

    fn winner(game: &Game) -> Option<usize> {
        game.winner()
    }

    fn describe(game: &Game) -> String {
        let [first, second] = game.scores();
        game.position().map_or_else(|| format!("{first} against {second}"), |it| it.to_string())
    }
}
