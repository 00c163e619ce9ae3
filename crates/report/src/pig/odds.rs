//! The odds of a turn, and of a ladder run.

use std::fmt;

use hall_of_fame::LadderOdds;
use pig_core::Rules;
use serde::Serialize;
use strategy::Options;
use strategy::pig::{mean_rolls, reach_chance, survive_chance};
use text::{Percent, count, printable};

use super::PigLab;
use crate::Error;
use crate::lab::{Lab, is_best_response};
use crate::layout::{lines, table};

const LONGEST_STREAK: u32 = 12;

/// The odds of one turn, whatever the score.
#[derive(Clone, Debug, Serialize)]
pub struct Odds {
    rolls: u32,
    survive: f64,
    need: u32,
    reach: f64,
    mean_rolls: f64,
    /// Whether the text has the sentence on `rolls`, and the one on `need`.
    #[serde(skip)]
    tells: [bool; 2],
}

impl Odds {
    /// The odds of so many safe rolls, and of so many more points. With neither, it gives both.
    pub fn of(rules: Rules, rolls: Option<u32>, need: Option<u32>) -> Result<Self, Error> {
        let tells = [rolls.is_some() || need.is_none(), need.is_some() || rolls.is_none()];
        let (rolls, need) = (rolls.unwrap_or(5), need.unwrap_or(20));
        let (survive, reach) = (survive_chance(rules, rolls), reach_chance(rules, need)?);
        Ok(Self { rolls, survive, need, reach, mean_rolls: mean_rolls(rules, need)?, tells })
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rolls, survive) = (count(self.rolls, "roll", "rolls"), Percent(self.survive));
        let (points, reach) = (count(self.need, "more point", "more points"), Percent(self.reach));
        let both = [
            format!("You get through {rolls} with no bust {survive:.2} of the time."),
            format!(
                "A turn makes {points} {reach:.2} of the time. That takes {:.2} safe rolls on average.",
                self.mean_rolls
            ),
        ];
        lines(f, both.iter().zip(self.tells).filter_map(|(line, told)| told.then_some(line)))
    }
}

/// The exact odds of each streak on the ladder.
#[derive(Clone, Debug, Serialize)]
pub struct Ladder {
    #[serde(skip)]
    policy: String,
    streak_at_least: Vec<f64>,
    mean_streak: f64,
}

impl Ladder {
    /// The odds for the policy with this name, or for `best-response`.
    pub fn of(lab: &PigLab, policy: &str, options: &Options) -> Result<Self, Error> {
        let odds = if is_best_response(policy) {
            LadderOdds::of_best_response(options)?
        } else {
            LadderOdds::of(&*lab.policy(policy, options)?, options)?
        };
        Ok(Self {
            policy: printable(policy),
            streak_at_least: (1..=LONGEST_STREAK).map(|n| odds.streak_at_least(n)).collect(),
            mean_streak: odds.mean_streak(),
        })
    }
}

impl fmt::Display for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = (1..).zip(&self.streak_at_least);
        let rows =
            rows.map(|(streak, &chance)| [format!("{streak}"), format!("{:.3}", Percent(chance))]);
        writeln!(
            f,
            "A ladder run of {} has a mean streak of {:.4}.",
            self.policy, self.mean_streak
        )?;
        lines(f, table(">>", ["Streak", "At least"], rows))
    }
}
