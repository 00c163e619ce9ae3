//! Hot Dice's part in the lab.

use std::sync::Arc;

use hotdice_core::{Game, Move, Rules};
use serde_json::Value;
use strategy::hotdice::{self, Level, Policy, Solvers};
use strategy::{Error, Matchup, Mistake, Options, Study, Tally, TurnOutcomes};

use crate::choice;
use crate::failure::Failure;
use crate::lab::{Lab, Mistakes, level};

pub(super) struct HotDiceLab(Solvers);

impl HotDiceLab {
    pub(super) fn new(rules: Rules) -> Self {
        Self(Solvers::new(rules))
    }
}

impl Lab for HotDiceLab {
    type Policy = dyn Policy;
    type Position = Game;
    type Move = Move;

    fn check(&self, name: &str, seats: usize) -> Result<(), Failure> {
        match level(name)? {
            Level::Perfect if seats > 2 => Err(Error::TwoPlayersOnly.into()),
            _ => Ok(()),
        }
    }

    fn policy(&self, name: &str, options: &Options) -> Result<Arc<dyn Policy>, Failure> {
        Ok(self.0.policy(level(name)?, options)?)
    }

    fn turn(&self, policy: &Self::Policy) -> Result<TurnOutcomes, Error> {
        hotdice::turn_outcomes(self.0.rules(), policy)
    }

    fn versus(&self, [a, b]: [&Self::Policy; 2], options: &Options) -> Result<Matchup, Error> {
        hotdice::versus(self.0.rules(), a, b, options)
    }

    fn respond(
        &self,
        to: &Self::Policy,
        options: &Options,
    ) -> Result<(Arc<dyn Policy>, Matchup), Error> {
        let response = hotdice::best_response(self.0.rules(), to, options)?;
        Ok((Arc::new(response.policy), response.matchup))
    }

    fn mistakes(
        &self,
        [a, b]: [&Self::Policy; 2],
        count: usize,
        options: &Options,
    ) -> Result<Mistakes<Self>, Error> {
        hotdice::mistakes(self.0.rules(), a, b, count, options)
    }

    fn simulate(
        &self,
        seats: &[&Self::Policy],
        study: Study,
        options: &Options,
    ) -> Result<Tally, Error> {
        hotdice::simulate(self.0.rules(), seats, study, options)
    }

    fn describe(mistake: &Mistake<Game, Move>) -> (String, Value) {
        let moves = [mistake.played, mistake.better].map(::play::Command::Move);
        let decision = mistake.position.decision();
        decision.map(|at| (at.to_string(), choice::in_hotdice(at, moves))).unwrap_or_default()
    }
}
