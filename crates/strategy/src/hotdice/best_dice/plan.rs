//! A turn's expected steps, for a different set of dice in each lane.
//!
//! The classes and the keeps depend only on which dice are wild, so one plan serves every set with
//! as many wilds and jokers. A set changes only the chances.

use fearless_simd::Simd;
use hotdice_core::{Die, Gain, Node, Rules};

use super::chances::{Factors, Sides, chance};
use crate::Error;
use crate::solver::{Lanes, Row, Vector};

/// One node's classes. Each is a run of `products` for its chance, and a run of `slots`.
#[derive(Default)]
struct Classes {
    may_bank: bool,
    /// For each class, the lengths of those two runs.
    runs: Vec<[u16; 2]>,
    products: Vec<[u32; 2]>,
    /// Where each gain's value stands, counted from the start of the current turn total's.
    slots: Vec<u32>,
}

pub(super) struct Plan {
    nodes: Vec<Classes>,
    factors: Factors,
    /// The turn total from which a bank counts for the goal.
    rows: usize,
    goal: f64,
    least_bank: usize,
    /// The turn totals and nodes that a turn can reach, the highest totals first.
    whole_turn: Vec<(usize, usize)>,
    /// The same, for a turn that stops at hot dice.
    first_dice: Vec<(usize, usize)>,
}

/// Space that one thread reuses from batch to batch.
#[derive(Default)]
pub(super) struct Scratch {
    factors: Vec<Row>,
    /// By node, and then by class.
    chances: Vec<Vec<Row>>,
    /// By turn total, and then by node.
    values: Vec<Row>,
}

/// The turn totals and nodes that a turn can reach, the highest totals first. It ends at `rows`.
fn reachable(nodes: &[Node], rows: usize, rolls_hot_dice: bool) -> Vec<(usize, usize)> {
    let distinct_gains = |node: &Node| {
        let mut gains = Vec::from_iter(node.classes.iter().flat_map(|it| it.gains.iter().copied()));
        gains.sort_unstable();
        gains.dedup();
        gains
    };
    let (gains, start) = (Vec::from_iter(nodes.iter().map(distinct_gains)), nodes.len() - 1);
    let mut reached = vec![vec![false; nodes.len()]; 2 * rows];
    reached[0][start] = true;
    for (total, node) in (0..rows).flat_map(|total| (0..=start).map(move |node| (total, node))) {
        if reached[total][node] && (node != start || total == 0 || rolls_hot_dice) {
            gains[node]
                .iter()
                .for_each(|gain| reached[total + gain.steps.min(rows)][gain.node] = true);
        }
    }
    let all = (0..2 * rows).rev().flat_map(|total| (0..=start).map(move |node| (total, node)));
    all.filter(|&(total, node)| reached[total][node]).collect()
}

impl Plan {
    /// For sets whose first `wilds` dice are wild, and of those the first `jokers` are jokers.
    pub(super) fn new(rules: &Rules, wilds: usize, jokers: usize) -> Result<Self, Error> {
        // Any dice will do that all differ, and can show every face.
        let stand_in = |place: usize| {
            let die = Die::new([1, 1, 1, 1, 1, 2 + place as u32]).unwrap_or(Die::FAIR);
            match place {
                _ if place < jokers => die.with_joker(),
                _ if place < wilds => die.with_wild(),
                _ => die,
            }
        };
        let dice = rules.trial_set(&Vec::from_iter((0..rules.dice()).map(stand_in)))?;
        let (nodes, mut factors) = (dice.graph().nodes(), Factors::default());
        let least_bank = rules.steps(rules.least_bank(true));
        let rows = rules.steps(rules.goal()).max(least_bank);
        let slot = |gain: &Gain| (gain.steps.min(rows) * nodes.len() + gain.node) as u32;
        let classes_of = |node: &Node| {
            let mut classes = Classes { may_bank: node.may_bank, ..Classes::default() };
            let mut all = Vec::from_iter(node.classes.iter().map(|class| {
                (factors.products_for(class.rolls.iter().map(|&(roll, _)| roll)), &class.gains)
            }));
            // Loops of the same length side by side are easier for a processor to predict.
            all.sort_by_key(|(products, gains)| (gains.len(), products.len()));
            for (products, gains) in all {
                classes.runs.push([products.len() as u16, gains.len() as u16]);
                classes.products.extend(products);
                classes.slots.extend(gains.iter().map(slot));
            }
            classes
        };
        Ok(Self {
            nodes: nodes.iter().map(classes_of).collect(),
            factors,
            rows,
            goal: rules.goal() as f64 / rules.step() as f64,
            least_bank,
            whole_turn: reachable(nodes, rows, true),
            first_dice: reachable(nodes, rows, false),
        })
    }

