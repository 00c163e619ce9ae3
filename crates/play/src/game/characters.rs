//! The names under which the built-in policies sit at a table.

use hall_of_fame::Name;
use strategy::{hotdice, pig};
use text::Grouped;

/// How a built-in policy is shown to players. Flags, records and saves keep the policy's own name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Character {
    /// Its name at the table.
    pub name: Name,
    /// A few words that follow the name.
    pub line: String,
}

impl Character {
    fn new(name: &str, line: impl Into<String>) -> Self {
        Self { name: name.parse().unwrap_or_default(), line: line.into() }
    }

    pub(crate) fn of_pig(level: pig::Level) -> Self {
        use pig::Level::{Hold, Optimal, Race};
        match level {
            Hold(15) => Self::new("Truffle", "snuffles up 15 points, and bolts for the sty"),
            Hold(20) => Self::new("Hamlet", "broods, but always stops at 20 in the end"),
            Hold(total) => {
                Self::new("Trotter", format!("trots to {}, and no further", Grouped(total)))
            }
            Race => Self::new("Rasher", "gets rasher when behind, and sprints for home"),
            Optimal => Self::new("The Empress", "has weighed every roll, and forgives nothing"),
        }
    }

    pub(crate) fn of_hotdice(level: hotdice::Level) -> Self {
        use hotdice::Level::{Bank, Careful, Expert, NearPerfect, Perfect, Relaxed};
        match level {
            Bank(total) => {
                Self::new("Kettle", format!("whistles at {}, and pours it all", Grouped(total)))
            }
            Relaxed => Self::new("Ember", "scoops up every point, and is soon content"),
            Careful => Self::new("Flint", "knows the odds, but hates to be burnt"),
            Expert => Self::new("Blaze", "hunts points, whatever the score"),
            NearPerfect => Self::new("Vesta", "watches every score, and plays to win"),
            Perfect => Self::new("Phoenix", "lives to win, and is fiercest from behind"),
        }
    }
}

/// A ladder rival by its character and its policy: `Hamlet (hold-20)`.
pub(crate) fn rival_of(level: pig::Level) -> String {
    format!("{} ({level})", Character::of_pig(level).name)
}
