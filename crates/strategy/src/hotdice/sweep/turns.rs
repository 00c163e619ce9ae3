//! The turns of a block of pairs: what their banks are worth, and how far up they must be swept.

use super::horizon::PastGoal;
use super::seat_model::SeatModel;
use super::slots::{BANK, slot};
use super::turn_table::{Stakes, TurnTable};
use crate::solver::{Banks, Block, LANES, Row};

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
    /// The value of ending the turn on this total. It is 0 if the bank is too small. Past an exact
    /// goal it is the value of a bust, since no legal keep is worth less.
    #[inline]
    pub(crate) fn bank(&self, lane: usize, total: usize, node: usize) -> f64 {
        let scores = self.block.scores(lane);
        let need = self.model.need(scores.0);
        match total {
            _ if self.model.must_land && total == need => 1.0,
            _ if self.model.must_land && total > need => self.bust.0[lane.min(self.block.len - 1)],
            _ if total < self.model.least_bank_at(scores.0) => 0.0,
            _ => self.banks.worth(scores, total, node),
        }
    }

    fn horizon(&self, lane: usize, lowest: usize) -> usize {
        let (model, (me, opponent)) = (self.model, self.block.scores(lane));
        let (need, goal_banks) =
            (model.need(me), model.best_goal_banks[self.banks.plane.seat].row(opponent));
        let past_goal = PastGoal { need, steps: goal_banks.len(), bank: |past| goal_banks[past] };
        past_goal.horizon(model, self.bust.0[lane], lowest, model.least_bank_at(me))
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

    /// Sizes the table for the turn totals from `lowest` to at least `highest`, and fills its
    /// banks.
    pub(crate) fn prepare(&self, lowest: usize, highest: usize, turn: &mut TurnTable) {
        let horizons = (0..self.block.len).map(|lane| self.horizon(lane, lowest));
        let rows = turn.resize(self.model, lowest, horizons.fold(highest + 1, usize::max));

        self.fill_banks(rows, turn);
        self.fill_offers(turn);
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
    fn fill_banks(&self, rows: usize, turn: &mut TurnTable) {
        let (Self { model, banks, block, .. }, needs) = (*self, self.needs());
        let (lowest, end, width) = (turn.lowest, turn.lowest + rows, turn.width);
        let (nearest, farthest) = nearest_and_farthest(needs);
        let least_copied = self.least_copied();
        let plain = least_copied.unwrap_or(nearest)..nearest;
        // From here up, a lane's banks are those in the table and then those past the goal.
        let simple_from = match least_copied {
            _ if model.must_land => end,
            Some(least) if banks.offers.is_none() => least,
            _ => model.least_bank_at(block.last().0).max(farthest),
        };
        let simple_from = simple_from.clamp(lowest, end);

        let slots = &mut turn.slots[..rows * width];
        let totals = lowest..end.min(farthest.max(simple_from));
        for (total, slots) in totals.zip(slots.chunks_exact_mut(width)) {
            let row = &mut slots[BANK].0;
            if plain.contains(&total) || total >= simple_from {
                copy_lanes(row, banks.table.lanes(block.sum + total, block.first), block.len);
            } else {
                *row = std::array::from_fn(|lane| self.bank(lane, total, 0));
            }
        }
        for (lane, need) in needs.into_iter().enumerate() {
            let (first, past_goal) =
                (need.clamp(simple_from, end), banks.goal_banks.row(block.scores(lane).1));
            let past_goal = past_goal.get(first.saturating_sub(need)..).unwrap_or(&[]);
            let mut column = slots[(first - lowest) * width..].iter_mut().step_by(width);
            past_goal.iter().zip(&mut column).for_each(|(&worth, row)| row.0[lane] = worth);
            column.for_each(|row| row.0[lane] = 1.0);
        }
    }

    /// The banks that the opponent may piggyback on, which have a worth for each node.
    fn fill_offers(&self, turn: &mut TurnTable) {
        let Some(offers) = self.banks.offers else { return turn.offered.clear() };
        let (block, (nearest, farthest)) = (self.block, nearest_and_farthest(self.needs()));
        let plain = self.least_copied().unwrap_or(nearest)..nearest;
        turn.offered.resize(farthest.saturating_sub(turn.lowest) * turn.width, Row::default());
        for (total, slots) in (turn.lowest..).zip(turn.offered.chunks_exact_mut(turn.width)) {
            for (node, Row(row)) in slots[slot(0)..].iter_mut().enumerate() {
                if plain.contains(&total) {
                    copy_lanes(row, offers.lanes(block.sum, block.first, total, node), block.len);
                } else {
                    *row = std::array::from_fn(|lane| self.bank(lane, total, node));
                }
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
