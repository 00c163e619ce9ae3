//! Forecasting what the next pass over a game with a penalty would change.
//!
//! A penalty read its worth from the pass before, and that worth has since moved. Here the movement
//! is carried through every turn, by a rough model of how turns end. That is far quicker than a
//! sweep, and takes most of the error away. It only changes where the next pass starts from.

use super::{Plane, Solved, Table};

/// A turn's banks, as equally likely multiples of their mean.
const BANKS: [f64; 6] = [0.45, 0.6, 0.75, 0.9, 1.2, 2.1];

/// The tables that a penalty reads, by plane, as they stood before a pass.
pub(super) struct Forecast(Vec<Option<Table>>);

impl Forecast {
    pub(super) fn before_pass(solved: &Solved) -> Self {
        let planes = solved.layout.planes(solved.roles);
        Self(planes.map(|plane| (plane.busts == 0).then(|| solved.table(plane).clone())).collect())
    }

    /// Moves the tables on. `planes` has the most busts first, and `first_roll` is the mean steps of
    /// a turn's first roll, by role.
    pub(super) fn apply(mut self, solved: &mut Solved, planes: &[Plane], first_roll: &[f64]) {
        for sum in solved.tables[0].sums().rev() {
            let mut moves = vec![Vec::new(); planes.len()];
            for &plane in planes {
                let pairs = solved.tables[0].opponents(sum).rev().map(|it| (sum - it, it));
                let turn =
                    |scores| -self.turn(solved, &moves, (plane, scores), first_roll[plane.role]);
                moves[solved.layout.index(solved.mirror(plane))] = pairs.map(turn).collect();
            }
            for ((table, before), moves) in solved.tables.iter_mut().zip(&mut self.0).zip(moves) {
                let cells = table.layer_mut(sum).iter_mut().zip(&moves);
                cells.for_each(|(cell, moved)| *cell = (*cell + moved).clamp(0.0, 1.0));
                // No penalty leads here from a lower sum, so these cells can hold the moves instead.
                before.iter_mut().for_each(|table| table.layer_mut(sum).copy_from_slice(&moves));
            }
        }
    }

    fn cell(&self, solved: &Solved, plane: Plane, (me, opponent): (usize, usize)) -> Option<f64> {
        Some(self.0[solved.layout.index(plane)].as_ref()?.get(me, opponent))
    }

    /// How far a turn's value will move. `moves` has those of this sum's tables so far.
    fn turn(
        &self,
        solved: &Solved,
        moves: &[Vec<f64>],
        (plane, (me, opponent)): (Plane, (usize, usize)),
        first_roll: f64,
    ) -> f64 {
        let layout = &solved.layout;
        // What a bust and the turn were worth in the latest pass, after this many busts.
        let swept = |busts| {
            let (plane, (after, place)) =
                (Plane { busts, ..plane }, layout.busted(Plane { busts, ..plane }, me));
            let bust = self
                .cell(solved, after, (place, opponent))
                .unwrap_or_else(|| solved.table(after).get(place, opponent));
            (bust, 1.0 - solved.table(solved.mirror(plane)).get(opponent, me))
        };
        // Two counts of busts have the same banks, so the slope between them is the chance of a bust.
        let slope = |busts| {
            let ((bust, turn), (worse_bust, worse_turn)) = (swept(busts - 1), swept(busts));
            if (bust - worse_bust).abs() > 1e-12 {
                (turn - worse_turn) / (bust - worse_bust)
            } else {
                0.25
            }
        };
        // It falls as a bust costs more, so at the far end it is less than between the two.
        let busts = match plane.busts {
            0 | 1 => slope(1),
            busts => 1.5 * slope(busts) - 0.5 * slope(busts - 1),
        };
        let busts = busts.clamp(0.0, 0.97);
        let (after, place) = layout.busted(plane, me);
        let bust = match self.cell(solved, after, (place, opponent)) {
            Some(before) => solved.table(after).get(place, opponent) - before,
            None => {
                moves[layout.index(after)]
                    [opponent - solved.tables[0].opponents(me + opponent).start]
            }
        };
        // A player who risks more banks more.
        let mean = first_roll * (1.0 + 2.5 * busts / (1.0 - busts / 2.0));
        let banks = BANKS.map(|share| layout.base(me) + 1 + (share * mean) as usize);
        let below_goal = banks.into_iter().filter(|&place| place < layout.goal);
        let banks: f64 = below_goal
            .filter_map(|place| self.cell(solved, plane.after_bank(), (place, opponent)))
            .sum();
        busts * bust + (1.0 - busts) * banks / BANKS.len() as f64
    }
}
