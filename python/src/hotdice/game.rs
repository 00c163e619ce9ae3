use play::{Action, EventKind, Request, Rules, Seat};
use pyo3::prelude::*;

use super::decision::{Decision, Move};
use super::faces::{faces, placed_in, read_faces};
use super::rules::HotDiceRules;
use crate::errors::refused;
use crate::game::Game;
use crate::kept::TABLES;

#[pyclass(extends = Game, subclass, module = "pushluck._native")]
pub(crate) struct HotDiceGame;

fn hotdice(game: &Game) -> PyResult<&hotdice_core::Game> {
    game.0.game().as_hotdice().ok_or_else(|| refused(play::Error::OtherGame))
}

/// Carries out a request, and gives the faces that fell, if any did.
fn thrown(game: &mut Game, request: Request) -> PyResult<Vec<u32>> {
    let roll = game.act(request)?.into_iter().find_map(|event| match event.kind {
        EventKind::Rolled { roll, .. }
        | EventKind::RolledWin(roll)
        | EventKind::Bust { roll, .. } => Some(roll),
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
        let seats = players.iter().map(|player| Seat::for_hotdice(player)).collect();
        let game = Game::new(Rules::HotDice(rules.0.rules().clone()), seats, &scores, seed)?;
        Ok(PyClassInitializer::from(game).add_subclass(Self))
    }

    fn _rules(game: PyRef<Self>) -> PyResult<HotDiceRules> {
        TABLES
            .hotdice(hotdice(game.as_super())?.rules().to_builder())
            .map(HotDiceRules)
            .map_err(refused)
    }

    /// The roll that waits for a move, if one does.
    #[getter]
    fn decision(game: PyRef<Self>) -> PyResult<Option<Decision>> {
        Ok(hotdice(game.as_super())?.decision().as_ref().map(Decision::with_scores))
    }

    /// The points and the dice of the piggyback on offer, if there is one. `roll` declines it.
    #[getter]
    fn piggyback(game: PyRef<Self>) -> PyResult<Option<(i64, usize)>> {
        Ok(hotdice(game.as_super())?.piggyback().map(|offer| (offer.turn_total, offer.dice)))
    }

    /// Starts a turn, or enters a roll of real dice, and returns the faces.
    #[pyo3(signature = (faces = None))]
    fn roll(mut game: PyRefMut<Self>, faces: Option<&Bound<PyAny>>) -> PyResult<Vec<u32>> {
        let game = game.as_super();
        let (hotdice, typed) = (hotdice(game)?, faces.and_then(|it| it.extract::<&str>().ok()));
        let request = match (faces, typed) {
            (None, _) => game.own_roll()?,
            (_, Some(typed)) if !hotdice.dice().is_fair() => Request::Play(Action::Roll(
                hotdice.dice().read(typed, hotdice.hand()).map_err(refused)?,
            )),
            (Some(faces), _) => {
                Request::Play(Action::Roll(placed_in(hotdice, &read_faces(faces)?)?))
            }
        };
        thrown(game, request)
    }

    /// Makes a move, which may come from advice. If that rolls on, it returns the faces that fall.
    fn play(mut game: PyRefMut<Self>, choice: &Bound<PyAny>) -> PyResult<Vec<u32>> {
        let game = game.as_super();
        let takes = || choice.getattr("take").and_then(|it| it.extract()).ok();
        let request = match hotdice(game)?.decision() {
            Some(decision) => {
                Request::Play(Action::Move(Decision::with_scores(&decision).read_move(choice)?))
            }
            None if takes() == Some(true) => Request::Play(Action::Piggyback),
            None if takes() == Some(false) => game.own_roll()?,
            None => Request::Play(Action::Move(choice.extract::<Move>()?.0)),
        };
        thrown(game, request)
    }

    /// Takes the piggyback on offer, and returns the faces that fall.
    fn take_piggyback(mut game: PyRefMut<Self>) -> PyResult<Vec<u32>> {
        thrown(game.as_super(), Request::Play(Action::Piggyback))
    }
}
