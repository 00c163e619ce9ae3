//! Reading a position as it was typed: as flags, as a line of a batch, or in a form.

use std::time::Duration;

use dice_core::{Dice, DiceError, Hand};
use hotdice_core::{DiceSet, Die, Position, RollError, RulesBuilder};
use play::TableCache;
use strategy::{Size, hotdice::Solvers};
use text::excerpt;

use super::scores::rival_score;
use crate::Error;
use crate::batch::Fields;

const KEYS: [&str; 18] = [
    "turn",
    "roll",
    "left",
    "me",
    "opponent",
    "busts",
    "opponent_busts",
    "opened",
    "opponent_opened",
    "seat",
    "turns_left",
    "alone",
    "offer",
    "dice",
    "opponent_dice",
    "in_hand",
    "quick",
    "exact",
];

/// The position in a question, and the tables that answer it.
///
/// A seat whose dice the question does not name has those of `usual`. `rules_for` is given the dice,
/// and chooses the rules. What a typed roll or score means depends on both.
pub fn read_position(
    question: &Fields,
    usual: &Position,
    rules_for: impl FnOnce(&Position) -> RulesBuilder,
    cache: &TableCache,
) -> Result<(Position, Solvers), Error> {
    question.allow(&KEYS)?;
    let scores = question.texts("opponent");
    let dice = Position { opponent: vec![0; scores.len()], ..read_dice(question, usual)? };
    let rules = dice.seat_dice(rules_for(&dice)).map_err(Error::question)?;
    let solvers = cache.hotdice(rules).map_err(Error::question)?;
    let (rules, is_named) = (solvers.rules(), !dice.dice.is_empty());
    let roll = |typed: String| {
        if is_named { placed_roll(rules.dice_of(0), &typed) } else { fair_roll(&typed) }
    };
    let position = Position {
        me: question.number("me")?.or(question.switch("alone")?.then_some(0)),
        alone: question.switch("alone")?,
        turns_left: question.number("turns_left")?,
        opponent: scores.iter().map(|typed| rival_score(typed, rules)).collect::<Result<_, _>>()?,
        turn: question.number("turn")?,
        roll: question.text("roll").map(roll).transpose()?,
        left: question.number("left")?,
        in_hand: question.text("in_hand").map_or(Ok(Vec::new()), |typed| places(&typed))?,
        offer: question.switch("offer")?,
        busts: question.number("busts")?,
        opponent_busts: question.numbers("opponent_busts")?,
        opened: question.switch("opened")?.then_some(true),
        opponent_opened: question.switches("opponent_opened")?,
        seat: question.number("seat")?,
        ..dice
    };
    Ok((position, solvers))
}

/// For how long a question would wait for the exact table, if it says.
pub fn read_patience(question: &Fields) -> Result<Option<Duration>, Error> {
    match (question.switch("quick")?, question.switch("exact")?) {
        (true, true) => Err(Error::question("give either `quick` or `exact`, not both")),
        (true, false) => Ok(Some(Size::BRIEF)),
        (false, true) => Ok(Some(Duration::MAX)),
        (false, false) => Ok(None),
    }
}

/// A position with nothing but the seats' dice.
fn read_dice(question: &Fields, usual: &Position) -> Result<Position, Error> {
    let read = |list: &String| Die::read_list(list).map_err(Error::question);
    let mut position = usual.clone();
    let (own, mut rivals) = (question.lists("dice"), question.lists("opponent_dice"));
    if !own.is_empty() {
        position.dice = read(&own.join(","))?;
    }
    // With several rivals, each item of an array is one rival's list of dice. With one rival, the
    // items are that rival's dice.
    if question.texts("opponent").len() < 2 && rivals.len() > 1 {
        rivals = vec![rivals.join(",")];
    }
    if !rivals.is_empty() {
        position.opponent_dice = rivals.iter().map(read).collect::<Result<_, _>>()?;
    }
    Ok(position)
}

fn fair_roll(typed: &str) -> Result<Dice, Error> {
    if typed.contains(['w', 'W']) && Dice::read_with_wilds(typed).is_ok() {
        return Err(Error::question("fair dice have no wild; name your dice with --dice"));
    }
    typed.parse().map_err(Error::question)
}

/// Reads a roll with a character for each die of the set. Where those are all alike, the dice that
/// are set aside may be left out.
pub(super) fn placed_roll(dice: &DiceSet, typed: &str) -> Result<Dice, Error> {
    let roll = match dice.read(typed, dice.all()) {
        Err(DiceError::Count { given, wanted, .. })
            if given < wanted && dice.are_alike(dice.all()) =>
        {
            Dice::read_placed(typed, Hand::first(given))
        }
        Err(DiceError::Face(0)) => {
            return Err(Error::question(
                "in a roll, write w for a wild and x for a die set aside, not 0",
            ));
        }
        roll => roll,
    };
    let roll = roll.map_err(Error::question)?;
    match dice.check(roll) {
        Err(error @ RollError::CannotShow { .. }) => {
            Err(Error::Question(error.naming(dice.dice())))
        }
        Err(_) => Err(Error::Question(format!("these rules have {} dice", dice.dice().len()))),
        Ok(roll) => Ok(roll),
    }
}

/// The dice with these numbers, from 1. The numbers run from 1 to 6, so the parser for faces reads
/// them.
fn places(typed: &str) -> Result<Vec<usize>, Error> {
    let numbers: Dice = typed.parse().map_err(|_| {
        let typed = excerpt(typed);
        Error::Question(format!(
            "the dice in hand are numbers from 1 to 6, as in 1,3,5, not `{typed}`"
        ))
    })?;
    Ok(numbers.faces().map(usize::from).collect())
}
