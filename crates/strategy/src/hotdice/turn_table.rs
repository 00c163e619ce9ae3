//! The values through the turns of a block of pairs, and the banks from which a sweep starts.

use std::ops::Range;

use super::board::Board;
use super::horizon::PastGoal;
use super::program::{BANK, slot, slots_per_total};
use crate::solver::{Banks, Block, LANES, Row};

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
    pub(super) board: &'a Board,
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
    fn resize(&mut self, board: &Board, lowest: usize, horizon: usize) -> usize {
        (self.lowest, self.horizon, self.width) = (lowest, horizon, slots_per_total(board.graph()));
        let rows = horizon + board.graph().longest() - lowest;
        self.slots.resize(self.slots.len().max(rows * self.width), Row::default());
        rows
    }

    /// Readies the table for one turn, in every lane. `bank` takes a turn total and a node, and
    /// depends on the node only at totals under `offered_below`.
    pub(super) fn prepare_alone(
        &mut self,
        board: &Board,
        totals: Range<usize>,
        offered_below: usize,
        bank: impl Fn(usize, usize) -> f64,
    ) {
        let (rows, lowest) = (self.resize(board, totals.start, totals.end), totals.start);
        for (total, slots) in (lowest..).zip(self.slots.chunks_exact_mut(self.width)).take(rows) {
            slots[BANK] = Row([bank(total, 0); LANES]);
        }
        self.offered.resize(offered_below.saturating_sub(lowest) * self.width, Row::default());
        for (total, slots) in (lowest..).zip(self.offered.chunks_exact_mut(self.width)) {
            for (node, row) in slots[slot(0)..].iter_mut().enumerate() {
                *row = Row([bank(total, node); LANES]);
            }
        }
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
        let need = self.board.need(scores.0);
        match total {
            _ if self.board.must_land && total == need => 1.0,
            _ if self.board.must_land && total > need => self.bust.0[lane.min(self.block.len - 1)],
            _ if total < self.board.least_bank_at(scores.0) => 0.0,
            _ => self.banks.worth(scores, total, node),
        }
    }

    fn horizon(&self, lane: usize, lowest: usize) -> usize {
        let (board, (me, opponent)) = (self.board, self.block.scores(lane));
        let (need, closing) =
            (board.need(me), board.best_closings[self.banks.plane.seat].row(opponent));
        let past_goal = PastGoal { need, steps: closing.len(), bank: |past| closing[past] };
        past_goal.horizon(board, self.bust.0[lane], lowest, board.least_bank_at(me))
    }

    pub(super) fn stakes(&self) -> Stakes {
        let Self { board, banks, block, bust } = *self;
        Stakes {
            bust: block.row_of(bust),
            needs: block.row(|(me, _)| board.need(me) as f64),
            horizon_wins: !board.must_land && !board.is_answered(banks.plane),
        }
    }

    /// Sizes the table for the turn totals from `lowest` to at least `highest`, and fills its banks.
    pub(super) fn prepare(&self, lowest: usize, highest: usize, turn: &mut TurnTable) {
        let horizons = (0..self.block.len).map(|lane| self.horizon(lane, lowest));
        let rows = turn.resize(self.board, lowest, horizons.fold(highest + 1, usize::max));

        let Self { board, banks, block, .. } = *self;
        let pairs: [_; LANES] = std::array::from_fn(|lane| block.scores(lane));
        let closings = pairs.map(|(_, opponent)| banks.closing.row(opponent));
        let needs = pairs.map(|(me, _)| board.need(me));
        let (nearest, farthest) = (needs.into_iter().min(), needs.into_iter().max());
        let (nearest, farthest) = (nearest.unwrap_or(0), farthest.unwrap_or(0));
        let lowest_place = pairs[LANES - 1].0;
        let all_legal = board.least_bank_at(lowest_place);
        // A lane that is set apart for a player yet to open does not lie beside the others.
        let is_in_line = board.layout().base(lowest_place) == lowest_place;
        let is_plain = |total| is_in_line && (all_legal..nearest).contains(&total);

        for (total, slots) in (lowest..).zip(turn.slots.chunks_exact_mut(turn.width)).take(rows) {
            let row = &mut slots[BANK].0;
            if is_plain(total) {
                copy_lanes(row, banks.passed.lanes(block.sum + total, block.first), block.len);
            } else if total >= all_legal.max(farthest) && !board.must_land {
                for ((bank, need), closing) in row.iter_mut().zip(&needs).zip(&closings) {
                    *bank = closing.get(total - need).copied().unwrap_or(1.0);
                }
            } else {
                *row = std::array::from_fn(|lane| self.bank(lane, total, 0));
            }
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
#[inline]
fn copy_lanes(row: &mut [f64; LANES], cells: &[f64], in_use: usize) {
    if in_use == LANES {
        row.copy_from_slice(&cells[..LANES]);
    } else {
        *row = std::array::from_fn(|lane| cells[lane.min(in_use - 1)]);
    }
}
