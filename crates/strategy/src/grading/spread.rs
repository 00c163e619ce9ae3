/// How one turn ends. Whatever chance is not in `banks` is a bust's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spread {
    /// The chance of banking each number of steps. A turn that wins at Pig counts as banked.
    pub(crate) banks: Vec<f64>,
    /// The chance of a turn so long that it was not followed to its end.
    pub(crate) unfollowed: f64,
}

impl Spread {
    /// Each number of steps that can be banked, with its chance.
    pub(crate) fn possible(&self) -> impl Iterator<Item = (usize, f64)> {
        self.banks.iter().copied().enumerate().filter(|&(_, chance)| chance > 0.0)
    }

    pub(crate) fn bank_chance(&self) -> f64 {
        self.banks.iter().sum()
    }

    pub(crate) fn outcomes(&self, step: i64) -> TurnOutcomes {
        let bust = (0, (1.0 - self.bank_chance()).max(0.0));
        let banks = self.possible().map(|(steps, chance)| (steps as i64 * step, chance));
        let outcomes: Vec<_> = [bust].into_iter().chain(banks).collect();
        let mean = outcomes.iter().map(|&(points, chance)| points as f64 * chance).sum();
        TurnOutcomes { outcomes, mean, unfollowed: self.unfollowed }
    }
}

/// The exact spread of one turn's points.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurnOutcomes {
    /// Each number of points with its chance, ascending. The first is a bust's 0.
    pub outcomes: Vec<(i64, f64)>,
    /// The mean points.
    pub mean: f64,
    /// The chance of a turn too long to follow, under 1e-15. It counts as a bust.
    pub unfollowed: f64,
}
