use play::{Action, EventKind, Request, Rules, Seat};
use pyo3::prelude::*;

use super::rules::PigRules;
use crate::errors::{narrowed, refused};
use crate::game::Game;
use crate::kept::TABLES;

#[pyclass(extends = Game, subclass, module = "pushluck._native")]
pub(crate) struct PigGame;

#[pymethods]
impl PigGame {
    #[new]
    fn new(
        rules: &PigRules,
        players: [String; 2],
        scores: [i128; 2],
        seed: Option<i128>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let seats = players.iter().map(|player| Seat::for_pig(player)).collect();
        let game = Game::new(Rules::Pig(rules.0.rules()), seats, &scores, seed)?;
        Ok(PyClassInitializer::from(game).add_subclass(Self))
    }

    fn _rules(game: PyRef<Self>) -> PyResult<PigRules> {
        let game = game.as_super().0.game().as_pig().ok_or(play::Error::OtherGame);
        Ok(PigRules(TABLES.pig(game.map_err(refused)?.rules())))
    }

    /// Rolls the die, or enters the face of a real one, and returns the face.
    #[pyo3(signature = (face = None))]
    fn roll(mut game: PyRefMut<Self>, face: Option<i128>) -> PyResult<u32> {
        let game = game.as_super();
        let request = match face {
            Some(face) => Request::Play(Action::Face(narrowed("face", face)?)),
            None => game.own_roll()?,
        };
        let added = game.act(request)?.iter().find_map(|event| match event.kind {
            EventKind::PigRolled { face, .. } => Some(face),
            _ => None,
        });
        // Any other roll was a bust.
        Ok(added.unwrap_or(1))
    }

    /// Banks the turn total.
    fn hold(mut game: PyRefMut<Self>) -> PyResult<()> {
        game.as_super().act(Request::Stop).map(drop)
    }
}
