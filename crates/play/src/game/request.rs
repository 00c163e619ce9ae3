use dice_core::Dice;
use hall_of_fame::Name;
use hotdice_core::{Points, Position};

use super::Action;

/// What a person asks for. A [`Session`](crate::Session) takes those down to `Advance`. The rest are
/// about one screen, and are for a [`Host`](crate::Host).
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Request {
    /// Roll. On a screen, this first keeps the selected dice.
    Roll,
    /// Hold or bank. On a screen, this first keeps the selected dice.
    Stop,
    /// Play this, and make the roll that it leads to. Only real dice take the faces that fell.
    Play(Action),
    /// With real dice or a score pad, take back the latest entry or correction.
    Undo,
    /// On a score pad, change an earlier turn. If the game then ends sooner, the entries after its
    /// end are dropped.
    Correct {
        /// Whose it was.
        seat: usize,
        /// Which of their turns it was, from 1.
        turn: usize,
        /// Its points, or 0 for a bust.
        points: Points,
    },
    /// On a score pad, seat a late player at the end of the order, or bring back one who left.
    Join(#[cfg_attr(feature = "typescript", ts(type = "string"))] Name),
    /// Name a run's player.
    Name(#[cfg_attr(feature = "typescript", ts(type = "string"))] Name),
    /// Play the computer's next step, or begin a run's next match.
    Advance,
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
    /// Leave out the pauses until a person is needed.
    Skip,
    /// On a score pad, give a hint for this point of the turn in hand, until the next entry. The
    /// scores are the pad's own.
    Ask(#[cfg_attr(feature = "typescript", ts(type = "object"))] Box<Position>),
    /// Go ahead with what the question asks about.
    Yes,
    /// Drop the question.
    No,
}

/// How fast the computers play.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Normal => Self::Fast,
            Self::Fast => Self::Slow,
            Self::Slow => Self::Normal,
        }
    }

    pub(crate) fn stretch(self, normal: u32) -> u32 {
        match self {
            Self::Slow => normal * 2,
            Self::Normal => normal,
            Self::Fast => normal * 2 / 5,
        }
    }
}
