//! The dice that a question names, and the list of those that have names.

use std::fmt;

use dice_core::{Dice, DiceError, Hand};
use hotdice_core::{DiceSet, Die, RollError, RulesBuilder};
use serde::Serialize;
use text::{Percent, count};

use crate::Error;
use crate::layout::{lines, table};

/// The dice that a question gives the seats. Those that it leaves out are fair.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatDice {
    /// The first seat's.
    pub own: Option<Vec<Die>>,
    /// The rivals': a list for each, or one for all.
    pub opponents: Vec<Vec<Die>>,
}

impl SeatDice {
    /// Whether any die is one of *Kingdom Come*'s, whose rules are then the usual ones.
    pub fn are_of_the_games(&self) -> bool {
        self.own.iter().chain(&self.opponents).flatten().any(Die::is_of_the_games)
    }

    /// The rules, with these dice at a table of this many players.
    pub fn seated(&self, rules: RulesBuilder, players: usize) -> Result<RulesBuilder, Error> {
        let rivals = players.clamp(2, hotdice_core::Game::MAX_PLAYERS) - 1;
        if self.opponents.len() > 1 && self.opponents.len() != rivals {
            let (lists, rivals) = (self.opponents.len(), count(rivals, "rival", "rivals"));
            return Err(Error::Question(format!(
                "give the opponents' dice once for each rival, or once for all, not {lists} times \
                 for {rivals}"
            )));
        }
        let rules = rules.seat_dice(0, self.own.clone().unwrap_or_default());
        let seats = (1..=rivals).zip(self.opponents.iter().cycle());
        Ok(seats.fold(rules, |rules, (seat, dice)| rules.seat_dice(seat, dice.clone())))
    }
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
        Err(error @ RollError::CannotShow { .. }) => Err(Error::Question(error.naming(dice))),
        Err(_) => Err(Error::Question(format!("these rules have {} dice", dice.dice().len()))),
        Ok(roll) => Ok(roll),
    }
}

/// Dice with their weights.
#[derive(Clone, Debug, Serialize)]
pub struct DiceList {
    dice: Vec<Die>,
}

impl DiceList {
    /// The dice that a question names, or if it names none, those of both games.
    pub fn of(named: SeatDice) -> Self {
        let mut dice = Vec::from_iter(named.own.into_iter().chain(named.opponents).flatten());
        dice.dedup();
        Self { dice: if dice.is_empty() { Die::of_the_games().collect() } else { dice } }
    }
}

impl fmt::Display for DiceList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |die: &Die| {
            let weights = die.weights().map(f64::from);
            std::array::from_fn(|column| {
                let Some(side) = column.checked_sub(1) else { return die.to_string() };
                let wild = match side {
                    0 if die.is_joker() => "joker ",
                    0 if die.is_wild() => "wild ",
                    _ => "",
                };
                format!("{wild}{}", Percent(weights[side] / weights.iter().sum::<f64>()))
            })
        };
        let heads = ["Die", "1", "2", "3", "4", "5", "6"];
        lines(f, table("<>>>>>>", heads, self.dice.iter().map(row)))
    }
}
