//! Pig for learning agents. Action 0 rolls and 1 holds.

use std::sync::Arc;

use dice_core::SeededDice;
use pig_core::{Effect, Game, Move, Rules};
use pyo3::prelude::*;
use report::batch::Fields;
use strategy::pig::Policy;

use crate::arena::Table;
use crate::errors::refused;

#[derive(Clone)]
pub(super) struct PigTable {
    starts: Vec<Game>,
    /// `None` for an agent.
    computers: Vec<Option<Arc<dyn Policy>>>,
}

impl PigTable {
    pub(super) fn new(rules: Rules, computers: Vec<Option<Arc<dyn Policy>>>) -> PyResult<Self> {
        let start = |opener| Game::from_scores(rules, &vec![0; computers.len()], opener);
        Ok(Self {
            starts: (0..computers.len()).map(start).collect::<Result<_, _>>().map_err(refused)?,
            computers,
        })
    }
}

/// The points that a roll can add.
pub(super) fn points(rules: Rules) -> impl Iterator<Item = u32> {
    rules.outcomes().into_iter().filter_map(|(effect, _)| {
        if let Effect::Add(points) = effect { Some(points) } else { None }
    })
}

impl Table for PigTable {
    type Game = Game;

    const ACTIONS: usize = 2;

    fn starts(&self) -> &[Game] {
        &self.starts
    }

    fn read(&self, position: &Fields) -> Result<Game, String> {
        let game = report::pig::read_position(self.starts[0].rules(), position)
            .map_err(|why| why.to_string())?;
        Some(game)
            .filter(|it| it.scores().len() == self.starts.len())
            .ok_or("the position needs a score for each opponent".into())
    }

    fn bounds(&self) -> Vec<(i64, i64)> {
        let rules = self.starts[0].rules();
        vec![(0, i64::from(rules.goal() + points(rules).max().unwrap_or(0))); self.starts.len() + 1]
    }

    fn play_on(&self, game: &mut Game, dice: &mut SeededDice) -> Result<(), String> {
        while let Some(position) = game.position() {
            let choice = match &self.computers[game.current()] {
                _ if position.turn_total() == 0 => Move::Roll,
                Some(computer) if self.starts.len() == 2 => computer.decide(&position),
                Some(computer) if computer.hold_chance_in(game) > 0.5 => Move::Hold,
                Some(_) => Move::Roll,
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

    fn observe(game: &Game, seat: usize, observation: &mut [f32]) {
        let scores = game.scores();
        for (later, to) in observation.iter_mut().enumerate() {
            let score =
                scores.get(seat + later).or_else(|| scores.get(seat + later - scores.len()));
            *to = score.filter(|_| later < scores.len()).map_or(game.turn_total(), |&it| it) as f32;
        }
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
        play::Game::Pig(game.clone()).describe_position()
    }
}
