//! Hot Dice's turn, swept backwards from its horizon for a block of pairs at once.

use std::sync::Arc;

use dice_core::Hand;
use fearless_simd::{Simd, dispatch};
use hotdice_core::TurnGraph;

use super::descent::Descent;
use super::known::Known;
use super::program::Programs;
use super::seat_model::SeatModel;
use super::slots::{BANK, slot};
use super::turn_table::{Stakes, TurnTable};
use super::turns::Turns;
use crate::hotdice::Banker;
use crate::solver::{
    Banks, Block, GoalBanks, InstructionSet, Lanes, Narrow, Plane, Row, Sweep, Vector,
};
use crate::{Error, Options};

/// Best play through a turn.
#[derive(Debug)]
pub(crate) struct TurnSweep {
    pub(crate) model: SeatModel,
    pub(crate) instructions: InstructionSet,
    programs: Programs,
    /// The nodes whose dice must be rolled.
    without_bank: Vec<usize>,
    /// For the first turn totals, the nodes that a fresh turn can be at, a bit each.
    reached: Vec<u64>,
}

/// A table being filled, and the facts known about its finished turn totals.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(crate) turn: TurnTable,
    /// By node, the last roll that was valued.
    last_rolls: Vec<Row>,
    /// By turn total, the least that any node is worth.
    least: Vec<Row>,
    /// If it is not empty, it gets the worth of every roll, by turn total and then by node.
    every_roll: Vec<Row>,
}

impl TurnSweep {
    /// The sweeps of a game for two, by role: one for each seat if their dice differ.
    pub(crate) fn by_role(banker: &Banker, options: &Options) -> Result<Arc<[Self]>, Error> {
        let (models, instructions) =
            (SeatModel::from_banker(banker, options)?, options.instructions()?);
        let roles = models[0].places.roles_by_dice();
        Ok(models.into_iter().take(roles).map(|model| Self::new(model, instructions)).collect())
    }

    pub(crate) fn new(model: SeatModel, instructions: InstructionSet) -> Self {
        let (graph, nodes) = (model.graph(), model.graph().nodes());
        let programs = Programs::new(graph);
        let reached = reached_nodes(graph);
        let without_bank = (0..nodes.len()).filter(|&node| !nodes[node].may_bank).collect();
        Self { model, instructions, programs, without_bank, reached }
    }

    /// Fills the scratch's table for the turn totals from 0 to at least `highest`.
    pub(crate) fn fill(&self, turns: &Turns, highest: usize, scratch: &mut Scratch) {
        turns.prepare(highest, &mut scratch.turn);
        self.fill_block(&turns.stakes(), &[], scratch);
    }

    /// The value of a fresh turn in each lane of the scratch's table, whose banks are in place.
    pub(crate) fn fresh_turns(&self, stakes: &Stakes, scratch: &mut Scratch) -> Row {
        self.fill_block(stakes, &self.reached, scratch);
        *scratch.turn.best(0, self.model.graph().start())
    }

    fn fill_block(&self, stakes: &Stakes, reached: &[u64], scratch: &mut Scratch) {
        dispatch!(self.instructions, simd => self.fill_rolls::<_, Lanes<_>>(simd, stakes, reached, scratch));
    }

    /// Fills the first lane of the scratch's table, whose banks are in place. The narrowest vector
    /// does for that.
    pub(crate) fn fill_alone(&self, stakes: &Stakes, scratch: &mut Scratch) {
        dispatch!(self.instructions, simd => self.fill_rolls::<_, Narrow<_>>(simd, stakes, &[], scratch));
    }

    /// Fills a node's slots in these rows past the horizon, where it banks as soon as it may.
    #[inline(always)]
    pub(crate) fn fill_tail<S: Simd, V: Vector<S>>(
        &self,
        simd: S,
        turn: &mut TurnTable,
        node: usize,
        rows: std::ops::Range<usize>,
        bust: V,
    ) {
        let risk = V::splat(simd, 1.0 - self.model.safety[node]);
        for row in rows {
            let bank = V::of(simd, &turn.slots[row * turn.width + BANK]);
            (bank - risk * (bank - bust)).store(&mut turn.slots[row * turn.width + slot(node)].0);
        }
    }

