//! One turn of a solved game, move by move.

use std::ops::Range;

use dice_core::Hand;
use hotdice_core::{Decision, Game, Keep, Move, Piggyback, Then};

use super::GoalSolution;
use crate::TIE;
use crate::hotdice::PiggybackValues;
use crate::hotdice::many_players::table_ends::TableEnds;
use crate::hotdice::policies::valued::{ValuedMove, bank_if, rank, winning_bank};
use crate::hotdice::sweep::backward::{Scratch, TurnSweep};
use crate::hotdice::sweep::places::Start;
use crate::hotdice::sweep::turn_table::Stakes;
use crate::hotdice::sweep::turns::Turns;
use crate::solver::{Banks, Block, LANES, Row};

/// Every value in one turn.
pub(crate) struct SolvedTurn<'a> {
    sweep: &'a TurnSweep,
    ends: Ends<'a>,
    bust: Row,
    /// The turn total that reaches the goal.
    need: usize,
    /// It has the table of values.
    scratch: Scratch,
}

/// Where the worth of a bank comes from.
enum Ends<'a> {
    /// The exact tables, at one pair of scores below the goal.
    Exact(Banks<'a>, Block),
    Estimated(TableEnds<'a>),
    /// By turn total.
    Given(Box<dyn Fn(usize) -> f64 + 'a>),
}

/// The least turn total after a keep, in steps.
pub(crate) fn lowest_total(decision: &Decision) -> usize {
    let least_keep = decision.keeps().last().copied().unwrap_or(decision.best_keep());
    decision.rules().steps(decision.total_after(least_keep))
}

impl<'a> SolvedTurn<'a> {
    /// A two-player turn from the total `lowest` up, in steps.
    pub(crate) fn new(solution: &'a GoalSolution, start: Start, lowest: usize) -> Self {
        Self::with_bust(
            solution,
            start,
            lowest,
            solution.solved.bust(start.0, start.1),
            Scratch::default(),
        )
    }

    /// The turn of the seat to move, with the values by which the policy chooses its moves. In a
    /// game for two, it is no last turn.
    pub(crate) fn in_play(solution: &'a GoalSolution, game: &Game, lowest: usize) -> Self {
        Self::in_play_after(None, solution, game, lowest)
    }

    /// The same, reusing a finished turn's memory. Zeroing new memory takes as long as a sweep.
    pub(crate) fn in_play_after(
        earlier: Option<Self>,
        solution: &'a GoalSolution,
        game: &Game,
        lowest: usize,
    ) -> Self {
        let scratch = earlier.map(Self::into_scratch).unwrap_or_default();
        if game.scores().len() > 2 {
            return Self::with_ends(TableEnds::new(solution, game), lowest, scratch);
        }
        let start = solution.places().start_of(game);
        Self::with_bust(
            solution,
            start,
            lowest,
            solution.solved.bust_in_play(start.0, start.1),
            scratch,
        )
    }

    fn with_bust(
        solution: &'a GoalSolution,
        (plane, scores): Start,
        lowest: usize,
        bust: f64,
        mut scratch: Scratch,
    ) -> Self {
        let (sweep, banks) = (&solution.sweeps[plane.role], solution.solved.banks(plane));
        let (block, bust) = (Block::single(scores.0, scores.1), Row([bust; LANES]));
        let turns = Turns { model: &sweep.model, banks, block, bust: &bust };
        turns.prepare_alone(lowest, &mut scratch.turn);
        sweep.fill_alone(&turns.stakes(), &mut scratch);
        Self {
            sweep,
            ends: Ends::Exact(banks, block),
            bust,
            need: sweep.model.need(scores.0),
            scratch,
        }
    }

    /// A turn with these ends, from the total `lowest` up.
    pub(crate) fn estimated(ends: TableEnds<'a>, lowest: usize) -> Self {
        Self::with_ends(ends, lowest, Scratch::default())
    }

    /// A turn whose banks are worth what `bank` says, swept over these totals. From the total `need`,
    /// a bank is a sure win, unless it must land there.
    pub(crate) fn given(
        sweep: &'a TurnSweep,
        (totals, need): (Range<usize>, usize),
        bust: f64,
        bank: impl Fn(usize) -> f64 + 'a,
        mut scratch: Scratch,
    ) -> Self {
        let horizon_wins = totals.end >= need && !sweep.model.must_land;
        scratch.turn.prepare_alone(
            &sweep.model,
            totals.start..totals.end.max(totals.start + 1),
            0,
            |total, _| bank(total),
        );
        let stakes =
            Stakes { bust: Row([bust; LANES]), needs: Row([need as f64; LANES]), horizon_wins };
        sweep.fill_alone(&stakes, &mut scratch);
        Self { sweep, bust: stakes.bust, need, ends: Ends::Given(Box::new(bank)), scratch }
    }

    /// Its memory, for the next turn to reuse.
    pub(crate) fn into_scratch(self) -> Scratch {
        self.scratch
    }

    fn with_ends(ends: TableEnds<'a>, lowest: usize, mut scratch: Scratch) -> Self {
        let sweep = ends.sweep;
        let stakes = ends.prepare(lowest, &mut scratch.turn);
        sweep.fill_alone(&stakes, &mut scratch);
        Self { sweep, bust: stakes.bust, need: ends.need, ends: Ends::Estimated(ends), scratch }
    }

    pub(crate) fn bank(&self, total: usize, node: usize) -> f64 {
        match &self.ends {
            &Ends::Exact(banks, block) => {
                Turns { model: &self.sweep.model, banks, block, bust: &self.bust }
                    .bank(0, total, node)
            }
            Ends::Estimated(ends) => ends.bank(total, node),
            Ends::Given(bank) => bank(total),
        }
    }

    pub(crate) fn best(&self, total: usize, node: usize) -> f64 {
        if total < self.scratch.turn.horizon {
            return self.scratch.turn.best(total, node).0[0];
        }
        let (bank, safety) = (self.bank(total, node), self.sweep.model.safety[node]);
        bank - (1.0 - safety) * (bank - self.bust.0[0])
    }

    pub(crate) fn roll(&self, total: usize, node: usize) -> f64 {
        let node = &self.sweep.model.graph().nodes()[node];
        node.bust * self.bust.0[0]
            + node.win
            + node.mean_of_best(|gain| self.best(total + gain.steps, gain.node))
    }

    /// The turn total and the node after a keep.
    fn after(&self, decision: &Decision, keep: Keep) -> (usize, usize) {
        (self.sweep.model.rules().steps(decision.total_after(keep)), decision.node_after(keep))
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
    pub(crate) fn ranked(&self, decision: &Decision, chosen: Move) -> Vec<ValuedMove> {
        rank(decision, chosen, |keep, then| self.value(decision, keep, then))
    }

    /// Every legal move, best first.
    pub(crate) fn moves(&self, decision: &Decision) -> Vec<ValuedMove> {
        self.ranked(decision, self.choose(decision))
    }

    /// For a turn that was swept from its start.
    pub(crate) fn piggyback(&self, offer: Piggyback) -> PiggybackValues {
        let (rules, graph) = (self.sweep.model.rules(), self.sweep.model.graph());
        let take = self.roll(rules.steps(offer.turn_total), graph.node_of(Hand::first(offer.dice)));
        PiggybackValues { take, decline: self.roll(0, graph.start()) }
    }

    /// The best move, and what a legal move loses against it.
    pub(crate) fn judge(&self, decision: &Decision, played: Move) -> (Move, f64) {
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
    pub(crate) fn choose(&self, decision: &Decision) -> Move {
        if let Some(win) = winning_bank(decision) {
            return win;
        }
        let (prospects, picks) =
            (self.sweep.model.banker.blind(decision.game().mover()), decision.picks());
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
