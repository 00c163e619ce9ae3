//! Dice as serde sees them: an array of faces, or text for those with places or wilds.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Dice, Hand};

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "an array of faces, or placed dice such as \"1xx5wx\"")]
enum StoredDice {
    Faces(Vec<u8>),
    Text(String),
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.is_placed() || self.count(Self::WILD) > 0 {
            true => StoredDice::Text(format!("{self:#}")),
            false => StoredDice::Faces((*self).into()),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match StoredDice::deserialize(deserializer)? {
            StoredDice::Faces(faces) => Self::new(faces),
            StoredDice::Text(text) if text.len() < Self::MAX || text.contains(' ') => {
                Self::read_with_wilds(&text)
            }
            StoredDice::Text(text) => Self::read_placed(&text, Hand::first(Self::MAX)),
        }
        .map_err(Error::custom)
    }
}