    /// The sweep itself: from the horizon down, each node gets the better of its roll and its bank.
    /// In the rows that `reached` covers, only its nodes are valued.
    #[inline(always)]
    fn fill_rolls<S: Simd, V: Vector<S>>(
        &self,
        simd: S,
        stakes: &Stakes,
        reached: &[u64],
        scratch: &mut Scratch,
    ) {
        let Scratch { turn, last_rolls, least, every_roll } = scratch;
        let (graph, nodes) = (self.model.graph(), self.model.graph().nodes());
        let (top, width, must_land) =
            (turn.horizon - turn.lowest, turn.width, self.model.must_land);
        let offered_rows = turn.offered.len() / width;
        last_rolls.clear();
        last_rolls.resize(nodes.len(), V::splat(simd, 1.0).row());
        least.resize(least.len().max(top), Row::default());
        let is_rising = !must_land
            && turn.banks_rise_past_horizon::<S, V>(simd, graph.longest())
            && !self.cuts_off_wins::<S, V>(simd, turn, stakes);
        let has_free_roll = turn.has_sure_rolls && nodes[graph.start()].bust == 0.0;
        let mut descent = Descent::new(graph, is_rising, has_free_roll, &mut least[..top]);
        // While banking is best at a node, programs read the bank instead of the node's slots. So
        // slots past the horizon are filled only once banking stops being best, from this node on.
        let mut filled_from = nodes.len() - usize::from(has_free_roll);

        for row in (0..top).rev() {
            let is_rising = descent.is_rising;
            while filled_from > if is_rising { descent.order.banked } else { 0 } {
                filled_from -= 1;
                if nodes[filled_from].may_bank || !turn.has_sure_rolls {
                    let rows = top..row + self.model.longest_into[filled_from] + 1;
                    self.fill_tail(simd, turn, filled_from, rows, V::of(simd, &stakes.bust));
                }
            }
            let near_goal = Known::near_goal(top - row).filter(|_| must_land);
            let programs = self.programs.knowing(graph, near_goal.unwrap_or(descent.known()));
            let to_win = if stakes.horizon_wins { top - row } else { usize::MAX };
            let (is_offered, keeps_rolls) =
                (row < offered_rows, row * nodes.len() < every_roll.len());
            self.fill_banks::<S, V>(simd, turn, row, stakes);
            let values = &mut turn.slots[row * width..];
            let reached =
                reached.get(row).filter(|_| row + 1 < top).map_or(u64::MAX, |nodes| *nodes);
            // How many nodes, from the first, are worth just the plain bank. It is 0 if the
            // opponent may piggyback, since each node's bank then has its own value.
            let mut banked = if is_offered { 0 } else { nodes.len() };
            let mut valued = (0, Hand::NONE);
            for (index, node) in nodes.iter().enumerate() {
                // While more points are never worse, a roll from here is worth no more than the
                // last one that was valued.
                let bank = V::of(simd, &values[slot(index)]);
                if is_rising && !keeps_rolls && !V::of(simd, &last_rolls[index]).beats(bank) {
                    continue;
                }
                // No keep leads here. The value from the row above leaves every fact as it is.
                if reached >> (index % 64) & 1 == 0 {
                    values[slot(index)] = values[width + slot(index)];
                    continue;
                }
                let roll = if std::mem::replace(&mut valued, (index + 1, node.hand))
                    == (index, node.hand)
                {
                    // All the dice come just after their twin, which has the same rolls.
                    V::of(simd, &last_rolls[index - 1])
                } else {
                    let mut ends = V::of(simd, &stakes.bust) * V::splat(simd, node.bust);
                    if node.win > 0.0 {
                        ends = ends
                            + self.rolled_win::<S, V>(simd, turn.lowest + row, stakes)
                                * V::splat(simd, node.win);
                    }
                    programs.of(graph, index).run(simd, values, ends, to_win)
                };
                roll.store(&mut last_rolls[index].0);
                if keeps_rolls {
                    every_roll[row * nodes.len() + index] = roll.row();
                }
                // Keeping the bank in registers would leave the program too few of them.
                let bank = V::of(simd, &values[slot(index)]);
                if index < banked && roll.beats(bank) {
                    banked = index;
                }
                roll.max(bank).store(&mut values[slot(index)].0);
            }
            descent.learn::<S, V>(simd, row, values, banked, reached);
            descent.is_rising &= !is_offered;
        }
    }

