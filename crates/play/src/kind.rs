use crate::Seat;
use crate::game::{hotdice, pig};

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum GameKind {
    /// Pig.
    Pig,
    /// Hot Dice.
    HotDice,
}

impl GameKind {
    /// Every game.
    pub const ALL: &'static [Self] = &[Self::Pig, Self::HotDice];

    /// Its name in commands and in the names of files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Pig => "pig",
            Self::HotDice => "hotdice",
        }
    }

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Pig => "Pig",
            Self::HotDice => "Hot Dice",
        }
    }

    /// The computers to offer a player, weakest first.
    pub fn rivals(self) -> Vec<Seat> {
        self.line_up().0
    }

    /// The computer to seat where a player names none.
    pub fn default_rival(self) -> Seat {
        let (mut rivals, usual) = self.line_up();
        rivals.swap_remove(usual)
    }

    fn line_up(self) -> (Vec<Seat>, usize) {
        match self {
            Self::Pig => pig::rivals(),
            Self::HotDice => hotdice::rivals(),
        }
    }
}
