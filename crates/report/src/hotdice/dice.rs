use std::fmt;

use hotdice_core::{Die, Position};
use serde::Serialize;
use text::Percent;

use crate::layout::{lines, table};

/// Dice with their weights.
#[derive(Clone, Debug, Serialize)]
pub struct DiceList {
    dice: Vec<Die>,
}

impl DiceList {
    /// The dice that a question names, or if it names none, those of both games.
    pub fn of(named: Position) -> Self {
        let mut dice = Vec::from_iter(named.dice.into_iter().chain(named.opponent_dice.concat()));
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
