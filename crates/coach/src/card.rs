//! A card in words, as a person reads it.

use std::fmt;

use play::Rules;
use serde::Serialize;
use strategy::hotdice::{self, Finish};
use strategy::{Error, NEVER, Options, pig};
use text::{Grouped, Percent};

/// A card with its exact gap, ready to print. It displays as sentences and tables.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PrintedCard {
    /// The game and its rules.
    pub title: String,
    /// How much less often it wins against perfect play than perfect play would.
    pub gap: f64,
    /// Its steps, in order.
    pub sections: Vec<Section>,
    /// The same card as a file to edit.
    pub file: String,
}

/// One step of a card.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Section {
    /// What it is about.
    pub heading: String,
    /// What to do.
    pub text: String,
    /// Its numbers, with the heads first. Each row starts with its label.
    pub table: Vec<Vec<String>>,
}

fn shown(number: i64) -> String {
    if number < NEVER { Grouped(number).to_string() } else { "never".into() }
}

fn section(heading: &str, text: impl Into<String>, rows: &[(String, &Vec<i64>)]) -> Section {
    let dice = rows.last().map_or(0, |row| row.1.len());
    let heads =
        ["Dice left".into()].into_iter().chain((1..=dice).map(|left| left.to_string())).collect();
    let rows = rows.iter().filter(|row| !row.1.is_empty()).map(|(label, numbers)| {
        [label.clone()].into_iter().chain(numbers.iter().map(|&it| shown(it))).collect()
    });
    Section {
        heading: heading.into(),
        text: text.into(),
        table: [heads].into_iter().filter(|_| dice > 0).chain(rows).collect(),
    }
}

impl PrintedCard {
    /// Solves these rules, and fits a card to them.
    pub fn fitted(rules: &Rules, options: &Options) -> Result<Self, Error> {
        match rules {
            Rules::Pig(rules) => {
                let solvers = pig::Solvers::new(*rules);
                Self::of_pig(&pig::Card::fit(&solvers, options)?, &solvers, options)
            }
            Rules::HotDice(rules) => {
                let solvers = hotdice::Solvers::new(rules.clone());
                Self::of_hotdice(&hotdice::Card::fit(&solvers, options)?, &solvers, options)
            }
            Rules::Alone(_) => Err(Error::Alone),
        }
    }

    /// Grades a card of Pig, and puts it in words.
    pub fn of_pig(
        card: &pig::Card,
        solvers: &pig::Solvers,
        options: &Options,
    ) -> Result<Self, Error> {
        let gap =
            0.5 - pig::versus(solvers.rules(), card, solvers.solution(options)?, options)?.mean();
        let ([lead, ahead], [trail, behind], [own, rival, both]) =
            (card.ahead.map(shown), card.behind.map(shown), card.race_from.map(shown));
        let never = vec![section("When to hold", "Never hold. Roll until you win or bust.", &[])];
        let sections = vec![
            section(
                "When to hold",
                format!("Hold once your turn has {}.", shown(card.hold_at)),
                &[],
            ),
            section(
                "Ahead or behind",
                format!(
                    "If you lead by {lead} or more, hold at {ahead} instead. If you trail by {trail} or more, hold at {behind}."
                ),
                &[],
            ),
            section(
                "The endgame",
                format!(
                    "Never hold once you have {own}, or your rival has {rival}, or your two scores add up to {both}. Roll until you win or bust."
                ),
                &[],
            ),
        ];
        let sections = if card.race_from.contains(&0) { never } else { sections };
        let outline = play::Game::Pig(pig_core::Game::new(solvers.rules())).outline();
        Ok(Self { title: format!("Pig, {outline}"), gap, sections, file: card.to_toml() })
    }

    /// The same for Hot Dice, where the card has the dice of seat 0.
    pub fn of_hotdice(
        card: &hotdice::Card,
        solvers: &hotdice::Solvers,
        options: &Options,
    ) -> Result<Self, Error> {
        let (rules, perfect) = (solvers.rules(), solvers.solution(options)?);
        let gap = perfect.par()? - hotdice::versus(rules, card, perfect, options)?.mean();
        let ([far, behind, ahead], banks) = (card.gaps.map(shown), &card.bank_from);
        let rival = ("Rival has".into(), &card.rival_from);
        let ending = match &card.finish {
            Finish::RaceFrom(own) => section(
                "The endgame",
                "Always take a win. Otherwise do not bank if your rival has this score, or if the bank would bring you to this one.",
                &[rival, ("You would have".into(), own)],
            ),
            Finish::LeadOf(lead) => section(
                "The endgame",
                "Always take a win. Do not bank short of the goal once your rival has this score. Bank at or past the goal only with this lead. In a last turn, roll until you can pass the leader.",
                &[rival, ("Lead to close".into(), lead)],
            ),
        };
        let mut sections = vec![
            section(
                "What to keep",
                format!(
                    "Add to each keep's points the bonus for the dice that it leaves, where hot dice leave {}. Pick the highest, or if two tie, the one with more points.",
                    rules.dice()
                ),
                &[("Bonus".into(), &card.keep_bonus)],
            ),
            section(
                "When to bank",
                "Go by the dice that your pick leaves, and the first row that fits the banked scores. If keeping all that scores brings your turn to that number, do so and bank. Otherwise roll with your pick.",
                &[
                    ("A bust is a penalty".into(), &card.before_penalty),
                    (format!("Behind by {far}"), &banks[0]),
                    (format!("Behind by {behind}"), &banks[1]),
                    (
                        if card.gaps[2] == 0 {
                            "Level or ahead".into()
                        } else {
                            format!("Ahead by {ahead}")
                        },
                        &banks[3],
                    ),
                    ("Otherwise".into(), &banks[2]),
                ],
            ),
            ending,
        ];

        if !card.piggyback_from.is_empty() {
            sections.push(section(
                "Piggybacks",
                "Take one that has this many points.",
                &[("Take from".into(), &card.piggyback_from)],
            ));
        }
        let outline = play::Game::HotDice(hotdice_core::Game::new(rules.clone(), 2)?).outline();
        Ok(Self { title: format!("Hot Dice, {outline}"), gap, sections, file: card.to_toml() })
    }

    /// Its gap, in a sentence.
    pub fn claim(&self) -> String {
        format!(
            "Against perfect play, this card gives away exactly {:.3} of its games.",
            Percent(self.gap.max(0.0))
        )
    }
}

impl fmt::Display for PrintedCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.title, self.claim())?;
        let rows = || self.sections.iter().flat_map(|section| &section.table);
        let width = |column: usize| {
            rows().filter_map(|row| row.get(column)).map(String::len).max().unwrap_or(0)
        };
        for Section { heading, text, table } in &self.sections {
            write!(f, "\n\n{heading}\n{text}")?;
            for row in table {
                write!(f, "\n  {:1$}", row[0], width(0))?;
                (1..row.len())
                    .try_for_each(|column| write!(f, "  {:>1$}", row[column], width(column)))?;
            }
        }
        Ok(())
    }
}
