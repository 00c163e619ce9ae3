//! Dice as people type and read them.

use std::{fmt, str::FromStr};

use crate::{Dice, DiceError, Hand};

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let mut characters = text.chars().filter(|&character| !is_separator(character));
        let dice =
            characters.try_fold(Self::NONE, |dice, character| dice.with(digit(character)?))?;
        if dice.is_empty() { Err(DiceError::Empty) } else { Ok(dice) }
    }
}

impl Dice {
    /// Reads unordered faces. `w` is a wild, and `x` is ignored.
    pub fn read_with_wilds(text: &str) -> Result<Self, DiceError> {
        let faces = marks(text)?.into_iter().flatten();
        Ok(Self::placed(faces.enumerate())?.unplaced())
    }

    /// Reads one character for each die of this hand, in order: its face, `w` for a wild, or `x` to
    /// leave it out.
    pub fn read_placed(text: &str, hand: Hand) -> Result<Self, DiceError> {
        let marks = marks(text)?;
        if marks.len() != hand.len() {
            return Err(DiceError::Count { given: marks.len(), wanted: hand.len() });
        }
        Self::placed(hand.places().zip(marks).filter_map(|(place, face)| Some((place, face?))))
    }
}

/// Each face in the text, or `None` for an `x`. There is at least one face.
fn marks(text: &str) -> Result<Vec<Option<u8>>, DiceError> {
    let mark = |character: char| match character {
        'x' | 'X' | '×' => Ok(None),
        'w' | 'W' => Ok(Some(Dice::WILD)),
        _ => Ok(Dice::NONE.with(digit(character)?)?.faces().next()),
    };
    let characters = text.chars().filter(|&character| !is_separator(character));
    let marks = characters.map(mark).collect::<Result<Vec<_>, _>>()?;
    if marks.iter().all(Option::is_none) { Err(DiceError::Empty) } else { Ok(marks) }
}

/// The number that a digit, a full-width digit or a picture of a die stands for.
fn digit(character: char) -> Result<u32, DiceError> {
    match character {
        '⚀'..='⚅' => Ok(u32::from(character) - u32::from('⚀') + 1),
        '０'..='９' => Ok(u32::from(character) - u32::from('０')),
        _ => character.to_digit(10).ok_or(DiceError::Character(character)),
    }
}

/// Whether a web page or another program might put this between faces. `*` and `^` are left out,
/// as `3*5` may mean three 5s.
fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || ",;:./\\|-_+&[](){}<>'\"`·−、，\u{FEFF}\u{FE0E}\u{FE0F}\u{20E3}".contains(character)
        || matches!(character, '\u{200B}'..='\u{2022}')
}

fn letter(face: u8) -> char {
    if face == Dice::WILD { 'w' } else { char::from(b'0' + face) }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() && self.is_placed() {
            let mut marks = ['x'; Self::MAX];
            self.in_order().for_each(|(place, face)| marks[place] = letter(face));
            return f.pad(&String::from_iter(marks));
        }
        let mut faces = Vec::from_iter(self.in_order().map(|(_, face)| face));
        if !self.is_placed() {
            faces.rotate_left(self.count(Self::WILD));
        }
        f.pad(String::from_iter(faces.into_iter().flat_map(|face| [letter(face), ' '])).trim_end())
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dice({self:#})")
    }
}
