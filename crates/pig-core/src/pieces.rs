//! What is thrown, and how its rolls are written.

/// How a pig can land, as its faces 1 to 6.
const POSITIONS: [&str; 6] = ["plain side", "spotted side", "back", "feet", "snout", "ear"];

/// What is thrown.
///
/// A *roll* is a number: one die's face, or the faces of two pieces as two digits, so that 35 is a
/// 3 and a 5. A pig's faces, from 1 to 6, are its plain side, spotted side, back, feet, snout and ear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Pieces {
    /// One die.
    #[default]
    Die,
    /// Two dice.
    TwoDice,
    /// Two model pigs.
    TwoPigs,
}

impl Pieces {
    /// How many there are.
    #[inline]
    pub fn count(self) -> usize {
        if self == Self::Die { 1 } else { 2 }
    }

    /// The face of each piece in a roll.
    pub fn faces(self, roll: u32) -> Vec<u32> {
        if self == Self::Die { vec![roll] } else { vec![roll / 10, roll % 10] }
    }

    /// The word for a face, if these are pigs.
    pub fn position(self, face: u32) -> Option<&'static str> {
        POSITIONS.get((face as usize).wrapping_sub(1)).copied().filter(|_| self == Self::TwoPigs)
    }

    /// A roll in words: `4`, `3 5` or `back and snout`.
    pub fn describe(self, roll: u32) -> String {
        let word = |face| self.position(face).map_or_else(|| face.to_string(), String::from);
        let words = Vec::from_iter(self.faces(roll).into_iter().map(word));
        words.join(if self == Self::TwoPigs { " and " } else { " " })
    }

    /// Reads a roll in lower case: `4`, `35`, `3, 5` or `back snout`.
    pub fn read(self, typed: &str) -> Option<u32> {
        if self == Self::Die {
            return typed.parse().ok();
        }
        let named = |word| {
            let begins = |face| self.position(face).and_then(|it| it.split(' ').next());
            (1..=6).find(|&face| begins(face) == Some(word)).map(|face| face.to_string())
        };
        let words = typed.split([' ', ',', '+', '\t']).filter(|it| !["and", "side"].contains(it));
        let digits = String::from_iter(words.map(|word| named(word).unwrap_or(word.into())));
        digits.parse().ok().filter(|roll| digits.len() == 2 && *roll >= 10)
    }
}
