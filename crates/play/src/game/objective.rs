use std::fmt::Display;

use text::{Grouped, Percent};

/// A tutor speaks up about a move that gives up this much chance of winning.
const COSTLY_CHANCE: f64 = 0.005;
/// Going by points, it speaks up about one that gives up this share of the turn's expected points.
const COSTLY_SHARE: f64 = 0.1;

/// What is played for, and so what a move's value means. A higher value is always better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Objective {
    /// The chance of winning.
    #[default]
    Win,
    /// The turn's expected points.
    Points,
    /// The chance of passing the leader in a last turn.
    Pass,
    /// Alone, minus the mean number of turns that the whole game takes.
    Turns,
    /// Alone, the mean final score.
    Score,
}

impl Objective {
    /// A value, for people: `53.16%`, `592.7` or `12.55`. A penalty can take points below zero.
    pub fn show(self, value: f64) -> String {
        match self {
            Self::Points | Self::Score => {
                let tenths = (value.abs() * 10.0).round() as u64;
                let sign = if value < 0.0 && tenths > 0 { "-" } else { "" };
                format!("{sign}{}.{}", Grouped(tenths / 10), tenths % 10)
            }
            Self::Turns if value.abs() < 0.1 => format!("{:.3}", value.abs()),
            Self::Turns => format!("{:.2}", value.abs()),
            Self::Win | Self::Pass => format!("{:.2}", Percent(value.max(0.0))),
        }
    }

    /// About as much of it as a whole win is, for judging what is much and what is little.
    pub fn scale(self) -> f64 {
        match self {
            Self::Turns => 10.0,
            Self::Points | Self::Score => 5000.0,
            Self::Win | Self::Pass => 1.0,
        }
    }

    /// An amount of what is played for: `0.25% of win chance` or `12.5 points`.
    pub fn amount(self, value: f64) -> String {
        let unit = match self {
            Self::Win => "of win chance",
            Self::Points | Self::Score => "points",
            Self::Pass => "of the chance to pass",
            Self::Turns => "turns",
        };
        format!("{} {unit}", self.show(value.max(0.0)))
    }

    /// What a move of this value does for the player, as a clause.
    pub(crate) fn worth(self, value: f64, is_estimate: bool) -> String {
        if is_estimate {
            return format!("you win {} of the time", Percent(value).after("about "));
        }
        let value = self.show(value);
        match self {
            Self::Win => format!("you win {value} of the time"),
            Self::Points => format!("the turn is worth {value} points on average"),
            Self::Pass => format!("you pass the leader {value} of the time"),
            Self::Turns => format!("the game takes {value} turns on average"),
            Self::Score => format!("you end on {value} on average"),
        }
    }

    /// What a tutor says of a move that is `cost` behind the best; `None` if the cost is too small
    /// to mention.
    pub(crate) fn critique(
        self,
        best: impl Display,
        its_value: f64,
        cost: f64,
        is_estimate: bool,
    ) -> Option<String> {
        let costly = match self {
            Self::Points => COSTLY_SHARE * its_value.abs(),
            _ => COSTLY_CHANCE * self.scale(),
        };
        let about = if is_estimate { "about " } else { "" };
        (cost > 0.0 && cost >= costly)
            .then(|| format!("Better: {best}. That cost you {about}{}.", self.amount(cost)))
    }
}
