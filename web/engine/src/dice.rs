//! Dice by name, and the best six of a collection.

use hotdice_core::Die;
use play::Objective;
use serde::Serialize;
use strategy::Options;

use crate::refusal::Result;
use crate::rules::{self, Answers};

const SETS_SHOWN: usize = 5;

/// The best sets, best first. They are always proved best, since the page drops a search that is
/// stopped.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct BestSets {
    sets: Vec<BestSet>,
    /// The different sets that the dice can make.
    possible: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct BestSet {
    dice: Vec<String>,
    /// The expected points of a turn.
    points: String,
}

pub(crate) fn named(names: &[String]) -> Result<Vec<Die>> {
    names.iter().map(|name| Ok(name.parse()?)).collect()
}

pub(crate) fn names(dice: &[Die]) -> Vec<String> {
    dice.iter().map(|die| die.name().into()).collect()
}

pub(crate) fn best(rules: &Answers, owned: &[String], options: &Options) -> Result<BestSets> {
    let rules = rules::builder(rules)?.build()?;
    let best = strategy::hotdice::best_dice(&rules, &named(owned)?, SETS_SHOWN, options)?;
    let sets = best.sets.iter().map(|set| BestSet {
        dice: names(&set.dice),
        points: Objective::Points.show(set.expected_turn),
    });
    Ok(BestSets { sets: sets.collect(), possible: best.possible })
}
