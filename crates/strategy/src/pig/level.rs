use std::sync::{Arc, OnceLock};
use std::{fmt, str::FromStr};

use pig_core::Rules;

use super::{Alone, HoldAt, Player, Policy, Race, Solution};
use crate::memo::get_or_solve;
use crate::names::threshold;
use crate::{Error, Options, UnknownPolicy};

/// A built-in Pig policy, by name. It parses in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// `hold-N`: see [`HoldAt`].
    Hold(u32),
    /// `race`: see [`Race`].
    Race,
    /// `optimal`: see [`Solution`].
    Optimal,
}

impl Level {
    /// How it plays, in a few words that follow its name.
    pub fn describe(self) -> String {
        match self {
            Self::Hold(total) => format!("holds at {total}, whatever the score"),
            Self::Race => "holds near 21, later when behind, and never near the end".into(),
            Self::Optimal => "always takes the best chance of winning".into(),
        }
    }
}

impl FromStr for Level {
    type Err = UnknownPolicy;

    fn from_str(given: &str) -> Result<Self, UnknownPolicy> {
        match given.trim().to_ascii_lowercase().as_str() {
            "race" => Ok(Self::Race),
            "optimal" => Ok(Self::Optimal),
            name => threshold(name, "hold-")
                .map(Self::Hold)
                .ok_or_else(|| UnknownPolicy::new(given, &["hold-N", "race", "optimal"])),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hold(total) => f.pad(&format!("hold-{total}")),
            Self::Race => f.pad("race"),
            Self::Optimal => f.pad("optimal"),
        }
    }
}

/// The solution of one set of rules, solved at first need. Its clones share it.
#[derive(Clone, Debug)]
pub struct Solvers {
    rules: Rules,
    solution: Arc<OnceLock<Solution>>,
    alone: Arc<OnceLock<Alone>>,
}

impl Solvers {
    /// Solves nothing yet.
    pub fn new(rules: Rules) -> Self {
        Self { rules, solution: Arc::default(), alone: Arc::default() }
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The solution of the whole game.
    pub fn solution(&self, options: &Options) -> Result<&Solution, Error> {
        get_or_solve(&self.solution, || Solution::solve(self.rules, options))
    }

    /// The solution of the game for one.
    pub fn alone(&self, options: &Options) -> Result<&Alone, Error> {
        get_or_solve(&self.alone, || Alone::solve(self.rules, options))
    }

    /// Adopts a solution that was solved elsewhere, and shares it with all clones. It refuses one
    /// for other rules, and a best response.
    pub fn insert(&self, solution: Solution) -> Result<(), Error> {
        solution.check_game(self.rules)?;
        solution.solved.check_perfect()?;
        self.solution.get_or_init(|| solution);
        Ok(())
    }

    /// Whether [`policy`](Self::policy) would have nothing to solve for this level.
    pub fn is_ready(&self, level: Level) -> bool {
        level != Level::Optimal || self.solution.get().is_some()
    }

    /// The policy of a level.
    pub fn policy(&self, level: Level, options: &Options) -> Result<Arc<dyn Policy>, Error> {
        Ok(match level {
            Level::Hold(total) => Arc::new(HoldAt(total)),
            Level::Race => Arc::new(Race),
            Level::Optimal => Arc::new(self.solution(options)?.clone()),
        })
    }
}
