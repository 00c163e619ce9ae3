//! The chances of classes of rolls, for a different set of dice in each lane.
//!
//! A roll's chance is that of its first three dice, times that of its last three. A class holds
//! many rolls with one half in common, so its chance is a few products of sums, and classes share
//! sums.

use std::collections::{BTreeMap, HashMap};

use dice_core::Dice;
use fearless_simd::Simd;

use crate::solver::{Lanes, Row, Vector};

/// By place and then by side, from the 1 or the wild: the chance that it falls.
pub(super) type Sides = [[Row; 6]; Dice::MAX];

/// The ways that three dice can lie: each shows one of six sides, or is not in the roll.
const HALF: usize = 7 * 7 * 7;

/// Where both halves of a roll stand in the table of factors.
fn halves(roll: Dice) -> [u32; 2] {
    let mut halves = [0, HALF as u32];
    for (place, face) in roll.in_order() {
        halves[place / 3] += u32::from(face.max(1)) * 7_u32.pow(place as u32 % 3);
    }
    halves
}

/// The factors: the chance of every half of a roll, and then sums of those.
#[derive(Default)]
pub(super) struct Factors {
    sums: Vec<Vec<u32>>,
    places: HashMap<Vec<u32>, u32>,
}

impl Factors {
    /// The pairs of factors whose products add up to the chance of these rolls.
    pub(super) fn products_for(&mut self, rolls: impl Iterator<Item = Dice>) -> Vec<[u32; 2]> {
        let mut by_first = BTreeMap::<u32, Vec<u32>>::new();
        rolls.map(halves).for_each(|[first, last]| by_first.entry(first).or_default().push(last));
        let mut by_last = BTreeMap::<u32, Vec<u32>>::new();
        for (first, lasts) in by_first {
            by_last.entry(self.sum_of(lasts)).or_default().push(first);
        }
        by_last.into_iter().map(|(last, firsts)| [self.sum_of(firsts), last]).collect()
    }

    fn sum_of(&mut self, mut halves: Vec<u32>) -> u32 {
        if let [only] = halves[..] {
            return only;
        }
        halves.sort_unstable();
        *self.places.entry(halves).or_insert_with_key(|halves| {
            self.sums.push(halves.clone());
            (2 * HALF + self.sums.len() - 1) as u32
        })
    }

    /// Works out every factor for these dice.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(&self, simd: S, sides: &Sides, factors: &mut Vec<Row>) {
        factors.clear();
        for half in sides.chunks_exact(3) {
            let start = factors.len();
            factors.push(Lanes::splat(simd, 1.0).row());
            for die in half {
                let without_it = start..factors.len();
                for side in die {
                    for other in without_it.clone() {
                        let product = Lanes::of(simd, side) * Lanes::of(simd, &factors[other]);
                        factors.push(product.row());
                    }
                }
            }
        }
        for halves in &self.sums {
            let mut sum = Lanes::splat(simd, 0.0);
            for &half in halves {
                sum = sum + Lanes::of(simd, &factors[half as usize]);
            }
            factors.push(sum.row());
        }
    }
}

/// The sum of these products.
#[inline(always)]
pub(super) fn chance<S: Simd>(simd: S, products: &[[u32; 2]], factors: &[Row]) -> Lanes<S> {
    let mut sum = Lanes::splat(simd, 0.0);
    for &[first, last] in products {
        let first = Lanes::of(simd, &factors[first as usize]);
        sum = first.mul_add(Lanes::of(simd, &factors[last as usize]), sum);
    }
    sum
}
