//! `score`, `banker` and `rules`: what follows from the rules alone.

use std::fmt;

use dice_core::Dice;
use hotdice_core::{Combo, Ending, HotDice, Keep, Keeping, Points, PositionError, Rules};
use serde::Serialize;
use strategy::Options;
use strategy::hotdice::Solvers;
use text::{Grouped, Percent, count};

use super::question::placed_roll;
use crate::Error;
use crate::layout::{columns, lines, positions, table};

/// Every legal keep from a roll.
#[derive(Clone, Debug, Serialize)]
pub struct Score {
    #[serde(skip)]
    roll: Dice,
    best: Points,
    keeps: Vec<Scored>,
    /// Whether the roll wins the game at once.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wins: bool,
}

#[derive(Clone, Debug, Serialize)]
struct Scored {
    #[serde(serialize_with = "as_faces")]
    dice: Dice,
    points: Points,
    /// Where the player's dice were named: the first of them that make this keep.
    #[serde(skip_serializing_if = "Option::is_none")]
    positions: Option<Vec<usize>>,
}

fn as_faces<S: serde::Serializer>(dice: &Dice, serializer: S) -> Result<S::Ok, S::Error> {
    Vec::from(*dice).serialize(serializer)
}

impl Score {
    /// Scores dice as they were typed.
    pub fn of(rules: &Rules, typed: &str) -> Result<Self, Error> {
        let roll = match rules.named_dice(0) {
            [] if typed.contains(['w', 'W']) => {
                Dice::read_with_wilds(typed).map_err(Error::question)?
            }
            [] => typed.parse().map_err(Error::question)?,
            _ => placed_roll(rules.dice_of(0), typed)?,
        };
        if roll.len() > rules.dice() {
            let (most, given) = (rules.dice(), roll.len());
            return Err(Error::Question(format!("these rules have {most} dice, not {given}")));
        }
        let scored = |keep: &Keep| {
            let first = roll.hands_showing(keep.dice()).next().filter(|_| roll.is_placed());
            Scored { dice: keep.dice(), points: keep.points(), positions: first.map(positions) }
        };
        let keeps =
            rules.keeps(roll).chunk_by(|a, b| a.looks_like(*b)).map(|alike| scored(&alike[0]));
        let keeps = Vec::from_iter(keeps);
        Ok(Self {
            roll,
            best: keeps.first().map_or(0, |keep| keep.points),
            keeps,
            wins: rules.wins(roll),
        })
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (roll, points) = (self.roll, Grouped(self.best));
        let headline = match self.keeps.first().map(|best| best.dice) {
            _ if self.wins => {
                format!("{}. As points, it is worth {points}.", PositionError::Wins(roll))
            }
            None => format!("{}.", PositionError::Bust(roll)),
            Some(all) if all == roll.unplaced() => {
                format!("{roll} scores {points}, and every die counts.")
            }
            Some(some) => format!("{roll} scores {points}, with {some}."),
        };
        let row = |keep: &Scored| [keep.dice.to_string(), Grouped(keep.points).to_string()];
        let rows = table("<>", ["Keep", "Points"], self.keeps.iter().map(row));
        lines(
            f,
            [headline]
                .into_iter()
                .chain(rows.into_iter().filter(|_| self.keeps.len() > 1 && !self.wins)),
        )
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
    /// The goal, if a bank counts for no more.
    #[serde(skip)]
    cap: Option<Points>,
}

#[derive(Clone, Debug, Serialize)]
struct BankerRow {
    left: usize,
    bust: f64,
    bank_from: Option<Points>,
    /// The same after one bust in a row, two and so on, where a penalty counts them.
    bank_from_after_busts: Vec<Option<Points>>,
    /// Where the player's dice were named: which of them this row is for. They are the best ones to
    /// have left.
    #[serde(flatten)]
    best: Option<BestLeft>,
}

#[derive(Clone, Debug, Serialize)]
struct BestLeft {
    dice: Vec<String>,
    positions: Vec<usize>,
    #[serde(skip)]
    names: String,
}

impl BankerTable {
    /// Solves the table.
    pub fn of(rules: &Rules, options: &Options) -> Result<Self, Error> {
        let banker = Solvers::new(rules.clone()).banker(options)?.clone();
        let busts = 1..rules.penalty().map_or(0, |penalty| penalty.busts);
        let (own, hand) =
            (rules.dice_of(0), |left| banker.best_dice_left(left).unwrap_or_default());
        let row = |left| BankerRow {
            left,
            best: (!rules.named_dice(0).is_empty()).then(|| BestLeft {
                dice: hand(left).places().map(|place| own.dice()[place].to_string()).collect(),
                positions: positions(hand(left)),
                names: own.names(hand(left)),
            }),
            bust: own.bust(hand(left)),
            bank_from: banker.bank_from(left, 0),
            bank_from_after_busts: busts.clone().map(|it| banker.bank_from(left, it)).collect(),
        };
        Ok(Self {
            expected_turn: banker.expected_turn(),
            expected_opening_turn: banker.expected_opening_turn(),
            dice: (1..=rules.dice()).map(row).collect(),
            has_penalty: rules.penalty().is_some(),
            cap: (!own.is_fair()).then(|| rules.goal()),
        })
    }
}

impl fmt::Display for BankerTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = if self.has_penalty { "in the long run, less penalties" } else { "on average" };
        writeln!(f, "Played for points, a turn is worth {:.1} {mean}.", self.expected_turn)?;
        if let Some(goal) = self.cap {
            writeln!(f, "A bank counts for no more than the goal of {}.", Grouped(goal))?;
        }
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
                .chain(row.best.as_ref().map(|best| best.names.clone()))
                .collect()
        });
        let busts = 1..=self.dice[0].bank_from_after_busts.len();
        let after = busts.map(|busts| format!("After {}", count(busts, "bust", "busts")));
        let heads = ["Dice left", "Bust", "Bank from"].map(String::from).into_iter().chain(after);
        let mut heads = Vec::from_iter(heads);
        let mut align = ">".repeat(heads.len());
        if self.dice[0].best.is_some() {
            heads.push("With the best dice".into());
            align.push('<');
        }
        lines(f, columns(&align, &Vec::from_iter([heads].into_iter().chain(rows))))
    }
}

