//! `score`, `banker` and `rules`: what follows from the rules alone.

use std::fmt;

use dice_core::Dice;
use hotdice_core::{Combo, Ending, Keep, Points, PositionError, Rules};
use serde::Serialize;
use strategy::Options;
use strategy::hotdice::Banker;
use text::{Grouped, Percent};

use crate::Error;
use crate::layout::{lines, table};

/// Every legal keep from a roll.
#[derive(Clone, Debug, Serialize)]
pub struct Score {
    #[serde(skip)]
    roll: Dice,
    best: Points,
    keeps: Vec<Keep>,
}

impl Score {
    /// Scores dice as they were typed.
    pub fn of(rules: &Rules, typed: &str) -> Result<Self, Error> {
        let roll: Dice = typed.parse().map_err(Error::question)?;
        if roll.len() > rules.dice() {
            let (most, given) = (rules.dice(), roll.len());
            return Err(Error::Question(format!("these rules have {most} dice, not {given}")));
        }
        let keeps = rules.keeps(roll).to_vec();
        Ok(Self { roll, best: keeps.first().map_or(0, |keep| keep.points()), keeps })
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (roll, points) = (self.roll, Grouped(self.best));
        let headline = match self.keeps.first().map(|best| best.dice()) {
            None => format!("{}.", PositionError::Bust(roll)),
            Some(all) if all == roll => format!("{roll} scores {points}, and every die counts."),
            Some(some) => format!("{roll} scores {points}, with {some}."),
        };
        let row = |keep: &Keep| [keep.dice().to_string(), Grouped(keep.points()).to_string()];
        let rows = table("<>", ["Keep", "Points"], self.keeps.iter().map(row));
        lines(f, [headline].into_iter().chain(rows.into_iter().filter(|_| self.keeps.len() > 1)))
    }
}

/// When to bank for the most points, by the dice left.
#[derive(Clone, Debug, Serialize)]
pub struct BankerTable {
    expected_turn: f64,
    expected_opening_turn: f64,
    dice: Vec<BankerRow>,
}

#[derive(Clone, Copy, Debug, Serialize)]
struct BankerRow {
    left: usize,
    bust: f64,
    bank_from: Option<Points>,
}

impl BankerTable {
    /// Solves the table.
    pub fn of(rules: &Rules, options: &Options) -> Result<Self, Error> {
        let banker = Banker::solve_with(rules, options)?;
        let row = |left| BankerRow {
            left,
            bust: rules.odds().bust(left),
            bank_from: banker.bank_from(left),
        };
        Ok(Self {
            expected_turn: banker.expected_turn(),
            expected_opening_turn: banker.expected_opening_turn(),
            dice: (1..=rules.dice()).map(row).collect(),
        })
    }
}

impl fmt::Display for BankerTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Played for points, a turn is worth {:.1} on average.", self.expected_turn)?;
        if self.expected_opening_turn != self.expected_turn {
            writeln!(f, "Before you have opened, it is worth {:.1}.", self.expected_opening_turn)?;
        }
        let rows = self.dice.iter().map(|row| {
            let from = row.bank_from.map(|from| Grouped(from).to_string());
            [row.left.to_string(), Percent(row.bust).to_string(), from.unwrap_or_default()]
        });
        lines(f, table(">>>", ["Dice left", "Bust", "Bank from"], rows))
    }
}

/// The rules in force.
#[derive(Clone, Debug, Serialize)]
pub struct RuleSheet(pub Rules);

impl RuleSheet {
    /// The points for dice alike, and for each combination that scores.
    pub fn scoring(&self) -> Vec<String> {
        let rules = &self.0;
        let points = |points| if points > 0 { Grouped(points).to_string() } else { "-".into() };
        let faces = (1..=6).map(|face| {
            std::array::from_fn(|count| {
                if count == 0 { format!("{face}s") } else { points(rules.alike(face, count)) }
            })
        });
        let heads = ["Alike", "one", "two", "three", "four", "five", "six"];
        let mut rows = table("<>>>>>>", heads, faces);
        let combos = Combo::ALL.iter().filter(|&&combo| rules.combo(combo) > 0);
        let combos: Vec<_> =
            combos.map(|&combo| [combo.label().into(), points(rules.combo(combo))]).collect();
        if !combos.is_empty() {
            rows.push(String::new());
            rows.extend(table("<>", ["Combination", "Points"], combos));
        }
        rows
    }
}

impl fmt::Display for RuleSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = &self.0;
        let ending = match rules.ending() {
            Ending::FirstToGoal => "The first to bank up to it wins.",
            _ => "Once someone banks up to it, the others have one last turn.",
        };
        writeln!(f, "{} dice, and a goal of {}. {ending}", rules.dice(), Grouped(rules.goal()))?;
        let (first, later) = (rules.least_bank(false), rules.least_bank(true));
        if first > later {
            writeln!(f, "A first bank needs {}.", Grouped(first))?;
        }
        if later > 1 {
            writeln!(f, "Every bank needs {}.", Grouped(later))?;
        }
        writeln!(f)?;
        lines(f, self.scoring())
    }
}
