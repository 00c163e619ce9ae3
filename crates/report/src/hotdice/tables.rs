//! `score`, `banker` and `rules`: what follows from the rules alone.

use std::fmt;

use dice_core::Dice;
use hotdice_core::{Combo, Keep, Points, PositionError, Rules};
use serde::Serialize;
use strategy::Options;
use strategy::hotdice::Banker;
use text::{Grouped, Percent, count};

use crate::Error;
use crate::layout::{columns, lines, table};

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
    #[serde(skip)]
    has_penalty: bool,
}

#[derive(Clone, Debug, Serialize)]
struct BankerRow {
    left: usize,
    bust: f64,
    bank_from: Option<Points>,
    /// The same after one bust in a row, two and so on, where a penalty counts them.
    bank_from_after_busts: Vec<Option<Points>>,
}

impl BankerTable {
    /// Solves the table.
    pub fn of(rules: &Rules, options: &Options) -> Result<Self, Error> {
        let banker = Banker::solve_with(rules, options)?;
        let busts = 1..rules.penalty().map_or(0, |penalty| penalty.busts);
        let row = |left| BankerRow {
            left,
            bust: rules.odds().bust(left),
            bank_from: banker.bank_from(left),
            bank_from_after_busts: busts
                .clone()
                .map(|it| banker.bank_from_after(left, it))
                .collect(),
        };
        Ok(Self {
            expected_turn: banker.expected_turn(),
            expected_opening_turn: banker.expected_opening_turn(),
            dice: (1..=rules.dice()).map(row).collect(),
            has_penalty: rules.penalty().is_some(),
        })
    }
}

impl fmt::Display for BankerTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = if self.has_penalty { "in the long run, less penalties" } else { "on average" };
        writeln!(f, "Played for points, a turn is worth {:.1} {mean}.", self.expected_turn)?;
        if self.expected_opening_turn != self.expected_turn {
            writeln!(f, "Before you have opened, it is worth {:.1}.", self.expected_opening_turn)?;
        }
        let from =
            |total: &Option<Points>| total.map_or("never".into(), |it| Grouped(it).to_string());
        let rows = self.dice.iter().map(|row| {
            let totals = [&row.bank_from].into_iter().chain(&row.bank_from_after_busts).map(from);
            [row.left.to_string(), Percent(row.bust).to_string()]
                .into_iter()
                .chain(totals)
                .collect()
        });
        let busts = 1..=self.dice[0].bank_from_after_busts.len();
        let after = busts.map(|busts| format!("After {}", count(busts, "bust", "busts")));
        let heads = ["Dice left", "Bust", "Bank from"].map(String::from).into_iter().chain(after);
        let rows: Vec<Vec<String>> = [heads.collect()].into_iter().chain(rows).collect();
        lines(f, columns(&">".repeat(rows[0].len()), &rows))
    }
}

/// The rules in force.
#[derive(Clone, Debug)]
pub struct RuleSheet(pub Rules);

impl Serialize for RuleSheet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.with_every_key().serialize(serializer)
    }
}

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
        writeln!(f, "{} dice, and a goal of {}.", rules.dice(), Grouped(rules.goal()))?;
        rules.sentences().iter().try_for_each(|sentence| writeln!(f, "{sentence}"))?;
        writeln!(f)?;
        lines(f, self.scoring())
    }
}
