//! The part of Hot Dice in a [`Game`](crate::Game).

use dice_core::Dice;
use hotdice_core::{
    Decision, Die, Game, Keep, Move, MoveError, Outcome, Points, Preset, Rules, RulesBuilder,
    Setting, Then,
};
use text::{Grouped, count};

use super::{Action, EventKind, Throw};
use crate::{Error, NotNow};

/// A turn above this is likelier to be a slip of the finger.
const LARGEST_LIKELY_TURN: Points = 25_000;

/// The roll that waits for a keep, if one does.
pub(crate) fn waiting_roll(game: &Game) -> Option<Dice> {
    game.decision()?.roll()
}

/// Refuses a turn that has fewer than all the dice, and no points for the others.
pub(crate) fn check_set_aside(game: Game) -> Result<Game, Error> {
    let has_lost_dice = game.turn_total() == 0 && game.hand() != game.dice().all();
    if has_lost_dice { Err(NotNow::NothingSetAside.into()) } else { Ok(game) }
}

pub(super) fn narrate(game: &mut Game, action: Action) -> Result<Vec<EventKind>, Error> {
    let (seat, was_last_turn) = (game.current(), game.score_to_beat().is_some());
    let before = game.scores()[seat];
    let (outcome, dice) = match action {
        Action::Roll(roll) => match game.apply_roll(roll) {
            Err(MoveError::Roll(error)) => {
                return Err(Error::CannotShow(error.naming(game.dice().dice())));
            }
            outcome => (outcome?, roll),
        },
        Action::Move(choice) => (game.play(choice)?, choice.keep),
        Action::Turn(points) => (game.enter_turn(points)?, Dice::NONE),
        Action::Resign(seat) => {
            return Ok(game.resign(seat).map(|()| vec![EventKind::Resigned])?);
        }
        Action::Score { seat, score } => {
            return Ok(game.set_score(seat, score).map(|()| vec![EventKind::ScoreSet(score)])?);
        }
        Action::Join(seat) => return Ok(game.join(seat).map(|()| vec![EventKind::Joined])?),
        Action::Winner(seat) => return Ok(game.name_winner(seat).map(|()| Vec::new())?),
        Action::Piggyback => return Ok(vec![EventKind::Piggybacked(game.take_piggyback()?)]),
        Action::Face(_) | Action::Hold => return Err(Error::OtherGame),
    };
    let score = game.scores()[seat];
    Ok(match outcome {
        Outcome::Rolled(roll) => {
            let is_blank = game.decision().is_some_and(|now| now.is_no_score());
            vec![EventKind::Rolled { roll, no_score: is_blank.then(|| game.rules().no_score()) }]
        }
        Outcome::Won(roll) => vec![
            EventKind::RolledWin(roll),
            EventKind::Banked { points: score - before, score, starts_last_turns: false },
        ],
        Outcome::Bust { roll, lost, penalty, .. } => {
            let overshot = !game.rules().keeps(roll).is_empty();
            vec![EventKind::Bust { roll, lost, overshot, penalty, score }]
        }
        Outcome::Kept { points, turn_total, hot_dice, banked, .. } => {
            let kept = EventKind::Kept { dice, points, turn_total, hot_dice: hot_dice && !banked };
            let starts_last_turns =
                !was_last_turn && game.score_to_beat().is_some() && game.turns_left().is_none();
            let bank = EventKind::Banked { points: turn_total, score, starts_last_turns };
            (!dice.is_empty()).then_some(kept).into_iter().chain(banked.then_some(bank)).collect()
        }
    })
}

/// The action as a record keeps it. Where a move names only faces, this says which dice they are,
/// so that a replay need not choose again.
pub(crate) fn as_recorded(game: &Game, action: Action) -> Action {
    match (action, game.decision()) {
        (Action::Roll(roll), _) => Action::Roll(game.check_roll(roll).unwrap_or(roll)),
        (Action::Move(choice), Some(decision)) => {
            let keep = decision.check(choice).map_or(choice.keep, Keep::dice);
            Action::Move(Move::new(keep, choice.then))
        }
        _ => action,
    }
}

/// The name of a seat's die, by its place, unless that seat's dice are all fair.
pub(crate) fn die_name(game: &Game, seat: usize, place: usize) -> Option<String> {
    let dice = Some(game.rules().dice_of(seat)).filter(|dice| !dice.is_fair())?;
    Some(dice.dice().get(place)?.short_name().into())
}