    /// Each set's expected steps. Given a `bar`, it values hot dice at the most that they could be
    /// worth to a set that just reaches the bar. That is much less work.
    #[inline(always)]
    pub(super) fn value<S: Simd>(
        &self,
        simd: S,
        sides: &Sides,
        bar: Option<f64>,
        Scratch { factors, chances, values }: &mut Scratch,
    ) -> Row {
        let (width, start) = (self.nodes.len(), self.nodes.len() - 1);
        self.factors.fill(simd, sides, factors);
        chances.resize(width, Vec::new());
        for (node, chances) in self.nodes.iter().zip(chances.iter_mut()) {
            node.fill_chances(simd, factors, chances);
        }
        values.resize(2 * self.rows * width, Row::default());
        let goal = Lanes::splat(simd, self.goal);
        let hot_at_goal = goal * self.nodes[start].safety(simd, &chances[start], width);
        for &(total, index) in if bar.is_some() { &self.first_dice } else { &self.whole_turn } {
            let (node, values) = (&self.nodes[index], &mut values[total * width..]);
            let value = match bar {
                Some(bar) if index == start && total > 0 => {
                    Lanes::splat(simd, bar + (total + self.least_bank - 1) as f64).min(goal)
                }
                _ if total >= self.rows => {
                    if index == start {
                        hot_at_goal
                    } else {
                        goal
                    }
                }
                _ if total >= self.least_bank && node.may_bank => {
                    let bank = Lanes::splat(simd, total as f64).min(goal);
                    node.roll(simd, &chances[index], values).max(bank)
                }
                _ => node.roll(simd, &chances[index], values),
            };
            values[index] = value.row();
        }
        values[start]
    }
}

impl Classes {
    #[inline(always)]
    fn fill_chances<S: Simd>(&self, simd: S, factors: &[Row], chances: &mut Vec<Row>) {
        chances.resize(self.runs.len(), Row::default());
        let mut rest = &self.products[..];
        for (&[length, _], row) in self.runs.iter().zip(chances) {
            let products;
            (products, rest) = rest.split_at(length.into());
            *row = chance(simd, products, factors).row();
        }
    }

    #[inline(always)]
    fn each_class<'a>(&'a self, chances: &'a [Row]) -> impl Iterator<Item = (&'a Row, &'a [u32])> {
        let mut rest = &self.slots[..];
        self.runs.iter().zip(chances).map(move |(&[_, length], chance)| {
            let slots;
            (slots, rest) = rest.split_at(length.into());
            (chance, slots)
        })
    }

    /// The mean of the best value on offer. `values` starts at the current turn total.
    #[inline(always)]
    fn roll<S: Simd>(&self, simd: S, chances: &[Row], values: &[Row]) -> Lanes<S> {
        let mut sum = Lanes::splat(simd, 0.0);
        for (chance, slots) in self.each_class(chances) {
            let mut best = Lanes::load(simd, &values[slots[0] as usize].0);
            for &slot in &slots[1..] {
                best = best.max(Lanes::of(simd, &values[slot as usize]));
            }
            sum = best.mul_add(Lanes::of(simd, chance), sum);
        }
        sum
    }

    /// The best chance of getting to bank from the node of all the dice. Other nodes can always
    /// bank.
    #[inline(always)]
    fn safety<S: Simd>(&self, simd: S, chances: &[Row], width: usize) -> Lanes<S> {
        let (zero, one) = (Lanes::splat(simd, 0.0), Lanes::splat(simd, 1.0));
        if self.may_bank {
            return one;
        }
        let (mut gets_out, mut hot_again) = (zero, zero);
        for (chance, slots) in self.each_class(chances) {
            let is_all_hot = slots.iter().all(|&slot| slot as usize % width == width - 1);
            let sum = if is_all_hot { &mut hot_again } else { &mut gets_out };
            *sum = *sum + Lanes::of(simd, chance);
        }
        (gets_out / (one - hot_again).max(Lanes::splat(simd, f64::EPSILON))).min(one)
    }
}
