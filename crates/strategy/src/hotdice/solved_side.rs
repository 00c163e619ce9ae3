//! The turns of a solved policy, followed forwards for a block of pairs at once.
//!
//! This makes the same choices as `SolvedTurn::choose`, ties included.

use std::sync::OnceLock;

use fearless_simd::{Simd, dispatch};

use super::Solution;
use super::program::{BANK, SLOTS};
use super::sweep::TurnTable;
use crate::TIE;
use crate::grading::Spread;
use crate::solver::{Block, LANES, Lanes, Row};

pub(super) struct SolvedSide<'a> {
    solution: &'a Solution,
    /// Before and after opening, for each turn total and number of dice: every class's slots in
    /// turn, with the most expected points first. Totals past the banker's table have its last.
    orders: [Vec<OnceLock<Vec<Vec<u32>>>>; 2],
}

#[derive(Default)]
pub(super) struct Scratch {
    turn: TurnTable,
    /// Laid out as the turn's values: the chance of a bank, and of arriving with each number of dice.
    flow: Vec<Row>,
    /// The best value in each class of the roll in hand.
    bests: Vec<Row>,
    spread: Spread,
}

impl<'a> SolvedSide<'a> {
    pub(super) fn new(solution: &'a Solution) -> Self {
        let rows = solution.banker().rows() + 1;
        Self { solution, orders: [0, 1].map(|_| vec![OnceLock::new(); rows]) }
    }

    pub(super) fn spreads(
        &self,
        block: Block,
        scratch: &mut Scratch,
        visit: &mut dyn FnMut(&Spread),
    ) {
        let Solution { sweep, solved } = self.solution;
        let has_unopened = block.scores(block.len).0 == 0;
        if has_unopened && block.len > 1 && sweep.board.least_bank[0] != sweep.board.least_bank[1] {
            self.spreads(Block { len: block.len - 1, ..block }, scratch, visit);
            return self.spreads(Block::single(0, block.sum), scratch, visit);
        }
        let bust = Row(std::array::from_fn(|lane| {
            let (me, opponent) = block.scores(lane);
            solved.bust_in_play(me, opponent)
        }));
        sweep.fill(&solved.passed, block, &bust, 0, &mut scratch.turn);
        let rows = scratch.turn.fill_past_horizon(sweep.board.rules().odds().best_gain());
        scratch.flow.clear();
        scratch.flow.resize(rows * SLOTS, Row::default());
        dispatch!(sweep.level, simd => self.follow(simd, block, &bust, scratch));

        for lane in 0..block.len {
            let banks = scratch.flow.iter().skip(BANK).step_by(SLOTS).map(|row| row.0[lane]);
            scratch.spread.banks.clear();
            scratch.spread.banks.extend(banks);
            visit(&scratch.spread);
        }
    }

    fn order(&self, opened: bool, total: usize) -> &[Vec<u32>] {
        let (banker, board) = (self.solution.banker(), &self.solution.sweep.board);
        let total = total.min(banker.rows());
        self.orders[usize::from(opened)][total].get_or_init(|| {
            let ordered = |dice| {
                let classes = board.rules().odds().classes(dice).iter();
                let slots = classes.flat_map(|class| {
                    let worth = |gain: &hotdice_core::Gain| {
                        banker.worth(opened, board.points(total + gain.steps), gain.dice_left)
                    };
                    let mut gains: Vec<_> =
                        class.gains().iter().rev().map(|g| (worth(g), g)).collect();
                    gains.sort_by(|a, b| b.0.total_cmp(&a.0));
                    gains.into_iter().map(|(_, gain)| (gain.steps * SLOTS + gain.dice_left) as u32)
                });
                slots.collect()
            };
            (0..SLOTS).map(ordered).collect()
        })
    }

