//! The values through the turns of a block of pairs, as a sweep fills them in.

use std::ops::Range;

use fearless_simd::Simd;

use super::seat_model::SeatModel;
use super::slots::{BANK, slot, slots_per_total};
use crate::solver::{Row, Vector};

/// A turn that is swept alone is in each lane of the narrowest vector.
const ALONE: usize = 2;

/// All that a sweep needs to know of its turns, beside their banks.
pub(crate) struct Stakes {
    /// What a bust is worth.
    pub(crate) bust: Row,
    /// The turn total that reaches the goal.
    pub(crate) needs: Row,
    /// Whether every bank from the horizon up is a sure win.
    pub(crate) horizon_wins: bool,
}

#[derive(Default)]
pub(crate) struct TurnTable {
    /// The turn total of the first row.
    pub(crate) lowest: usize,
    /// The turn total from which every lane banks as soon as it may.
    pub(crate) horizon: usize,
    /// Whether the slots of the model's sure rolls are filled there.
    pub(crate) has_sure_rolls: bool,
    /// The slots of one turn total.
    pub(crate) width: usize,
    /// For each turn total: the bank, and then the better of banking and rolling at each node.
    /// Past the horizon, only the bank is sure to be filled.
    pub(crate) slots: Vec<Row>,
    /// Where the opponent may piggyback, a bank's worth depends on the node. This has those banks,
    /// laid out as `slots` is, for the turn totals at which any lane is below the goal.
    pub(crate) offered: Vec<Row>,
}

impl TurnTable {
    /// Makes room for the turn totals from `lowest` to a keep past `horizon`, and counts them.
    pub(crate) fn resize(&mut self, model: &SeatModel, lowest: usize, horizon: usize) -> usize {
        (self.lowest, self.horizon, self.width) = (lowest, horizon, slots_per_total(model.graph()));
        self.has_sure_rolls = false;
        let rows = horizon + model.graph().longest() - lowest;
        self.slots.resize(self.slots.len().max(rows * self.width), Row::default());
        rows
    }

    /// Readies the table for one turn alone. `bank` takes a turn total and a node, and
    /// depends on the node only at totals under `offered_below`.
    pub(crate) fn prepare_alone(
        &mut self,
        model: &SeatModel,
        totals: Range<usize>,
        offered_below: usize,
        bank: impl Fn(usize, usize) -> f64,
    ) {
        let (rows, lowest) = (self.resize(model, totals.start, totals.end), totals.start);
        for (total, slots) in (lowest..).zip(self.slots.chunks_exact_mut(self.width)).take(rows) {
            slots[BANK].0[..ALONE].fill(bank(total, 0));
        }
        self.offered.resize(offered_below.saturating_sub(lowest) * self.width, Row::default());
        for (total, slots) in (lowest..).zip(self.offered.chunks_exact_mut(self.width)) {
            for (node, row) in slots[slot(0)..].iter_mut().enumerate() {
                row.0[..ALONE].fill(bank(total, node));
            }
        }
    }

    /// Whether no bank falls over this many totals from the horizon. Against a policy that plays
    /// its last turn oddly, one can.
    #[inline(always)]
    pub(crate) fn banks_rise_past_horizon<S: Simd, V: Vector<S>>(
        &self,
        simd: S,
        totals: usize,
    ) -> bool {
        let (slots, mut fall) = (self.from(self.horizon), V::splat(simd, 0.0));
        for row in 1..totals {
            let [below, above] = [row - 1, row].map(|row| &slots[row * self.width + BANK]);
            fall = fall.max(V::of(simd, below) - V::of(simd, above));
        }
        !fall.beats(V::splat(simd, 0.0))
    }

    /// The slots from this turn total up.
    #[inline(always)]
    pub(crate) fn from(&self, total: usize) -> &[Row] {
        &self.slots[(total - self.lowest) * self.width..]
    }

    /// The better of banking and rolling, below the horizon.
    #[inline(always)]
    pub(crate) fn best(&self, total: usize, node: usize) -> &Row {
        &self.from(total)[slot(node)]
    }

    /// The worth of a bank, were the node one that allows it.
    #[inline(always)]
    pub(crate) fn bank(&self, total: usize, node: usize) -> &Row {
        let offered = self.offered.get((total - self.lowest) * self.width + slot(node));
        offered.unwrap_or(&self.from(total)[BANK])
    }
}
