use std::collections::HashMap;
use std::sync::Arc;

use hotdice_core::Game;
use play::Action;
use strategy::hotdice::{self, Level, NearPerfect, Policy, Solvers};
use strategy::{Matchup, Options, Study, Tally, Tournament, TurnOutcomes};

use crate::Error;
use crate::choice::Choice;
use crate::lab::{Graded, Lab, PolicyMistake, PolicyTheme, findings, level};

/// Hot Dice's part in the lab.
#[derive(Clone)]
pub struct HotDiceLab {
    pub(crate) solvers: Solvers,
    added: HashMap<String, Arc<dyn Policy>>,
    /// Whether the seats' dice leave `near-perfect` to go by points.
    falls_back: bool,
    /// The games from which matches are estimated, if they are not to be exact.
    pub sampling: Option<Study>,
}

impl HotDiceLab {
    /// A lab that knows the built-in policies, for a table of this many.
    pub fn new(solvers: Solvers, players: usize) -> Self {
        let game = Game::new(solvers.rules().clone(), players);
        let falls_back = game.is_ok_and(|game| NearPerfect::check_dice(&game).is_err());
        Self { solvers, added: HashMap::new(), falls_back, sampling: None }
    }

    /// What to tell someone who seats these policies, if any cannot play as it usually does.
    pub fn caveat(&self, names: &[String]) -> Option<&'static str> {
        let is_seated = names.iter().any(|name| name.parse() == Ok(Level::NearPerfect));
        (is_seated && self.falls_back)
            .then_some("the players' dice differ, so near-perfect goes by points, as expert does")
    }
}

impl Lab for HotDiceLab {
    type Policy = dyn Policy;

    const PERFECT: &'static str = "perfect";

    fn add(&mut self, name: &str, policy: Arc<dyn Policy>) {
        self.added.insert(name.into(), policy);
    }

    fn check(&self, name: &str, seats: usize) -> Result<(), Error> {
        if self.added.contains_key(name) {
            return Ok(());
        }
        match level(name, "")? {
            Level::Perfect if seats > 2 => Err(strategy::Error::TwoPlayersOnly.into()),
            _ => Ok(()),
        }
    }

    fn policy(&self, name: &str, options: &Options) -> Result<Arc<dyn Policy>, Error> {
        self.added.get(name).cloned().map_or_else(|| self.built_in(name, options), Ok)
    }

    fn built_in(&self, name: &str, options: &Options) -> Result<Arc<dyn Policy>, Error> {
        let level = match level(name, "")? {
            Level::NearPerfect if self.falls_back => Level::Expert,
            level => level,
        };
        Ok(self.solvers.policy(level, options)?)
    }

    fn lone_policy(&self, name: &str, options: &Options) -> Result<Arc<dyn Policy>, Error> {
        match name.parse() {
            Ok(Level::Perfect | Level::NearPerfect) if !self.added.contains_key(name) => {
                Ok(Arc::new(self.solvers.alone(options)?.clone()))
            }
            _ => self.policy(name, options),
        }
    }

    fn has_fixed_turns(&self) -> bool {
        self.solvers.rules().turns().is_some()
    }

    fn turn(&self, policy: &Self::Policy, options: &Options) -> Graded<TurnOutcomes> {
        hotdice::turn_outcomes(self.solvers.rules(), policy, options)
    }

    fn most_counted(&self) -> Option<i64> {
        let rules = self.solvers.rules();
        (!rules.dice_of(0).is_fair()).then(|| rules.goal())
    }

    fn versus(&self, [a, b]: [&Self::Policy; 2], options: &Options) -> Graded<Matchup> {
        match self.sampling {
            Some(study) => hotdice::sampled_versus(self.solvers.rules(), [a, b], study, options),
            None => hotdice::versus(self.solvers.rules(), a, b, options),
        }
    }

    fn respond(&self, to: &Self::Policy, options: &Options) -> Graded<(Arc<dyn Policy>, Matchup)> {
        let response = hotdice::best_response(self.solvers.rules(), to, options)?;
        Ok((Arc::new(response.policy), response.matchup))
    }

    fn mistakes(
        &self,
        [a, b]: [&Self::Policy; 2],
        count: usize,
        options: &Options,
    ) -> Graded<(Vec<PolicyMistake>, Vec<PolicyTheme>)> {
        Ok(findings(hotdice::diagnose(self.solvers.rules(), a, b, count, options)?, |mistake| {
            let answer = |takes: bool| takes.then_some(Action::Piggyback);
            let moves = mistake.takes_piggyback.map_or_else(
                || [mistake.played, mistake.better].map(Action::Move).map(Some),
                |takes| [takes, !takes].map(answer),
            );
            Some(Choice::at(&play::Game::HotDice(mistake.position.clone()), moves))
        }))
    }

    fn tournament(&self, entries: &[&Self::Policy], options: &Options) -> Graded<Tournament> {
        match self.sampling {
            Some(study) => hotdice::sampled_tournament(&self.solvers, entries, study, options),
            None => hotdice::tournament(&self.solvers, entries, options),
        }
    }

    fn simulate(&self, seats: &[&Self::Policy], study: Study, options: &Options) -> Graded<Tally> {
        hotdice::simulate(self.solvers.rules(), seats, study, options)
    }
}
