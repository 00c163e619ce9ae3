use std::sync::{Arc, OnceLock};
use std::{fmt, str::FromStr};

use hotdice_core::{Points, Rules};
use text::Grouped;

use super::{Banker, ByTurn, NearPerfect, Policy, Solution};
use crate::memo::get_or_solve;
use crate::names::threshold;
use crate::{Error, Options, UnknownPolicy};

/// A built-in Hot Dice policy, by name. It parses in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// `bank-N`: see [`ByTurn::bank_at`].
    Bank(Points),
    /// `relaxed`: see [`ByTurn::relaxed`].
    Relaxed,
    /// `careful`: see [`ByTurn::careful`].
    Careful,
    /// `expert`: see [`ByTurn::expert`].
    Expert,
    /// `perfect`: see [`Solution`]. For two players only.
    Perfect,
    /// `near-perfect`: see [`NearPerfect`].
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

/// The tables of one set of rules, each solved at first need. Its clones share them.
#[derive(Clone, Debug)]
pub struct Solvers {
    rules: Rules,
    banker: Arc<OnceLock<Banker>>,
    solution: Arc<OnceLock<Solution>>,
}

impl Solvers {
    /// Solves nothing yet.
    pub fn new(rules: Rules) -> Self {
        Self { rules, banker: Arc::default(), solution: Arc::default() }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The one-player tables.
    pub fn banker(&self) -> Result<&Banker, Error> {
        self.banker_with(&Options::new())
    }

    /// As [`banker`](Self::banker), with progress and cancelling.
    pub fn banker_with(&self, options: &Options) -> Result<&Banker, Error> {
        get_or_solve(&self.banker, || Banker::solve_with(&self.rules, options))
    }

    /// The solution of the whole two-player game.
    pub fn solution(&self, options: &Options) -> Result<&Solution, Error> {
        get_or_solve(&self.solution, || Solution::solve(&self.rules, options))
    }

    /// Play for the win at any table, from that solution.
    pub fn near_perfect(&self, options: &Options) -> Result<NearPerfect, Error> {
        NearPerfect::new(self.solution(options)?.clone())
    }

    /// Takes in a solution that was solved elsewhere, for these and all their clones. One for other
    /// rules is refused, and so is a best response.
    pub fn insert(&self, solution: Solution) -> Result<(), Error> {
        solution.banker().check_rules(&self.rules)?;
        solution.solved.check_perfect()?;
        self.solution.get_or_init(|| solution);
        Ok(())
    }

    /// Whether [`policy`](Self::policy) would have nothing to solve for this level.
    pub fn is_ready(&self, level: Level) -> bool {
        match level {
            Level::Bank(_) | Level::Relaxed => true,
            Level::Careful | Level::Expert => self.banker.get().is_some_and(|banker| {
                !self.rules.flow().finish.has_last_turns() || banker.has_last_turns()
            }),
            Level::Perfect | Level::NearPerfect => self.solution.get().is_some(),
        }
    }

    /// The policy of a level, with every table that it will need already solved.
    pub fn policy(&self, level: Level, options: &Options) -> Result<Arc<dyn Policy>, Error> {
        if matches!(level, Level::Careful | Level::Expert) {
            let banker = self.banker_with(options)?;
            if self.rules.flow().finish.has_last_turns() {
                banker.prepare_last_turns(options)?;
            }
        }
        Ok(match level {
            Level::Bank(total) => Arc::new(ByTurn::bank_at(total)),
            Level::Relaxed => Arc::new(ByTurn::relaxed()),
            Level::Careful => Arc::new(ByTurn::careful(self.banker()?)),
            Level::Expert => Arc::new(ByTurn::expert(self.banker()?)),
            Level::Perfect => Arc::new(self.solution(options)?.clone()),
            Level::NearPerfect => Arc::new(self.near_perfect(options)?),
        })
    }
}
