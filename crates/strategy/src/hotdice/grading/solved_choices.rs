//! What a solved policy does at each total and node, for a block of pairs at once.
//!
//! These are the same choices as `SolvedTurn::choose` makes, ties included.

use std::sync::OnceLock;

use fearless_simd::Simd;
use hotdice_core::{Gain, Standing};

use super::solved_roll::{FORBIDDEN, Roll};
use crate::TIE;
use crate::hotdice::points::prospects::Prospects;
use crate::hotdice::solved::GoalSolution;
use crate::hotdice::sweep::backward::{Scratch, TurnSweep};
use crate::hotdice::sweep::slots::{slot, slots_per_total};
use crate::hotdice::sweep::turn_table::TurnTable;
use crate::hotdice::sweep::turns::Turns;
use crate::solver::{Block, Lanes, Plane, Row, Vector};

/// A solved policy, with the order in which it settles ties.
pub(crate) struct SolvedPolicy<'a> {
    pub(crate) solution: &'a GoalSolution,
    /// The solution's sweep for the dice that the policy has in this match.
    pub(crate) sweep: &'a TurnSweep,
    /// For each of the banker's tables, turn total and node: the slots of every class in turn, each
    /// class's with the most expected points first. Higher totals share the order of the last.
    orders: Vec<Vec<OnceLock<Vec<Vec<u32>>>>>,
}

impl<'a> SolvedPolicy<'a> {
    pub(crate) fn new(solution: &'a GoalSolution, sweep: &'a TurnSweep) -> Self {
        let rows = vec![OnceLock::new(); sweep.model.banker.rows() + 1];
        Self { solution, sweep, orders: vec![rows; solution.solved.layout.bust_counts() + 1] }
    }

    fn order(&self, player: Standing, total: usize) -> &[Vec<u32>] {
        let (banker, model) = (&self.sweep.model.banker, &self.sweep.model);
        let (total, width) = (total.min(banker.rows()), slots_per_total(model.graph()));
        self.orders[usize::from(player.opened) + player.busts][total].get_or_init(|| {
            let prospects = banker.blind(player);
            let worth = |gain: &Gain| prospects.worth(model.points(total + gain.steps), gain.node);
            let ordered = |gains: &[Gain]| {
                let mut gains: Vec<_> =
                    gains.iter().rev().map(|gain| (worth(gain), *gain)).collect();
                gains.sort_by(|a, b| b.0.total_cmp(&a.0));
                gains.into_iter().map(|(_, gain)| (gain.steps * width + slot(gain.node)) as u32)
            };
            let nodes = model.graph().nodes().iter();
            nodes
                .map(|node| node.classes.iter().flat_map(|it| ordered(&it.gains)).collect())
                .collect()
        })
    }
}

/// The policy's choices through the turns of one block.
pub(crate) struct Choices<'a, S: Simd> {
    simd: S,
    policy: &'a SolvedPolicy<'a>,
    pub(crate) turn: &'a TurnTable,
    prospects: Prospects<'a>,
    least_bank: usize,
    pub(crate) bust: Lanes<S>,
    needs: Lanes<S>,
}

impl<'a, S: Simd> Choices<'a, S> {
    /// Sweeps the policy's own values, at least as far as the turn total `highest`.
    #[inline(always)]
    pub(crate) fn new(
        simd: S,
        policy: &'a SolvedPolicy<'a>,
        (plane, block): (Plane, Block),
        highest: usize,
        own: &'a mut Scratch,
    ) -> Self {
        let (sweep, solved) = (policy.sweep, &policy.solution.solved);
        let plane = Plane { role: sweep.model.role, ..plane };
        let (model, bust) = (&sweep.model, block.row(|scores| solved.bust_in_play(plane, scores)));
        sweep.fill(&Turns { model, banks: solved.banks(plane), block, bust: &bust }, highest, own);
        let (turn, bust) = (&mut own.turn, Lanes::of(simd, &bust));
        let needs = Lanes::load(simd, &block.row(|(me, _)| model.need(me) as f64).0);
        let rows = turn.horizon + model.graph().longest();
        for node in 0..model.graph().nodes().len() {
            sweep.fill_tail(simd, turn, node, turn.horizon..rows, bust);
        }
        if model.must_land {
            for (index, value) in turn.slots[..rows * turn.width].iter_mut().enumerate() {
                let total = Lanes::splat(simd, (index / turn.width) as f64);
                let forbidden = Lanes::splat(simd, FORBIDDEN);
                *value = total.if_above(needs, forbidden, Lanes::of(simd, value)).row();
            }
        }
        let me = block.scores(0).0;
        let (player, least_bank) =
            (model.places.standing(me, plane.busts), model.least_bank_at(me));
        Self { simd, policy, turn, prospects: model.banker.blind(player), least_bank, bust, needs }
    }

    #[inline(always)]
    pub(crate) fn roll(&self, total: usize, node: usize) -> Roll<'a> {
        Roll {
            node: &self.policy.sweep.model.graph().nodes()[node],
            slots: &self.policy.order(self.prospects.player, total)[node],
            values: self.turn.from(total),
        }
    }

    /// A piggyback is taken only if it is worth more than this.
    #[inline(always)]
    pub(crate) fn worth_to_take(&self, bests: &mut Vec<Row>) -> Lanes<S> {
        let fresh = self.roll(0, self.policy.sweep.model.graph().start());
        fresh.value(self.simd, self.bust, bests) + Lanes::splat(self.simd, TIE)
    }

    /// Splits the chance that `arrived` here into the part that banks and the part that rolls on.
    /// If any rolls on, `bests` holds that roll's best values afterwards.
    #[inline(always)]
    pub(crate) fn split(
        &self,
        (total, node): (usize, usize),
        mut arrived: Lanes<S>,
        bests: &mut Vec<Row>,
    ) -> (Lanes<S>, Lanes<S>) {
        let (simd, model) = (self.simd, &self.policy.sweep.model);
        let (zero, tie) = (Lanes::splat(simd, 0.0), Lanes::splat(simd, TIE));
        let (here, mut landed) = (Lanes::splat(simd, total as f64), zero);
        if model.must_land {
            let short_of_goal = self.needs.if_above(here, arrived, zero);
            (landed, arrived) =
                (here.if_above(self.needs, zero, arrived - short_of_goal), short_of_goal);
        }
        if total >= self.turn.horizon || !arrived.any_above(zero) {
            return (arrived.mul_add(Lanes::splat(simd, model.safety[node]), landed), zero);
        }
        let bank = Lanes::of(simd, self.turn.bank(total, node));
        let best = Lanes::of(simd, self.turn.best(total, node));
        let is_legal = total >= self.least_bank && model.graph().nodes()[node].may_bank;
        let could_bank = if is_legal { best.if_above(bank + tie, zero, arrived) } else { zero };
        // Where a roll is as good as the bank, points decide, unless the bank reaches the goal.
        let rolls_if_level = match self.prospects.banks(model.points(total), node, 1.0) {
            true => zero,
            false => self.needs.if_above(here, could_bank, zero),
        };
        let mut rolling = arrived - could_bank;
        if (rolling + rolls_if_level).any_above(zero) {
            let worth = self.roll(total, node).value(simd, self.bust, bests);
            rolling = rolling + (bank - tie).if_above(worth, zero, rolls_if_level);
        }
        (arrived - rolling + landed, rolling)
    }
}
