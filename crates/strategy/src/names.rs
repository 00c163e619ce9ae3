//! Reading the names of built-in policies.

use text::{distance, excerpt, parse_number};

/// A name that no built-in policy of the game has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown policy `{given}`; the policies are {}", .known.join(", "))]
pub struct UnknownPolicy {
    given: String,
    known: &'static [&'static str],
    resembles: Option<&'static str>,
}

impl UnknownPolicy {
    pub(crate) fn new(given: &str, known: &'static [&'static str]) -> Self {
        let given = given.trim();
        let is_near = |name: &&str| match name.strip_suffix("-N") {
            // `hold20` and `hlod-20` are typos, but `holden` is a person's name.
            Some(stem) => {
                let word = given.trim_end_matches(|c: char| !c.is_alphabetic());
                let slips = usize::from(word.len() < given.len());
                distance(word, stem) <= slips
                    || given.to_lowercase().starts_with(&name[..=stem.len()])
            }
            None => distance(given, name) <= 1 + usize::from(name.len() > 6),
        };
        Self { given: excerpt(given), known, resembles: known.iter().copied().find(is_near) }
    }

    /// The policy of which this looks like a misspelling, if any.
    pub fn resembles(&self) -> Option<&'static str> {
        self.resembles
    }
}

/// The positive N of a lower-case name such as `hold-N`.
pub(crate) fn threshold<N: TryFrom<i128>>(name: &str, prefix: &str) -> Option<N> {
    parse_number(name.strip_prefix(prefix)?).filter(|&number| number > 0)?.try_into().ok()
}
