use std::fmt::Display;

/// Why a call was refused, as a sentence for the player.
pub(crate) struct Refusal(pub(crate) String);

impl<E: Display> From<E> for Refusal {
    fn from(reason: E) -> Self {
        Self(text::sentence(reason))
    }
}

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

/// A number as it was typed into the field with this name, or `usual` if that is empty.
pub(crate) fn number<T: TryFrom<i128>>(field: &str, typed: &str, usual: T) -> Result<T> {
    if typed.trim().is_empty() {
        return Ok(usual);
    }
    let number = text::whole_number(&typed.replace('−', "-"));
    Ok(number.map_err(|why| format!("{field} `{}` is not valid: {why}", text::excerpt(typed)))?)
}
