//! A table as everyone at it may see it.

use hall_of_fame::Name;
use hotdice_core::RulesBuilder;
use play::{GameKind, Mode, NewGame, Pace, Rolls, Session};
use serde::{Deserialize, Serialize};

use crate::error::{Result, refusal, require};

/// A device with a part in a table. The opener is 0, and anyone else has the number of the entry
/// at which they joined.
pub type Member = u64;

pub(crate) const OPENER: Member = 0;

/// The rules of either game, unchecked, since checking those of Hot Dice can take a while.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// Pig's.
    Pig(pig_core::Rules),
    /// Those of Hot Dice. They take in the seats' dice when play starts.
    HotDice(Box<RulesBuilder>),
}

impl Rules {
    /// Which game they are for.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Pig(_) => GameKind::Pig,
            Self::HotDice(_) => GameKind::HotDice,
        }
    }

    /// The checked rules, however long that takes. A server asks its `Rulebooks` instead.
    pub fn build(&self) -> Result<play::Rules> {
        Ok(match self {
            Self::Pig(rules) => play::Rules::Pig(*rules),
            Self::HotDice(rules) => play::Rules::HotDice(rules.clone().build()?),
        })
    }
}

/// What is played, and by whom.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Table {
    /// The rules.
    #[cfg_attr(feature = "typescript", ts(type = "{ pig: unknown } | { hotdice: unknown }"))]
    pub rules: Rules,
    /// Whether it is a score pad, on which the opener may write for anyone.
    pub is_pad: bool,
    /// Whether players may ask for hints and chances.
    pub has_hints: bool,
    /// The computers' pace.
    pub pace: Pace,
    /// The players, in the order of play.
    pub seats: Vec<Seat>,
    /// The [hash of the seed](crate::Seed::hash), once play has started. A new one is a new game.
    pub hash: Option<String>,
}

/// One player at a [`Table`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Seat {
    /// A computer's level, or none for a person.
    pub level: Option<String>,
    /// A person's name.
    pub name: String,
    /// Whose seat it is. A person on a pad need have no device.
    pub member: Option<Member>,
    /// The names of the dice that are not fair.
    pub dice: Vec<String>,
    /// The score to start from, as it was typed.
    pub score: String,
    /// Whether a computer plays for the person.
    pub has_stand_in: bool,
}

pub(crate) fn checked_name(typed: &str) -> Result<Name> {
    let name: Name = typed.parse().map_err(refusal)?;
    // Every page calls its own player that.
    require(name.key() != Name::you().key(), "the others need a better name than “You”")?;
    Ok(name)
}

impl Seat {
    pub(crate) fn player(&self, game: GameKind) -> Result<play::Seat> {
        match &self.level {
            Some(level) => game.level(level).map_err(refusal),
            None => checked_name(&self.name).map(play::Seat::person),
        }
    }

    pub(crate) fn score(&self) -> Result<i64> {
        let typed = Some(self.score.as_str()).filter(|it| !it.trim().is_empty()).unwrap_or("0");
        let fault = |why| format!("the score “{}” is not valid: {why}", text::excerpt(typed));
        text::whole_number(typed).map_err(|why| refusal(fault(why)))
    }
}

impl Table {
    /// A page's copy of the game, before its first move.
    pub fn remote_session(&self) -> Result<Session> {
        self.session(self.rules.build()?, Rolls::Remote)
    }

    pub(crate) fn session(&self, rules: play::Rules, rolls: Rolls) -> Result<Session> {
        let (mode, rolls) =
            if self.is_pad { (Mode::ScorePad, Rolls::Real) } else { (Mode::Match, rolls) };
        let seats =
            self.seats.iter().map(|it| it.player(self.rules.kind())).collect::<Result<_>>()?;
        let scores = self.seats.iter().map(Seat::score).collect::<Result<_>>()?;
        let mut session = NewGame { mode, rules, seats, scores, rolls }.start()?;
        if self.has_hints {
            session.allow_hints();
        }
        Ok(session)
    }

    pub(crate) fn seat_of(&self, member: Member) -> Option<usize> {
        self.seats.iter().position(|seat| seat.member == Some(member))
    }
}
