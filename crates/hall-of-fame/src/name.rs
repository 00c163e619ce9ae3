use std::{fmt, ops::RangeInclusive, str::FromStr};

use unicode_normalization::char::{canonical_combining_class, decompose_canonical};

use crate::Error;

/// These are invisible alone, but change the letter before them.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36F}';

/// A player's name: 1 to 200 characters of plain text, safe to print in a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Name(String);

impl Name {
    /// The most characters in a name.
    pub const MAX_CHARS: usize = 200;

    /// The name as it was given.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The key for comparing names. It ignores letter case, how an accent is encoded, repeated
    /// spaces and invisible characters.
    pub fn key(&self) -> String {
        // Upper case first, so that ß equals ss.
        let letters = self.0.to_uppercase().to_lowercase();
        let counts =
            |&it: &char| it.is_whitespace() || text::is_visible(it) || ACCENTS.contains(&it);
        let letters = String::from_iter(decomposed(&letters).into_iter().filter(counts));
        Vec::from_iter(letters.split_whitespace()).join(" ")
    }

    /// Runs every check except the one for a visible character, which a stored name may lack.
    fn plain(name: &str) -> Result<Self, Error> {
        let name = name.trim();
        if name.is_empty() || name.chars().nth(Self::MAX_CHARS).is_some() {
            return Err(Error::NameLength);
        }
        match name.chars().find(|&character| !text::is_printable(character)) {
            Some(character) => Err(Error::NameCharacter(character)),
            None => Ok(Self(name.into())),
        }
    }

    fn is_blank(&self) -> bool {
        !self.0.chars().any(text::is_visible)
    }
}

/// Unicode's NFD. The library's `nfd` would bring the tables of NFKD into the page too.
fn decomposed(text: &str) -> Vec<char> {
    let mut letters = Vec::new();
    for letter in text.chars() {
        decompose_canonical(letter, |part| {
            let class = canonical_combining_class(part);
            let follows = |&&it: &&char| class > 0 && canonical_combining_class(it) > class;
            letters.insert(letters.len() - letters.iter().rev().take_while(follows).count(), part);
        });
    }
    letters
}

/// `Player`, for someone who gave no name.
impl Default for Name {
    fn default() -> Self {
        Self("Player".into())
    }
}

/// Drops the spaces around the name.
impl FromStr for Name {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Some(Self::plain(name)?).filter(|name| !name.is_blank()).ok_or(Error::NameBlank)
    }
}

impl TryFrom<String> for Name {
    type Error = Error;

    fn try_from(name: String) -> Result<Self, Error> {
        name.parse()
    }
}

impl<'de> serde::Deserialize<'de> for Name {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::plain(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// A stored name with no visible character shows as `(blank)`.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.is_blank() { "(blank)" } else { &self.0 })
    }
}
