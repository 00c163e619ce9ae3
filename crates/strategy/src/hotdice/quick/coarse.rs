//! Turns between the scores of a grid. The dice and the turn totals are the real ones.

use super::grid::Grid;
use crate::hotdice::points::banker::steps_until;
use crate::hotdice::sweep::backward::{Scratch, TurnSweep};
use crate::hotdice::sweep::horizon;
use crate::hotdice::sweep::seat_model::SeatModel;
use crate::hotdice::sweep::slots::BANK;
use crate::hotdice::sweep::turn_table::Stakes;
use crate::solver::{Banks, Block, Row, Sweep};

/// A turn is swept as far as a player who tried would get about this often.
const RARELY: f64 = 0.003;

/// The turn total at which a coarse turn is taken to bank.
pub(super) fn longest_turn(model: &SeatModel) -> usize {
    // A sweep takes its horizon for an exact goal.
    let limit = if model.must_land { usize::MAX } else { steps_until(model.banker.dice(), RARELY) };
    limit.saturating_add(model.least_bank_at(0)).max(model.graph().longest() / 4)
}

pub(super) struct CoarseSweep<'a> {
    pub(super) real: &'a TurnSweep,
    pub(super) grid: &'a Grid,
}

/// The solver's scores are indices in the grid.
impl Sweep for CoarseSweep<'_> {
    type Scratch = Scratch;

    const TOLERANCE: f64 = 1e-4;
    const BEND: f64 = 0.05;
    const IS_QUICK: bool = false;

    fn sweep(&self, banks: &Banks, block: Block, bust: &Row, scratch: &mut Scratch) -> Row {
        let (model, plane, bust) = (&self.real.model, banks.plane, block.row_of(bust));
        let places =
            |(me, opponent): (usize, usize)| (self.grid.places[me], self.grid.places[opponent]);
        let horizon = |lane| {
            horizon::of_pair(
                model,
                (plane, places(block.scores(lane))),
                [bust.0[lane], model.best_goal_banks[plane.seat].top()],
                0,
            )
        };
        let full = (0..block.len).map(horizon).fold(1, usize::max);
        let (turn, horizon) = (&mut scratch.turn, full.min(longest_turn(model)));
        let (rows, goal) = (turn.resize(model, 0, horizon), model.layout().goal);
        for (lane, bust) in bust.0.into_iter().enumerate() {
            let (own, theirs) = block.scores(lane);
            let (me, opponent) = places((own, theirs));
            // This pair is still being solved, so a small bank lies between the bust and the next.
            let passed = |index| if index == own { bust } else { banks.table.get(index, theirs) };
            let legal = |place: usize| match place.checked_sub(goal) {
                Some(past) => model.best_goal_banks[plane.seat].worth(opponent, past),
                None => self.grid.between(place as f64, passed),
            };
            for (total, slots) in turn.slots.chunks_exact_mut(turn.width).take(rows).enumerate() {
                slots[BANK].0[lane] =
                    model.bank(me, total, bust, || legal(model.layout().base(me) + total));
            }
        }
        let stakes = Stakes {
            bust,
            needs: block.row(|scores| model.need(places(scores).0) as f64),
            horizon_wins: horizon == full && !model.must_land && !model.is_answered(plane),
        };
        self.real.fresh_turns(&stakes, scratch)
    }
}
