//! What the lab needs to know of the built-in levels.

use hotdice_core::{Game, Rules};
use pyo3::prelude::*;
use strategy::hotdice::{Level, NearPerfect};

use crate::errors::refused;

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
