use dice_core::{Dice, Hand};
use hall_of_fame::Name;
use hotdice_core::Points;

use super::View;
use crate::{Command, Event};

/// What a front end asks of a [`Host`](crate::Host).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Request {
    /// Carry out this command, whatever is selected.
    Play(Command),
    /// Roll, keeping the selected dice if a roll waits for a keep.
    Roll,
    /// Hold, or keep the selected dice and bank.
    Stop,
    /// Select or release the die in this place of the view, from 0.
    Toggle(usize),
    /// Select these faces and no others.
    Select(#[cfg_attr(feature = "typescript", ts(type = "number[]"))] Dice),
    /// Select all that score.
    SelectAll,
    /// Show or hide a hint for this decision.
    Hint,
    /// Give a hint at every decision from now on. It marks a run without asking.
    AlwaysHint,
    /// Turn the tutor on or off.
    Tutor,
    /// Show or hide the chances of winning.
    Meter,
    /// Set the computers' pace.
    Pace(Pace),
    /// Play the computer's next step, or begin a run's next match.
    Advance,
    /// Leave out the pauses until a person is needed.
    Skip,
    /// Name a run's player.
    Name(#[cfg_attr(feature = "typescript", ts(type = "string"))] Name),
    /// Take this seat out of the game, whoever is to move.
    Leave(usize),
    /// On a score pad, change an earlier turn.
    Correct {
        /// Whose it was.
        seat: usize,
        /// Which of their turns it was, from 1.
        turn: usize,
        /// Its points, or 0 for a bust.
        points: Points,
    },
    /// On a score pad, give a hint for a roll in the turn in hand. It stays until the next entry.
    AskAboutRoll {
        /// The points set aside before the roll.
        turn_total: Points,
        /// The dice that fell.
        #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
        roll: Dice,
    },
    /// On a score pad, give a hint on whether to roll on or bank, with the keep already made.
    AskAboutLeft {
        /// The points set aside.
        turn_total: Points,
        /// The dice left to roll.
        #[cfg_attr(feature = "typescript", ts(type = "number[]"))]
        left: Hand,
    },
    /// Go ahead with what the question asks about.
    Yes,
    /// Drop the question.
    No,
}

/// What a request did.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Step {
    /// What happened, under the names that the view uses.
    pub events: Vec<Event>,
    /// If dice were rolled, a view to show while they tumble, which gives nothing away.
    pub in_the_air: Option<View>,
    /// Whether the session has changed. Save it before showing anything of this step.
    pub changed: bool,
}

/// How fast the computers play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Pace {
    /// Twice the usual pauses.
    Slow,
    /// Time enough to read each step.
    #[default]
    Normal,
    /// Two fifths of the usual pauses.
    Fast,
}

impl Pace {
    /// Its name for people.
    pub fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
        }
    }

    pub(super) fn next(self) -> Self {
        match self {
            Self::Normal => Self::Fast,
            Self::Fast => Self::Slow,
            Self::Slow => Self::Normal,
        }
    }

    pub(super) fn stretch(self, normal: u32) -> u32 {
        match self {
            Self::Slow => normal * 2,
            Self::Normal => normal,
            Self::Fast => normal * 2 / 5,
        }
    }
}
