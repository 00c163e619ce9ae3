use text::Grouped;

use crate::Points;

/// Dice that are not fair have a table of points for each score, so their game's length is limited.
pub(crate) const MOST_WEIGHTED_STEPS: usize = 1000;

/// Why rules were refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A setting is out of range.
    #[error("{key} must be from {} to {}, not {}", Grouped(least), Grouped(most), Grouped(value))]
    #[non_exhaustive]
    OutOfRange {
        /// The setting's key in a rule file.
        key: &'static str,
        /// The value given.
        value: i64,
        /// The least value allowed.
        least: i64,
        /// The greatest value allowed.
        most: i64,
    },
    /// A number of turns was given with an ending that has none.
    #[error("turns goes only with ending = \"turns\"")]
    TurnsWithoutEnding,
    /// A group of under five dice was to win the game. This is its key in a rule file.
    #[error("{0} may have \"win\" only for five or six alike")]
    SmallWin(&'static str),
    /// Busts are too rare. This is the chance of one before hot dice, for a player who tries for
    /// hot dice, and it is under 1 in 1,000.
    #[error(
        "a game would not end: going for hot dice must bust at least 1 time in 1,000, and under \
         these rules it busts {}",
        how_often(*.0)
    )]
    RarelyBusts(f64),
    /// Even the best play makes a first bank of this many points in under 1 turn in 10,000.
    #[error(
        "a game would not end: best play must make a legal first bank in at least 1 turn in \
         10,000, and a turn total of {} is rarer than that", Grouped(.0)
    )]
    RarelyBanks(Points),
    /// No dice score at all.
    #[error("a game would not end: no dice score")]
    NothingScores,
    /// The first bank is over 1,000,000 steps of this many points.
    #[error("a first bank may need at most 1,000,000 steps, and a step here is {0}")]
    OpeningTooLong(Points),
    /// With a penalty of this many points, the best play loses points in the long run.
    #[error("a game would not end: with a penalty of {}, even the best play loses points in the long run", Grouped(.0))]
    HeavyPenalty(Points),
    /// A player with this score could never land exactly on the goal.
    #[error("a game would not end: from a score of {}, no keeps land exactly on the goal", Grouped(.0))]
    CannotLand(Points),
    /// A seat was given more dice than are in play.
    #[error("these rules have {most} dice, not {}", Grouped(given))]
    #[non_exhaustive]
    TooManyDice {
        /// The dice given.
        given: usize,
        /// The dice in play.
        most: usize,
    },
    /// Piggybacks, with dice that are not fair.
    #[error("piggybacks need fair dice, since the next player rolls the dice that were left")]
    WeightedPiggyback,
    /// With dice that are not fair, the game is too long in steps of this many points.
    #[error(
        "with dice that are not fair, the way to the goal and a first bank may each be at most {most} \
         steps, and a step here is {0}", most = Grouped(MOST_WEIGHTED_STEPS)
    )]
    WeightedTooLong(Points),
    /// With this seat's dice, a game would not end.
    #[error("a game would not end: the dice of player {} {fault}", .seat + 1)]
    #[non_exhaustive]
    EndlessDice {
        /// The seat, from 0.
        seat: usize,
        /// What the dice do, in words.
        fault: &'static str,
    },
}

fn how_often(chance: f64) -> String {
    if chance == 0.0 { "never".into() } else { format!("1 time in {:.0}", 1.0 / chance) }
}

/// Why a rule file, a setting or a preset's name was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{reason}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct RulesFileError {
    line: Option<usize>,
    pub(super) reason: String,
}

impl RulesFileError {
    pub(crate) fn whole(reason: impl ToString) -> Self {
        Self { line: None, reason: reason.to_string() }
    }

    pub(super) fn at(line: usize, reason: String) -> Self {
        Self { line: Some(line), reason }
    }

    /// The line at fault, from 1, if one line is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}
