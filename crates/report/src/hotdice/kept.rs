use std::sync::{Mutex, PoisonError};

use hotdice_core::RulesBuilder;
use strategy::hotdice::Solvers;

use crate::Error;

const MOST_KEPT: usize = 8;

/// The tables of the latest rules and dice that were asked about, so that each is solved once.
#[derive(Debug, Default)]
pub struct KeptSolvers(Mutex<Vec<Solvers>>);

impl KeptSolvers {
    /// Keeps these from the start.
    pub(crate) fn starting_with(solvers: Solvers) -> Self {
        Self(Mutex::new(vec![solvers]))
    }

    /// The tables of these rules, with whatever has been solved of them.
    pub fn of(&self, rules: RulesBuilder) -> Result<Solvers, Error> {
        let mut latest_first = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let solvers = match latest_first.iter().position(|it| it.rules().to_builder() == rules) {
            Some(index) => latest_first.remove(index),
            None => Solvers::new(rules.build().map_err(Error::question)?),
        };
        latest_first.insert(0, solvers.clone());
        latest_first.truncate(MOST_KEPT);
        Ok(solvers)
    }
}
