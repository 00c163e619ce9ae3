//! One turn of a solved game, move by move.

use dice_core::Hand;
use hotdice_core::{Decision, Keep, Move, Piggyback, Then};

use super::places::Start;
use super::sweep::{Scratch, TurnSweep};
use super::turn_table::{TurnTable, Turns};
use super::valued::{bank_if, winning_bank};
use super::{PiggybackValues, Solution};
use crate::TIE;
use crate::solver::{Block, LANES, Row};

/// Every value in the turn at one pair of scores below the goal.
pub(super) struct SolvedTurn<'a> {
    solution: &'a Solution,
    sweep: &'a TurnSweep,
    start: Start,
    bust: Row,
    table: TurnTable,
}

impl<'a> SolvedTurn<'a> {
    /// The turn from the total `lowest` up, in steps.
    pub(super) fn new(solution: &'a Solution, start: Start, lowest: usize) -> Self {
        Self::with_bust(solution, start, lowest, solution.solved.bust(start.0, start.1))
    }

    /// The same turn, with the values by which the policy chooses its moves.
    pub(super) fn in_play(solution: &'a Solution, start: Start, lowest: usize) -> Self {
        Self::with_bust(solution, start, lowest, solution.solved.bust_in_play(start.0, start.1))
    }

    fn with_bust(solution: &'a Solution, start: Start, lowest: usize, bust: f64) -> Self {
        let sweep = &solution.sweeps[start.0.role];
        let turn =
            Self { solution, sweep, start, bust: Row([bust; LANES]), table: TurnTable::default() };
        let mut scratch = Scratch::default();
        sweep.fill(&turn.turns(), lowest, lowest, &mut scratch);
        Self { table: scratch.turn, ..turn }
    }

    fn turns(&self) -> Turns<'_> {
        let (sweep, solved, (plane, (me, opponent))) =
            (self.sweep, &self.solution.solved, self.start);
        let block = Block::single(me, opponent);
        Turns { board: &sweep.board, banks: solved.banks(plane), block, bust: &self.bust }
    }

    fn bank(&self, total: usize, node: usize) -> f64 {
        self.turns().bank(0, total, node)
    }

    pub(super) fn best(&self, total: usize, node: usize) -> f64 {
        if total < self.table.horizon {
            return self.table.best(total, node).0[0];
        }
        let (bank, safety) = (self.bank(total, node), self.sweep.board.safety[node]);
        bank - (1.0 - safety) * (bank - self.bust.0[0])
    }

    fn roll(&self, total: usize, node: usize) -> f64 {
        let node = &self.sweep.board.graph().nodes()[node];
        node.bust * self.bust.0[0]
            + node.mean_of_best(|gain| self.best(total + gain.steps, gain.node))
    }

    /// The turn total and the node after a keep.
    fn after(&self, decision: &Decision, keep: Keep) -> (usize, usize) {
        (self.solution.rules().steps(decision.total_after(keep)), decision.node_after(keep))
    }

    pub(super) fn value(&self, decision: &Decision, keep: Keep, then: Then) -> f64 {
        let (total, node) = self.after(decision, keep);
        if then == Then::Bank || decision.lands(keep) {
            self.bank(total, node)
        } else {
            self.roll(total, node)
        }
    }

    /// For a turn that was swept from its start.
    pub(super) fn piggyback(&self, offer: Piggyback) -> PiggybackValues {
        let (rules, graph) = (self.solution.rules(), self.sweep.board.graph());
        let take = self.roll(rules.steps(offer.turn_total), graph.node_of(Hand::first(offer.dice)));
        PiggybackValues { take, decline: self.roll(0, graph.start()) }
    }

    /// The best move, and what a legal move loses against it.
    pub(super) fn judge(&self, decision: &Decision, played: Move) -> (Move, f64) {
        let better = self.choose(decision);
        let value = |choice: Move| {
            decision.check(choice).map_or(0.0, |keep| self.value(decision, keep, choice.then))
        };
        (
            better,
            if decision.is_same_move(played, better) { 0.0 } else { value(better) - value(played) },
        )
    }

    /// The best move. A tie goes to expected points, or to a bank that closes the game.
    pub(super) fn choose(&self, decision: &Decision) -> Move {
        if let Some(win) = winning_bank(decision) {
            return win;
        }
        let (prospects, picks) =
            (self.sweep.board.banker.blind(decision.game().mover()), decision.picks());
        let keeps = picks.iter().copied();
        let worth = |keep| {
            let (total, node) = self.after(decision, keep);
            self.best(total, node)
        };
        let best = keeps.clone().map(worth).fold(0.0, f64::max);
        let keep = prospects.best_of(decision, keeps.filter(|&keep| worth(keep) >= best - TIE));

        let (total, node) = self.after(decision, keep);
        let (bank, (me, _)) = (self.bank(total, node), self.start.1);
        let banks = decision.can_bank(keep)
            && worth(keep) <= bank + TIE
            && (total >= self.sweep.board.need(me)
                || prospects.banks(decision.total_after(keep), node, 1.0)
                || self.roll(total, node) < bank - TIE);
        bank_if(banks, keep)
    }
}
