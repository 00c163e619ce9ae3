//! A new game, as its form describes it.

use hall_of_fame::Name;
use play::{Rolls, Seat, Session};
use serde::Deserialize;

use crate::dice;
use crate::refusal::{Result, number};
use crate::rules::{self, Answers};

/// What a form says. Numbers are as they were typed, and may be empty.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Setup {
    mode: Mode,
    seats: Vec<Sitter>,
    /// The house rules of Hot Dice.
    rules: Answers,
    /// In place of the rules' own.
    goal: String,
    /// A seed that the player chose.
    seed: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Mode {
    Run,
    Pig,
    HotDice,
    Pad,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Sitter {
    /// A computer's level, or none for a person.
    level: Option<String>,
    /// A person's name.
    name: String,
    /// The names of the dice that are not fair.
    dice: Vec<String>,
    /// On a score pad, the score so far.
    score: String,
}

/// Dice from a secret seed of the page's, in hexadecimal.
pub(crate) fn secret_rolls(secret: &str) -> Result<Rolls> {
    Ok(Rolls::Secret(u64::from_str_radix(secret, 16)?))
}

impl Setup {
    pub(crate) fn session(&self, secret: &str) -> Result<Session> {
        let rolls = match self.seed.trim() {
            "" => secret_rolls(secret)?,
            seed => Rolls::Chosen(number("the seed", seed, 0)?),
        };
        let session = match self.mode {
            Mode::Run => {
                let name = self.seats.first().map(Sitter::name).transpose()?;
                Session::ladder(name.flatten(), rolls)?
            }
            Mode::Pig => {
                let seats = self.seats(Seat::for_pig)?.try_into();
                let game = pig_core::Game::new(rules::of_pig(&self.goal)?);
                Session::pig(game, seats.map_err(|_| "Pig is for two players")?, rolls)?
            }
            Mode::HotDice => {
                Session::hotdice(self.hotdice()?, self.seats(Seat::for_hotdice)?, rolls)?
            }
            Mode::Pad => {
                Session::score_pad(self.hotdice()?, self.seats(Seat::for_hotdice)?, rolls)?
            }
        };
        session.check_playable()?;
        Ok(session)
    }

    fn seats(
        &self,
        computer: fn(&str) -> std::result::Result<Seat, play::Error>,
    ) -> Result<Vec<Seat>> {
        let people = self.seats.iter().filter(|sitter| sitter.level.is_none()).count();
        let seat = |(place, sitter): (usize, &Sitter)| match (&sitter.level, sitter.name()?) {
            (Some(level), _) => Ok(computer(level)?),
            (None, Some(name)) => Ok(Seat::person(name)),
            (None, None) if people == 1 => Ok(Seat::person(Name::default())),
            (None, None) => Ok(Seat::person(format!("Player {place}").parse()?)),
        };
        (1..).zip(&self.seats).map(seat).collect()
    }

    fn hotdice(&self) -> Result<hotdice_core::Game> {
        let mut rules = rules::with_goal(&self.rules, &self.goal)?;
        let mut scores = Vec::new();
        for (seat, sitter) in self.seats.iter().enumerate().take(hotdice_core::Game::MAX_PLAYERS) {
            rules = rules.seat_dice(seat, dice::named(&sitter.dice)?);
            scores.push(number("the score", &sitter.score, 0)?);
        }
        Ok(report::hotdice::game_on_paper(rules.build()?, &scores)?)
    }
}

impl Sitter {
    fn name(&self) -> Result<Option<Name>> {
        let typed = Some(&self.name).filter(|name| self.level.is_none() && !name.trim().is_empty());
        Ok(typed.map(|name| name.parse()).transpose()?)
    }
}
