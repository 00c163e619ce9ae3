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
        players: Vec<String>,
        scores: Vec<i128>,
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

    /// Rolls, or enters a roll of real dice, and returns it: the face, or two faces as two digits.
    #[pyo3(signature = (face = None))]
    fn roll(mut game: PyRefMut<Self>, face: Option<i128>) -> PyResult<Option<u32>> {
        let game = game.as_super();
        let request = match face {
            Some(face) => Request::Play(Action::Face(narrowed("face", face)?)),
            None => game.own_roll()?,
        };
        Ok(game.act(request)?.iter().find_map(|event| match event.kind {
            EventKind::PigRolled { face, .. } => Some(face),
            EventKind::PigBust { face, .. } => face,
            _ => None,
        }))
    }

    /// Banks the turn total.
    fn hold(mut game: PyRefMut<Self>) -> PyResult<()> {
        game.as_super().act(Request::Stop).map(drop)
    }
}
