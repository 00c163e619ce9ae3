//! What a turn can bring one player, in expected points.

use hotdice_core::{Decision, Expectation, Keep, Move, Points, Rules, Standing, Then, TurnGraph};

use crate::TIE;
use crate::hotdice::Turn;
use crate::hotdice::policies::valued::{ValuedMove, bank_if, landing, rank};

/// One of the banker's tables, with the rules and the dice that it is for.
#[derive(Clone, Copy)]
pub(crate) struct Prospects<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) graph: &'a TurnGraph,
    pub(crate) table: &'a Expectation,
    pub(crate) player: Standing,
}

impl Prospects<'_> {
    /// The nearest node in the table: a policy may be asked about more dice than it was solved for.
    #[inline]
    fn known(&self, node: usize) -> usize {
        node.min(self.graph.start())
    }

    /// The expected points of rolling on.
    #[inline]
    pub(crate) fn roll_on(&self, total: Points, node: usize) -> f64 {
        self.table.roll(self.rules.steps(total), self.known(node)) * self.rules.step() as f64
    }

    /// The points that a bank counts for.
    #[inline]
    pub(crate) fn bank(&self, total: Points) -> f64 {
        (total as f64).min(self.table.cap() * self.rules.step() as f64)
    }

    /// Whether a bank is worth at least this share of what rolling on is.
    #[inline]
    pub(crate) fn banks(&self, total: Points, node: usize, bank_share: f64) -> bool {
        self.bank(total) >= bank_share * self.roll_on(total, node) * (1.0 - TIE)
    }

    /// The expected points of the turn from here, at best.
    #[inline(always)]
    pub(crate) fn worth(&self, total: Points, node: usize) -> f64 {
        let may_bank = total >= self.rules.least_bank(self.player.opened)
            && self.graph.nodes()[self.known(node)].may_bank;
        let roll = self.roll_on(total, node);
        if may_bank { roll.max(self.bank(total)) } else { roll }
    }

    /// The first of these picks with the most expected points.
    #[inline]
    pub(crate) fn best_of(&self, decision: &Decision, picks: impl Iterator<Item = Keep>) -> Keep {
        let (mut best, mut to_beat) = (decision.best_keep(), f64::NEG_INFINITY);
        for pick in picks {
            let worth = self.worth(decision.total_after(pick), decision.node_after(pick));
            if worth > to_beat {
                (best, to_beat) = (pick, worth + worth.abs() * TIE);
            }
        }
        best
    }

    /// Every legal move with the turn's expected points after it. Best first.
    pub(crate) fn moves(&self, decision: &Decision) -> Vec<ValuedMove> {
        let chosen = landing(decision).unwrap_or_else(|| self.choose(&Turn::new(decision), 1.0));
        rank(decision, chosen, |keep, then| match then {
            Then::Bank => self.bank(decision.total_after(keep)),
            Then::Roll => self.roll_on(decision.total_after(keep), decision.node_after(keep)),
        })
    }

    /// The keep for the most expected points, banked once that is worth this share of rolling on.
    #[inline]
    pub(crate) fn choose(&self, turn: &Turn, bank_share: f64) -> Move {
        let decision = turn.decision();
        let pick = match *turn.picks() {
            [only] => only,
            ref picks => self.best_of(decision, picks.iter().copied()),
        };
        let banks = self.banks(turn.total_after(pick), decision.node_after(pick), bank_share);
        bank_if(banks && turn.can_bank(pick), pick)
    }
}
