use std::{fmt, str::FromStr};

use hotdice_core::Points;
use text::Grouped;

use crate::UnknownPolicy;
use crate::names::threshold;

/// A built-in Hot Dice policy, by name. It parses in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// `bank-N`: see [`ByTurn::bank_at`](crate::hotdice::ByTurn::bank_at).
    Bank(Points),
    /// `relaxed`: see [`ByTurn::relaxed`](crate::hotdice::ByTurn::relaxed).
    Relaxed,
    /// `careful`: see [`ByTurn::careful`](crate::hotdice::ByTurn::careful).
    Careful,
    /// `expert`: see [`ByTurn::expert`](crate::hotdice::ByTurn::expert).
    Expert,
    /// `perfect`: see [`Solution`](crate::hotdice::Solution). For two players only.
    Perfect,
    /// `near-perfect`: see [`NearPerfect`](crate::hotdice::NearPerfect).
    NearPerfect,
}

impl Level {
    /// How it plays, in a few words that follow its name.
    pub fn describe(self) -> String {
        match self {
            Self::Bank(total) => format!("keeps all that score, and banks from {}", Grouped(total)),
            Self::Relaxed => "keeps all that score, and banks at 300 or 500".into(),
            Self::Careful => "knows the odds, but banks a little early".into(),
            Self::Expert => "plays each turn for the most points".into(),
            Self::Perfect => "always takes the best chance of winning".into(),
            Self::NearPerfect => "plays for the win at a table of any size".into(),
        }
    }
}

impl FromStr for Level {
    type Err = UnknownPolicy;

    fn from_str(given: &str) -> Result<Self, UnknownPolicy> {
        let known = &["relaxed", "careful", "expert", "near-perfect", "perfect", "bank-N"];
        match given.trim().to_ascii_lowercase().as_str() {
            "relaxed" => Ok(Self::Relaxed),
            "careful" => Ok(Self::Careful),
            "expert" => Ok(Self::Expert),
            "perfect" => Ok(Self::Perfect),
            "near-perfect" => Ok(Self::NearPerfect),
            name => threshold(name, "bank-")
                .map(Self::Bank)
                .ok_or_else(|| UnknownPolicy::new(given, known)),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bank(total) => f.pad(&format!("bank-{total}")),
            Self::Relaxed => f.pad("relaxed"),
            Self::Careful => f.pad("careful"),
            Self::Expert => f.pad("expert"),
            Self::Perfect => f.pad("perfect"),
            Self::NearPerfect => f.pad("near-perfect"),
        }
    }
}
