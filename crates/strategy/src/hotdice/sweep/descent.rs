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
    /// At the horizon, past which a player banks as soon as they may, or takes a `free_roll` first.
    /// `least` has a place for each row below it.
    #[inline(always)]
    pub(crate) fn new(
        graph: &'a TurnGraph,
        is_rising: bool,
        free_roll: bool,
        least: &'a mut [Row],
    ) -> Self {
        let banked = graph.nodes().iter().take_while(|node| node.may_bank).count();
        let banked = if free_roll { graph.start() } else { banked };
        let best_order = Order { banked, all_dice_best: true, lead: 0 };
        // Hot dice that must be rolled at a risk are worth less than the other nodes there.
        let is_safe = free_roll || graph.nodes()[graph.start()].may_bank;
        let order = if is_safe { best_order } else { Order { banked, ..Order::UNKNOWN } };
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
    /// it at the first `banked` nodes, and a turn can be at the nodes in `reached`, a bit each.
    #[inline(always)]
    pub(crate) fn learn<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        row: usize,
        slots: &[Row],
        banked: usize,
        reached: u64,
    ) {
        let width = slots_per_total(self.graph);
        let (values, next) = (&slots[..width], &slots[width..]);
        if !self.is_rising {
            let mut any_falls = row + 1 == self.least.len();
            for (value, next) in values[..=slot(self.graph.start())].iter().zip(next).skip(slot(0))
            {
                any_falls = any_falls || V::of(simd, value).beats(V::of(simd, next));
            }
            self.rises_for = if any_falls { 0 } else { self.rises_for + 1 };
            if self.rises_for <= 1 {
                self.order = self.best_order;
            }
        }
        // Each count needs programs of its own, so among many nodes only some counts are told apart.
        let grain = 1 + self.graph.nodes().len() / 12;
        if banked < self.order.banked {
            self.order.banked = banked - banked % grain;
        }
        self.compare_nodes::<S, V>(simd, row, slots, reached);
        self.is_rising =
            self.is_rising && !V::of(simd, &values[BANK]).beats(V::of(simd, &next[BANK]));
    }

    /// Weakens what is known of the nodes' order, until it is true of this row too.
    #[inline(always)]
    fn compare_nodes<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        row: usize,
        slots: &[Row],
        reached: u64,
    ) {
        let (order, start) = (&mut self.order, self.graph.start());
        let all_dice = V::of(simd, &slots[slot(start)]);
        // The nodes that bank all have the bank's value.
        let (mut least, mut most) = match V::of(simd, &slots[BANK]) {
            bank if order.banked > 0 => (bank.min(all_dice), bank),
            _ => (all_dice, V::splat(simd, 0.0)),
        };
        for (index, node) in self.graph.nodes()[..start].iter().enumerate().skip(order.banked) {
            // A twin is worth no more than its node, and a lead says nothing of keeps that go to it.
            let value = V::of(simd, &slots[slot(index)]);
            if node.may_bank {
                least = least.min(value);
            }
            if reached >> (index % 64) & 1 == 1 && node.hand != self.graph.nodes()[start].hand {
                most = most.max(value);
            }
        }
        least.store(&mut self.least[row].0);
        order.all_dice_best = order.all_dice_best && !most.beats(all_dice);
        let (span, width) = (self.span(), slots_per_total(self.graph));
        while LEADS[self.order.lead] < span {
            let lead = LEADS[self.order.lead];
            // Past the horizon every node is worth the bank, and past the table no keep can lead.
            match self.least.get(row + lead).or(slots.get(lead * width + BANK)) {
                Some(ahead) if most.beats(V::of(simd, ahead)) => self.order.lead += 1,
                _ => break,
            }
        }
    }
}
