//! The values through the turns of a block of pairs, and the banks from which a sweep starts.

use std::ops::Range;

use fearless_simd::Simd;

use super::horizon::PastGoal;
use super::seat_model::SeatModel;
use super::slots::{BANK, slot, slots_per_total};
use crate::solver::{Banks, Block, LANES, Row, Vector};

/// A turn that is swept alone is in each lane of the narrowest vector.
const ALONE: usize = 2;

/// All that a sweep needs to know of its turns, beside their banks.
pub(super) struct Stakes {
    /// What a bust is worth.
    pub(super) bust: Row,
    /// The turn total that reaches the goal.
    pub(super) needs: Row,
    /// Whether every bank from the horizon up is a sure win.
    pub(super) horizon_wins: bool,
}

/// The turns to sweep.
#[derive(Clone, Copy)]
pub(super) struct Turns<'a> {
    pub(super) model: &'a SeatModel,
    pub(super) banks: Banks<'a>,
    pub(super) block: Block,
    /// What a bust is worth, in each lane that is in use.
    pub(super) bust: &'a Row,
}

#[derive(Default)]
pub(super) struct TurnTable {
    /// The turn total of the first row.
    pub(super) lowest: usize,
    /// The turn total from which every lane banks as soon as it may.
    pub(super) horizon: usize,
    /// The slots of one turn total.
    pub(super) width: usize,
    /// For each turn total: the bank, and then the better of banking and rolling at each node.
    /// Past the horizon, only the bank is sure to be filled.
    pub(super) slots: Vec<Row>,
    /// Where the opponent may piggyback, a bank's worth depends on the node. This has those banks,
    /// laid out as `slots` is, for the turn totals at which any lane is below the goal.
    pub(super) offered: Vec<Row>,
}

impl TurnTable {
    /// Makes room for the turn totals from `lowest` to a keep past `horizon`, and counts them.
    fn resize(&mut self, model: &SeatModel, lowest: usize, horizon: usize) -> usize {
        (self.lowest, self.horizon, self.width) = (lowest, horizon, slots_per_total(model.graph()));
        let rows = horizon + model.graph().longest() - lowest;
        self.slots.resize(self.slots.len().max(rows * self.width), Row::default());
        rows
    }

