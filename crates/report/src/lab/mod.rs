//! `turn`, `versus`, `tournament` and `simulate`, which read the same for both games.

mod grade;
mod habits;
mod ranks;
mod simulation;
mod tournament;
mod turn;
mod versus;

use std::fmt::Display;
use std::sync::Arc;

use strategy::{
    Diagnosis, Matchup, Mistake, Options, Study, Tally, Theme, ThemeCost, Tournament, TurnOutcomes,
};

pub use grade::Grade;
pub use habits::Habits;
pub(crate) use ranks::ranks;
pub use simulation::Simulation;
pub use tournament::Standings;
pub use turn::Turn;
pub use versus::Versus;

use crate::Error;
use crate::choice::Choice;

pub(crate) type Graded<T> = Result<T, strategy::Error>;

/// What a game provides so that its policies can be graded, matched and simulated by name.
pub trait Lab {
    /// The game's policies.
    type Policy: ?Sized;

    /// The name of perfect play.
    const PERFECT: &'static str;

    /// Adds a policy, such as one from a file, under this name.
    fn add(&mut self, name: &str, policy: Arc<Self::Policy>);

    /// Checks a policy's name, without solving anything.
    fn check(&self, name: &str, seats: usize) -> Result<(), Error>;

    /// The built-in policy with this name, whatever has been added.
    fn built_in(&self, name: &str, options: &Options) -> Result<Arc<Self::Policy>, Error>;

    /// The policy with this name.
    fn policy(&self, name: &str, options: &Options) -> Result<Arc<Self::Policy>, Error>;

    /// The same for someone who plays alone, for whom perfect play is another matter.
    fn lone_policy(&self, name: &str, options: &Options) -> Result<Arc<Self::Policy>, Error>;

    /// Whether a lone player's result is their score, and not their turns.
    fn has_fixed_turns(&self) -> bool {
        false
    }

    /// The spread of a first turn.
    fn turn(&self, policy: &Self::Policy, options: &Options) -> Graded<TurnOutcomes>;

    /// The most points that a bank of that turn counts for, if there is a limit.
    fn most_counted(&self) -> Option<i64> {
        None
    }

    /// The exact mean turns that a policy takes alone, where that is known.
    fn mean_turns(&self, _policy: &Self::Policy) -> Option<f64> {
        None
    }

    /// How the first policy does against the second.
    fn versus(&self, seats: [&Self::Policy; 2], options: &Options) -> Graded<Matchup>;

    /// The best response to a policy, and how it does.
    fn respond(&self, to: &Self::Policy, options: &Options)
    -> Graded<(Arc<Self::Policy>, Matchup)>;

    /// The first policy's costliest decisions against the second, and the cost of each theme with an example.
    fn mistakes(
        &self,
        seats: [&Self::Policy; 2],
        count: usize,
        options: &Options,
    ) -> Graded<(Vec<PolicyMistake>, Vec<PolicyTheme>)>;

    /// Plays a round robin.
    fn tournament(&self, entries: &[&Self::Policy], options: &Options) -> Graded<Tournament>;

    /// Plays seeded games.
    fn simulate(&self, seats: &[&Self::Policy], study: Study, options: &Options) -> Graded<Tally>;
}

/// A policy's mistake, in either game.
#[derive(Clone, Debug, serde::Serialize)]
pub struct PolicyMistake {
    #[serde(flatten)]
    choice: Choice,
    frequency: f64,
    loss: f64,
    cost: f64,
    theme: Theme,
}

/// All of a policy's mistakes of one kind.
#[derive(Clone, Debug, serde::Serialize)]
pub struct PolicyTheme {
    theme: Theme,
    name: &'static str,
    advice: &'static str,
    cost: f64,
    example: PolicyMistake,
}

/// A diagnosis in either game, given a way to put each mistake in words.
pub(crate) fn findings<P, M>(
    diagnosis: Diagnosis<P, M>,
    choice: impl Fn(&Mistake<P, M>) -> Option<Choice>,
) -> (Vec<PolicyMistake>, Vec<PolicyTheme>) {
    let mistake = |it: &Mistake<P, M>| {
        Some(PolicyMistake {
            choice: choice(it)?,
            frequency: it.frequency,
            loss: it.loss,
            cost: it.cost(),
            theme: it.theme,
        })
    };
    let theme = |it: &ThemeCost<P, M>| {
        let theme = it.example.theme;
        Some(PolicyTheme {
            theme,
            name: theme.name(),
            advice: theme.advice(),
            cost: it.cost,
            example: mistake(&it.example)?,
        })
    };
    (
        diagnosis.mistakes.iter().filter_map(mistake).collect(),
        diagnosis.themes.iter().filter_map(theme).collect(),
    )
}

pub(crate) fn is_best_response(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("best-response")
}

/// Reads a built-in policy's name. An error lists the names, and then these `others`.
pub(crate) fn level<L: std::str::FromStr<Err: Display>>(
    name: &str,
    others: &str,
) -> Result<L, Error> {
    if is_best_response(name) {
        return Err(Error::question(
            "best-response needs one opponent to respond to: give it first, and then that policy",
        ));
    }
    name.parse().map_err(|unknown| Error::Question(format!("{unknown}{others}")))
}
