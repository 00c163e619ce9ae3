use std::fmt;

use serde::Serialize;
use strategy::{Options, TurnOutcomes};
use text::{Grouped, Percent, printable};

use super::Lab;
use crate::Error;
use crate::layout::{lines, table};

/// The text leaves out a turn's rarer outcomes than this; the JSON has them all.
const RARE: f64 = 1e-3;

/// The exact spread of a first turn's points under a policy.
#[derive(Clone, Debug, Serialize)]
pub struct Turn {
    #[serde(skip)]
    policy: String,
    #[serde(skip)]
    most_counted: Option<i64>,
    mean: f64,
    outcomes: Vec<Outcome>,
    unfollowed: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_turns: Option<f64>,
}

#[derive(Clone, Copy, Debug, Serialize)]
struct Outcome {
    points: i64,
    chance: f64,
}

impl Turn {
    /// The turn of the policy with this name.
    pub fn of(lab: &impl Lab, policy: &str, options: &Options) -> Result<Self, Error> {
        let played = lab.policy(policy, options)?;
        let TurnOutcomes { outcomes, mean, unfollowed, .. } = lab.turn(&played, options)?;
        let outcomes = outcomes.into_iter().map(|(points, chance)| Outcome { points, chance });
        Ok(Self {
            policy: printable(policy),
            most_counted: lab.most_counted(),
            mean,
            outcomes: outcomes.collect(),
            mean_turns: lab.mean_turns(&played),
            unfollowed,
        })
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (common, rare): (Vec<Outcome>, Vec<Outcome>) =
            self.outcomes.iter().partition(|outcome| outcome.chance >= RARE);
        let likeliest = self.outcomes.iter().map(|outcome| outcome.chance).fold(0.0, f64::max);
        let row = |label: String, chance: f64| {
            let bar = "#".repeat((chance / likeliest * 40.0).round() as usize);
            [label, format!("{:.2}", Percent(chance)), bar]
        };
        let rest = rare.iter().map(|outcome| outcome.chance).reduce(|sum, chance| sum + chance);
        let rows =
            common.iter().map(|outcome| row(Grouped(outcome.points).to_string(), outcome.chance));
        let rows = rows.chain(rest.map(|chance| row("other".into(), chance)));
        let limit =
            self.most_counted.map(|most| format!(", counting a bank up to {}", Grouped(most)));
        writeln!(
            f,
            "A first turn of {} is worth {:.3} points on average{}.",
            self.policy,
            self.mean,
            limit.unwrap_or_default()
        )?;
        let alone = self
            .mean_turns
            .map(|turns| format!("Alone, it reaches the goal in {turns:.3} turns on average."));
        lines(f, table(">><", ["Points", "Chance", ""], rows).into_iter().chain(alone))
    }
}
