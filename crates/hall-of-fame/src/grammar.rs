//! A name in a sentence. The person at the screen goes by `You`, which takes other forms.

use crate::Name;

const YOU: &str = "You";

#[doc(hidden)]
impl Name {
    /// The name of the person who reads the sentence.
    pub fn you() -> Self {
        YOU.parse().unwrap_or_default()
    }

    pub fn is_you(&self) -> bool {
        self.as_str() == YOU
    }

    /// A verb as it follows this name: `banks`, or `bank`.
    pub fn verb(&self, verb: &str) -> String {
        match (verb, self.is_you()) {
            ("be", true) => "are".into(),
            ("be", false) => "is".into(),
            ("have", false) => "has".into(),
            (_, true) => verb.into(),
            (_, false) => format!("{verb}s"),
        }
    }

    /// `Ada banks`, or `You bank`.
    pub fn does(&self, verb: &str) -> String {
        format!("{self} {}", self.verb(verb))
    }

    /// `Ada`, or `you`.
    pub fn object(&self) -> String {
        if self.is_you() { "you".into() } else { self.to_string() }
    }

    /// `Ada's`, or `Your`.
    pub fn possessive(&self) -> String {
        if self.is_you() { "Your".into() } else { format!("{self}'s") }
    }
}
