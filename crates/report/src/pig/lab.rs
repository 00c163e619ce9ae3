use std::collections::HashMap;
use std::sync::Arc;

use pig_core::Rules;
use play::Command;
use strategy::pig::{self, HoldTable, Level, Policy, Solvers};
use strategy::{Matchup, Options, Study, Tally, TurnOutcomes};

use crate::Error;
use crate::choice::{Choice, Chosen};
use crate::lab::{Graded, Lab, Slip, level};

/// Pig's part in the lab.
#[derive(Clone, Debug)]
pub struct PigLab {
    solvers: Solvers,
    tables: HashMap<String, HoldTable>,
}

impl PigLab {
    /// A lab that knows the built-in policies.
    pub fn new(rules: Rules) -> Self {
        Self { solvers: Solvers::new(rules), tables: HashMap::new() }
    }

    /// Adds a policy, such as one from a file, under this name.
    pub fn add(&mut self, name: &str, table: HoldTable) {
        self.tables.insert(name.into(), table);
    }

    fn rules(&self) -> Rules {
        self.solvers.rules()
    }
}

impl Lab for PigLab {
    type Policy = dyn Policy;

    fn check(&self, name: &str, _seats: usize) -> Result<(), Error> {
        if self.tables.contains_key(name) { Ok(()) } else { built_in(name).map(drop) }
    }

    fn policy(&self, name: &str, options: &Options) -> Result<Arc<dyn Policy>, Error> {
        match self.tables.get(name) {
            Some(table) => Ok(Arc::new(table.clone())),
            None => Ok(self.solvers.policy(built_in(name)?, options)?),
        }
    }

    fn turn(&self, policy: &Self::Policy, _: &Options) -> Graded<TurnOutcomes> {
        pig::turn_outcomes(self.rules(), policy)
    }

    fn versus(&self, [a, b]: [&Self::Policy; 2], options: &Options) -> Graded<Matchup> {
        pig::versus(self.rules(), a, b, options)
    }

    fn respond(&self, to: &Self::Policy, options: &Options) -> Graded<(Arc<dyn Policy>, Matchup)> {
        let response = pig::best_response(self.rules(), to, options)?;
        Ok((Arc::new(response.policy), response.matchup))
    }

    fn mistakes(
        &self,
        [a, b]: [&Self::Policy; 2],
        count: usize,
        options: &Options,
    ) -> Graded<Vec<Slip>> {
        let found = pig::mistakes(self.rules(), a, b, count, options)?;
        Ok(found
            .iter()
            .map(|at| {
                let [played, better] =
                    [at.played, at.better].map(|it| Chosen::Word(Command::from(it).to_string()));
                Slip::of(at, Choice { situation: Some(at.position.into()), played, better })
            })
            .collect())
    }

    fn simulate(&self, seats: &[&Self::Policy], study: Study, options: &Options) -> Graded<Tally> {
        let &[first, second] = seats else { return Err(strategy::Error::TwoPlayersOnly) };
        pig::simulate(self.rules(), [first, second], study, options)
    }
}

fn built_in(name: &str) -> Result<Level, Error> {
    level(name, ", or file:F.csv")
}
