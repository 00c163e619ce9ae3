use std::collections::HashMap;
use std::sync::Arc;

use pig_core::{Move, Rules};
use play::{Action, Game};
use strategy::pig::{self, Level, Policy, Solvers};
use strategy::{Matchup, Options, Study, Tally, Tournament, TurnOutcomes};

use crate::Error;
use crate::choice::Choice;
use crate::lab::{Graded, Lab, PolicyMistake, PolicyTheme, findings, level};

/// Pig's part in the lab.
#[derive(Clone)]
pub struct PigLab {
    pub(crate) solvers: Solvers,
    added: HashMap<String, Arc<dyn Policy>>,
}

impl PigLab {
    /// A lab that knows the built-in policies.
    pub fn new(solvers: Solvers) -> Self {
        Self { solvers, added: HashMap::new() }
    }

    fn rules(&self) -> Rules {
        self.solvers.rules()
    }
}

impl Lab for PigLab {
    type Policy = dyn Policy;

    const PERFECT: &'static str = "optimal";

    fn add(&mut self, name: &str, policy: Arc<dyn Policy>) {
        self.added.insert(name.into(), policy);
    }

    fn check(&self, name: &str, _seats: usize) -> Result<(), Error> {
        if self.added.contains_key(name) { Ok(()) } else { pig_level(name).map(drop) }
    }

    fn built_in(&self, name: &str, options: &Options) -> Result<Arc<dyn Policy>, Error> {
        Ok(self.solvers.policy(pig_level(name)?, options)?)
    }

    fn policy(&self, name: &str, options: &Options) -> Result<Arc<dyn Policy>, Error> {
        self.added.get(name).cloned().map_or_else(|| self.built_in(name, options), Ok)
    }

    fn lone_policy(&self, name: &str, options: &Options) -> Result<Arc<dyn Policy>, Error> {
        match name.parse() {
            Ok(Level::Optimal) if !self.added.contains_key(name) => {
                Ok(Arc::new(self.solvers.alone(options)?.clone()))
            }
            _ => self.policy(name, options),
        }
    }

    fn turn(&self, policy: &Self::Policy, _: &Options) -> Graded<TurnOutcomes> {
        pig::turn_outcomes(self.rules(), policy)
    }

    fn mean_turns(&self, policy: &Self::Policy) -> Option<f64> {
        pig::mean_turns(self.rules(), policy).ok()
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
    ) -> Graded<(Vec<PolicyMistake>, Vec<PolicyTheme>)> {
        Ok(findings(pig::diagnose(self.rules(), a, b, count, options)?, |at| {
            let moves = [at.played, at.better].map(|it| (it == Move::Hold).then_some(Action::Hold));
            Some(Choice::at(&Game::Pig(pig_core::Game::from_position(at.position, 0).ok()?), moves))
        }))
    }

    fn tournament(&self, entries: &[&Self::Policy], options: &Options) -> Graded<Tournament> {
        pig::tournament(&self.solvers, entries, options)
    }

    fn simulate(&self, seats: &[&Self::Policy], study: Study, options: &Options) -> Graded<Tally> {
        pig::simulate_table(self.rules(), seats, study, options)
    }
}

fn pig_level(name: &str) -> Result<Level, Error> {
    level(name, ", a policy file or a card")
}
