use std::sync::{Arc, OnceLock};
use std::time::Duration;

use hotdice_core::Rules;

use super::quick::QuickTable;
use super::sweep::places::Places;
use super::{Alone, Banker, ByTurn, Level, NearPerfect, Policy, Solution};
use crate::memo::get_or_solve;
use crate::{Error, Options, Size};

type Limits = (Result<Size, Error>, Result<(), Error>);

/// The tables of one set of rules, each solved at first need. Its clones share them.
#[derive(Clone, Debug)]
pub struct Solvers {
    rules: Rules,
    /// The exact table's size, and whether there is a quick one.
    limits: Arc<OnceLock<Limits>>,
    banker: Arc<OnceLock<Banker>>,
    quick: Arc<OnceLock<NearPerfect>>,
    solution: Arc<OnceLock<Solution>>,
    alone: Arc<OnceLock<Alone>>,
}

impl Solvers {
    /// Solves nothing yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            limits: Arc::default(),
            banker: Arc::default(),
            quick: Arc::default(),
            solution: Arc::default(),
            alone: Arc::default(),
        }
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
        get_or_solve(&self.solution, || {
            self.size()?;
            Solution::cached_or_solved(self.banker(&options.without_progress())?, true, options)
        })
    }

    /// The solution of the game for one, with the dice of seat 0.
    pub fn alone(&self, options: &Options) -> Result<&Alone, Error> {
        get_or_solve(&self.alone, || {
            Alone::solve_with(self.banker(&options.without_progress())?, options)
        })
    }

    /// Play for the win at any table, from that solution.
    pub fn near_perfect(&self, options: &Options) -> Result<NearPerfect, Error> {
        NearPerfect::new(self.solution(options)?.clone())
    }

    /// Refuses rules that have no quick table: those with over 2,000 steps to the goal. With a fixed
    /// number of turns, the exact table serves as the quick one.
    pub fn check_quick(&self) -> Result<(), Error> {
        self.limits().1.clone()
    }

    /// What [`Solution::size`] says of these rules.
    pub fn size(&self) -> Result<Size, Error> {
        self.limits().0.clone()
    }

    fn limits(&self) -> &Limits {
        let quick = || match self.rules.turns() {
            Some(_) => Solution::size(&self.rules).map(drop),
            None => Places::new(&self.rules).and_then(|_| Banker::size(&self.rules)).map(drop),
        };
        self.limits.get_or_init(|| (Solution::size(&self.rules), quick()))
    }

    /// Play for the win from a quick table, which takes a moment and little memory where the exact
    /// one is slow or too large. Its chances are estimates.
    ///
    /// ```
    /// use hotdice_core::{Game, Preset};
    /// use strategy::{Options, hotdice::Solvers};
    ///
    /// let zilch = Solvers::new(Preset::Zilch.builder().build()?);
    /// let chances = zilch.quick(&Options::new())?.chances(&Game::new(zilch.rules().clone(), 2)?)?;
    /// assert!((chances[0] - 0.5334).abs() < 0.002);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn quick(&self, options: &Options) -> Result<&NearPerfect, Error> {
        get_or_solve(&self.quick, || {
            self.check_quick()?;
            if self.rules.turns().is_some() {
                return self.near_perfect(options);
            }
            let banker = self.banker(&options.without_progress())?;
            QuickTable::solve(banker, options).map(NearPerfect::quick)
        })
    }

    /// Play for the win from the best table that is already solved, if any is.
    pub fn solved(&self) -> Option<NearPerfect> {
        let exact = self.solution.get().and_then(|it| NearPerfect::new(it.clone()).ok());
        exact.or_else(|| self.quick.get().cloned())
    }

    /// Play for the win from the exact table, if that is solved, is in the options' cache, or
    /// [is within](Size::is_within) `patience`. Otherwise from the quick table.
    pub fn within(&self, patience: Duration, options: &Options) -> Result<NearPerfect, Error> {
        if self.solution.get().is_some() || self.size().is_ok_and(|it| it.is_within(patience)) {
            return self.near_perfect(options);
        }
        self.check_quick()?;
        let banker = self.banker(&options.without_progress())?;
        let may_be_cached = self.quick.get().is_none() && options.cache.is_some();
        match may_be_cached
            .then(|| Solution::cached_or_solved(banker, false, options).ok())
            .flatten()
        {
            Some(solution) => NearPerfect::new(self.solution.get_or_init(|| solution).clone()),
            None => self.quick(options).cloned(),
        }
    }

    /// Takes in either kind of table from its bytes, if it is for these rules.
    pub fn load(&self, bytes: &[u8]) -> Result<(), Error> {
        self.check_quick()?;
        let banker = self.banker(&Options::new())?;
        match if self.rules.turns().is_some() {
            Err(Error::OtherRules)
        } else {
            QuickTable::read(banker, bytes)
        } {
            Err(Error::OtherRules) => self.insert(Solution::read(banker, bytes)?),
            table => get_or_solve(&self.quick, || table.map(NearPerfect::quick)).map(drop),
        }
    }

    /// Adopts a solution that was solved elsewhere, and shares it with all clones. It refuses one
    /// for other rules, and a best response.
    pub fn insert(&self, solution: Solution) -> Result<(), Error> {
        solution.banker().check_rules(&self.rules)?;
        solution.check_perfect()?;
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