    #[inline(always)]
    fn follow<S: Simd>(&self, simd: S, block: Block, bust: &Row, scratch: &mut Scratch) {
        let (banker, board) = (self.solution.banker(), &self.solution.sweep.board);
        let (odds, all_dice) = (board.rules().odds(), board.rules().dice());
        let Scratch { turn, flow, bests, .. } = scratch;
        let (zero, tie) = (Lanes::splat(simd, 0.0), Lanes::splat(simd, TIE));
        let opened = block.scores(0).0 > 0;
        let to_goal: [f64; LANES] =
            std::array::from_fn(|lane| (board.goal - block.scores(lane).0) as f64);
        let to_goal = Lanes::load(simd, &to_goal);
        flow[all_dice] = Row([1.0; LANES]);

        for total in 0..flow.len() / SLOTS {
            let (values, flow) = (turn.from(total), &mut flow[total * SLOTS..]);
            let (bank, mut banked) = (Lanes::load(simd, &values[BANK].0), zero);
            for dice in 1..=all_dice {
                let arrived = Lanes::load(simd, &flow[dice].0);
                if total >= turn.horizon || !arrived.any_above(zero) {
                    banked = banked + arrived;
                    continue;
                }
                // What may bank, and the part of it that rolls on if rolling is a tie.
                let legal = total >= board.least_bank[usize::from(opened)];
                let best = Lanes::load(simd, &values[dice].0);
                let may_bank = if legal { best.if_above(bank + tie, zero, arrived) } else { zero };
                let on_tie = if banker.banks(opened, board.points(total), dice, 1.0) {
                    zero
                } else {
                    to_goal.if_above(Lanes::splat(simd, total as f64), may_bank, zero)
                };
                let mut rolling = arrived - may_bank;
                if (rolling + on_tie).any_above(zero) {
                    let roll = Roll {
                        classes: odds.classes(dice),
                        slots: &self.order(opened, total)[dice],
                        values,
                    };
                    let busts = Lanes::load(simd, &bust.0) * Lanes::splat(simd, odds.bust(dice));
                    let worth = roll.value(simd, bests) + busts;
                    rolling = rolling + (bank - tie).if_above(worth, zero, on_tie);
                    if rolling.any_above(zero) {
                        roll.send(simd, rolling, bests, flow);
                    }
                }
                banked = banked + (arrived - rolling);
            }
            flow[BANK] = banked.row();
        }
    }
}

/// The rolls of one number of dice at one turn total.
struct Roll<'a> {
    classes: &'a [hotdice_core::RollClass],
    slots: &'a [u32],
    values: &'a [Row],
}

impl Roll<'_> {
    /// The worth of the scoring rolls. It notes each class's best value in `bests`.
    #[inline(always)]
    fn value<S: Simd>(&self, simd: S, bests: &mut Vec<Row>) -> Lanes<S> {
        bests.resize(bests.len().max(self.classes.len()), Row::default());
        let (mut sum, mut rest) = (Lanes::splat(simd, 0.0), self.slots);
        for (class, noted) in self.classes.iter().zip(bests) {
            let slots;
            (slots, rest) = rest.split_at(class.gains().len());
            let mut best = Lanes::splat(simd, 0.0);
            for &slot in slots {
                best = best.max(Lanes::load(simd, &self.values[slot as usize].0));
            }
            sum = best.mul_add(Lanes::splat(simd, class.chance()), sum);
            *noted = best.row();
        }
        sum
    }

    /// Sends each class's share of `rolling` to its first keep that ties with the best.
    #[inline(always)]
    fn send<S: Simd>(&self, simd: S, rolling: Lanes<S>, bests: &[Row], flow: &mut [Row]) {
        let (zero, mut rest) = (Lanes::splat(simd, 0.0), self.slots);
        for (class, best) in self.classes.iter().zip(bests) {
            let slots;
            (slots, rest) = rest.split_at(class.gains().len());
            let good_enough = Lanes::load(simd, &best.0) - Lanes::splat(simd, TIE);
            let mut share = rolling * Lanes::splat(simd, class.chance());
            for &slot in slots {
                let (value, flow) = (&self.values[slot as usize], &mut flow[slot as usize]);
                let passed_over = good_enough.if_above(Lanes::load(simd, &value.0), share, zero);
                *flow = (Lanes::load(simd, &flow.0) + (share - passed_over)).row();
                if !passed_over.any_above(zero) {
                    break;
                }
                share = passed_over;
            }
        }
    }
}
