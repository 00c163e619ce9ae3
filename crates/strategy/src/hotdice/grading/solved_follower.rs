//! The turns of a solved policy, followed for a block of pairs at once.

use fearless_simd::{Simd, dispatch};

use super::follow::LEAST_PROGRESS;
use super::solved_choices::{Choices, SolvedPolicy};
use crate::Error;
use crate::hotdice::sweep::backward::Scratch;
use crate::hotdice::sweep::slots::{BANK, slot};
use crate::hotdice::sweep::turn_table::TurnTable;
use crate::hotdice::sweep::turns::Turns;
use crate::solver::{
    Banks, Block, DECLINED, FixedPolicy, Follower, GoalBanks, Lanes, Plane, Row, Spread, Sweep,
    Vector,
};

impl FixedPolicy for SolvedPolicy<'_> {
    fn least_progress(&self) -> f64 {
        LEAST_PROGRESS
    }

    fn goal_banks_against(&self, plane: Plane) -> GoalBanks {
        self.sweep.goal_banks_against(plane)
    }

    fn follower(&self) -> Box<dyn Follower + '_> {
        let (own, bests, flow, spread) = Default::default();
        Box::new(SolvedFollower { policy: self, own, bests, flow, spread })
    }
}

struct SolvedFollower<'a> {
    policy: &'a SolvedPolicy<'a>,
    /// The values by which the policy chooses.
    own: Scratch,
    /// The best value in each class of the roll in hand.
    bests: Vec<Row>,
    /// Laid out as those values: the chance of arriving at each node, and then of banking there.
    flow: Vec<Row>,
    spread: Spread,
}

impl SolvedFollower<'_> {
    /// Moves probability up through the turn totals, and leaves the banks in `flow`. It starts from
    /// a fresh turn. If piggybacks are `offered`, it starts from those that are taken, and returns
    /// their chance.
    #[inline(always)]
    fn follow<S: Simd>(&mut self, simd: S, plane: Plane, block: Block, offered: &[f64]) -> f64 {
        let Self { policy, own, bests, flow, .. } = self;
        let (graph, zero) = (policy.sweep.model.graph(), Lanes::splat(simd, 0.0));
        let choices =
            Choices::new(simd, policy, (plane, block), offered.len() / graph.nodes().len(), own);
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
                let arrived = Lanes::of(simd, &flow[slot(node)]);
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
        let Spread { banks, by_node, wins, .. } = &mut self.spread;
        if self.policy.sweep.model.most_wins > 0.0 {
            *wins = self
                .flow
                .iter()
                .skip(BANK)
                .step_by(self.own.turn.width)
                .map(|row| row.0[lane])
                .collect();
        }
        banks.clear();
        banks.extend(by_total.clone().map(|nodes| nodes.iter().map(|it| it.0[lane]).sum::<f64>()));
        by_node.clear();
        if self.policy.solution.solved.layout.offer_nodes > 0 {
            by_node.extend(by_total.flatten().map(|row| row.0[lane]));
        }
        &self.spread
    }

    /// Works down through the totals with the policy's own choices, and the worth of the banks and
    /// the bust in `actual`.
    #[inline(always)]
    fn value_offers<S: Simd>(&mut self, simd: S, actual: &Turns) -> Vec<Row> {
        let Self { policy, own, bests, flow: values, .. } = self;
        let (graph, block) = (actual.model.graph(), actual.block);
        let (nodes, highest) = (graph.nodes().len(), block.last().1);
        let choices = Choices::new(simd, policy, (actual.banks.plane, block), highest, own);
        let (horizon, width) = (choices.turn.horizon, choices.turn.width);
        let mut banks = TurnTable::default();
        actual.prepare(horizon, &mut banks);
        let (one, bust) = (Lanes::splat(simd, 1.0), Lanes::of(simd, actual.bust));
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
                let bank = Lanes::of(simd, banks.bank(total, node));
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
        let sweep = self.policy.sweep;
        // A player who has yet to open uses different tables from the rest of the block.
        if block.last().0 == 0 && block.len > 1 && sweep.model.rules().opening() > 0 {
            self.spreads(plane, Block { len: block.len - 1, ..block }, visit)?;
            return self.spreads(plane, Block::single(0, block.sum), visit);
        }
        dispatch!(sweep.instructions, simd => self.follow(simd, plane, block, &[]));
        (0..block.len).for_each(|lane| visit(self.spread(lane)));
        Ok(())
    }

    fn taken(
        &mut self,
        plane: Plane,
        (me, opponent): (usize, usize),
        offered: &[f64],
    ) -> Result<(f64, Spread), Error> {
        let (instructions, block) = (self.policy.sweep.instructions, Block::single(me, opponent));
        let taken = dispatch!(instructions, simd => self.follow(simd, plane, block, offered));
        Ok((taken, self.spread(0).clone()))
    }

    fn offers(&mut self, &banks: &Banks, block: Block, bust: &Row) -> Result<Vec<Row>, Error> {
        let sweep = self.policy.sweep;
        let actual = Turns { model: &sweep.model, banks, block, bust };
        Ok(dispatch!(sweep.instructions, simd => self.value_offers(simd, &actual)))
    }
}
