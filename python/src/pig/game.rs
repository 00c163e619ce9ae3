use pig_core::Position;
use play::{Command, EventKind, Seat, Session};
use pyo3::prelude::*;

use super::PigRules;
use crate::errors::{narrowed, refused};
use crate::game::{Game, rolls};
use crate::kept;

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
        let [first, second] = players.map(|player| Seat::for_pig(&player).map_err(refused));
        let [me, opponent] = scores.map(|score| narrowed("a score", score));
        let position = Position::new(rules.0.rules(), me?, opponent?, 0);
        let start =
            position.and_then(|it| pig_core::Game::from_position(it, 0)).map_err(refused)?;
        let session = Session::pig(start, [first?, second?], rolls(seed)?).map_err(refused)?;
        Ok(PyClassInitializer::from(Game::new(session, rules.0.clone().into())?).add_subclass(Self))
    }

    fn _rules(game: PyRef<Self>) -> PyResult<PigRules> {
        let game = game.as_super().0.table().as_pig().ok_or(play::Error::OtherGame);
        Ok(PigRules(kept::pig(game.map_err(refused)?.rules())))
    }

    /// Rolls the die, or enters the face of a real one, and returns the face.
    #[pyo3(signature = (face = None))]
    fn roll(mut game: PyRefMut<Self>, face: Option<i128>) -> PyResult<u32> {
        let game = game.as_super();
        let command = match face {
            Some(face) => Command::Face(narrowed("face", face)?),
            None => game.own_roll()?,
        };
        let added = game.act(command)?.iter().find_map(|event| match event.kind {
            EventKind::PigRolled { face, .. } => Some(face),
            _ => None,
        });
        // Any other roll was a bust.
        Ok(added.unwrap_or(1))
    }

    /// Banks the turn total.
    fn hold(mut game: PyRefMut<Self>) -> PyResult<()> {
        game.as_super().act(Command::Hold).map(drop)
    }
}
