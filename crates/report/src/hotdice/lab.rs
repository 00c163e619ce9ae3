use std::sync::Arc;

use hotdice_core::Rules;
use play::{Command, Table};
use strategy::hotdice::{self, Level, Policy, Solvers};
use strategy::{Matchup, Options, Study, Tally, TurnOutcomes};

use crate::Error;
use crate::choice::Choice;
use crate::lab::{Graded, Lab, Slip, level};

/// Hot Dice's part in the lab.
#[derive(Clone, Debug)]
pub struct HotDiceLab(Solvers);

impl HotDiceLab {
    /// A lab that knows the built-in policies.
    pub fn new(rules: Rules) -> Self {
        Self(Solvers::new(rules))
    }
}

impl Lab for HotDiceLab {
    type Policy = dyn Policy;

    fn check(&self, name: &str, seats: usize) -> Result<(), Error> {
        match level(name, "")? {
            Level::Perfect if seats > 2 => Err(strategy::Error::TwoPlayersOnly.into()),
            _ => Ok(()),
        }
    }

    fn policy(&self, name: &str, options: &Options) -> Result<Arc<dyn Policy>, Error> {
        Ok(self.0.policy(level(name, "")?, options)?)
    }

    fn turn(&self, policy: &Self::Policy, options: &Options) -> Graded<TurnOutcomes> {
        hotdice::turn_outcomes_with(self.0.rules(), policy, options)
    }

    fn versus(&self, [a, b]: [&Self::Policy; 2], options: &Options) -> Graded<Matchup> {
        hotdice::versus(self.0.rules(), a, b, options)
    }

    fn respond(&self, to: &Self::Policy, options: &Options) -> Graded<(Arc<dyn Policy>, Matchup)> {
        let response = hotdice::best_response(self.0.rules(), to, options)?;
        Ok((Arc::new(response.policy), response.matchup))
    }

    fn mistakes(
        &self,
        [a, b]: [&Self::Policy; 2],
        count: usize,
        options: &Options,
    ) -> Graded<Vec<Slip>> {
        let found = hotdice::mistakes(self.0.rules(), a, b, count, options)?;
        let slips = found.iter().map(|mistake| {
            let answer = |takes| if takes { Command::Piggyback } else { Command::Roll };
            let moves = mistake.takes_piggyback.map_or_else(
                || [mistake.played, mistake.better].map(Command::Move),
                |takes| [takes, !takes].map(answer),
            );
            Slip::of(mistake, Choice::at(&Table::HotDice(mistake.position.clone()), moves))
        });
        Ok(slips.collect())
    }

    fn simulate(&self, seats: &[&Self::Policy], study: Study, options: &Options) -> Graded<Tally> {
        hotdice::simulate(self.0.rules(), seats, study, options)
    }
}
