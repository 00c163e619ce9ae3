//! Actions as a record writes them: `roll 4`, `hold`, `roll 112345`, `keep 15 bank`, `resign 0`,
//! `piggyback`, `turn 350`. Dice that differ stand in their places, as in `keep x1xxwx roll`.

use dice_core::{Dice, Hand};
use hotdice_core::{Move, Then};

use crate::{Action, Table};

pub(super) fn write(action: Action) -> String {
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
    }
}

pub(super) fn read(text: &str, table: &Table) -> Option<Action> {
    let kept = |faces: &str| match faces {
        "none" => Some(Dice::NONE),
        _ => faces.parse().or_else(|_| Dice::read_placed(faces, Hand::first(Dice::MAX))).ok(),
    };
    Some(match text.splitn(3, ' ').collect::<Vec<_>>()[..] {
        ["roll", faces] => table.game().read_roll(faces)?,
        ["piggyback"] => Action::Piggyback,
        ["turn", points] => Action::Turn(points.parse().ok()?),
        ["hold"] => Action::Hold,
        ["keep", faces, "roll"] => Action::Move(Move::new(kept(faces)?, Then::Roll)),
        ["keep", faces, "bank"] => Action::Move(Move::new(kept(faces)?, Then::Bank)),
        ["resign", seat] => Action::Resign(seat.parse().ok()?),
        _ => return None,
    })
}
