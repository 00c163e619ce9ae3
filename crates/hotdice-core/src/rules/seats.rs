//! Each seat's dice.

use std::sync::Arc;

use super::compiled::{Compiled, Rules};
use crate::settings::MOST_WEIGHTED_STEPS;
use crate::turn::Scoring;
use crate::{DiceSet, Die, RulesBuilder, RulesError, TurnGraph};

impl Compiled {
    fn new(settings: RulesBuilder) -> Self {
        let (fair, scoring) = (vec![Die::FAIR; settings.dice], Scoring::new(settings));
        let graph = Arc::new(TurnGraph::new(&scoring, &fair));
        Self { scoring, fair_dice: DiceSet::new(fair, graph, 0), seats: Vec::new() }
    }

    /// The most steps that a player can need: from the lowest score to the goal, or for a first
    /// bank if that is more.
    fn most_needed(&self) -> usize {
        let floor = self.scoring.settings.floor();
        let points = (self.scoring.settings.goal - floor).max(self.scoring.flow.least_bank[0]);
        points.unsigned_abs().div_ceil(self.scoring.step().unsigned_abs()) as usize
    }

    /// Refuses rules that only fair dice can play.
    fn check_takes_weighted_dice(&self) -> Result<(), RulesError> {
        match self.most_needed() {
            _ if self.scoring.flow.piggyback => Err(RulesError::WeightedPiggyback),
            0..=MOST_WEIGHTED_STEPS => Ok(()),
            _ => Err(RulesError::WeightedTooLong(self.scoring.step())),
        }
    }

    /// A set of these dice, filled up with fair ones. If an earlier set rolls alike, the two share
    /// their turn graph and their tables.
    fn set_of(&self, named: &[Die]) -> Result<DiceSet, RulesError> {
        let (most, mut dice) = (self.scoring.settings.dice, named.to_vec());
        if dice.len() > most {
            return Err(RulesError::TooManyDice { given: dice.len(), most });
        }
        dice.resize(most, Die::FAIR);
        let mut known = self.seats.iter().chain([&self.fair_dice]);
        known.find_map(|set| set.renamed(&dice)).map(Ok).unwrap_or_else(|| {
            self.check_takes_weighted_dice()?;
            let graph = Arc::new(TurnGraph::new(&self.scoring, &dice));
            Ok(DiceSet::new(dice, graph, self.most_needed()))
        })
    }
}

impl Rules {
    pub(super) fn with_fair_dice(settings: RulesBuilder) -> Self {
        Self(Arc::new(Compiled::new(settings)))
    }

    pub(super) fn with_seat_dice(settings: RulesBuilder) -> Result<Self, RulesError> {
        let mut rules = Compiled::new(settings);
        for named in &rules.scoring.settings.seat_dice {
            rules.seats.push(rules.set_of(named)?);
        }
        Ok(Self(Arc::new(rules)))
    }

    /// The dice of this seat, from 0.
    #[inline]
    pub fn dice_of(&self, seat: usize) -> &DiceSet {
        self.0.seats.get(seat).unwrap_or(&self.0.fair_dice)
    }

    /// The dice of any seat that has none of its own.
    #[inline]
    pub fn fair_dice(&self) -> &DiceSet {
        &self.0.fair_dice
    }

    /// The dice that were named for this seat, without the fair ones that fill the set.
    pub fn named_dice(&self, seat: usize) -> &[Die] {
        self.settings().seat_dice.get(seat).map_or(&[], Vec::as_slice)
    }

    /// Whether any seat has named dice, even fair ones.
    pub fn names_dice(&self) -> bool {
        !self.0.seats.is_empty()
    }

    /// These rules, with a step that suits any set of these dice. A wild can make it finer.
    #[doc(hidden)]
    pub fn for_trials(&self, dice: &[Die]) -> Result<Self, RulesError> {
        let wild = dice.iter().find(|die| die.is_wild()).cloned();
        Self::with_seat_dice(self.to_builder().fair_dice().seat_dice(0, wild))
    }

    /// A set of dice to try out, under rules from [`for_trials`](Self::for_trials). Unlike a
    /// seat's, it is not checked for whether games with it would end.
    #[doc(hidden)]
    pub fn trial_set(&self, dice: &[Die]) -> Result<DiceSet, RulesError> {
        self.0.check_takes_weighted_dice()?;
        self.0.set_of(dice)
    }
}
