use std::ops::Range;

/// What a bank is worth when the opponent may piggyback on it: for each pair of scores before the
/// bank, each turn total that stays below the goal, and each node that is left.
///
/// It is laid out as a [`Table`](super::Table) is, so that a block's lanes lie side by side.
#[derive(Clone, Default)]
pub(crate) struct Offers {
    goal: usize,
    /// For each sum and turn total, where its first node starts.
    origins: Vec<usize>,
    pub(super) cells: Vec<f64>,
}

impl Offers {
    pub(super) fn new(goal: usize, nodes: usize) -> Self {
        let mut offers = Self { goal, ..Self::default() };
        let mut next = 0;
        for sum in 0..if nodes > 0 { 2 * goal - 1 } else { 0 } {
            for total in 0..goal {
                offers.origins.push(next);
                next += offers.opponents(sum, total).len() * nodes;
            }
        }
        Self { cells: vec![0.0; next], ..offers }
    }

    pub(super) fn cells_for(goal: usize, nodes: usize) -> u64 {
        let goal = goal as u64;
        goal * goal * (goal + 1) / 2 * nodes as u64
    }

    /// The opponent's scores in the pairs of this sum from which this bank stays below the goal.
    #[inline]
    fn opponents(&self, sum: usize, total: usize) -> Range<usize> {
        (sum + total + 1).saturating_sub(self.goal)..self.goal.min(sum + 1)
    }

    #[inline]
    fn index(&self, sum: usize, opponent: usize, total: usize, node: usize) -> usize {
        let opponents = self.opponents(sum, total);
        self.origins[sum * self.goal + total] + node * opponents.len() + opponent - opponents.start
    }

    /// The cells of a sum, from this score of the opponent's on.
    #[inline]
    pub(crate) fn lanes(&self, sum: usize, opponent: usize, total: usize, node: usize) -> &[f64] {
        &self.cells[self.index(sum, opponent, total, node)..]
    }

    #[inline]
    pub(super) fn lanes_mut(
        &mut self,
        sum: usize,
        opponent: usize,
        total: usize,
        node: usize,
    ) -> &mut [f64] {
        let index = self.index(sum, opponent, total, node);
        &mut self.cells[index..]
    }
}
