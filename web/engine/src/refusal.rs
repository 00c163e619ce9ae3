use std::fmt::Display;

/// Why a call was refused, as a sentence for the player.
pub(crate) struct Refusal(pub(crate) String);

impl<E: Display> From<E> for Refusal {
    fn from(reason: E) -> Self {
        let sentence = text::sentence(reason);
        // A terminal's message quotes with backticks, which a page would show as they are.
        let quoted =
            sentence.split('`').zip(["", "“"].into_iter().chain(["”", "“"].into_iter().cycle()));
        Self(quoted.flat_map(|(part, quote)| [quote, part]).collect())
    }
}

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

/// A number as it was typed into the field with this name, or `usual` if that is empty.
pub(crate) fn number<T: TryFrom<i128>>(field: &str, typed: &str, usual: T) -> Result<T> {
    if typed.trim().is_empty() {
        return Ok(usual);
    }
    let number = text::whole_number(typed);
    Ok(number.map_err(|why| format!("{field} `{}` is not valid: {why}", text::excerpt(typed)))?)
}
