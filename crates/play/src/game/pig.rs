//! Pig's part in a [`Game`](crate::Game).

use dice_core::Dice;
use hotdice_core::Points;
use pig_core::{Effect, Game, Outcome, Pieces, Rules};
use text::{Grouped, listed};

use super::{Action, EventKind};
use crate::Error;

pub(super) fn from_scores(rules: Rules, scores: &[Points]) -> Result<Game, Error> {
    let scores = scores.iter().map(|&score| score.try_into().map_err(|_| Error::PigScore(score)));
    Ok(Game::from_scores(rules, &scores.collect::<Result<Vec<_>, _>>()?, 0)?)
}

pub(super) fn narrate(game: &mut Game, action: Action) -> Result<Vec<EventKind>, Error> {
    let (seat, pieces) = (game.current(), game.rules().pieces());
    let (banked, at_stake) = (Points::from(game.scores()[seat]), Points::from(game.turn_total()));
    let bank =
        |points| EventKind::Banked { points, score: banked + points, starts_last_turns: false };
    let bust = |face, lost, is_wipe_out| EventKind::PigBust { face, pieces, lost, is_wipe_out };
    Ok(vec![match action {
        Action::Face(face) => match game.apply_roll(face)? {
            Outcome::Bust(lost) => bust(Some(face), lost.into(), false),
            Outcome::WipedOut(lost) => bust(Some(face), lost.into(), true),
            Outcome::Added(points) | Outcome::Won(points) | Outcome::Held(points) => {
                EventKind::PigRolled { face, pieces, turn_total: at_stake + Points::from(points) }
            }
        },
        Action::Hold => game.hold().map(|_| bank(at_stake))?,
        Action::Turn(points) => game.enter_turn(points).map(|()| match points {
            0 => bust(None, 0, false),
            _ if points == -banked => bust(None, banked, true),
            _ => bank(points),
        })?,
        Action::Resign(seat) => game.resign(seat).map(|()| EventKind::Resigned)?,
        Action::Score { seat, score } => {
            game.set_score(seat, score).map(|()| EventKind::ScoreSet(score))?
        }
        Action::Join(seat) => game.join(seat).map(|()| EventKind::Joined)?,
        Action::Winner(seat) => return Ok(game.name_winner(seat).map(|()| Vec::new())?),
        Action::Roll(_) | Action::Move(_) | Action::Piggyback => return Err(Error::OtherGame),
    }])
}

/// A hold or a roll, in a lower-case line.
pub(super) fn read(pieces: Pieces, line: &str) -> Option<Action> {
    if let "h" | "hold" = line {
        return Some(Action::Hold);
    }
    let dice = line.parse::<Dice>().ok().filter(|dice| dice.len() == pieces.count());
    let pasted = dice
        .filter(|_| !line.starts_with('-'))
        .map(|it| it.faces().fold(0, |roll, face| 10 * roll + u32::from(face)));
    pieces.read(line).or(pasted).map(Action::Face)
}

pub(super) fn outline(rules: Rules) -> String {
    let changes = [
        (rules.sides() != 6).then(|| format!("{} sides", Grouped(rules.sides()))),
        rules
            .bad_face()
            .filter(|&face| face != 1)
            .map(|face| format!("the {face} as the bad face")),
    ];
    match (rules.variant(), listed(changes.into_iter().flatten()), Grouped(rules.goal())) {
        (Some(variant), _, goal) => format!("{} to {goal}", variant.name),
        (None, changes, goal) if changes.is_empty() => format!("to {goal}"),
        (None, changes, goal) => format!("to {goal} with {changes}"),
    }
}

pub(super) fn describe_position(game: &Game) -> String {
    let (me, total) = (game.scores()[game.current()], game.turn_total());
    match listed(game.rivals().map(|seat| game.scores()[seat])) {
        rivals if rivals.is_empty() => format!("{me} banked, with {total} at stake"),
        rivals => format!("{me} against {rivals}, with {total} at stake"),
    }
}

/// The whole turn that wipes the mover out, if a roll can and they have anything to lose.
pub(crate) fn wipe_out(game: &Game) -> Option<Action> {
    let score = Points::from(game.scores()[game.current()]);
    let can = game.rules().variant().is_some()
        && game.rules().outcomes().iter().any(|it| it.0 == Effect::WipeOut);
    can.then_some(Action::Turn(-score))
}

/// Why a person should think again about a whole turn.
pub(super) fn warning(game: &Game, action: Action) -> Option<String> {
    match action {
        Action::Turn(..0) if wipe_out(game) != Some(action) => {
            Some("Under these rules no turn scores that.".into())
        }
        Action::Turn(points) if points > 100 + Points::from(game.rules().goal()) => {
            Some("That is far more than a turn brings.".into())
        }
        Action::Score { score, .. } if score > 100 + Points::from(game.rules().goal()) => {
            Some("That is far past the goal.".into())
        }
        _ => None,
    }
}
