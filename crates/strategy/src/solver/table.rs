use std::ops::Range;

use super::{LANES, Row};

/// For each pair of scores below the goal, in steps: the chance of winning for a player who has
/// just passed the turn to the opponent. That is the value of a bank, or of a bust.
///
/// Pairs with one sum lie side by side, by the opponent's score, so that lanes load at once. The
/// margins around each sum hold 1, which is what passing the goal is worth in Pig.
#[derive(Clone)]
pub(crate) struct Table {
    goal: usize,
    /// For each sum, the index in `cells` to which the opponent's score is added. Small numbers
    /// cannot overflow, which saves the tightest loop a check.
    origins: Vec<u32>,
    cells: Vec<f64>,
}

/// Up to [`LANES`] neighbouring pairs with one sum.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Block {
    pub(crate) sum: usize,
    /// The opponent's score in the first lane. It rises by one a lane, as the mover's falls.
    pub(crate) first: usize,
    pub(crate) len: usize,
}

impl Block {
    pub(crate) fn single(me: usize, opponent: usize) -> Self {
        Self { sum: me + opponent, first: opponent, len: 1 }
    }

    /// The mover's and the opponent's scores in a lane. Spare lanes repeat the last pair.
    #[inline]
    pub(crate) fn scores(self, lane: usize) -> (usize, usize) {
        let opponent = self.first + lane.min(self.len - 1);
        (self.sum - opponent, opponent)
    }

    /// The scores in the last pair: the mover's lowest, and the opponent's highest.
    #[inline]
    pub(crate) fn last(self) -> (usize, usize) {
        self.scores(self.len - 1)
    }

    /// 1 in the lanes that have a pair, and 0 in the spare ones.
    #[inline(always)]
    pub(crate) fn in_use(self) -> &'static [f64] {
        const ONES_THEN_ZEROS: [[f64; LANES]; 2] = [[1.0; LANES], [0.0; LANES]];
        &ONES_THEN_ZEROS.as_flattened()[LANES - self.len..]
    }

    /// Copies the lanes that are in use to the start of `cells`.
    #[inline(always)]
    pub(crate) fn write<T: Copy>(self, lanes: &[T], cells: &mut [T]) {
        match self.len {
            // A length that the compiler knows needs no call.
            LANES => cells[..LANES].copy_from_slice(&lanes[..LANES]),
            len => cells[..len].copy_from_slice(&lanes[..len]),
        }
    }

    /// The same row, with its spare lanes repeating the last in use.
    #[inline]
    pub(crate) fn row_of(self, row: &Row) -> Row {
        Row(std::array::from_fn(|lane| row.0[lane.min(self.len - 1)]))
    }

    /// One number for each lane's scores.
    #[inline]
    pub(crate) fn row(self, value: impl Fn((usize, usize)) -> f64) -> Row {
        Row(std::array::from_fn(|lane| value(self.scores(lane))))
    }
}

impl Table {
    pub(crate) fn new(goal: usize) -> Self {
        let mut table = Self { goal, origins: Vec::new(), cells: vec![1.0; Self::cells_for(goal)] };
        let mut next = LANES;
        for sum in table.sums() {
            let opponents = table.opponents(sum);
            table.origins.push((next - opponents.start) as u32);
            next += opponents.len() + LANES;
        }
        table
    }

    pub(crate) fn cells_for(goal: usize) -> usize {
        goal * (goal + 2 * LANES)
    }

    pub(super) fn cells(&self) -> &[f64] {
        &self.cells
    }

    pub(super) fn cells_mut(&mut self) -> &mut [f64] {
        &mut self.cells
    }

    #[inline]
    pub(crate) fn goal(&self) -> usize {
        self.goal
    }

    pub(crate) fn sums(&self) -> Range<usize> {
        0..2 * self.goal - 1
    }

    /// The opponent's scores in the pairs with this sum.
    #[inline]
    pub(crate) fn opponents(&self, sum: usize) -> Range<usize> {
        sum.saturating_sub(self.goal - 1)..self.goal.min(sum + 1)
    }

    pub(crate) fn blocks(&self, sum: usize) -> impl DoubleEndedIterator<Item = Block> + use<> {
        let opponents = self.opponents(sum);
        let end = opponents.end;
        opponents.step_by(LANES).map(move |first| Block { sum, first, len: LANES.min(end - first) })
    }

    /// The turn total that reaches the goal in every lane. Below it, lanes that have reached the
    /// goal already read the margin.
    #[inline]
    pub(crate) fn winning_total(&self, block: Block) -> usize {
        self.goal - block.last().0
    }

    /// The share of all turns' lengths that lies in the pairs from this sum up.
    pub(crate) fn share_done(&self, sum: usize) -> f64 {
        let x = sum as f64 / self.goal as f64;
        if x < 1.0 { 1.0 - x * x * (1.0 - x / 3.0) } else { (2.0 - x).powi(3) / 3.0 }
    }

    #[inline]
    pub(crate) fn get(&self, me: usize, opponent: usize) -> f64 {
        self.cells[self.origins[me + opponent] as usize + opponent]
    }

    /// The cells of a sum, from this score of the opponent's on, which may lie in the margin.
    #[inline]
    pub(crate) fn lanes(&self, sum: usize, opponent: usize) -> &[f64] {
        &self.cells[self.origins[sum] as usize + opponent..]
    }

    /// The same for each of these sums. `cells[origin..]` has the lanes for each origin.
    #[inline(always)]
    pub(crate) fn columns(&self, sums: Range<usize>, opponent: usize) -> (&[u32], &[f64]) {
        (&self.origins[sums], &self.cells[opponent..])
    }

    /// The pairs with this sum, by the opponent's score.
    pub(crate) fn layer_mut(&mut self, sum: usize) -> &mut [f64] {
        let opponents = self.opponents(sum);
        &mut self.cells[self.origins[sum] as usize..][opponents]
    }
}
