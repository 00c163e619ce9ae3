//! What a sweep has learnt on its way down through the turn totals.

use fearless_simd::Simd;
use hotdice_core::TurnGraph;

use super::known::{Known, LEADS, Order};
use super::slots::{BANK, slot, slots_per_total};
use crate::solver::{Row, Vector};

pub(crate) struct Descent<'a> {
    graph: &'a TurnGraph,
    /// Whether no bank falls at any higher total. More points are then never worse.
    pub(crate) is_rising: bool,
    /// Otherwise, over how many of the next totals no node's value falls.
    rises_for: usize,
    /// How the nodes compare, over whichever of those two ranges applies.
    pub(crate) order: Order,
    /// The strongest claim possible, which is the starting point before any total is checked.
    best_order: Order,
    /// By row, the least that any node is worth. Only those below the horizon are kept.
    least: &'a mut [Row],
}

impl<'a> Descent<'a> {
    /// At the horizon, past which a player banks as soon as they may. `least` has a place for each
    /// row below it.
    #[inline(always)]
    pub(crate) fn new(graph: &'a TurnGraph, is_rising: bool, least: &'a mut [Row]) -> Self {
        let banked = graph.nodes().iter().take_while(|node| node.may_bank).count();
        // Hot dice that must be rolled are worth less than the other nodes there.
        let order = Order { banked, lead: (banked == graph.nodes().len()).then_some(0) };
        let best_order = Order { banked, lead: Some(0) };
        Self { graph, is_rising, rises_for: 0, order, best_order, least }
    }

    #[inline(always)]
    fn span(&self) -> usize {
        if self.is_rising { usize::MAX } else { self.rises_for }
    }

    #[inline(always)]
    pub(crate) fn known(&self) -> Known {
        Known::Rising { span: self.span(), order: self.order }
    }

    /// Takes in a row that has just been filled, which is the first of `slots`. Banking is best in
    /// it at the first `banked` nodes.
    #[inline(always)]
    pub(crate) fn learn<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        row: usize,
        slots: &[Row],
        banked: usize,
    ) {
        let width = slots_per_total(self.graph);
        let (values, next) = (&slots[..width], &slots[width..]);
        if !self.is_rising {
            let mut any_falls = row + 1 == self.least.len();
            for (value, next) in values.iter().zip(next).skip(slot(0)) {
                any_falls = any_falls || V::of(simd, value).beats(V::of(simd, next));
            }
            self.rises_for = if any_falls { 0 } else { self.rises_for + 1 };
            if self.rises_for <= 1 {
                self.order = self.best_order;
            }
        }
        self.order.banked = self.order.banked.min(banked);
        if let Some(lead) = self.order.lead {
            self.order.lead = self.lead_after::<S, V>(simd, row, slots, lead);
        }
        self.is_rising =
            self.is_rising && !V::of(simd, &values[BANK]).beats(V::of(simd, &next[BANK]));
    }

    /// The least lead, from this one up, that is also true for this row.
    #[inline(always)]
    fn lead_after<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        row: usize,
        slots: &[Row],
        lead: usize,
    ) -> Option<usize> {
        let all_dice = V::of(simd, &slots[slot(self.graph.start())]);
        // The nodes that bank all have the same value, so checking the last is enough.
        let first = self.order.banked.saturating_sub(1);
        let (mut least, mut most) = (all_dice, V::splat(simd, 0.0));
        for value in &slots[slot(first)..slot(self.graph.start())] {
            (least, most) = (least.min(V::of(simd, value)), most.max(V::of(simd, value)));
        }
        least.store(&mut self.least[row].0);
        if most.beats(all_dice) {
            return None;
        }
        let (mut lead, width) = (lead, slots_per_total(self.graph));
        while LEADS[lead] < self.span() {
            // Past the horizon every node banks, and past the table no keep can lead.
            let ahead = self.least.get(row + LEADS[lead]).or(slots.get(LEADS[lead] * width + BANK));
            match ahead {
                Some(ahead) if most.beats(V::of(simd, ahead)) => lead += 1,
                _ => break,
            }
        }
        Some(lead)
    }
}
