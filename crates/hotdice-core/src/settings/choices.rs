//! The named choices among house rules.

use dice_core::Dice;
use strum::{VariantArray, VariantNames};

use crate::Points;

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    /// Every other player has one last turn, and the highest score wins.
    FinalRound,
    /// That bank wins.
    FirstToGoal,
    /// The round is finished, so that everyone has had equal turns. The highest score wins.
    EqualTurns,
    /// The keep that lands exactly on the goal wins, and none may pass it.
    Exact,
    /// Everyone has the same number of turns, and the highest score wins. There is no goal.
    Turns,
}

impl Ending {
    /// Whether a player can have a last turn, in which to pass the leader.
    pub fn has_last_turns(self) -> bool {
        match self {
            Self::FinalRound | Self::EqualTurns | Self::Turns => true,
            Self::FirstToGoal | Self::Exact => false,
        }
    }

    /// Whether it matters who opens each round.
    pub fn has_rounds(self) -> bool {
        matches!(self, Self::EqualTurns | Self::Turns)
    }
}

/// Which of a roll's scoring dice a player may keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[strum(serialize_all = "kebab-case")]
pub enum Keeping {
    /// Any that score.
    #[default]
    Any,
    /// All that score: the keep with the most points, and of those the most dice.
    All,
}

/// What follows a keep that uses up the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[strum(serialize_all = "kebab-case")]
pub enum HotDice {
    /// A bank or a roll, as after any keep.
    #[default]
    MayBank,
    /// A roll of all the dice, even where a bank would win.
    MustRoll,
}

/// What busts in a row cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Penalty {
    /// The points taken off the banked score; 0 means no penalty.
    pub points: Points,
    /// How many busts in a row trigger it, from 1 to 5.
    pub busts: usize,
    /// The lowest score, which is 0 or less.
    pub floor: Points,
}

/// No penalty.
impl Default for Penalty {
    fn default() -> Self {
        Self::new(0, 3)
    }
}

impl Penalty {
    /// A penalty of these points for this many busts in a row, which stops at a score of 0.
    pub fn new(points: Points, busts: usize) -> Self {
        Self { points, busts, floor: 0 }
    }

    /// The same, but stopping at this score.
    #[must_use]
    pub fn down_to(self, floor: Points) -> Self {
        Self { floor, ..self }
    }
}

/// A scoring group of more than one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Combo {
    /// 1-2-3-4-5-6.
    Straight,
    /// 1-2-3-4-5.
    LowStraight,
    /// 2-3-4-5-6.
    HighStraight,
    /// Two each of three faces.
    ThreePairs,
    /// Four of one face and two of another.
    FourAndPair,
    /// Three each of two faces.
    TwoTriples,
    /// Three of one face and two of another.
    FullHouse,
}

impl Combo {
    /// Every combination.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// The name for people.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Straight => "1-2-3-4-5-6",
            Self::LowStraight => "1-2-3-4-5",
            Self::HighStraight => "2-3-4-5-6",
            Self::ThreePairs => "three pairs",
            Self::FourAndPair => "four alike and a pair",
            Self::TwoTriples => "two triples",
            Self::FullHouse => "full house",
        }
    }

    /// Whether exactly these dice make the combination.
    pub(crate) fn matches(self, dice: Dice) -> bool {
        let counts = dice.counts();
        let faces_with = |count| counts.iter().filter(|&&alike| alike == count).count();
        match self {
            Self::Straight => counts == [1; 6],
            Self::LowStraight => counts == [1, 1, 1, 1, 1, 0],
            Self::HighStraight => counts == [0, 1, 1, 1, 1, 1],
            Self::ThreePairs => faces_with(2) == 3,
            Self::FourAndPair => faces_with(4) == 1 && faces_with(2) == 1,
            Self::TwoTriples => faces_with(3) == 2,
            Self::FullHouse => faces_with(3) == 1 && faces_with(2) == 1 && dice.len() == 5,
        }
    }

    pub(crate) fn dice(self) -> usize {
        if matches!(self, Self::LowStraight | Self::HighStraight | Self::FullHouse) { 5 } else { 6 }
    }
}
