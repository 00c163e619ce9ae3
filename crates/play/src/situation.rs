use std::fmt;

use dice_core::Dice;
use hotdice_core::{Decision, Points};
use pig_core::Position;

/// A decision as the player to move sees it, in either game.
///
/// It serializes under the keys that `advise --batch` reads, and displays as
/// `2,000 against 3,500, with 300 at stake and 1 1 4 5 rolled`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Situation {
    /// The banked score of the player to move.
    pub me: Points,
    /// The highest banked score among the others.
    pub opponent: Points,
    /// The turn total.
    pub turn: Points,
    /// The dice to keep from, if there are any.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub roll: Option<Dice>,
    /// The dice left to roll, if a keep is already made.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub left: Option<usize>,
    #[cfg_attr(feature = "serde", serde(skip))]
    words: String,
}

impl From<Position> for Situation {
    fn from(at: Position) -> Self {
        let [me, opponent, turn] = [at.me(), at.opponent(), at.turn_total()].map(Points::from);
        Self { me, opponent, turn, roll: None, left: None, words: at.to_string() }
    }
}

impl From<&Decision<'_>> for Situation {
    fn from(at: &Decision) -> Self {
        Self {
            me: at.me(),
            opponent: at.opponent(),
            turn: at.turn_total(),
            roll: at.roll(),
            left: at.roll().is_none().then(|| at.dice_after(at.best_keep())),
            words: at.to_string(),
        }
    }
}

impl fmt::Display for Situation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}
