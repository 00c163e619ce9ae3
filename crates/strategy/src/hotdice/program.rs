//! The value of a roll, compiled to a short list of maxima and products.
//!
//! A roll is worth the mean, over its classes, of the best value on offer. What a sweep knows of
//! higher turn totals rules most keeps out, and classes left with the same ones merge.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::OnceLock;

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

/// Every node's program, for each thing that a sweep may know. Each list is compiled at first need.
#[derive(Debug)]
pub(super) struct Programs {
    rising: Vec<OnceLock<Vec<Program>>>,
    /// First for knowing nothing, and then by span.
    rising_for: [OnceLock<Vec<Program>>; SPANS.len() + 1],
    /// By span. Empty unless the goal is exact.
    room: Vec<OnceLock<Vec<Program>>>,
}

#[inline(always)]
fn compiled<'a>(
    list: &'a OnceLock<Vec<Program>>,
    graph: &TurnGraph,
    known: Known,
) -> &'a [Program] {
    list.get_or_init(|| graph.nodes().iter().map(|it| Program::compile(graph, it, known)).collect())
}

impl Programs {
    pub(super) fn new(graph: &TurnGraph, must_land: bool) -> Self {
        let bankable = graph.nodes().iter().take_while(|node| node.may_bank).count();
        Self {
            rising: (0..=bankable).map(|_| OnceLock::new()).collect(),
            rising_for: Default::default(),
            room: SPANS.iter().filter(|_| must_land).map(|_| OnceLock::new()).collect(),
        }
    }

    /// The nodes, from the first, at which a bank is allowed.
    pub(super) fn bankable(&self) -> usize {
        self.rising.len() - 1
    }

    /// By node, if more points are never worse and banking is best at so many nodes.
    #[inline(always)]
    pub(super) fn rising(&self, graph: &TurnGraph, banked: usize) -> &[Program] {
        compiled(&self.rising[banked], graph, Known::Rising { banked })
    }

    /// By node, if more points are no worse for so many steps, and the horizon is so many away.
    #[inline(always)]
    pub(super) fn uneven(&self, graph: &TurnGraph, rises_for: usize, room: usize) -> &[Program] {
        let wide_enough = SPANS.partition_point(|&span| span < room);
        if let Some(list) = self.room.get(wide_enough) {
            return compiled(list, graph, Known::Room(SPANS[wide_enough]));
        }
        let covered = SPANS.partition_point(|&span| span <= rises_for);
        let span = covered.checked_sub(1).map_or(0, |index| SPANS[index]);
        compiled(&self.rising_for[covered], graph, Known::RisingFor(span))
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
    /// For each two classes, the most steps that both can bank. They come with the most first.
    can_bank: Vec<u32>,
    /// For each two classes, the chance of all those before them; and then that of all.
    chance_before: Vec<f64>,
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

    /// Adds the mean of the best values to `base`. `values` starts at the current turn total. A
    /// class that can bank the steps `to_win`, if there are any, is worth 1 with no look at them.
    #[inline(always)]
    pub(super) fn run<S: Simd>(
        &self,
        simd: S,
        values: &[Row],
        base: Lanes<S>,
        to_win: Option<u32>,
    ) -> Lanes<S> {
        let (mut sums, mut won) = ([base, Lanes::splat(simd, 0.0)], 0.0);
        for (width, batch) in &self.0 {
            let first = to_win.map_or(0, |steps| {
                let winning = batch.can_bank.partition_point(|&most| most >= steps);
                won += batch.chance_before[winning];
                2 * winning
            });
            // Each constant gets its own unrolled copy of the loop.
            match *width {
                1 => batch.run(simd, (1, first), values, &mut sums),
                2 => batch.run(simd, (2, first), values, &mut sums),
                3 => batch.run(simd, (3, first), values, &mut sums),
                4 => batch.run(simd, (4, first), values, &mut sums),
                5 => batch.run(simd, (5, first), values, &mut sums),
                width => batch.run(simd, (width, first), values, &mut sums),
            }
        }
        sums[0] + (sums[1] + Lanes::splat(simd, won))
    }
}

impl Batch {
    fn new(mut classes: Vec<Class>) -> Self {
        classes.sort_by_key(|class| Reverse(class.can_bank));
        if let Some(odd_one) = classes.last().filter(|_| classes.len() % 2 == 1) {
            classes.push(Class { chance: 0.0, ..odd_one.clone() });
        }
        let (mut batch, mut so_far) = (Self::default(), 0.0);
        for [first, second] in classes.as_chunks().0 {
            batch.slots.extend(first.slots.iter().chain(&second.slots).map(|&slot| slot as u32));
            batch.chances.extend([first.chance, second.chance]);
            batch.can_bank.push(second.can_bank as u32);
            batch.chance_before.push(so_far);
            so_far += first.chance + second.chance;
        }
        batch.chance_before.push(so_far);
        batch
    }

    /// Runs the classes from the `first` on, each of which has `width` values.
    #[inline(always)]
    fn run<S: Simd>(
        &self,
        simd: S,
        (width, first): (usize, usize),
        values: &[Row],
        sums: &mut [Lanes<S>; 2],
    ) {
        let mut rest = &self.slots[first * width..];
        for chances in self.chances[first..].as_chunks::<2>().0 {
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
