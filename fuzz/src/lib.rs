//! Properties that several targets check.

use std::fmt::{Debug, Display};

use serde::{Serialize, de::DeserializeOwned};

/// Nothing that a user typed reaches a terminal as a control character.
pub fn assert_plain(text: impl Display) {
    let text = text.to_string();
    assert!(!text.chars().any(|c| c.is_control() && c != '\n'), "{text:?}");
}

/// The value, written as JSON and read again.
pub fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_slice(&serde_json::to_vec(value).unwrap()).unwrap()
}

/// Tries a change, which must leave the value as it was if it is refused.
pub fn attempt<T: Clone + PartialEq + Debug, R, E>(
    value: &mut T,
    change: impl FnOnce(&mut T) -> Result<R, E>,
) {
    let before = value.clone();
    if change(value).is_err() {
        assert_eq!(*value, before);
    }
}