/// The rules in force.
#[derive(Clone, Debug)]
pub struct RuleSheet(pub Rules);

impl Serialize for RuleSheet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl RuleSheet {
    /// The rules in a line, with every one that changes the flow of the game.
    pub fn outline(&self) -> String {
        let rules = &self.0;
        let parts = [
            Some(format!("{} dice, {}", rules.dice(), rules.length())),
            match rules.ending() {
                Ending::FinalRound | Ending::Turns => None,
                Ending::FirstToGoal => Some("first there wins".into()),
                Ending::EqualTurns => Some("equal turns".into()),
                Ending::Exact => Some("landing exactly".into()),
            },
            (rules.opening() > 0).then(|| format!("open with {}", Grouped(rules.opening()))),
            (rules.minimum_bank() > 0)
                .then(|| format!("bank from {}", Grouped(rules.minimum_bank()))),
            (rules.keeping() == Keeping::All).then(|| "keep all that score".into()),
            (rules.hot_dice() == HotDice::MustRoll).then(|| "must roll hot dice".into()),
            rules.confirm().then(|| "confirm sets".into()),
            (rules.fair_dice().graph().most_wins() > 0.0).then(|| "a roll can win".into()),
            rules.piggyback().then(|| "piggybacks".into()),
            rules.penalty().map(|it| match it.busts {
                1 => format!("a bust costs {}", Grouped(it.points)),
                busts => format!("{busts} busts cost {}", Grouped(it.points)),
            }),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }

    /// For each face, its name and what one to six of it score. A group that is worth more in
    /// parts has those points, and not its own.
    pub fn alike(&self) -> Vec<[String; 7]> {
        let cell = |face, count| {
            let group = Dice::new(vec![face; count]).ok().filter(|_| self.0.alike(face, count) > 0);
            match group.and_then(|dice| self.0.points(dice)) {
                _ if count == 0 => format!("{face}s"),
                _ if count <= self.0.dice()
                    && Dice::new(vec![face; count]).is_ok_and(|it| self.0.wins(it)) =>
                {
                    "win".into()
                }
                None => "-".into(),
                Some(points) => Grouped(points).to_string(),
            }
        };
        (1..=6).map(|face| std::array::from_fn(|count| cell(face, count))).collect()
    }

    /// Each combination that counts, and its points.
    pub fn combinations(&self) -> Vec<[String; 2]> {
        let combos = Combo::ALL.iter().filter(|&&combo| self.0.ever_counts(combo));
        combos.map(|&it| [it.label().into(), Grouped(self.0.combo(it)).to_string()]).collect()
    }

    /// The tables of [`alike`](Self::alike) and [`combinations`](Self::combinations), as lines.
    pub fn scoring(&self) -> Vec<String> {
        let heads = ["Alike", "one", "two", "three", "four", "five", "six"];
        let (mut rows, combos) = (table("<>>>>>>", heads, self.alike()), self.combinations());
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
        match rules.turns() {
            None => writeln!(f, "{} dice, and a goal of {}.", rules.dice(), Grouped(rules.goal()))?,
            Some(_) => writeln!(f, "{} dice, and no goal.", rules.dice())?,
        }
        rules.sentences().iter().try_for_each(|sentence| writeln!(f, "{sentence}"))?;
        writeln!(f)?;
        lines(f, self.scoring())
    }
}