    /// Whether it still pays at the horizon to roll for a win, as it does in a game that points have
    /// decided. The bank that is assumed there then makes higher totals look worse than lower ones.
    #[inline(always)]
    fn cuts_off_wins<S: Simd, V: Vector<S>>(
        &self,
        simd: S,
        turn: &TurnTable,
        stakes: &Stakes,
    ) -> bool {
        let (bank, mut pays) = (V::of(simd, &turn.from(turn.horizon)[BANK]), false);
        for node in self.model.graph().nodes().iter().filter(|node| node.win > 0.0) {
            let gain = V::splat(simd, node.win) * (V::splat(simd, 1.0) - bank);
            pays |= gain.beats(V::splat(simd, node.bust) * (bank - V::of(simd, &stakes.bust)));
        }
        pays
    }

    /// What a roll that wins is worth at this turn total. In a lane that is past an exact goal, every
    /// roll must stay a bust.
    #[inline(always)]
    fn rolled_win<S: Simd, V: Vector<S>>(&self, simd: S, total: usize, stakes: &Stakes) -> V {
        let total = V::splat(simd, if self.model.must_land { total as f64 } else { 0.0 });
        V::of(simd, &stakes.needs).if_above(total, V::splat(simd, 1.0), V::of(simd, &stakes.bust))
    }

    /// Puts in each node's slot what ending the turn there is worth.
    #[inline(always)]
    fn fill_banks<S: Simd, V: Vector<S>>(
        &self,
        simd: S,
        turn: &mut TurnTable,
        row: usize,
        stakes: &Stakes,
    ) {
        let cells = row * turn.width..(row + 1) * turn.width;
        let (values, offered) = (&mut turn.slots[cells.clone()], turn.offered.get(cells));
        let bank = V::of(simd, &values[BANK]);
        match offered {
            Some(offered) => values[slot(0)..].copy_from_slice(&offered[slot(0)..]),
            None => {
                for value in &mut values[slot(0)..] {
                    bank.store(&mut value.0);
                }
            }
        }
        for &node in &self.without_bank {
            let (zero, total) = (V::splat(simd, 0.0), V::splat(simd, (turn.lowest + row) as f64));
            // Landing on an exact goal, or passing it, still ends the turn.
            let landed = V::of(simd, &stakes.needs).if_above(total, zero, bank);
            values[slot(node)] = if self.model.must_land { landed } else { zero }.row();
        }
    }
}

/// By turn total, the nodes that a fresh turn can be at, a bit each. It ends where all can be.
fn reached_nodes(graph: &TurnGraph) -> Vec<u64> {
    const MOST_TOTALS: usize = 256;
    if graph.nodes().len() > 64 {
        return Vec::new();
    }
    let mut reached = vec![0; MOST_TOTALS];
    reached[0] = 1 << graph.start();
    for total in 0..MOST_TOTALS {
        let here = reached[total];
        if here == u64::MAX >> (64 - graph.nodes().len()) {
            reached.truncate(total);
            break;
        }
        let nodes = graph.nodes().iter().enumerate().filter(|(index, _)| here >> index & 1 == 1);
        for gain in nodes.flat_map(|(_, node)| &node.classes).flat_map(|class| &class.gains) {
            if let Some(nodes) = reached.get_mut(total.saturating_add(gain.steps)) {
                *nodes |= 1 << gain.node;
            }
        }
    }
    reached
}

impl Sweep for TurnSweep {
    type Scratch = Scratch;

    const TOLERANCE: f64 = 2e-11;
    const BEND: f64 = 0.01;
    const IS_QUICK: bool = false;

    fn sweep(&self, &banks: &Banks, block: Block, bust: &Row, scratch: &mut Scratch) -> Row {
        let turns = Turns { model: &self.model, banks, block, bust };
        turns.prepare_short(0, &mut scratch.turn);
        self.fresh_turns(&turns.stakes(), scratch)
    }

    fn offers(&self, &banks: &Banks, block: Block, bust: &Row, scratch: &mut Scratch) -> Vec<Row> {
        let highest = block.last().1;
        scratch.every_roll = vec![Row::default(); (highest + 1) * self.model.graph().nodes().len()];
        let turns = Turns { model: &self.model, banks, block, bust };
        turns.prepare_short(highest, &mut scratch.turn);
        self.fill_block(&turns.stakes(), &[], scratch);
        std::mem::take(&mut scratch.every_roll)
    }

    fn first_roll_steps(&self) -> f64 {
        self.model.graph().first_roll_steps()
    }

    fn goal_banks_against(&self, plane: Plane) -> GoalBanks {
        self.model.goal_banks_against_best(self.model.role, plane)
    }
}