pub(super) fn throw(game: &Game) -> Result<Throw, Error> {
    if waiting_roll(game).is_some() {
        return Err(MoveError::KeepFirst.into());
    }
    let names = game.hand().places().filter_map(|place| die_name(game, game.current(), place));
    Ok(Throw { dice: game.dice_in_hand(), sides: 6, names: names.collect() })
}

pub(super) fn outline(rules: &Rules) -> String {
    let (fair, goal, opening) = (rules.to_builder().fair_dice(), rules.goal(), rules.opening());
    let ended = |preset: &Preset| {
        rules.turns().into_iter().fold(preset.builder().goal(goal), RulesBuilder::turns)
    };
    let preset = Preset::ALL.iter().find(|preset| ended(preset).opening(opening) == fair);
    let opens = match preset {
        Some(preset) if ended(preset) == fair => String::new(),
        Some(_) if opening == 0 => ", no opening".into(),
        Some(_) => format!(", open with {}", Grouped(opening)),
        None => String::new(),
    };
    format!("{} {}{opens}", preset.map_or("house rules", |preset| preset.name()), rules.length())
}

/// The first seat's dice, and each setting that is not `classic`'s. So a later release's new
/// settings leave it as it is.
pub(crate) fn key(rules: &Rules) -> String {
    let (own, classic) = (rules.to_builder(), Rules::builder());
    let changed = Setting::ALL.iter().filter(|it| it.value(&own) != it.value(&classic));
    let changes = changed.map(|it| format!("{} = {}", it.key(), it.value(&own)));
    let dice = (!rules.dice_of(0).is_fair()).then(|| Die::write_list(rules.dice_of(0).dice()));
    Vec::from_iter(changes.chain(dice)).join("; ")
}

pub(super) fn describe_position(game: &Game) -> String {
    let scores = game.describe_scores();
    let offered = game.piggyback().map(|offer| format!("{scores}, offered {offer}"));
    let turn = offered.or(game.decision().as_ref().map(Decision::to_string)).unwrap_or(scores);
    let position = game.position();
    let busts = position
        .busts
        .filter(|&busts| busts > 0)
        .map(|it| format!("after {}", count(it, "bust", "busts")));
    let seat = position.seat.map(|seat| format!("in seat {seat}"));
    let left = position.turns_left.map(|left| format!("{} left", count(left, "turn", "turns")));
    Vec::from_iter([turn].into_iter().chain(busts).chain(seat).chain(left)).join(", ")
}

/// Why a person should think again about a legal action: a last turn banked short, or a whole turn
/// or a score that breaks the rules.
pub(super) fn warning(game: &Game, action: Action) -> Option<String> {
    let choice = match action {
        Action::Turn(points) => {
            let is_huge = points > LARGEST_LIKELY_TURN.max(game.rules().goal());
            let doubt = is_huge.then(|| "That is far more than a turn brings.".into());
            return game.objection_to_turn(points).map(text::sentence).or(doubt);
        }
        Action::Score { seat, score } => return doubt_about_score(game, seat, score),
        Action::Move(choice) => choice,
        _ => return None,
    };
    let (decision, leader) = (game.decision()?, Grouped(game.score_to_beat()?));
    let keep = decision.check(choice).ok()?;
    (choice.then == Then::Bank && decision.falls_short(keep)).then(|| {
        let score = Grouped(decision.me() + decision.total_after(keep));
        format!("Banking {score} does not pass {leader}, and this is your last turn.")
    })
}

fn doubt_about_score(game: &Game, seat: usize, score: Points) -> Option<String> {
    let (rules, gain) = (game.rules(), score.saturating_sub(*game.scores().get(seat)?));
    let floor = rules.penalty().map_or(0, |penalty| penalty.floor);
    match score {
        _ if score % rules.step() != 0 => {
            Some(format!("Scores come in steps of {}.", Grouped(rules.step())))
        }
        _ if score < floor && rules.turns().is_none() => {
            Some(format!("No score is below {}.", Grouped(floor)))
        }
        _ => (gain > LARGEST_LIKELY_TURN.max(rules.goal()))
            .then(|| "That is far more than they had.".into()),
    }
}
