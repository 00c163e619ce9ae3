//! Actions as a record writes them: `roll 4`, `hold`, `roll 112345`, `keep 15 bank`, `resign 0`,
//! `piggyback`, `turn 350`, `score 1 4500`, `join 2`, `winner 1`.
//! Dice that differ stand in their places, as in `keep x1xxwx roll`.

use dice_core::{Dice, Hand};
use hotdice_core::{Move, Then};

use crate::game::read_roll;
use crate::{Action, Game, GameRecord};

pub(crate) fn write(action: Action) -> String {
    let digits = |dice: Dice| format!("{dice:#}").replace(' ', "");
    match action {
        Action::Face(face) => format!("roll {face}"),
        Action::Hold => "hold".into(),
        Action::Roll(roll) => format!("roll {}", digits(roll)),
        Action::Move(choice) if choice.keep.is_empty() => format!("keep none {}", choice.then),
        Action::Move(choice) => format!("keep {} {}", digits(choice.keep), choice.then),
        Action::Resign(seat) => format!("resign {seat}"),
        Action::Piggyback => "piggyback".into(),
        Action::Turn(points) => format!("turn {points}"),
        Action::Score { seat, score } => format!("score {seat} {score}"),
        Action::Join(seat) => format!("join {seat}"),
        Action::Winner(seat) => format!("winner {seat}"),
    }
}

/// Plays these written actions, or says which is at fault.
pub(crate) fn replay(game: &mut GameRecord, actions: &[String]) -> Result<(), String> {
    for (number, text) in (1..).zip(actions) {
        let fault = |reason| format!("action {number}, `{}`: {reason}", text::excerpt(text));
        let action = read(text, game.end()).ok_or_else(|| fault("not an action".into()))?;
        game.push(action).map_err(|error| fault(error.to_string()))?;
    }
    Ok(())
}

fn read(text: &str, game: &Game) -> Option<Action> {
    let kept = |faces: &str| match faces {
        "none" => Some(Dice::NONE),
        _ => faces.parse().or_else(|_| Dice::read_placed(faces, Hand::first(Dice::MAX))).ok(),
    };
    Some(match text.splitn(3, ' ').collect::<Vec<_>>()[..] {
        ["roll", faces] => match game {
            Game::Pig(_) => Action::Face(faces.parse().ok()?),
            Game::HotDice(game) => Action::Roll(read_roll(game, faces).ok()?),
        },
        ["piggyback"] => Action::Piggyback,
        ["turn", points] => Action::Turn(points.parse().ok()?),
        ["hold"] => Action::Hold,
        ["keep", faces, "roll"] => Action::Move(Move::new(kept(faces)?, Then::Roll)),
        ["keep", faces, "bank"] => Action::Move(Move::new(kept(faces)?, Then::Bank)),
        ["resign", seat] => Action::Resign(seat.parse().ok()?),
        ["score", seat, score] => {
            Action::Score { seat: seat.parse().ok()?, score: score.parse().ok()? }
        }
        ["join", seat] => Action::Join(seat.parse().ok()?),
        ["winner", seat] => Action::Winner(seat.parse().ok()?),
        _ => return None,
    })
}
