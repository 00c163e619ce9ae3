//! Pig's part in a [`Game`](crate::Game).

use dice_core::Dice;
use hotdice_core::Points;
use pig_core::{Game, Outcome, Position, Rules};
use text::Grouped;

use super::{Action, EventKind};
use crate::Error;

pub(super) fn from_scores(rules: Rules, scores: &[Points]) -> Result<Game, Error> {
    let &[me, opponent] = scores else { return Err(Error::PigPlayers(scores.len())) };
    let [me, opponent] =
        [me, opponent].map(|score| score.try_into().map_err(|_| Error::PigScore(score)));
    Ok(Game::from_position(Position::new(rules, me?, opponent?, 0)?, 0)?)
}

pub(super) fn narrate(game: &mut Game, action: Action) -> Result<EventKind, Error> {
    let (seat, before) = (game.current(), game.turn_total());
    let outcome = match action {
        Action::Face(face) => game.apply_roll(face)?,
        Action::Hold => game.hold()?,
        Action::Resign(seat) => return Ok(game.resign(seat).map(|()| EventKind::Resigned)?),
        Action::Roll(_)
        | Action::Move(_)
        | Action::Piggyback
        | Action::Turn(_)
        | Action::Score { .. }
        | Action::Join(_)
        | Action::Winner(_) => {
            return Err(Error::OtherGame);
        }
    };
    Ok(match outcome {
        Outcome::Added(face) | Outcome::Won(face) => {
            EventKind::PigRolled { face, turn_total: (before + face).into() }
        }
        Outcome::Bust(lost) => EventKind::PigBust(lost.into()),
        Outcome::Held(points) => EventKind::Banked {
            points: points.into(),
            score: game.scores()[seat].into(),
            starts_last_turns: false,
        },
    })
}

/// A hold or a face, in a lower-case line.
pub(super) fn read(line: &str) -> Option<Action> {
    if let "h" | "hold" = line {
        return Some(Action::Hold);
    }
    let one_die = || line.parse::<Dice>().ok().filter(|dice| dice.len() == 1)?.faces().next();
    let pasted = || one_die().filter(|_| !line.starts_with('-')).map(u32::from);
    line.parse().ok().or_else(pasted).map(Action::Face)
}

pub(super) fn outline(rules: Rules) -> String {
    match (Grouped(rules.goal()), rules.sides()) {
        (goal, 6) => format!("to {goal}"),
        (goal, sides) => format!("to {goal} with {} sides", Grouped(sides)),
    }
}
