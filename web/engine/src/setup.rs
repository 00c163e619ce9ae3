//! A new game, as its form describes it.

use hall_of_fame::Name;
use play::{GameKind, Mode, NewGame, Rolls, Rules, Seat, Session};
use serde::Deserialize;

use crate::dice;
use crate::refusal::{Result, number};
use crate::rules::{self, Answers};

/// What a form says. Numbers are as they were typed, and may be empty.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Setup {
    mode: Form,
    seats: Vec<SeatForm>,
    /// The rules of either game.
    rules: Answers,
    /// In place of the rules' own.
    goal: String,
    /// A seed that the player chose.
    seed: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Form {
    Run,
    Pig,
    HotDice,
    Pad,
    PigPad,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct SeatForm {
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
        let (mode, game) = match self.mode {
            Form::Run => (Mode::Run, GameKind::Pig),
            Form::Pig => (Mode::Match, GameKind::Pig),
            Form::HotDice => (Mode::Match, GameKind::HotDice),
            Form::Pad => (Mode::ScorePad, GameKind::HotDice),
            Form::PigPad => (Mode::ScorePad, GameKind::Pig),
        };
        let seats = if mode == Mode::Run { Vec::new() } else { self.seats(game)? };
        let scores = self
            .seats
            .iter()
            .map(|seat| number("the score", &seat.score, 0))
            .collect::<Result<_>>()?;
        Ok(NewGame { mode, rules: self.rules(game)?, seats, scores, rolls }.start()?)
    }

    fn seats(&self, game: GameKind) -> Result<Vec<Seat>> {
        let people = self.seats.iter().filter(|form| form.level.is_none()).count();
        let seat = |(place, form): (usize, &SeatForm)| match (&form.level, form.name()?) {
            (Some(level), _) => Ok(game.level(level)?),
            (None, Some(name)) => Ok(Seat::person(name)),
            (None, None) if people == 1 => Ok(Seat::person(Name::default())),
            (None, None) => Ok(Seat::person(format!("Player {place}").parse()?)),
        };
        (1..).zip(&self.seats).map(seat).collect()
    }

    fn rules(&self, game: GameKind) -> Result<Rules> {
        Ok(match game {
            GameKind::Pig => Rules::Pig(rules::of_pig(&self.rules, &self.goal)?),
            GameKind::HotDice => {
                let mut rules = rules::with_goal(&self.rules, &self.goal)?;
                for (seat, form) in
                    self.seats.iter().enumerate().take(hotdice_core::Game::MAX_PLAYERS)
                {
                    rules = rules.seat_dice(seat, dice::named(&form.dice)?);
                }
                Rules::HotDice(rules.build()?)
            }
        })
    }
}

impl SeatForm {
    fn name(&self) -> Result<Option<Name>> {
        let typed = Some(&self.name).filter(|name| self.level.is_none() && !name.trim().is_empty());
        Ok(typed.map(|name| name.parse()).transpose()?)
    }
}
