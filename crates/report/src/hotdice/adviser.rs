use std::sync::{Mutex, PoisonError};

use hotdice_core::{Preset, Rules, RulesBuilder};
use strategy::Options;
use strategy::hotdice::Solvers;

use super::advise::advise;
use super::{Advice, Question};
use crate::Error;

/// Tables are kept for this many tables of dice, the latest that were asked about.
const MOST_KEPT: usize = 8;

/// Answers questions under one set of rules, and solves each table only once.
#[derive(Debug)]
pub struct Adviser {
    rules: RulesBuilder,
    /// The rules for a question that names a die of *Kingdom Come*, where they are others.
    with_its_dice: Option<RulesBuilder>,
    /// The latest first.
    kept: Mutex<Vec<Solvers>>,
}

impl Adviser {
    /// Solves nothing yet. Each question brings its own dice.
    pub fn new(rules: Rules) -> Self {
        let kept = Mutex::new(vec![Solvers::new(rules.clone())]);
        Self { rules: rules.to_builder().fair_dice(), with_its_dice: None, kept }
    }

    /// The same, for when no rules were asked for: a question that names a die of *Kingdom Come*
    /// goes by that game's rules, as `adjust` leaves them.
    #[must_use]
    pub fn or_kingdom_come(self, adjust: impl FnOnce(RulesBuilder) -> RulesBuilder) -> Self {
        Self { with_its_dice: Some(adjust(Preset::KingdomCome.builder())), ..self }
    }

    /// Advises for the win where the scores are known, and otherwise for points.
    pub fn advise(&self, question: &Question, options: &Options) -> Result<Advice, Error> {
        let switched = self.with_its_dice.as_ref().filter(|_| question.dice.are_of_the_games());
        let rules = switched.unwrap_or(&self.rules).clone();
        // With no scores given, the player is taken to have opened.
        let rules = if question.me.is_some() { rules } else { rules.opening(0) };
        let rules = question.dice.seated(rules, 1 + question.opponents.len())?;
        let mut advice = advise(&self.solvers(rules)?, question, options)?;
        advice.rules = switched.map(|_| Preset::KingdomCome.name());
        Ok(advice)
    }

    fn solvers(&self, rules: RulesBuilder) -> Result<Solvers, Error> {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let solvers = match kept.iter().position(|it| it.rules().to_builder() == rules) {
            Some(index) => kept.remove(index),
            None => Solvers::new(rules.build().map_err(Error::question)?),
        };
        kept.insert(0, solvers.clone());
        kept.truncate(MOST_KEPT);
        Ok(solvers)
    }
}
