//! What must not be guessed. None of it shows in `Debug`, so no log can hold it.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A table's code or a player's token: 128 random bits, in hexadecimal.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Key(String);

impl Key {
    /// The key of these random bytes.
    pub fn new(random: [u8; 16]) -> Self {
        Self(hex::encode(random))
    }

    /// Its SHA-256, which is all that is stored of it.
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }
}

impl TryFrom<String> for Key {
    type Error = hex::FromHexError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(text).map(Self::new)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

/// The seed of one game's dice, and the salt that keeps it from being found from its hash.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Seed {
    /// Text, since JavaScript rounds large numbers.
    number: String,
    salt: Key,
}

impl Seed {
    /// A seed and a salt from random values.
    pub fn new(number: u64, salt: [u8; 16]) -> Self {
        Self { number: number.to_string(), salt: Key::new(salt) }
    }

    /// The SHA-256 of `number:salt`, which is published before the first roll.
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(format!("{}:{}", self.number, self.salt.0)))
    }

    /// The seed itself, if this is the one whose hash was published.
    pub fn behind(&self, hash: &str) -> Option<u64> {
        self.number.parse().ok().filter(|_| self.hash() == hash)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}
