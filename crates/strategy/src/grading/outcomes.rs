use crate::solver::Spread;

/// The exact spread of one turn's points.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurnOutcomes {
    /// Each number of points with its chance, ascending. The first is a bust's: 0, or less if
    /// one bust brings on a penalty.
    pub outcomes: Vec<(i64, f64)>,
    /// The mean points.
    pub mean: f64,
    /// The chance of a turn too long to follow, under 1e-15. It counts as a bust.
    pub unfollowed: f64,
}

impl TurnOutcomes {
    /// From a spread in steps of this size, and the points of a bust.
    pub(crate) fn of(spread: &Spread, step: i64, bust: i64) -> Self {
        let bust = (bust, (1.0 - spread.bank_chance()).max(0.0));
        let banks = spread.possible().map(|(steps, chance)| (steps as i64 * step, chance));
        let outcomes: Vec<_> = [bust].into_iter().chain(banks).collect();
        Self::new(outcomes, spread.unfollowed)
    }

    fn new(outcomes: Vec<(i64, f64)>, unfollowed: f64) -> Self {
        let mean = outcomes.iter().map(|&(points, chance)| points as f64 * chance).sum();
        Self { outcomes, mean, unfollowed }
    }

    /// The same, if no bank counts for more than these points.
    pub(crate) fn counted_up_to(mut self, most: i64) -> Self {
        let larger = self.outcomes.split_off(self.outcomes.partition_point(|it| it.0 < most));
        let chance = larger.iter().map(|(_, chance)| *chance).reduce(|sum, chance| sum + chance);
        self.outcomes.extend(chance.map(|chance| (most, chance)));
        Self::new(self.outcomes, self.unfollowed)
    }
}
