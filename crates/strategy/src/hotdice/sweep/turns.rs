//! The turns of a block of pairs: what their banks are worth, and how far up they must be swept.

use std::ops::Range;

use hotdice_core::Gain;

use super::horizon::{self, TAIL};
use super::seat_model::{SeatModel, SureRolls};
use super::slots::{BANK, slot};
use super::turn_table::{Stakes, TurnTable};
use crate::solver::{Banks, Block, GoalBanks, LANES, Row};

/// The turns to sweep.
#[derive(Clone, Copy)]
pub(crate) struct Turns<'a> {
    pub(crate) model: &'a SeatModel,
    pub(crate) banks: Banks<'a>,
    pub(crate) block: Block,
    /// What a bust is worth, in each lane that is in use.
    pub(crate) bust: &'a Row,
}

impl Turns<'_> {
    /// The value of ending the turn on this total.
    #[inline]
    pub(crate) fn bank(&self, lane: usize, total: usize, node: usize) -> f64 {
        let (scores, bust) = (self.block.scores(lane), self.bust.0[lane.min(self.block.len - 1)]);
        self.model.bank(scores.0, total, bust, || self.banks.worth(scores, total, node))
    }

    fn horizon(&self, lane: usize, lowest: usize) -> usize {
        let start = (self.banks.plane, self.block.scores(lane));
        horizon::of_pair(
            self.model,
            start,
            [self.bust.0[lane], self.banks.goal_banks.top()],
            lowest,
        )
    }

    pub(crate) fn stakes(&self) -> Stakes {
        let Self { model, banks, block, bust } = *self;
        Stakes {
            bust: block.row_of(bust),
            needs: block.row(|(me, _)| model.need(me) as f64),
            horizon_wins: !model.must_land && !model.is_answered(banks.plane),
        }
    }

    /// Sizes the table for the first lane's turn totals from `lowest` up, and fills its banks.
    pub(crate) fn prepare_alone(&self, lowest: usize, turn: &mut TurnTable) {
        let horizon = self.horizon(0, lowest).max(lowest + 1);
        let offered_below =
            self.banks.offers.map_or(0, |_| self.model.need(self.block.scores(0).0));
        // Most banks are legal and need no more checks, and this loop is much of a simulation.
        let (banks, scores) = (self.banks, self.block.scores(0));
        let legal_from = self.model.least_bank_at(scores.0);
        let plain = legal_from..if self.model.must_land { 0 } else { usize::MAX };
        turn.prepare_alone(
            self.model,
            lowest..horizon,
            offered_below,
            #[inline(always)]
            |total, node| {
                if plain.contains(&total) {
                    banks.worth(scores, total, node)
                } else {
                    self.bank(0, total, node)
                }
            },
        );
    }

    /// Sizes the table for the turn totals from 0 to at least `highest`, and fills its banks.
    pub(crate) fn prepare(&self, highest: usize, turn: &mut TurnTable) {
        let horizons = (0..self.block.len).map(|lane| self.horizon(lane, 0));
        self.prepare_below(horizons.fold(highest + 1, usize::max), turn);
    }

    fn prepare_below(&self, horizon: usize, turn: &mut TurnTable) {
        let rows = turn.resize(self.model, 0, horizon);
        self.fill_banks(rows, turn);
        self.fill_offers(turn);
    }

    /// The same, for a sweep whose values are not read past its horizon.
    ///
    /// Where some dice are always rolled, because they must be or never bust, the usual horizon is far off.
    /// But once every other node banks and the safest keep is the best, the worth of those rolls goes by
    /// the lead alone, and is looked up.
    pub(crate) fn prepare_short(&self, highest: usize, turn: &mut TurnTable) {
        let (graph, model) = (self.model.graph(), self.model);
        let SureRolls { nodes, safety, least_risk } = &model.sure_rolls;
        let roll = |number: usize, banks: &[f64], rolls: &[&[f64]]| {
            let worth = |gain: &Gain| {
                let values =
                    nodes.iter().position(|&it| it == gain.node).map_or(banks, |it| rolls[it]);
                let safety = model.safety[gain.node];
                (safety, values.get(gain.steps).copied().unwrap_or(safety))
            };
            let classes = graph.nodes()[nodes[number]].classes.iter();
            classes
                .map(|class| {
                    let safest = class.gains.iter().map(|it| worth(it).0).fold(0.0, f64::max);
                    let safe = class.gains.iter().map(worth).filter(|it| it.0 >= safest - TAIL);
                    class.chance * safe.map(|it| it.1).fold(0.0, f64::max)
                })
                .sum()
        };
        let is_plain = !nodes.is_empty() && self.banks.goal_banks.upset == 0.0;
        let Some(rolls) =
            is_plain.then(|| self.banks.goal_banks.sure_rolls(safety, roll)).flatten()
        else {
            return self.prepare(highest, turn);
        };
        let horizons = (0..self.block.len).map(|lane| {
            let past_goal =
                horizon::past_goal(model, (self.banks.plane, self.block.scores(lane)), 1.0);
            let least_bank = model.least_bank_at(self.block.scores(lane).0);
            (past_goal.need + past_goal.banks_from([*least_risk, 0.0], self.bust.0[lane]))
                .max(least_bank)
        });
        let horizon = horizons.fold(highest + 1, usize::max);
        self.prepare_below(horizon, turn);
        let bust = self.block.row_of(self.bust);
        for (&node, rolls) in nodes.iter().zip(rolls) {
            let totals = horizon..horizon + model.longest_into[node];
            self.fill_past_goal(rolls, slot(node), totals.clone(), turn);
            for total in totals.filter(|_| rolls.upset > 0.0) {
                let cells = turn.slots[total * turn.width + slot(node)].0.iter_mut();
                cells.zip(bust.0).for_each(|(cell, bust)| *cell += rolls.upset * bust);
            }
        }
        turn.has_sure_rolls = true;
    }

    /// The turn total from which every lane may bank. `None` if the lanes do not lie side by side
    /// in the table, as that of a player who has yet to open may not.
    fn least_copied(&self) -> Option<usize> {
        let lowest_place = self.block.last().0;
        let is_in_line = self.model.layout().base(lowest_place) == lowest_place;
        is_in_line.then(|| self.model.least_bank_at(lowest_place))
    }

    /// The turn total that reaches the goal, in each lane.
    fn needs(&self) -> [usize; LANES] {
        std::array::from_fn(|lane| self.model.need(self.block.scores(lane).0))
    }

    /// Most banks are copied from the table a row at a time, and those past the goal a lane at a
    /// time. Only the rest are computed one by one.
    fn fill_banks(&self, end: usize, turn: &mut TurnTable) {
        let (Self { model, banks, block, .. }, needs) = (*self, self.needs());
        let width = turn.width;
        let (nearest, farthest) = nearest_and_farthest(needs);
        let least_copied = self.least_copied();
        let plain = least_copied.unwrap_or(nearest)..nearest;
        // From here up, a lane's banks are those in the table and then those past the goal.
        let simple_from = match least_copied {
            _ if model.must_land => end,
            Some(least) if banks.offers.is_none() => least,
            _ => model.least_bank_at(block.last().0).max(farthest),
        };
        let simple_from = simple_from.min(end);

        let slots = &mut turn.slots[..end * width];
        let totals = 0..end.min(farthest.max(simple_from));
        for (total, slots) in totals.zip(slots.chunks_exact_mut(width)) {
            let row = &mut slots[BANK].0;
            if plain.contains(&total) || total >= simple_from {
                copy_lanes(row, banks.table.lanes(block.sum + total, block.first), block.len);
            } else {
                *row = std::array::from_fn(|lane| self.bank(lane, total, 0));
            }
        }
        self.fill_past_goal(banks.goal_banks, BANK, simple_from..end, turn);
    }

    /// Fills one slot of these turn totals, in the lanes where they reach the goal.
    fn fill_past_goal(
        &self,
        values: &GoalBanks,
        slot: usize,
        totals: Range<usize>,
        turn: &mut TurnTable,
    ) {
        let (slots, width) = (&mut turn.slots[..totals.end * turn.width], turn.width);
        for (lane, need) in self.needs().into_iter().enumerate() {
            let first = need.clamp(totals.start, totals.end);
            let (values, top) = (values.row(self.block.scores(lane).1), values.top());
            let values = values.get(first.saturating_sub(need)..).unwrap_or(&[]);
            let mut column =
                slots[first * width..].chunks_exact_mut(width).map(|row| &mut row[slot].0[lane]);
            values.iter().zip(&mut column).for_each(|(&worth, cell)| *cell = worth);
            column.for_each(|cell| *cell = top);
        }
    }

    /// The banks that the opponent may piggyback on, which have a worth for each node.
    fn fill_offers(&self, turn: &mut TurnTable) {
        let Some(offers) = self.banks.offers else { return turn.offered.clear() };
        let (block, (nearest, farthest)) = (self.block, nearest_and_farthest(self.needs()));
        let plain = self.least_copied().unwrap_or(nearest)..nearest;
        let TurnTable { slots, offered, width, .. } = turn;
        offered.resize(farthest * *width, Row::default());
        for (total, rows) in offered.chunks_exact_mut(*width).enumerate() {
            for (node, row) in rows[slot(0)..].iter_mut().enumerate() {
                *row = match plain.contains(&total) {
                    true => offers.banks(block, total, node, &slots[total * *width + BANK]),
                    false => Row(std::array::from_fn(|lane| self.bank(lane, total, node))),
                };
            }
        }
    }
}

fn nearest_and_farthest(needs: [usize; LANES]) -> (usize, usize) {
    (needs.into_iter().fold(usize::MAX, usize::min), needs.into_iter().fold(0, usize::max))
}

/// Copies the lanes in use, and repeats the last in the spare ones.
#[inline(always)]
fn copy_lanes(row: &mut [f64; LANES], cells: &[f64], in_use: usize) {
    if in_use == LANES {
        row.copy_from_slice(&cells[..LANES]);
    } else {
        *row = std::array::from_fn(|lane| cells[lane.min(in_use - 1)]);
    }
}
