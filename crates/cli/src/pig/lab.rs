//! Pig's policies by name, and its part in the lab.

use std::path::Path;
use std::sync::Arc;

use hall_of_fame::Name;
use pig_core::{Move, Position, Rules};
use serde_json::Value;
use strategy::pig::{self, HoldTable, Level, Policy, Solvers};
use strategy::{Error, Matchup, Mistake, Options, Study, Tally, TurnOutcomes};

use crate::choice;
use crate::failure::Failure;
use crate::lab::{Lab, Mistakes, level};

/// The path in `file:PATH`.
pub(super) fn policy_file(name: &str) -> Option<&Path> {
    let (kind, path) = name.trim().split_once(':')?;
    kind.eq_ignore_ascii_case("file").then(|| Path::new(path))
}

pub(super) fn read_table(rules: Rules, path: &Path) -> Result<HoldTable, Failure> {
    pig::Solution::size(rules)?;
    let file = store::read_limited(path, HoldTable::MAX_FILE_BYTES)?;
    HoldTable::from_csv(rules, file).map_err(|error| Failure::in_file(path, error))
}

/// The seat's name leaves the folders out, since records are passed around.
pub(super) fn file_seat_name(path: &Path) -> Name {
    let file = text::excerpt(&path.file_name().unwrap_or_default().to_string_lossy());
    format!("file:{file}").parse().unwrap_or_default()
}

pub(super) struct PigLab(Solvers);

impl PigLab {
    pub(super) fn new(rules: Rules) -> Self {
        Self(Solvers::new(rules))
    }
}

impl Lab for PigLab {
    type Policy = dyn Policy;
    type Position = Position;
    type Move = Move;

    fn check(&self, name: &str, _seats: usize) -> Result<(), Failure> {
        if policy_file(name).is_some() { Ok(()) } else { level::<Level>(name).map(drop) }
    }

    fn policy(&self, name: &str, options: &Options) -> Result<Arc<dyn Policy>, Failure> {
        match policy_file(name) {
            Some(path) => Ok(Arc::new(read_table(self.0.rules(), path)?)),
            None => Ok(self.0.policy(level(name)?, options)?),
        }
    }

    fn turn(&self, policy: &Self::Policy) -> Result<TurnOutcomes, Error> {
        pig::turn_outcomes(self.0.rules(), policy)
    }

    fn versus(&self, [a, b]: [&Self::Policy; 2], options: &Options) -> Result<Matchup, Error> {
        pig::versus(self.0.rules(), a, b, options)
    }

    fn respond(
        &self,
        to: &Self::Policy,
        options: &Options,
    ) -> Result<(Arc<dyn Policy>, Matchup), Error> {
        let response = pig::best_response(self.0.rules(), to, options)?;
        Ok((Arc::new(response.policy), response.matchup))
    }

    fn mistakes(
        &self,
        [a, b]: [&Self::Policy; 2],
        count: usize,
        options: &Options,
    ) -> Result<Mistakes<Self>, Error> {
        pig::mistakes(self.0.rules(), a, b, count, options)
    }

    fn simulate(
        &self,
        seats: &[&Self::Policy],
        study: Study,
        options: &Options,
    ) -> Result<Tally, Error> {
        let seats: [&Self::Policy; 2] = seats.try_into().map_err(|_| Error::TwoPlayersOnly)?;
        pig::simulate(self.0.rules(), seats.map(|seat| seat as &dyn Policy), study, options)
    }

    fn describe(mistake: &Mistake<Position, Move>) -> (String, Value) {
        let (position, moves) = (mistake.position, [mistake.played.into(), mistake.better.into()]);
        (position.to_string(), choice::in_pig(position, moves))
    }
}
