//! The turns of a solved policy, followed for a block of pairs at once.
//!
//! This makes the same choices as `SolvedTurn::choose`, ties included.

use std::sync::OnceLock;

use fearless_simd::{Simd, dispatch};
use hotdice_core::{Gain, Standing};

use super::Solution;
use super::follow::LEAST_PROGRESS;
use super::program::{slot, slots_per_total};
use super::solved_roll::{FORBIDDEN, Roll};
use super::sweep::Scratch;
use super::turn_table::{TurnTable, Turns};
use crate::solver::{Banks, Block, Closing, DECLINED, Follower, Lanes, Plane, Row, Side, Spread};
use crate::{Error, TIE};

pub(super) struct SolvedSide<'a> {
    solution: &'a Solution,
    /// For each of the banker's tables, turn total and node: every class's slots in turn, with the
    /// most expected points first. Totals past the banker's table have its last.
    orders: Vec<Vec<OnceLock<Vec<Vec<u32>>>>>,
}

impl<'a> SolvedSide<'a> {
    pub(super) fn new(solution: &'a Solution) -> Self {
        let rows = vec![OnceLock::new(); solution.banker().rows() + 1];
        Self { solution, orders: vec![rows; solution.solved.layout.bust_counts() + 1] }
    }

    fn order(&self, player: Standing, total: usize) -> &[Vec<u32>] {
        let (banker, board) = (self.solution.banker(), &self.solution.sweep.board);
        let (total, width) = (total.min(banker.rows()), slots_per_total(board.graph()));
        self.orders[usize::from(player.opened) + player.busts][total].get_or_init(|| {
            let worth =
                |gain: &Gain| banker.worth(player, board.points(total + gain.steps), gain.node);
            let ordered = |gains: &[Gain]| {
                let mut gains: Vec<_> =
                    gains.iter().rev().map(|gain| (worth(gain), *gain)).collect();
                gains.sort_by(|a, b| b.0.total_cmp(&a.0));
                gains.into_iter().map(|(_, gain)| (gain.steps * width + slot(gain.node)) as u32)
            };
            let nodes = board.graph().nodes().iter();
            nodes
                .map(|node| node.classes.iter().flat_map(|it| ordered(&it.gains)).collect())
                .collect()
        })
    }
}

impl Side for SolvedSide<'_> {
    fn least_progress(&self) -> f64 {
        LEAST_PROGRESS
    }

    fn closing_against(&self, plane: Plane) -> Closing {
        self.solution.sweep.board.best_closings[plane.seat].clone()
    }

    fn follower(&self) -> Box<dyn Follower + '_> {
        let (own, bests, flow, spread) = Default::default();
        Box::new(SolvedFollower { side: self, own, bests, flow, spread })
    }
}

struct SolvedFollower<'a> {
    side: &'a SolvedSide<'a>,
    /// The values by which the policy chooses.
    own: Scratch,
    /// The best value in each class of the roll in hand.
    bests: Vec<Row>,
    /// Laid out as those values: the chance of arriving at each node, and then of banking there.
    flow: Vec<Row>,
    spread: Spread,
}

/// The policy's choices through the turns of one block.
struct Choices<'a, S: Simd> {
    simd: S,
    side: &'a SolvedSide<'a>,
    turn: &'a TurnTable,
    player: Standing,
    least_bank: usize,
    bust: Lanes<S>,
    needs: Lanes<S>,
}

impl<'a, S: Simd> Choices<'a, S> {
    /// Sweeps the policy's own values, at least as far as the turn total `highest`.
    #[inline(always)]
    fn new(
        simd: S,
        side: &'a SolvedSide<'a>,
        (plane, block): (Plane, Block),
        highest: usize,
        own: &'a mut Scratch,
    ) -> Self {
        let (Solution { sweep, solved }, plane) = (side.solution, Plane { role: 0, ..plane });
        let (board, bust) = (&sweep.board, block.row(|scores| solved.bust_in_play(plane, scores)));
        sweep.fill(
            &Turns { board, banks: solved.banks(plane), block, bust: &bust },
            0,
            highest,
            own,
        );
        let (turn, bust) = (&mut own.turn, Lanes::load(simd, &bust.0));
        let needs = Lanes::load(simd, &block.row(|(me, _)| board.need(me) as f64).0);
        let rows = turn.horizon + board.graph().longest();
        for node in 0..board.graph().nodes().len() {
            sweep.fill_tail(simd, turn, node, turn.horizon..rows, bust);
        }
        if board.must_land {
            for (index, value) in turn.slots[..rows * turn.width].iter_mut().enumerate() {
                let total = Lanes::splat(simd, (index / turn.width) as f64);
                let forbidden = Lanes::splat(simd, FORBIDDEN);
                *value = total.if_above(needs, forbidden, Lanes::load(simd, &value.0)).row();
            }
        }
        let me = block.scores(0).0;
        let (player, least_bank) =
            (board.places.standing(me, plane.busts), board.least_bank_at(me));
        Self { simd, side, turn, player, least_bank, bust, needs }
    }

