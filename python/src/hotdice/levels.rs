//! What the lab needs to know of the built-in levels.

use hotdice_core::{Game, Rules};
use pyo3::prelude::*;
use strategy::hotdice::{Level, NearPerfect, Solution};

use crate::errors::refused;

/// The chance of perfect play in the first seat, with each seat opening half of the games.
pub(crate) fn par(perfect: &Solution) -> Result<f64, strategy::Error> {
    let answering = Game::from_scores(perfect.rules().clone(), &[0, 0], 1)?;
    Ok((perfect.first_player_wins() + 1.0 - perfect.win_chance(&answering)?) / 2.0)
}

/// Refuses `near-perfect` where the lab would play `expert` under its name.
pub(crate) fn check_levels<'a>(
    rules: &Rules,
    seats: usize,
    mut levels: impl Iterator<Item = &'a String>,
) -> PyResult<()> {
    let game = Game::new(rules.clone(), seats).map_err(refused)?;
    if levels.any(|it| it.parse() == Ok(Level::NearPerfect))
        && NearPerfect::check_dice(&game).is_err()
    {
        return Err(refused(
            "near-perfect cannot play three or more whose dice differ; use expert",
        ));
    }
    Ok(())
}
