//! The values through the turns of a block of pairs, and the banks from which a sweep starts.

use super::board::Board;
use super::program::{BANK, slot, slots_per_total};
use crate::solver::{Banks, Block, LANES, Row};

/// The most that stopping a sweep at its horizon may cost, where no total makes banking best.
const TAIL: f64 = 1e-13;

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

    /// A turn total from which a lane does best to bank as soon as it may. `docs/solvers.md` has
    /// the proofs.
    fn horizon(&self, lane: usize, lowest: usize) -> usize {
        let (board, (me, opponent)) = (self.board, self.block.scores(lane));
        let (need, nodes) = (board.need(me), board.graph().nodes());
        if board.must_land {
            return need;
        }
        let closing = board.best_closings[self.banks.plane.seat].row(opponent);
        let start = &nodes[board.graph().start()];
        let past_goal = if start.may_bank && start.bust > 0.0 {
            // No roll busts less often than one of all the dice, and a bank only rises from here.
            let roll_at_most = 1.0 - start.bust * (1.0 - self.bust.0[lane]);
            closing.partition_point(|&bank| bank < roll_at_most)
        } else {
            // Rolling on can gain no more than the bank lacks, times the chance of getting there.
            let matters = |past: usize| {
                let steps = (need + past).saturating_sub(lowest + board.graph().longest());
                (1.0 - closing[past]) * board.last_turn().best_chance(steps) > TAIL
            };
            partition_point(closing.len(), matters)
        };
        (need + past_goal).max(board.least_bank_at(me))
    }

    /// Sizes the table for the turn totals from `lowest` to at least `highest`, and fills its banks.
    pub(super) fn prepare(&self, lowest: usize, highest: usize, turn: &mut TurnTable) {
        let horizons = (0..self.block.len).map(|lane| self.horizon(lane, lowest));
        turn.lowest = lowest;
        turn.horizon = horizons.fold(highest + 1, usize::max);
        turn.width = slots_per_total(self.board.graph());
        let rows = turn.horizon + self.board.graph().longest() - lowest;
        turn.slots.resize(turn.slots.len().max(rows * turn.width), Row::default());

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

/// The first number below `len` of which `holds` is false, if it is false of all later ones too.
fn partition_point(len: usize, holds: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, len);
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) { low = middle + 1 } else { high = middle }
    }
    low
}
