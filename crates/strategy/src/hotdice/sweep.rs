//! Hot Dice's turn, swept backwards from its horizon for a block of pairs at once.

use fearless_simd::{Level, Simd, dispatch};

use super::board::Board;
use super::program::{BANK, Programs, slot};
use super::turn_table::{Stakes, TurnTable, Turns};
use crate::solver::{Banks, Block, Closing, Lanes, Plane, Row, Sweep};

/// Differences this small are rounding, and do not cost a sweep its shorter programs.
const ROUNDING: f64 = 2e-15;

/// Best play through a turn.
#[derive(Debug)]
pub(super) struct TurnSweep {
    pub(super) board: Board,
    pub(super) level: Level,
    programs: Programs,
    /// The most steps scored by a keep that leads to each node.
    longest_into: Vec<usize>,
}

/// A table being filled, and what holds of the turn totals that are done.
#[derive(Default)]
pub(super) struct Scratch {
    pub(super) turn: TurnTable,
    /// By node, the last roll that was valued.
    last_rolls: Vec<Row>,
    /// If it is not empty, it gets the worth of every roll, by turn total and then by node.
    every_roll: Vec<Row>,
}

impl TurnSweep {
    pub(super) fn new(board: Board, level: Level) -> Self {
        let (graph, nodes) = (board.graph(), board.graph().nodes());
        let programs = Programs::new(graph, board.must_land);
        let mut longest_into = vec![0; nodes.len()];
        for gain in nodes.iter().flat_map(|node| &node.classes).flat_map(|class| &class.gains) {
            longest_into[gain.node] = longest_into[gain.node].max(gain.steps);
        }
        Self { board, level, programs, longest_into }
    }

    /// Fills the scratch's table for the turn totals from `lowest` to at least `highest`.
    pub(super) fn fill(&self, turns: &Turns, lowest: usize, highest: usize, scratch: &mut Scratch) {
        turns.prepare(lowest, highest, &mut scratch.turn);
        self.fill_prepared(&turns.stakes(), scratch);
    }

    /// Fills the scratch's table, whose banks are in place.
    pub(super) fn fill_prepared(&self, stakes: &Stakes, scratch: &mut Scratch) {
        dispatch!(self.level, simd => self.fill_rolls(simd, stakes, scratch));
    }

    /// Fills a node's slots in these rows past the horizon, where it banks as soon as it may.
    #[inline(always)]
    pub(super) fn fill_tail<S: Simd>(
        &self,
        simd: S,
        turn: &mut TurnTable,
        node: usize,
        rows: std::ops::Range<usize>,
        bust: Lanes<S>,
    ) {
        let risk = Lanes::splat(simd, 1.0 - self.board.safety[node]);
        for row in rows {
            let bank = Lanes::load(simd, &turn.slots[row * turn.width + BANK].0);
            turn.slots[row * turn.width + slot(node)] = (bank - risk * (bank - bust)).row();
        }
    }

    #[inline(always)]
    fn fill_rolls<S: Simd>(&self, simd: S, stakes: &Stakes, scratch: &mut Scratch) {
        let Scratch { turn, last_rolls, every_roll } = scratch;
        let (graph, nodes) = (self.board.graph(), self.board.graph().nodes());
        let (bust, needs) = (Lanes::load(simd, &stakes.bust.0), Lanes::load(simd, &stakes.needs.0));
        let (zero, rounding) = (Lanes::splat(simd, 0.0), Lanes::splat(simd, ROUNDING));
        let (top, width) = (turn.horizon - turn.lowest, turn.width);
        let offered_rows = turn.offered.len() / width;

        // Whether no bank falls at any higher total; and if so, the nodes at which banking is best.
        let (mut is_rising, mut banked) = (true, self.programs.bankable());
        let mut least_bank_above = Lanes::splat(simd, 1.0);
        // Otherwise, over how many of the next totals no node's value falls.
        let mut rises_for = 0;
        // The nodes from this one on have their slots filled past the horizon.
        let mut filled_from = nodes.len();
        last_rolls.clear();
        last_rolls.resize(nodes.len(), Lanes::splat(simd, 1.0).row());

        for row in (0..top + graph.longest()).rev() {
            let plain_bank = Lanes::load(simd, &turn.slots[row * width + BANK].0);
            if row < top {
                while filled_from > if is_rising { banked } else { 0 } {
                    filled_from -= 1;
                    let rows = top..row + self.longest_into[filled_from] + 1;
                    self.fill_tail(simd, turn, filled_from, rows, bust);
                }
                let programs = match is_rising {
                    true => self.programs.rising(graph, banked),
                    false => self.programs.uneven(graph, rises_for, top - row),
                };
                let (values, mut any_falls) = (&mut turn.slots[row * width..], row + 1 == top);
                let to_win = stakes.horizon_wins.then_some((top - row) as u32);
                let keeps_rolls = row * nodes.len() < every_roll.len();
                for (index, node) in nodes.iter().enumerate() {
                    let bank = if !node.may_bank {
                        // Only landing on an exact goal, or passing it, ends the turn here.
                        let total = Lanes::splat(simd, (turn.lowest + row) as f64);
                        if self.board.must_land {
                            needs.if_above(total, zero, plain_bank)
                        } else {
                            zero
                        }
                    } else if row < offered_rows {
                        Lanes::load(simd, &turn.offered[row * width + slot(index)].0)
                    } else {
                        plain_bank
                    };
                    // While more points are never worse, a roll from here is worth no more than
                    // the last one that was valued.
                    let last_roll = Lanes::load(simd, &last_rolls[index].0);
                    if is_rising && !keeps_rolls && !last_roll.any_above(bank + rounding) {
                        values[slot(index)] = bank.row();
                        continue;
                    }
                    let roll = programs[index].run(
                        simd,
                        values,
                        bust * Lanes::splat(simd, node.bust),
                        to_win,
                    );
                    last_rolls[index] = roll.row();
                    if keeps_rolls {
                        every_roll[row * nodes.len() + index] = roll.row();
                    }
                    if index < banked && roll.any_above(bank + rounding) {
                        banked = index;
                    }
                    let best = roll.max(bank);
                    values[slot(index)] = best.row();
                    if !is_rising && !any_falls {
                        let next = Lanes::load(simd, &values[width + slot(index)].0);
                        any_falls = best.any_above(next + rounding);
                    }
                }
                rises_for = if is_rising || any_falls { 0 } else { rises_for + 1 };
            }
            is_rising &= row >= offered_rows && !plain_bank.any_above(least_bank_above + rounding);
            least_bank_above = least_bank_above.min(plain_bank);
        }
    }
}

impl Sweep for TurnSweep {
    type Scratch = Scratch;

    const TOLERANCE: f64 = 2e-11;

    fn sweep(&self, &banks: &Banks, block: Block, bust: &Row, scratch: &mut Scratch) -> Row {
        self.fill(&Turns { board: &self.board, banks, block, bust }, 0, 0, scratch);
        *scratch.turn.best(0, self.board.graph().start())
    }

    fn offers(&self, &banks: &Banks, block: Block, bust: &Row, scratch: &mut Scratch) -> Vec<Row> {
        let highest = block.scores(block.len).1;
        scratch.every_roll = vec![Row::default(); (highest + 1) * self.board.graph().nodes().len()];
        self.fill(&Turns { board: &self.board, banks, block, bust }, 0, highest, scratch);
        std::mem::take(&mut scratch.every_roll)
    }

    fn closing_against(&self, plane: Plane) -> Closing {
        self.board.closing_against_best(self.board.role, plane)
    }
}
