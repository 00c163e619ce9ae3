//! A better guess at what a penalty is worth, in the middle of a pass.
//!
//! A penalty leads to a lower sum, which the pass has yet to reach. But a pass changes pairs with
//! the same lead by much the same, so the change at the nearest such pair that it has reached is
//! added. That is nothing once the tables have settled, so it moves no answer.

use super::{Block, Plane, Row, Solved, Table};

#[derive(Default)]
pub(super) struct Forecast {
    /// By plane, the tables as the pass found them. Empty if there is to be no forecast.
    before: Vec<Table>,
}

impl Forecast {
    pub(super) fn for_pass(solved: &Solved) -> Self {
        Self { before: solved.passed.clone() }
    }

    #[inline]
    pub(super) fn bust(
        &self,
        solved: &Solved,
        plane: Plane,
        (me, opponent): (usize, usize),
    ) -> f64 {
        let (plane, fallen) = solved.layout.busted(plane, me);
        let (now, before) = (solved.passed(plane), self.before.get(solved.layout.index(plane)));
        let rise = (me - fallen) / 2 + 1;
        let (mine, theirs) = (fallen + rise, opponent + rise);
        match before.filter(|_| fallen < me && theirs < now.goal()) {
            Some(before) => {
                let change = now.get(mine, theirs) - before.get(mine, theirs);
                (now.get(fallen, opponent) + change).clamp(0.0, 1.0)
            }
            None => now.get(fallen, opponent),
        }
    }

    pub(super) fn busts(&self, solved: &Solved, plane: Plane, block: Block) -> Row {
        block.row(|scores| self.bust(solved, plane, scores))
    }
}
