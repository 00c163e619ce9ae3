//! The value of a roll, compiled to a short list of maxima and products.
//!
//! A roll is worth the mean, over its classes, of the best value on offer. What a sweep knows of
//! higher turn totals rules most keeps out, and classes left with the same ones merge.

use std::collections::BTreeMap;

use dice_core::Dice;
use fearless_simd::Simd;
use hotdice_core::{Gain, Odds};

use crate::solver::{Lanes, Row};

/// The values that a sweep holds for each turn total: the bank's, then the better of banking and
/// rolling for each number of dice.
pub(super) const SLOTS: usize = Dice::MAX + 1;
pub(super) const BANK: usize = 0;

/// What is known of all higher turn totals, which lets a program skip keeps that cannot be best.
#[derive(Clone, Copy)]
pub(super) enum Known {
    Nothing,
    /// More points are never worse, and with this many dice or fewer, banking is best.
    Rising {
        banks_with: usize,
    },
}

/// Classes with the same number of values to compare, two by two so that their sums overlap.
#[derive(Debug, Default)]
struct Batch {
    /// For each class in turn, its values' distances from the current turn total's first slot.
    slots: Vec<u32>,
    chances: Vec<f64>,
}

/// The scoring rolls of one number of dice: batches by their number of values.
#[derive(Debug)]
pub(super) struct Program(Vec<(usize, Batch)>);

impl Program {
    pub(super) fn compile(odds: &Odds, dice: usize, known: Known) -> Self {
        let mut merged = BTreeMap::<Vec<usize>, f64>::new();
        for class in odds.classes(dice) {
            *merged.entry(contenders(class.gains(), known)).or_default() += class.chance();
        }
        let mut batches = BTreeMap::<usize, Batch>::new();
        for (slots, chance) in merged {
            let batch = batches.entry(slots.len()).or_default();
            batch.slots.extend(slots.into_iter().map(|slot| slot as u32));
            batch.chances.push(chance);
        }
        for (&width, batch) in &mut batches {
            if batch.chances.len() % 2 == 1 {
                batch.slots.extend_from_within(..width);
                batch.chances.push(0.0);
            }
        }
        Self(batches.into_iter().collect())
    }

    /// Adds the mean of the best values to `base`. `values` starts at the current turn total.
    #[inline(always)]
    pub(super) fn run<S: Simd>(&self, simd: S, values: &[Row], base: Lanes<S>) -> Lanes<S> {
        let mut sums = [base, Lanes::splat(simd, 0.0)];
        for (width, batch) in &self.0 {
            // Each constant gets its own unrolled copy of the loop.
            match *width {
                1 => batch.run(simd, 1, values, &mut sums),
                2 => batch.run(simd, 2, values, &mut sums),
                3 => batch.run(simd, 3, values, &mut sums),
                4 => batch.run(simd, 4, values, &mut sums),
                5 => batch.run(simd, 5, values, &mut sums),
                width => batch.run(simd, width, values, &mut sums),
            }
        }
        sums[0] + sums[1]
    }
}

impl Batch {
    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, width: usize, values: &[Row], sums: &mut [Lanes<S>; 2]) {
        let mut rest = &self.slots[..];
        for chances in self.chances.as_chunks::<2>().0 {
            let (first, second);
            (first, rest) = rest.split_at(width);
            (second, rest) = rest.split_at(width);
            let mut best = [
                Lanes::load(simd, &values[first[0] as usize].0),
                Lanes::load(simd, &values[second[0] as usize].0),
            ];
            for index in 1..width {
                best[0] = best[0].max(Lanes::load(simd, &values[first[index] as usize].0));
                best[1] = best[1].max(Lanes::load(simd, &values[second[index] as usize].0));
            }
            sums[0] = best[0].mul_add(Lanes::splat(simd, chances[0]), sums[0]);
            sums[1] = best[1].mul_add(Lanes::splat(simd, chances[1]), sums[1]);
        }
    }
}

/// The slots of those gains that could be the best.
fn contenders(gains: &[Gain], known: Known) -> Vec<usize> {
    let Known::Rising { banks_with } = known else {
        return gains.iter().map(|gain| gain.steps * SLOTS + gain.dice_left).collect();
    };
    let column = |gain: &Gain| if gain.dice_left <= banks_with { BANK } else { gain.dice_left };
    let slot = |gain: &Gain| gain.steps * SLOTS + column(gain);
    // Having dice to roll is worth at least the bank, since the player may still bank.
    let beats = |a: &Gain, b: &Gain| {
        slot(a) != slot(b) && a.steps >= b.steps && (column(b) == column(a) || column(b) == BANK)
    };
    let unbeaten = gains.iter().filter(|gain| !gains.iter().any(|other| beats(other, gain)));
    let mut slots: Vec<usize> = unbeaten.map(slot).collect();
    slots.sort_unstable();
    slots.dedup();
    slots
}