    /// Readies the table for one turn alone. `bank` takes a turn total and a node, and
    /// depends on the node only at totals under `offered_below`.
    pub(super) fn prepare_alone(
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
    pub(super) fn banks_rise_past_horizon<S: Simd, V: Vector<S>>(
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
    pub(super) fn from(&self, total: usize) -> &[Row] {
        &self.slots[(total - self.lowest) * self.width..]
    }

    /// The better of banking and rolling, below the horizon.
    #[inline(always)]
    pub(super) fn best(&self, total: usize, node: usize) -> &Row {
        &self.from(total)[slot(node)]
    }

    /// The worth of a bank, were the node one that allows it.
    #[inline(always)]
    pub(super) fn bank(&self, total: usize, node: usize) -> &Row {
        let offered = self.offered.get((total - self.lowest) * self.width + slot(node));
        offered.unwrap_or(&self.from(total)[BANK])
    }
}

impl Turns<'_> {
    /// What ending the turn on this total is worth. That is 0 where a bank is too small, and past a
    /// goal that must be hit it is a bust's worth, since no keep that is legal is worth less.
    #[inline]
    pub(super) fn bank(&self, lane: usize, total: usize, node: usize) -> f64 {
        let scores = self.block.scores(lane);
        let need = self.model.need(scores.0);
        match total {
            _ if self.model.must_land && total == need => 1.0,
            _ if self.model.must_land && total > need => self.bust.0[lane.min(self.block.len - 1)],
            _ if total < self.model.least_bank_at(scores.0) => 0.0,
            _ => self.banks.worth(scores, total, node),
        }
    }

    fn horizon(&self, lane: usize, lowest: usize) -> usize {
        let (model, (me, opponent)) = (self.model, self.block.scores(lane));
        let (need, goal_banks) =
            (model.need(me), model.best_goal_banks[self.banks.plane.seat].row(opponent));
        let past_goal = PastGoal { need, steps: goal_banks.len(), bank: |past| goal_banks[past] };
        past_goal.horizon(model, self.bust.0[lane], lowest, model.least_bank_at(me))
    }

    pub(super) fn stakes(&self) -> Stakes {
        let Self { model, banks, block, bust } = *self;
        Stakes {
            bust: block.row_of(bust),
            needs: block.row(|(me, _)| model.need(me) as f64),
            horizon_wins: !model.must_land && !model.is_answered(banks.plane),
        }
    }

    /// Sizes the table for the first lane's turn totals from `lowest` up, and fills its banks.
    pub(super) fn prepare_alone(&self, lowest: usize, turn: &mut TurnTable) {
        let horizon = self.horizon(0, lowest).max(lowest + 1);
        let offered_below =
            self.banks.offers.map_or(0, |_| self.model.need(self.block.scores(0).0));
        turn.prepare_alone(self.model, lowest..horizon, offered_below, |total, node| {
            self.bank(0, total, node)
        });
    }

    /// Sizes the table for the turn totals from `lowest` to at least `highest`, and fills its banks.
    pub(super) fn prepare(&self, lowest: usize, highest: usize, turn: &mut TurnTable) {
        let horizons = (0..self.block.len).map(|lane| self.horizon(lane, lowest));
        let rows = turn.resize(self.model, lowest, horizons.fold(highest + 1, usize::max));

        let Self { model, banks, block, .. } = *self;
        let pairs: [_; LANES] = std::array::from_fn(|lane| block.scores(lane));
        let needs = pairs.map(|(me, _)| model.need(me));
        let (nearest, farthest) = (needs.into_iter().min(), needs.into_iter().max());
        let (nearest, farthest) = (nearest.unwrap_or(0), farthest.unwrap_or(0));
        let lowest_place = pairs[LANES - 1].0;
        let all_legal = model.least_bank_at(lowest_place);
        // A lane that is set apart for a player yet to open does not lie beside the others.
        let is_in_line = model.layout().base(lowest_place) == lowest_place;
        let is_plain = |total| is_in_line && (all_legal..nearest).contains(&total);

        let (width, end) = (turn.width, lowest + rows);
        let slots = &mut turn.slots[..rows * width];
        let is_simple = is_in_line && banks.offers.is_none() && !model.must_land;
        // From here up, a lane's banks are those in the table and then those past the goal.
        let simple_from = if is_simple { all_legal } else { all_legal.max(farthest) };
        let simple_from = if model.must_land { end } else { simple_from.clamp(lowest, end) };
        for (total, slots) in
            (lowest..end.min(farthest.max(simple_from))).zip(slots.chunks_exact_mut(width))
        {
            let row = &mut slots[BANK].0;
            if is_plain(total) || total >= simple_from {
                copy_lanes(row, banks.table.lanes(block.sum + total, block.first), block.len);
            } else {
                *row = std::array::from_fn(|lane| self.bank(lane, total, 0));
            }
        }
        for (lane, (need, (_, opponent))) in needs.into_iter().zip(pairs).enumerate() {
            let first = need.clamp(simple_from, end);
            let goal_banks =
                banks.goal_banks.row(opponent).get(first.saturating_sub(need)..).unwrap_or(&[]);
            let mut column = slots[(first - lowest) * width..].iter_mut().step_by(width);
            goal_banks.iter().zip(&mut column).for_each(|(&worth, row)| row.0[lane] = worth);
            column.for_each(|row| row.0[lane] = 1.0);
        }

        let Some(offers) = banks.offers else { return turn.offered.clear() };
        turn.offered.resize(farthest.saturating_sub(lowest) * turn.width, Row::default());
        for (total, slots) in (lowest..).zip(turn.offered.chunks_exact_mut(turn.width)) {
            for (node, Row(row)) in slots[slot(0)..].iter_mut().enumerate() {
                if is_plain(total) {
                    copy_lanes(row, offers.lanes(block.sum, block.first, total, node), block.len);
                } else {
                    *row = std::array::from_fn(|lane| self.bank(lane, total, node));
                }
            }
        }
    }
}

/// Copies the lanes in use, and repeats the last in the spare ones.
#[inline(always)]
fn copy_lanes(row: &mut [f64; LANES], cells: &[f64], in_use: usize) {
    if in_use == LANES {
        row.copy_from_slice(&cells[..LANES]);
    } else {
        *row = std::array::from_fn(|lane| cells[lane.min(in_use - 1)]);
    }
}
