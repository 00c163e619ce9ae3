//! One turn of a solved game, move by move.

use dice_core::Hand;
use hotdice_core::{Decision, Game, Keep, Move, Piggyback, Then};

use super::places::Start;
use super::sweep::{Scratch, TurnSweep};
use super::table_ends::TableEnds;
use super::turn_table::{TurnTable, Turns};
use super::valued::{ValuedMove, bank_if, rank, winning_bank};
use super::{PiggybackValues, Solution};
use crate::TIE;
use crate::solver::{Banks, Block, LANES, Row};

/// Every value in one turn.
pub(super) struct SolvedTurn<'a> {
    sweep: &'a TurnSweep,
    ends: Ends<'a>,
    bust: Row,
    /// The turn total that reaches the goal.
    need: usize,
    table: TurnTable,
}

/// Where the worth of a bank comes from.
enum Ends<'a> {
    /// The exact tables, at one pair of scores below the goal.
    Exact(Banks<'a>, Block),
    Estimated(TableEnds<'a>),
}

/// The least turn total after a keep, in steps.
pub(super) fn lowest_total(decision: &Decision) -> usize {
    let least_keep = decision.keeps().last().copied().unwrap_or(decision.best_keep());
    decision.rules().steps(decision.total_after(least_keep))
}

impl<'a> SolvedTurn<'a> {
    /// A two-player turn from the total `lowest` up, in steps.
    pub(super) fn new(solution: &'a Solution, start: Start, lowest: usize) -> Self {
        Self::with_bust(solution, start, lowest, solution.solved.bust(start.0, start.1))
    }

    /// The turn of the seat to move, with the values by which the policy chooses its moves. In a
    /// game for two, it is no last turn.
    pub(super) fn in_play(solution: &'a Solution, game: &Game, lowest: usize) -> Self {
        if game.scores().len() > 2 {
            return Self::estimated(solution, TableEnds::new(solution, game), lowest);
        }
        let start = solution.places().start_of(game);
        Self::with_bust(solution, start, lowest, solution.solved.bust_in_play(start.0, start.1))
    }

    fn with_bust(solution: &'a Solution, (plane, scores): Start, lowest: usize, bust: f64) -> Self {
        let (sweep, banks) = (&solution.sweeps[plane.role], solution.solved.banks(plane));
        let (block, bust) = (Block::single(scores.0, scores.1), Row([bust; LANES]));
        let (need, mut scratch) = (sweep.board.need(scores.0), Scratch::default());
        sweep.fill(
            &Turns { board: &sweep.board, banks, block, bust: &bust },
            lowest,
            lowest,
            &mut scratch,
        );
        Self { sweep, ends: Ends::Exact(banks, block), bust, need, table: scratch.turn }
    }

    /// A turn with these ends, from the total `lowest` up.
    pub(super) fn estimated(solution: &'a Solution, ends: TableEnds<'a>, lowest: usize) -> Self {
        let (sweep, mut scratch) = (&solution.sweeps[0], Scratch::default());
        let stakes = ends.prepare(lowest, &mut scratch.turn);
        sweep.fill_prepared(&stakes, &mut scratch);
        Self {
            sweep,
            bust: stakes.bust,
            need: ends.need,
            ends: Ends::Estimated(ends),
            table: scratch.turn,
        }
    }

    fn bank(&self, total: usize, node: usize) -> f64 {
        match &self.ends {
            &Ends::Exact(banks, block) => {
                Turns { board: &self.sweep.board, banks, block, bust: &self.bust }
                    .bank(0, total, node)
            }
            Ends::Estimated(ends) => ends.bank(total, node),
        }
    }

    pub(super) fn best(&self, total: usize, node: usize) -> f64 {
        if total < self.table.horizon {
            return self.table.best(total, node).0[0];
        }
        let (bank, safety) = (self.bank(total, node), self.sweep.board.safety[node]);
        bank - (1.0 - safety) * (bank - self.bust.0[0])
    }

    pub(super) fn roll(&self, total: usize, node: usize) -> f64 {
        let node = &self.sweep.board.graph().nodes()[node];
        node.bust * self.bust.0[0]
            + node.mean_of_best(|gain| self.best(total + gain.steps, gain.node))
    }

    /// The turn total and the node after a keep.
    fn after(&self, decision: &Decision, keep: Keep) -> (usize, usize) {
        (self.sweep.board.rules().steps(decision.total_after(keep)), decision.node_after(keep))
    }

    fn value(&self, decision: &Decision, keep: Keep, then: Then) -> f64 {
        let (total, node) = self.after(decision, keep);
        if then == Then::Bank || decision.lands(keep) {
            self.bank(total, node)
        } else {
            self.roll(total, node)
        }
    }

    /// Every legal move, with `chosen` first and then by value.
    pub(super) fn ranked(&self, decision: &Decision, chosen: Move) -> Vec<ValuedMove> {
        rank(decision, chosen, |keep, then| self.value(decision, keep, then))
    }

    /// For a turn that was swept from its start.
    pub(super) fn piggyback(&self, offer: Piggyback) -> PiggybackValues {
        let (rules, graph) = (self.sweep.board.rules(), self.sweep.board.graph());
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
        let bank = self.bank(total, node);
        let banks = decision.can_bank(keep)
            && !decision.falls_short(keep)
            && worth(keep) <= bank + TIE
            && (total >= self.need
                || prospects.banks(decision.total_after(keep), node, 1.0)
                || self.roll(total, node) < bank - TIE);
        bank_if(banks, keep)
    }
}
