//! Rolls and moves of Hot Dice, as people type them.

use dice_core::{Dice, DiceError};
use hotdice_core::{Game, Move, MoveError, Then};

use super::hotdice::waiting_roll;
use super::{Action, Request};
use crate::Error;

/// The faces that fell. Dice that differ are given in their order.
pub(crate) fn read_roll(game: &Game, faces: &str) -> Result<Dice, DiceError> {
    match game.dice() {
        dice if dice.is_fair() && game.rules().names_dice() => Dice::read_with_wilds(faces),
        dice if dice.is_fair() => faces.parse(),
        dice => dice.read(faces, game.hand()),
    }
}

/// The faces to keep. An `x` for each die that is left says just which dice they are.
fn keep(game: &Game, faces: &str) -> Result<Dice, DiceError> {
    match game.dice() {
        dice if faces.contains('x') && !dice.is_fair() => dice.read(faces, game.hand()),
        _ => Dice::read_with_wilds(faces),
    }
}

/// The request in a lower-case line, if there is one.
pub(super) fn read(game: &Game, line: &str) -> Result<Option<Request>, Error> {
    if ["p", "g", "piggyback", "take"].contains(&line) {
        return Ok(Some(Request::Play(Action::Piggyback)));
    }
    let endings =
        [("roll", Then::Roll), ("bank", Then::Bank), ("r", Then::Roll), ("b", Then::Bank)];
    let ending =
        endings.into_iter().find_map(|(word, then)| Some((line.strip_suffix(word)?, then)));
    let (faces, then) = ending.map_or((line, None), |(faces, then)| (faces.trim(), Some(then)));
    let faces = faces.strip_prefix("keep ").unwrap_or(faces);
    let faces = faces.strip_suffix(" and").unwrap_or(faces).trim();
    let is_word =
        |it: char| it.is_alphabetic() && !(game.rules().names_dice() && "wx".contains(it));
    let is_roll = then.is_none() && waiting_roll(game).is_none();
    let dice = match faces {
        "" if then.is_some() => Dice::NONE,
        "a" | "all" => game.decision().ok_or(MoveError::RollFirst)?.best_keep().dice(),
        _ if faces.contains(is_word) => return Ok(None),
        _ => match if is_roll { read_roll(game, faces) } else { keep(game, faces) } {
            Err(DiceError::Empty) => return Ok(None),
            dice => dice?,
        },
    };
    Ok(Some(match then {
        Some(then) => Request::Play(Action::Move(Move::new(dice, then))),
        None if is_roll => Request::Play(Action::Roll(dice)),
        None => Request::Select(dice),
    }))
}

/// What may be typed to play a turn.
pub(super) fn help(game: &Game) -> &'static str {
    match game.decision() {
        Some(_) if !game.dice().is_fair() => {
            "give the faces to keep, or a for all that score, and then r or b; to choose among dice \
             that show one face, put an x for each die that you leave, as in `x1xx5x r`"
        }
        Some(_) => "give the faces to keep, or a for all that score, and then r or b",
        None if game.piggyback().is_some() => "p takes the piggyback, and r rolls afresh",
        None => "r starts a turn; then keep dice and roll or bank, as in `15 r` or `a b`",
    }
}
