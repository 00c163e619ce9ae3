use std::fmt;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Where a game's faces come from. Any closure from the number of sides to a face implements it.
pub trait DiceSource {
    /// Rolls one die. A game refuses a face outside `1..=sides`.
    fn roll(&mut self, sides: u32) -> u32;
}

impl<F: FnMut(u32) -> u32> DiceSource for F {
    fn roll(&mut self, sides: u32) -> u32 {
        self(sides)
    }
}

/// Fair dice from a seed. A seed gives the same faces on every platform and in every release.
///
/// The stream is ChaCha8 with a zero nonce. Its key is the seed, the game number, the seat and
/// zero, each as eight little-endian bytes. A die takes the next 32-bit word `w` and shows
/// `w % sides + 1`; words from the incomplete last cycle of `sides` below 2³² are skipped.
#[derive(Clone)]
pub struct SeededDice(ChaCha8Rng);

impl SeededDice {
    /// The stream of seat 0 in game 0.
    pub fn new(seed: u64) -> Self {
        Self::for_seat(seed, 0, 0)
    }

    /// The stream of one seat in one game of a series. Each seat has its own, whoever moves first,
    /// so one player's choices never change another's dice.
    pub fn for_seat(seed: u64, game: u64, seat: usize) -> Self {
        let mut key = [0; 32];
        for (bytes, word) in key.chunks_exact_mut(8).zip([seed, game, seat as u64]) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(ChaCha8Rng::from_seed(key))
    }
}

impl DiceSource for SeededDice {
    #[inline]
    fn roll(&mut self, sides: u32) -> u32 {
        let sides = sides.max(1);
        loop {
            let word = self.0.next_u32();
            // A constant divisor compiles to a multiplication, and six is the usual die.
            let face = if sides == 6 { word % 6 } else { word % sides };
            if (word - face).checked_add(sides - 1).is_some() {
                return face + 1;
            }
        }
    }
}

/// Shows nothing of the state, so that a log cannot give the coming dice away.
impl fmt::Debug for SeededDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SeededDice").finish_non_exhaustive()
    }
}
