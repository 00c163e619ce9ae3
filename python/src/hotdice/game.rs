use play::{Command, EventKind, Seat, Session};
use pyo3::prelude::*;
use report::hotdice::game_on_paper;

use super::faces::{faces, placed_in, read_faces};
use super::{Decision, HotDiceRules, Move};
use crate::errors::{narrowed, refused};
use crate::game::{Game, rolls};
use crate::kept;

#[pyclass(extends = Game, subclass, module = "pushluck._native")]
pub(crate) struct HotDiceGame;

fn table(game: &Game) -> PyResult<&hotdice_core::Game> {
    game.0.table().as_hotdice().ok_or_else(|| refused(play::Error::OtherGame))
}

/// Carries out a command, and gives the faces that fell, if any did.
fn thrown(game: &mut Game, command: Command) -> PyResult<Vec<u32>> {
    let roll = game.act(command)?.into_iter().find_map(|event| match event.kind {
        EventKind::Rolled(roll) | EventKind::Bust { roll, .. } => Some(roll),
        _ => None,
    });
    Ok(roll.map(faces).unwrap_or_default())
}

#[pymethods]
impl HotDiceGame {
    #[new]
    fn new(
        rules: &HotDiceRules,
        players: Vec<String>,
        scores: Vec<i128>,
        seed: Option<i128>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let seats = players.iter().map(|player| Seat::for_hotdice(player).map_err(refused));
        let seats = seats.collect::<PyResult<_>>()?;
        let scores = scores.into_iter().map(|score| narrowed("a score", score));
        let start = game_on_paper(rules.0.rules().clone(), &scores.collect::<PyResult<Vec<_>>>()?);
        let session = Session::hotdice(start.map_err(refused)?, seats, rolls(seed)?);
        let game = Game::new(session.map_err(refused)?, rules.0.clone().into())?;
        Ok(PyClassInitializer::from(game).add_subclass(Self))
    }

    fn _rules(game: PyRef<Self>) -> PyResult<HotDiceRules> {
        kept::hotdice(table(game.as_super())?.rules().to_builder()).map(HotDiceRules)
    }

    /// The roll that waits for a move, if one does.
    #[getter]
    fn decision(game: PyRef<Self>) -> PyResult<Option<Decision>> {
        Ok(table(game.as_super())?.decision().as_ref().map(Decision::with_scores))
    }

    /// The points and the dice of the piggyback on offer, if there is one. `roll` declines it.
    #[getter]
    fn piggyback(game: PyRef<Self>) -> PyResult<Option<(i64, usize)>> {
        Ok(table(game.as_super())?.piggyback().map(|offer| (offer.turn_total, offer.dice)))
    }

    /// Starts a turn, or enters a roll of real dice, and returns the faces.
    #[pyo3(signature = (faces = None))]
    fn roll(mut game: PyRefMut<Self>, faces: Option<&Bound<PyAny>>) -> PyResult<Vec<u32>> {
        let game = game.as_super();
        let (table, typed) = (table(game)?, faces.and_then(|it| it.extract::<&str>().ok()));
        let command = match (faces, typed) {
            (None, _) => game.own_roll()?,
            (_, Some(typed)) if !table.dice().is_fair() => {
                Command::Rolled(table.dice().read(typed, table.hand()).map_err(refused)?)
            }
            (Some(faces), _) => Command::Rolled(placed_in(table, &read_faces(faces)?)?),
        };
        thrown(game, command)
    }

    /// Makes a move. If that rolls on, it returns the faces that fall.
    fn play(mut game: PyRefMut<Self>, choice: Move) -> PyResult<Vec<u32>> {
        thrown(game.as_super(), Command::Move(choice.0))
    }

    /// Takes the piggyback on offer, and returns the faces that fall.
    fn take_piggyback(mut game: PyRefMut<Self>) -> PyResult<Vec<u32>> {
        thrown(game.as_super(), Command::Piggyback)
    }
}
