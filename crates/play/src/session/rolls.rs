use std::fmt;

use dice_core::SeededDice;

/// Where a session's dice come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rolls {
    /// A seed that the player does not know.
    Secret(u64),
    /// A seed that the player chose, which marks a run in the Hall of Fame.
    Chosen(u64),
    /// Real dice, entered roll by roll. Such a run enters no Hall of Fame.
    Real,
    /// Dice that a server rolls. The session only [follows](crate::Session::follow) its moves.
    Remote,
}

impl Rolls {
    /// Each seat's stream in the game with this number. Only a seed has any.
    pub(super) fn streams(self, game: usize, players: usize) -> Vec<SeededDice> {
        let stream = |seat| self.seed().map(|seed| SeededDice::for_seat(seed, game as u64, seat));
        (0..players).filter_map(stream).collect()
    }

    pub(super) fn seed(self) -> Option<u64> {
        match self {
            Self::Secret(seed) | Self::Chosen(seed) => Some(seed),
            Self::Real | Self::Remote => None,
        }
    }
}

/// Keeps a secret seed out of logs.
impl fmt::Debug for Rolls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Secret(_) => f.write_str("Secret(..)"),
            Self::Chosen(seed) => write!(f, "Chosen({seed})"),
            Self::Real => f.write_str("Real"),
            Self::Remote => f.write_str("Remote"),
        }
    }
}
