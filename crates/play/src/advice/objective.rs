use std::fmt::Display;

use text::{Grouped, Percent};

use super::hint::{COSTLY_CHANCE, COSTLY_SHARE, chance_gap};

/// What Hot Dice advice plays for, and so what its values mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Objective {
    /// The chance of winning.
    Win,
    /// The turn's expected points.
    Points,
    /// The chance of passing the leader in a last turn.
    Pass,
}

impl Objective {
    /// A value, for people: `53.16%` or `592.7`. A penalty can take points below zero.
    pub fn show(self, value: f64) -> String {
        match self {
            Self::Points => {
                let tenths = (value.abs() * 10.0).round() as u64;
                let sign = if value < 0.0 && tenths > 0 { "-" } else { "" };
                format!("{sign}{}.{}", Grouped(tenths / 10), tenths % 10)
            }
            _ => chance_gap(value),
        }
    }

    /// An amount of what is played for: `0.25% of win chance` or `12.5 points`.
    pub(super) fn amount(self, value: f64) -> String {
        let unit = match self {
            Self::Win => "of win chance",
            Self::Points => "points",
            Self::Pass => "of the chance to pass",
        };
        format!("{} {unit}", self.show(value.max(0.0)))
    }

    /// What a move of this value does for the player, as a clause.
    pub(super) fn worth(self, value: f64, is_estimate: bool) -> String {
        if is_estimate {
            return format!("you win {} of the time", Percent(value).after("about "));
        }
        let value = self.show(value);
        match self {
            Self::Win => format!("you win {value} of the time"),
            Self::Points => format!("the turn is worth {value} points on average"),
            Self::Pass => format!("you pass the leader {value} of the time"),
        }
    }

    /// What a tutor says of a move that is `cost` behind the best; `None` if the cost is too small
    /// to mention.
    pub(super) fn critique(
        self,
        best: impl Display,
        its_value: f64,
        cost: f64,
        is_estimate: bool,
    ) -> Option<String> {
        let costly =
            if self == Self::Points { COSTLY_SHARE * its_value.abs() } else { COSTLY_CHANCE };
        let about = if is_estimate { "about " } else { "" };
        (cost > 0.0 && cost >= costly)
            .then(|| format!("Better: {best}. That cost you {about}{}.", self.amount(cost)))
    }
}
