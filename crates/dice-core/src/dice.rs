use alloc::{string::String, vec::Vec};
use core::{fmt, iter, str::FromStr};

use crate::DiceSource;

/// A handful of up to six six-sided dice, in no order: a roll, or the dice kept from one.
///
/// It parses from `115` or `⚀⚀⚄`, with any spaces or punctuation between the faces, as in
/// `1 / 1 / 5` or `[1, 1, 5]`. It shows as `1 1 5`, and serializes as an ascending array of faces.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "Vec<u8>", into = "Vec<u8>")
)]
pub struct Dice {
    counts: [u8; 6],
}

/// Why some faces are not a handful of dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiceError {
    /// A face outside 1 to 6.
    #[error("a die shows 1 to 6, not {0}")]
    Face(u32),
    /// More than six dice.
    #[error("there are at most 6 dice")]
    TooMany,
    /// A character that is neither a face nor a separator.
    #[error("{0:?} is not a die face; write dice as in 115 or 1 1 5")]
    Character(char),
    /// Text with no face in it.
    #[error("no dice were given; write them as in 115 or 1 1 5")]
    Empty,
}

impl Dice {
    /// The most dice in a handful.
    pub const MAX: usize = 6;

    /// No dice.
    pub const NONE: Self = Self { counts: [0; 6] };

    /// The dice that show these faces.
    pub fn new(faces: impl IntoIterator<Item = u8>) -> Result<Self, DiceError> {
        faces.into_iter().try_fold(Self::NONE, |dice, face| dice.with(face.into()))
    }

    /// Rolls `count` dice.
    pub fn roll(count: usize, source: &mut (impl DiceSource + ?Sized)) -> Result<Self, DiceError> {
        (0..count).try_fold(Self::NONE, |dice, _| dice.with(source.roll(6)))
    }

    #[inline]
    fn with(mut self, face: u32) -> Result<Self, DiceError> {
        if !(1..=6).contains(&face) {
            return Err(DiceError::Face(face));
        }
        if self.len() == Self::MAX {
            return Err(DiceError::TooMany);
        }
        self.counts[face as usize - 1] += 1;
        Ok(self)
    }

    /// How many dice there are.
    #[inline]
    pub fn len(self) -> usize {
        self.counts.iter().map(|&count| usize::from(count)).sum()
    }

    /// Whether there are no dice.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// How many dice show each face, from the 1s to the 6s.
    #[inline]
    pub fn counts(self) -> [u8; 6] {
        self.counts
    }

    /// The faces, ascending.
    pub fn faces(self) -> impl Iterator<Item = u8> {
        iter::zip(1..=6, self.counts).flat_map(|(face, count)| iter::repeat_n(face, count.into()))
    }

    /// The dice left after taking `part` away, if all of `part` is here.
    #[inline]
    pub fn without(mut self, part: Self) -> Option<Self> {
        for (count, taken) in self.counts.iter_mut().zip(part.counts) {
            *count = count.checked_sub(taken)?;
        }
        Some(self)
    }

    /// Every distinct non-empty selection of these dice, the whole handful first.
    pub fn selections(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), move |&(mut part)| {
            let face = part.counts.iter().position(|&count| count > 0)?;
            part.counts[face] -= 1;
            part.counts[..face].copy_from_slice(&self.counts[..face]);
            Some(part)
        })
        .filter(|part| !part.is_empty())
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let mut dice = Self::NONE;
        for character in text.chars() {
            match digit(character) {
                Some(face) => dice = dice.with(face)?,
                None if is_separator(character) => {}
                None => return Err(DiceError::Character(character)),
            }
        }
        if dice.is_empty() { Err(DiceError::Empty) } else { Ok(dice) }
    }
}

/// The number that a digit, a full-width digit or a picture of a die stands for.
fn digit(character: char) -> Option<u32> {
    match character {
        '⚀'..='⚅' => Some(u32::from(character) - u32::from('⚀') + 1),
        '０'..='９' => Some(u32::from(character) - u32::from('０')),
        _ => character.to_digit(10),
    }
}

/// Whether a web page or another program might put this between faces. `*` and `^` are left out,
/// as `3*5` may mean three 5s.
fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || ",;:./\\|-_+&[](){}<>'\"`·−、，\u{FEFF}\u{FE0E}\u{FE0F}\u{20E3}".contains(character)
        || matches!(character, '\u{200B}'..='\u{2022}')
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spaced: String = self.faces().flat_map(|face| [char::from(b'0' + face), ' ']).collect();
        f.pad(spaced.trim_end())
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dice({self})")
    }
}

impl TryFrom<Vec<u8>> for Dice {
    type Error = DiceError;

    fn try_from(faces: Vec<u8>) -> Result<Self, DiceError> {
        Self::new(faces)
    }
}

impl From<Dice> for Vec<u8> {
    fn from(dice: Dice) -> Self {
        dice.faces().collect()
    }
}
