//! The value of a roll, compiled to a short list of maxima and products.
//!
//! A roll is worth the mean, over its classes, of the best value on offer. What a sweep knows of
//! higher turn totals rules most keeps out, and classes left with the same ones merge.

use std::collections::BTreeMap;

use fearless_simd::Simd;
use hotdice_core::{Gain, Node, TurnGraph};

use crate::solver::{Lanes, Row};

/// A sweep holds some values for each turn total, in *slots*. The first is the bank's.
pub(super) const BANK: usize = 0;

/// The slot with the better of banking and rolling at a node.
#[inline(always)]
pub(super) const fn slot(node: usize) -> usize {
    node + 1
}

pub(super) fn slots_per_total(graph: &TurnGraph) -> usize {
    slot(graph.nodes().len())
}

/// The distances, in steps, for which programs are compiled where a fact holds only so far.
const SPANS: [usize; 8] = [4, 8, 12, 16, 24, 32, 48, 64];

/// What is known of the higher turn totals, which lets a program skip keeps that cannot be best.
#[derive(Clone, Copy)]
enum Known {
    /// More points are never worse, and banking is best at this many nodes, from the first.
    Rising { banked: usize },
    /// More points are never worse, up to this many steps on.
    RisingFor(usize),
    /// A keep of more steps than this passes an exact goal.
    Room(usize),
}

/// Every node's program, for each thing that a sweep may know.
#[derive(Debug)]
pub(super) struct Programs {
    rising: Vec<Vec<Program>>,
    /// First for knowing nothing, and then by span.
    rising_for: Vec<Vec<Program>>,
    /// By span. Empty unless the goal is exact.
    room: Vec<Vec<Program>>,
}

impl Programs {
    pub(super) fn compile(graph: &TurnGraph, must_land: bool) -> Self {
        let nodes = graph.nodes();
        let compile = |known| nodes.iter().map(|it| Program::compile(graph, it, known)).collect();
        let bankable = nodes.iter().take_while(|node| node.may_bank).count();
        Self {
            rising: (0..=bankable).map(|banked| compile(Known::Rising { banked })).collect(),
            rising_for: [0].into_iter().chain(SPANS).map(Known::RisingFor).map(compile).collect(),
            room: SPANS.into_iter().filter(|_| must_land).map(Known::Room).map(compile).collect(),
        }
    }

    /// The nodes, from the first, at which a bank is allowed.
    pub(super) fn bankable(&self) -> usize {
        self.rising.len() - 1
    }

    /// By node, if more points are never worse and banking is best at so many nodes.
    #[inline(always)]
    pub(super) fn rising(&self, banked: usize) -> &[Program] {
        &self.rising[banked]
    }

    /// By node, if more points are no worse for so many steps, and the horizon is so many away.
    #[inline(always)]
    pub(super) fn uneven(&self, rises_for: usize, room: usize) -> &[Program] {
        let short = self.room.get(SPANS.partition_point(|&span| span < room));
        short.unwrap_or(&self.rising_for[SPANS.partition_point(|&span| span <= rises_for)])
    }
}

/// Classes with the same number of values to compare, two by two so that their sums overlap.
#[derive(Debug, Default)]
struct Batch {
    /// For each class in turn, its values' distances from the current turn total's first slot.
    slots: Vec<u32>,
    chances: Vec<f64>,
}

/// The scoring rolls of one node: batches by their number of values.
#[derive(Debug)]
pub(super) struct Program(Vec<(usize, Batch)>);

impl Program {
    fn compile(graph: &TurnGraph, node: &Node, known: Known) -> Self {
        let mut merged = BTreeMap::<Vec<usize>, f64>::new();
        for class in &node.classes {
            *merged.entry(contenders(graph, &class.gains, known)).or_default() += class.chance;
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
fn contenders(graph: &TurnGraph, gains: &[Gain], known: Known) -> Vec<usize> {
    let width = slots_per_total(graph);
    let (banked, rises_for, room) = match known {
        Known::Rising { banked } => (banked, usize::MAX, usize::MAX),
        Known::RisingFor(steps) => (0, steps, usize::MAX),
        Known::Room(steps) => (0, 0, steps),
    };
    let gains = &gains[..gains.partition_point(|gain| gain.steps <= room)];
    if gains.is_empty() {
        // Every bank past an exact goal holds the worth of a bust.
        return vec![(room + 1) * width + BANK];
    }
    let column = |gain: &Gain| if gain.node < banked { BANK } else { slot(gain.node) };
    let slot = |gain: &Gain| gain.steps * width + column(gain);
    // Having dice to roll is worth at least the bank, wherever the player may still bank.
    let is_no_worse = |a: &Gain, b: &Gain| {
        column(b) == column(a) || column(b) == BANK && graph.nodes()[a.node].may_bank
    };
    let beats = |a: &Gain, b: &Gain| {
        slot(a) != slot(b) && (b.steps..=rises_for).contains(&a.steps) && is_no_worse(a, b)
    };
    let unbeaten = gains.iter().filter(|gain| !gains.iter().any(|other| beats(other, gain)));
    let mut slots: Vec<usize> = unbeaten.map(slot).collect();
    slots.sort_unstable();
    slots.dedup();
    slots
}
