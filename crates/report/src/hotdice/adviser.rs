use hotdice_core::{Preset, Rules, RulesBuilder};
use strategy::Options;
use strategy::hotdice::Solvers;

use super::{Advice, KeptSolvers, Question};
use crate::Error;

/// Answers questions under one set of rules, and solves each table only once.
#[derive(Debug)]
pub struct Adviser {
    rules: RulesBuilder,
    /// The rules to use instead, for a question that names a die of *Kingdom Come*. `None` if the
    /// rules were chosen, and so always hold.
    with_its_dice: Option<RulesBuilder>,
    kept: KeptSolvers,
}

impl Adviser {
    /// Solves nothing yet. Each question brings its own dice.
    pub fn new(rules: Rules) -> Self {
        let kept = KeptSolvers::starting_with(Solvers::new(rules.clone()));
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
        let solvers = self.kept.of(question.rules(switched.unwrap_or(&self.rules).clone())?)?;
        let mut advice = Advice::of(&solvers, question, options)?;
        advice.rules = switched.map(|_| Preset::KingdomCome.name());
        Ok(advice)
    }
}