    #[inline(always)]
    fn roll(&self, total: usize, node: usize) -> Roll<'a> {
        Roll {
            node: &self.side.solution.rules().graph().nodes()[node],
            slots: &self.side.order(self.player, total)[node],
            values: self.turn.from(total),
        }
    }

    /// What a piggyback must be worth more than, to be taken.
    #[inline(always)]
    fn worth_to_take(&self, bests: &mut Vec<Row>) -> Lanes<S> {
        let fresh = self.roll(0, self.side.solution.rules().graph().start());
        fresh.value(self.simd, self.bust, bests) + Lanes::splat(self.simd, TIE)
    }

    /// Of the chance that `arrived` here, the part that is banked and the part that rolls on. If
    /// any rolls on, `bests` is left as that roll's.
    #[inline(always)]
    fn split(
        &self,
        (total, node): (usize, usize),
        mut arrived: Lanes<S>,
        bests: &mut Vec<Row>,
    ) -> (Lanes<S>, Lanes<S>) {
        let (simd, board) = (self.simd, &self.side.solution.sweep.board);
        let (zero, tie) = (Lanes::splat(simd, 0.0), Lanes::splat(simd, TIE));
        let (here, mut landed) = (Lanes::splat(simd, total as f64), zero);
        if board.must_land {
            let short_of_goal = self.needs.if_above(here, arrived, zero);
            (landed, arrived) =
                (here.if_above(self.needs, zero, arrived - short_of_goal), short_of_goal);
        }
        if total >= self.turn.horizon || !arrived.any_above(zero) {
            return (arrived.mul_add(Lanes::splat(simd, board.safety[node]), landed), zero);
        }
        let bank = Lanes::load(simd, &self.turn.bank(total, node).0);
        let best = Lanes::load(simd, &self.turn.best(total, node).0);
        let is_legal = total >= self.least_bank && board.graph().nodes()[node].may_bank;
        let could_bank = if is_legal { best.if_above(bank + tie, zero, arrived) } else { zero };
        // Where a roll is as good as the bank, points decide, unless the bank reaches the goal.
        let rolls_if_level = match board.banker.banks(self.player, board.points(total), node, 1.0) {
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

impl SolvedFollower<'_> {
    /// Sends chance up through the totals, and leaves its banks in `flow`. It starts as a fresh turn;
    /// or, if some are `offered`, as the piggybacks that are taken, whose chance it returns.
    #[inline(always)]
    fn follow<S: Simd>(&mut self, simd: S, plane: Plane, block: Block, offered: &[f64]) -> f64 {
        let Self { side, own, bests, flow, .. } = self;
        let (graph, zero) = (side.solution.rules().graph(), Lanes::splat(simd, 0.0));
        let choices =
            Choices::new(simd, side, (plane, block), offered.len() / graph.nodes().len(), own);
        let (rows, width) = (choices.turn.horizon + graph.longest(), choices.turn.width);
        flow.clear();
        flow.resize(rows * width, Row::default());
        let mut taken = zero;
        if offered.is_empty() {
            flow[slot(graph.start())] = Lanes::splat(simd, 1.0).row();
        }
        let to_take = choices.worth_to_take(bests);
        for total in 0..rows {
            let flow = &mut flow[total * width..];
            for node in 0..graph.nodes().len() {
                let arrived = Lanes::load(simd, &flow[slot(node)].0);
                let (banked, mut rolling) = choices.split((total, node), arrived, bests);
                if let Some(&chance) = offered.get(total * graph.nodes().len() + node) {
                    let believed = choices.roll(total, node).value(simd, choices.bust, bests);
                    let takes = believed.if_above(to_take, Lanes::splat(simd, chance), zero);
                    (rolling, taken) = (rolling + takes, taken + takes);
                }
                if rolling.any_above(zero) {
                    choices.roll(total, node).send(simd, rolling, bests, flow);
                }
                flow[slot(node)] = banked.row();
            }
        }
        taken.row().0[0]
    }

    /// One lane of the banks that `follow` left.
    fn spread(&mut self, lane: usize) -> &Spread {
        let by_total = self.flow.chunks_exact(self.own.turn.width).map(|slots| &slots[slot(0)..]);
        let Spread { banks, by_node, .. } = &mut self.spread;
        banks.clear();
        banks.extend(by_total.clone().map(|nodes| nodes.iter().map(|it| it.0[lane]).sum::<f64>()));
        by_node.clear();
        if self.side.solution.solved.layout.offer_nodes > 0 {
            by_node.extend(by_total.flatten().map(|row| row.0[lane]));
        }
        &self.spread
    }

    /// Works down through the totals with the policy's own choices, and the worth of the banks and
    /// the bust in `actual`.
    #[inline(always)]
    fn value_offers<S: Simd>(&mut self, simd: S, actual: &Turns) -> Vec<Row> {
        let Self { side, own, bests, flow: values, .. } = self;
        let (graph, block) = (actual.board.graph(), actual.block);
        let (nodes, highest) = (graph.nodes().len(), block.scores(block.len).1);
        let choices = Choices::new(simd, side, (actual.banks.plane, block), highest, own);
        let (horizon, width) = (choices.turn.horizon, choices.turn.width);
        let mut banks = TurnTable::default();
        actual.prepare(0, horizon, &mut banks);
        let (one, bust) = (Lanes::splat(simd, 1.0), Lanes::load(simd, &actual.bust.0));
        let (to_take, declined) = (choices.worth_to_take(bests), Lanes::splat(simd, DECLINED));
        let mut offers = vec![Row::default(); (highest + 1) * nodes];
        values.resize((horizon + graph.longest()) * width, Row::default());
        for total in (0..horizon + graph.longest()).rev() {
            let values = &mut values[total * width..];
            for node in 0..nodes {
                let (banked, rolling) = choices.split((total, node), one, bests);
                let mut rolled = bust;
                if total < horizon {
                    let roll = choices.roll(total, node);
                    let believed = roll.value(simd, choices.bust, bests);
                    rolled = roll.gather(simd, bust, bests, values);
                    if let Some(offer) = offers.get_mut(total * nodes + node) {
                        *offer = believed.if_above(to_take, rolled, declined).row();
                    }
                }
                let bank = Lanes::load(simd, &banks.bank(total, node).0);
                values[slot(node)] =
                    (bust + banked * (bank - bust) + rolling * (rolled - bust)).row();
            }
        }
        offers
    }
}

impl Follower for SolvedFollower<'_> {
    fn spreads(
        &mut self,
        plane: Plane,
        block: Block,
        visit: &mut dyn FnMut(&Spread),
    ) -> Result<(), Error> {
        let sweep = &self.side.solution.sweep;
        // A player who has yet to open goes by other tables than the rest of the block.
        if block.scores(block.len).0 == 0 && block.len > 1 && sweep.board.rules().opening() > 0 {
            self.spreads(plane, Block { len: block.len - 1, ..block }, visit)?;
            return self.spreads(plane, Block::single(0, block.sum), visit);
        }
        dispatch!(sweep.level, simd => self.follow(simd, plane, block, &[]));
        (0..block.len).for_each(|lane| visit(self.spread(lane)));
        Ok(())
    }

    fn taken(
        &mut self,
        plane: Plane,
        (me, opponent): (usize, usize),
        offered: &[f64],
    ) -> Result<(f64, Spread), Error> {
        let (level, block) = (self.side.solution.sweep.level, Block::single(me, opponent));
        let taken = dispatch!(level, simd => self.follow(simd, plane, block, offered));
        Ok((taken, self.spread(0).clone()))
    }

    fn offers(&mut self, &banks: &Banks, block: Block, bust: &Row) -> Result<Vec<Row>, Error> {
        let sweep = &self.side.solution.sweep;
        let actual = Turns { board: &sweep.board, banks, block, bust };
        Ok(dispatch!(sweep.level, simd => self.value_offers(simd, &actual)))
    }
}
