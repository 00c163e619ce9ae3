use std::{fmt, iter};

use crate::DiceError;

/// The most dice in a set.
pub(crate) const MOST_DICE: usize = 6;

/// Some of a player's dice, by their places in the set, which count from 0.
///
/// It displays from 1: the places 0, 2 and 4 show as `1, 3, 5`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "Vec<usize>", into = "Vec<usize>")
)]
pub struct Hand(u8);

impl Hand {
    /// No dice.
    pub const NONE: Self = Self(0);

    /// The dice in these places.
    pub fn new(places: impl IntoIterator<Item = usize>) -> Result<Self, DiceError> {
        places.into_iter().try_fold(Self::NONE, |hand, place| match place {
            MOST_DICE.. => Err(DiceError::TooMany),
            _ if hand.has(place) => Err(DiceError::Twice(place)),
            _ => Ok(hand.toggled(place)),
        })
    }

    /// The first `count` dice of a set, or all six if that is more.
    #[inline]
    pub fn first(count: usize) -> Self {
        Self((1 << count.min(MOST_DICE)) - 1)
    }

    #[inline]
    pub(crate) fn of_places_where(is_here: impl Fn(usize) -> bool) -> Self {
        Self((0..MOST_DICE).map(|place| u8::from(is_here(place)) << place).sum())
    }

    /// How many dice there are.
    #[inline]
    pub fn len(self) -> usize {
        // A table, since the baseline of x86-64 has no instruction that counts bits.
        const LENGTHS: [u8; 64] = {
            let (mut lengths, mut bits) = ([0; 64], 0_usize);
            while bits < 64 {
                lengths[bits] = bits.count_ones() as u8;
                bits += 1;
            }
            lengths
        };
        LENGTHS[self.index() % 64].into()
    }

    /// Whether there are no dice.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Whether the die in this place is here.
    #[inline]
    pub fn has(self, place: usize) -> bool {
        place < MOST_DICE && self.0 >> place & 1 == 1
    }

    /// The places, ascending.
    #[inline]
    pub fn places(self) -> impl Iterator<Item = usize> + Clone {
        (0..MOST_DICE).filter(move |&place| self.has(place))
    }

    /// This hand with the die in this place added, or taken away if it is here.
    #[inline]
    #[must_use]
    pub fn toggled(self, place: usize) -> Self {
        if place < MOST_DICE { Self(self.0 ^ 1 << place) } else { self }
    }

    /// The dice that are here and not in `other`.
    #[inline]
    #[must_use]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Every part of this hand, from none of it to all of it.
    #[inline]
    pub fn parts(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(Self::NONE), move |part| {
            (*part != self).then(|| Self(part.0.wrapping_sub(self.0) & self.0))
        })
    }

    /// A unique index under 64, for lookup tables.
    #[inline]
    #[doc(hidden)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Vec::from_iter(self.places().map(|place| (place + 1).to_string())).join(", "))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.places()).finish()
    }
}

impl TryFrom<Vec<usize>> for Hand {
    type Error = DiceError;

    fn try_from(places: Vec<usize>) -> Result<Self, DiceError> {
        Self::new(places)
    }
}

impl From<Hand> for Vec<usize> {
    fn from(hand: Hand) -> Self {
        hand.places().collect()
    }
}
