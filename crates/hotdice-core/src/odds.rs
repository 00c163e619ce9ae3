//! Rolls as a solver sees them.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use dice_core::Dice;

use crate::scoring::{ScoreTable, handfuls};

/// What a keep does to a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Gain {
    /// Its points, in steps of [`Rules::step`](crate::Rules::step).
    pub steps: usize,
    /// The dice for the next roll: all of them after hot dice.
    pub dice_left: usize,
}

/// The scoring rolls of one number of dice that offer the same gains.
#[derive(Clone, Debug)]
pub struct RollClass {
    chance: f64,
    gains: Vec<Gain>,
    rolls: Vec<(Dice, f64)>,
}

impl RollClass {
    /// The chance of any roll of the class.
    #[inline]
    pub fn chance(&self) -> f64 {
        self.chance
    }

    /// The distinct gains on offer, ascending.
    #[inline]
    pub fn gains(&self) -> &[Gain] {
        &self.gains
    }

    /// Each roll of the class, with its own chance.
    pub fn rolls(&self) -> &[(Dice, f64)] {
        &self.rolls
    }
}

/// The chances of every roll under some rules, with rolls that offer the same gains merged.
#[derive(Clone, Debug)]
pub struct Odds {
    /// By number of dice.
    classes: Vec<Vec<RollClass>>,
    bust: Vec<f64>,
    best_gain: usize,
}

impl Odds {
    pub(crate) fn new(scores: &ScoreTable, all_dice: usize) -> Self {
        let mut merged = BTreeMap::<(usize, Vec<Gain>), Vec<Dice>>::new();
        for roll in handfuls(all_dice) {
            let gains = scores.keeps(roll).iter().map(|keep| Gain {
                steps: (keep.points() / scores.step()).try_into().unwrap_or(usize::MAX),
                dice_left: dice_after(all_dice, roll.len(), keep.dice().len()),
            });
            let mut gains: Vec<Gain> = gains.collect();
            gains.sort_unstable();
            gains.dedup();
            merged.entry((roll.len(), gains)).or_default().push(roll);
        }

        let mut odds = Self {
            classes: vec![Vec::new(); all_dice + 1],
            bust: vec![0.0; all_dice + 1],
            best_gain: 0,
        };
        for ((dice, gains), rolls) in merged {
            let share = |ways: u32| f64::from(ways) / f64::from(6_u32.pow(dice as u32));
            let chance = share(rolls.iter().map(|&roll| orderings(roll)).sum());
            let Some(best) = gains.last() else {
                odds.bust[dice] = chance;
                continue;
            };
            odds.best_gain = odds.best_gain.max(best.steps);
            let rolls = rolls.into_iter().map(|roll| (roll, share(orderings(roll)))).collect();
            odds.classes[dice].push(RollClass { chance, gains, rolls });
        }
        odds
    }

    /// The chance that a roll of this many dice busts; 0 for a number not in play.
    #[inline]
    pub fn bust(&self, dice: usize) -> f64 {
        self.bust.get(dice).copied().unwrap_or(0.0)
    }

    /// The classes of the scoring rolls of this many dice.
    #[doc(hidden)]
    #[inline]
    pub fn classes(&self, dice: usize) -> &[RollClass] {
        self.classes.get(dice).map_or(&[], Vec::as_slice)
    }

    /// The most steps that one keep can score.
    pub fn best_gain(&self) -> usize {
        self.best_gain
    }

    /// The mean, over a roll of this many dice, of the best `value` on offer. Values must not be
    /// negative, and a bust counts 0.
    #[doc(hidden)]
    #[inline]
    pub fn mean_of_best(&self, dice: usize, value: impl Fn(Gain) -> f64) -> f64 {
        let best = |class: &RollClass| {
            let values = class.gains.iter().map(|&gain| value(gain));
            values.fold(0.0, |best, value| if value > best { value } else { best })
        };
        self.classes(dice).iter().map(|class| class.chance * best(class)).sum()
    }
}

/// The dice for the next roll, once `kept` of `rolled` are set aside.
#[inline]
pub(crate) fn dice_after(all_dice: usize, rolled: usize, kept: usize) -> usize {
    if kept < rolled { rolled - kept } else { all_dice }
}

/// The number of orders in which these faces can fall.
fn orderings(dice: Dice) -> u32 {
    let factorial = |n: usize| (1..=n as u32).product::<u32>();
    dice.counts().iter().fold(factorial(dice.len()), |ways, &alike| ways / factorial(alike.into()))
}
