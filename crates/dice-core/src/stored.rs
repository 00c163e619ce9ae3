//! Dice as serde sees them: an array of faces, or text for those with places or wilds.

use alloc::{format, vec::Vec};
use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Dice, Hand};

fn is_plain(dice: Dice) -> bool {
    !dice.is_placed() && dice.count(Dice::WILD) == 0
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if is_plain(*self) {
            Vec::from(*self).serialize(serializer)
        } else if serializer.is_human_readable() {
            serializer.collect_str(&format_args!("{self:#}"))
        } else {
            // A binary format cannot say whether text or an array follows, so the text is written
            // as an array of bytes. No printable character has a code from 1 to 6, so those bytes
            // cannot be taken for faces.
            format!("{self:#}").into_bytes().serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return deserializer.deserialize_any(FacesOrText);
        }
        let bytes = Vec::<u8>::deserialize(deserializer)?;
        let text = core::str::from_utf8(&bytes).ok().and_then(from_text);
        text.map_or_else(|| Self::new(bytes).map_err(Error::custom), Ok)
    }
}

/// The dice that serialize as just this text.
fn from_text(text: &str) -> Option<Dice> {
    let readings = [Dice::read_placed(text, Hand::first(Dice::MAX)), Dice::read_with_wilds(text)];
    readings.into_iter().flatten().find(|&dice| !is_plain(dice) && format!("{dice:#}") == text)
}

struct FacesOrText;

impl<'de> Visitor<'de> for FacesOrText {
    type Value = Dice;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of faces, or placed dice such as \"1xx5wx\"")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Dice, E> {
        from_text(text).ok_or_else(|| E::invalid_type(serde::de::Unexpected::Other("text"), &self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut faces: A) -> Result<Dice, A::Error> {
        let mut dice = Dice::NONE;
        while let Some(face) = faces.next_element::<u8>()? {
            dice = dice.with(face.into()).map_err(Error::custom)?;
        }
        Ok(dice)
    }
}
