//! Dice as Python has them: a sequence of faces, in which a wild is 0.

use dice_core::Dice;
use hotdice_core::Game;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::errors::{narrowed, refused};

/// Fair dice come from low to high, and others in their owner's order. A `Vec<u8>` would reach
/// Python as `bytes`.
pub(super) fn faces(dice: Dice) -> Vec<u32> {
    if dice.is_placed() {
        dice.in_order().map(|(_, face)| face.into()).collect()
    } else {
        dice.faces().map(u32::from).collect()
    }
}

/// Reads `[1, 5]` or `"15"`.
pub(super) fn read_faces(given: &Bound<PyAny>) -> PyResult<Vec<u8>> {
    if let Ok(typed) = given.extract::<&str>() {
        return Ok(Dice::read_with_wilds(typed).map_err(refused)?.faces().collect());
    }
    let faces: Vec<i128> = given.extract().map_err(|_| {
        PyTypeError::new_err(format!(
            "dice are whole numbers, as in [1, 5] or \"15\", not {given:?}"
        ))
    })?;
    faces.into_iter().map(|face| narrowed("a face", face)).collect()
}

pub(super) fn unplaced(faces: &[u8]) -> PyResult<Dice> {
    let plain = faces.iter().copied().filter(|&face| face != Dice::WILD);
    let dice = Dice::new(plain).map_err(refused)?;
    dice.with_wilds(faces.len() - dice.len()).map_err(refused)
}

/// These faces on the dice that the player has in hand, in their order.
pub(super) fn placed_in(game: &Game, faces: &[u8]) -> PyResult<Dice> {
    if game.dice().is_fair() || faces.len() != game.hand().len() {
        return unplaced(faces);
    }
    Dice::placed(game.hand().places().zip(faces.iter().copied())).map_err(refused)
}
