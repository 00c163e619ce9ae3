use std::fmt;

use dice_core::Dice;

use crate::Points;

/// What a player does after a keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Then {
    /// Roll the dice that are left.
    Roll,
    /// Bank the turn total and end the turn.
    Bank,
}

impl fmt::Display for Then {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Roll => "roll",
            Self::Bank => "bank",
        })
    }
}

/// A player's answer to a roll: the dice to set aside, and what to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Move {
    /// The dice to set aside; none if the keep is already made.
    pub keep: Dice,
    /// What follows.
    pub then: Then,
}

impl Move {
    /// Keeps these dice, and then rolls or banks.
    #[inline]
    pub fn new(keep: Dice, then: Then) -> Self {
        Self { keep, then }
    }

    /// Keeps these dice and rolls on.
    #[inline]
    pub fn roll(keep: Dice) -> Self {
        Self::new(keep, Then::Roll)
    }

    /// Keeps these dice and banks.
    #[inline]
    pub fn bank(keep: Dice) -> Self {
        Self::new(keep, Then::Bank)
    }
}

/// Reads `keep 1 5 and roll`, `keep 1xx5xx and roll` for placed dice, or `roll` where the keep is
/// already made.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.keep.is_empty() {
            self.then.fmt(f)
        } else {
            f.pad(&format!("keep {:#} and {}", self.keep, self.then))
        }
    }
}

/// What a roll or a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// These dice fell, and some of them score.
    Rolled(Dice),
    /// There was no legal keep, which ended the turn.
    #[non_exhaustive]
    Bust {
        /// The dice that fell.
        roll: Dice,
        /// The turn total that was lost.
        lost: Points,
        /// The points that a penalty took off the banked score.
        penalty: Points,
    },
    /// These dice fell, and [win at once](crate::Rules::wins). The turn total was banked, with the
    /// goal on top. Only a game alone for the highest score goes on.
    Won(Dice),
    /// Dice were set aside.
    #[non_exhaustive]
    Kept {
        /// Their points.
        points: Points,
        /// The turn total with them.
        turn_total: Points,
        /// Whether they were the last dice in hand.
        hot_dice: bool,
        /// Whether the turn total was then banked, as it always is on landing on an exact goal.
        banked: bool,
    },
}
