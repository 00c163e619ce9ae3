//! The value of a roll, compiled to a short list of maxima and products.
//!
//! A roll is worth the mean, over its classes, of the best value on offer. What a sweep knows of
//! higher turn totals rules most keeps out, and classes left with the same ones merge.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use fearless_simd::prelude::*;
use hotdice_core::{Node, TurnGraph};

use super::known::Known;
use super::slots::slots_per_total;
use crate::solver::{Row, Vector};

/// Every node's program, for each state of knowledge. Each is compiled on first use.
#[derive(Debug)]
pub(crate) struct Programs(Vec<OnceLock<Box<[OnceLock<Program>]>>>);

/// The programs for one state of knowledge.
pub(crate) struct ProgramsKnowing<'a> {
    known: Known,
    by_node: &'a [OnceLock<Program>],
}

impl Programs {
    pub(crate) fn new(graph: &TurnGraph) -> Self {
        Self((0..Known::count(graph)).map(|_| OnceLock::new()).collect())
    }

    #[inline(always)]
    pub(crate) fn knowing(&self, graph: &TurnGraph, known: Known) -> ProgramsKnowing<'_> {
        let (known, number) = known.rounded();
        let uncompiled = || graph.nodes().iter().map(|_| OnceLock::new()).collect();
        ProgramsKnowing { known, by_node: self.0[number].get_or_init(uncompiled) }
    }
}

impl ProgramsKnowing<'_> {
    #[inline(always)]
    pub(crate) fn of(&self, graph: &TurnGraph, node: usize) -> &Program {
        self.by_node[node].get_or_init(|| Program::compile(graph, &graph.nodes()[node], self.known))
    }
}

/// Rolls whose best keep is among the same slots.
#[derive(Clone)]
struct Class {
    slots: Vec<usize>,
    chance: f64,
    /// The most steps that it can bank.
    can_bank: usize,
}

/// Classes with the same number of values to compare, two by two so that their sums overlap.
#[derive(Debug, Default)]
struct Batch {
    /// For each class in turn, its values' distances from the current turn total's first slot.
    slots: Vec<u32>,
    chances: Vec<f64>,
    /// The classes come with those that can bank the most first, so those are a prefix.
    prefixes: Vec<Prefix>,
}

/// The classes of a batch, from the first, that can bank at least so many steps.
#[derive(Clone, Copy, Debug, Default)]
struct Prefix {
    steps: usize,
    classes: usize,
    chance: f64,
}

/// The scoring rolls of one node: batches by their number of values.
#[derive(Debug)]
pub(crate) struct Program(Vec<(usize, Batch)>);

impl Program {
    fn compile(graph: &TurnGraph, node: &Node, known: Known) -> Self {
        let (mut merged, mut slots) = (BTreeMap::<Vec<usize>, f64>::new(), Vec::new());
        for class in &node.classes {
            known.contenders(graph, &class.gains, &mut slots);
            match merged.get_mut(&slots) {
                Some(chance) => *chance += class.chance,
                None => drop(merged.insert(slots.clone(), class.chance)),
            }
        }
        let mut by_width = BTreeMap::<usize, Vec<Class>>::new();
        for (slots, chance) in merged {
            let width = slots_per_total(graph);
            let may_bank = |slot: &&usize| {
                (*slot % width).checked_sub(1).is_none_or(|node| graph.nodes()[node].may_bank)
            };
            let can_bank = slots.iter().rfind(may_bank).map_or(0, |slot| slot / width);
            by_width.entry(slots.len()).or_default().push(Class { slots, chance, can_bank });
        }
        Self(by_width.into_iter().map(|(width, classes)| (width, Batch::new(classes))).collect())
    }

