//! First estimates for a sum, extrapolated from the solved sums above it.

use fearless_simd::Simd;

use super::{Block, LANES, Lanes, Row, Table, Vector};

/// A pair this near the goal lacks some of the neighbours that the others use.
const EDGE: usize = 2;

/// What a bust is likely to be worth in each pair of the block.
#[inline(always)]
pub(super) fn guess<S: Simd>(simd: S, table: &Table, block: Block) -> Row {
    let mut guess = Row([0.5; LANES]);
    if block.sum + 2 * EDGE < table.sums().end {
        // Correct the estimate by its error on the solved pair in which each player has one more.
        let error = from_above(simd, table, block, 1) - neighbours(simd, table, block, 1, 1);
        let estimate = from_above(simd, table, block, 0) - error;
        guess = estimate.max(Lanes::splat(simd, 0.0)).min(Lanes::splat(simd, 1.0)).row();
    }
    let highest = block.scores(0).0.max(block.last().1);
    if highest + EDGE < table.goal() {
        return guess;
    }
    for lane in (0..EDGE.min(block.len)).chain(block.len.saturating_sub(EDGE)..block.len) {
        let (me, opponent) = block.scores(lane);
        let near = |mine, theirs| table.get(me + mine, opponent + theirs);
        let estimate = match (table.goal() - me, table.goal() - opponent) {
            (1, 1) => 0.5,
            (1, 2) => near(0, 1),
            (2, 1) => near(1, 0),
            (1, _) => 2.0 * near(0, 1) - near(0, 2),
            (_, 1) => 2.0 * near(1, 0) - near(2, 0),
            (2, _) | (_, 2) => near(1, 0) + near(0, 1) - near(1, 1),
            _ => continue,
        };
        guess.0[lane] = estimate.clamp(0.0, 1.0);
    }
    guess
}

/// The pairs in which the mover has `mine` more and the opponent `theirs` more.
#[inline(always)]
fn neighbours<S: Simd>(
    simd: S,
    table: &Table,
    block: Block,
    mine: usize,
    theirs: usize,
) -> Lanes<S> {
    Lanes::load(simd, table.lanes(block.sum + mine + theirs, block.first + theirs))
}

/// An estimate of the pairs with `on` more for each player, from the three pairs just above each.
/// It is exact if what a point is worth to one player does not depend on the other's score.
#[inline(always)]
fn from_above<S: Simd>(simd: S, table: &Table, block: Block, on: usize) -> Lanes<S> {
    neighbours(simd, table, block, on + 1, on) + neighbours(simd, table, block, on, on + 1)
        - neighbours(simd, table, block, on + 1, on + 1)
}
