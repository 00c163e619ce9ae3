use std::fmt;

use crate::Rules;

/// An unfinished game, as the player to move sees it. It serializes as a line of `advise --batch`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Position {
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) rules: Rules,
    pub(crate) me: u32,
    pub(crate) opponent: u32,
    #[cfg_attr(feature = "serde", serde(rename = "turn"))]
    pub(crate) turn_total: u32,
}

/// Why some numbers are not a position of an unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// Someone has already won.
    #[error("the game is over: {points} points reach the goal of {goal}")]
    #[non_exhaustive]
    Finished {
        /// A banked score, with the turn total if it is the mover's.
        points: u64,
        /// The goal.
        goal: u32,
    },
    /// A seat that is not at the table.
    #[error("there is no seat {0}")]
    Seat(usize),
    /// Too few or too many players.
    #[error("Pig is for 1 to 8 players, not {0}")]
    Players(usize),
}

impl Position {
    /// The position with these banked scores and this turn total.
    #[inline]
    pub fn new(
        rules: Rules,
        me: u32,
        opponent: u32,
        turn_total: u32,
    ) -> Result<Self, PositionError> {
        let points = (u64::from(me) + u64::from(turn_total)).max(opponent.into());
        if points >= rules.goal().into() {
            return Err(PositionError::Finished { points, goal: rules.goal() });
        }
        Ok(Self { rules, me, opponent, turn_total })
    }

    /// The start of a game.
    pub fn start(rules: Rules) -> Self {
        Self { rules, me: 0, opponent: 0, turn_total: 0 }
    }

    /// The rules in play.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The banked score of the player to move.
    #[inline]
    pub fn me(&self) -> u32 {
        self.me
    }

    /// The other player's banked score. With more rivals it is the leader's, and with none 0.
    #[inline]
    pub fn opponent(&self) -> u32 {
        self.opponent
    }

    /// The points at risk in this turn.
    #[inline]
    pub fn turn_total(&self) -> u32 {
        self.turn_total
    }

    /// The points that this turn must still make to win.
    #[inline]
    pub fn to_goal(&self) -> u32 {
        self.rules.goal() - self.me - self.turn_total
    }
}

/// Reads `41 against 49, with 22 at stake`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} against {}, with {} at stake", self.me, self.opponent, self.turn_total)
    }
}