    /// Adds the mean of the best values to `base`. `values` starts at the current turn total. If
    /// banking `to_win` more steps is a sure win, classes that can do so count as 1 without a
    /// lookup.
    #[inline(always)]
    pub(crate) fn run<S: Simd, V: Vector<S>>(
        &self,
        simd: S,
        values: &[Row],
        base: V,
        to_win: usize,
    ) -> V {
        let (mut sum, mut won) = (base, 0.0);
        for (width, batch) in &self.0 {
            let winning = batch.prefixes.iter().take_while(|prefix| prefix.steps >= to_win).last();
            let Prefix { classes: first, chance, .. } = winning.copied().unwrap_or_default();
            won += chance;
            // Each constant gets its own unrolled copy of the loop.
            sum = match *width {
                1 if V::LEN == 2 => batch.run_singles::<_, _, 4>(simd, first, values, sum),
                1 if S::f64s::LEN > 2 => batch.run_singles::<_, _, 2>(simd, first, values, sum),
                1 => batch.run(simd, (1, first), values, sum),
                2 => batch.run(simd, (2, first), values, sum),
                3 => batch.run(simd, (3, first), values, sum),
                4 => batch.run(simd, (4, first), values, sum),
                width => batch.run(simd, (width, first), values, sum),
            };
        }
        sum + V::splat(simd, won)
    }
}

impl Batch {
    fn new(mut classes: Vec<Class>) -> Self {
        classes.sort_by_key(|class| Reverse(class.can_bank));
        if let Some(odd_one) = classes.last().filter(|_| classes.len() % 2 == 1) {
            classes.push(Class { chance: 0.0, ..odd_one.clone() });
        }
        let mut batch = Self::default();
        for [first, second] in classes.as_chunks().0 {
            batch.slots.extend(first.slots.iter().chain(&second.slots).map(|&slot| slot as u32));
            batch.chances.extend([first.chance, second.chance]);
            let before = batch.prefixes.last().map_or(0.0, |prefix| prefix.chance);
            batch.prefixes.pop_if(|prefix| prefix.steps == second.can_bank);
            let chance = before + first.chance + second.chance;
            batch.prefixes.push(Prefix {
                steps: second.can_bank,
                classes: batch.chances.len(),
                chance,
            });
        }
        batch
    }

    /// Adds to `sum` the classes from the `first` on, each of which has `width` values.
    #[inline(always)]
    fn run<S: Simd, V: Vector<S>>(
        &self,
        simd: S,
        (width, first): (usize, usize),
        values: &[Row],
        mut sum: V,
    ) -> V {
        let chances = self.chances[first..].as_chunks::<2>().0;
        for (slots, chances) in self.slots[first * width..].chunks_exact(2 * width).zip(chances) {
            let (one, other) = slots.split_at(width);
            // Only the last addition waits for the sum so far, and one sum fits in AVX2's
            // registers.
            let one = best_of::<S, V>(simd, values, one) * V::splat(simd, chances[0]);
            sum =
                sum + best_of::<S, V>(simd, values, other).mul_add(V::splat(simd, chances[1]), one);
        }
        sum
    }

    /// The same for classes with one value, which most have. They need no maximum, so there are
    /// enough registers for several independent sums.
    #[inline(always)]
    fn run_singles<S: Simd, V: Vector<S>, const SUMS: usize>(
        &self,
        simd: S,
        first: usize,
        values: &[Row],
        sum: V,
    ) -> V {
        let mut sums = [V::splat(simd, 0.0); SUMS];
        sums[0] = sum;
        let (slots, last_slots) = self.slots[first..].as_chunks::<SUMS>();
        let (chances, last_chances) = self.chances[first..].as_chunks::<SUMS>();
        for (slots, chances) in slots.iter().zip(chances) {
            add_each(simd, values, slots, chances, &mut sums);
        }
        // The classes are an even number, so two at most are left.
        if SUMS > 2
            && let (Some(slots), Some(chances)) = (last_slots.get(..2), last_chances.get(..2))
        {
            add_each(simd, values, slots, chances, &mut sums);
        }
        let mut total = sums[0];
        for &sum in &sums[1..] {
            total = total + sum;
        }
        total
    }
}

/// Adds to each sum one class of one value.
#[inline(always)]
fn add_each<S: Simd, V: Vector<S>>(
    simd: S,
    values: &[Row],
    slots: &[u32],
    chances: &[f64],
    sums: &mut [V],
) {
    for side in 0..slots.len() {
        let value = V::of(simd, &values[slots[side] as usize]);
        sums[side] = value.mul_add(V::splat(simd, chances[side]), sums[side]);
    }
}

#[inline(always)]
fn best_of<S: Simd, V: Vector<S>>(simd: S, values: &[Row], slots: &[u32]) -> V {
    let mut best = V::of(simd, &values[slots[0] as usize]);
    for &slot in &slots[1..] {
        best = best.max(V::of(simd, &values[slot as usize]));
    }
    best
}
