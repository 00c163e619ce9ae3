use std::sync::{Arc, OnceLock};

use hotdice_core::Rules;

use super::{Banker, ByTurn, Level, NearPerfect, Policy, Solution};
use crate::memo::get_or_solve;
use crate::{Error, Options};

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
    pub fn banker(&self, options: &Options) -> Result<&Banker, Error> {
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

    /// Adopts a solution that was solved elsewhere, and shares it with all clones. It refuses one
    /// for other rules, and a best response.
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
                !self.rules.ending().has_last_turns() || banker.has_last_turns()
            }),
            Level::Perfect | Level::NearPerfect => self.solution.get().is_some(),
        }
    }

    /// The policy of a level, with every table that it will need already solved.
    pub fn policy(&self, level: Level, options: &Options) -> Result<Arc<dyn Policy>, Error> {
        if matches!(level, Level::Careful | Level::Expert) {
            let banker = self.banker(options)?;
            if self.rules.ending().has_last_turns() {
                banker.prepare_last_turns(options)?;
            }
        }
        Ok(match level {
            Level::Bank(total) => Arc::new(ByTurn::bank_at(total)),
            Level::Relaxed => Arc::new(ByTurn::relaxed()),
            Level::Careful => Arc::new(ByTurn::careful(self.banker(options)?)),
            Level::Expert => Arc::new(ByTurn::expert(self.banker(options)?)),
            Level::Perfect => Arc::new(self.solution(options)?.clone()),
            Level::NearPerfect => Arc::new(self.near_perfect(options)?),
        })
    }
}
