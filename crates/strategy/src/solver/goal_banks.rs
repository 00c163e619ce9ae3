use std::sync::OnceLock;

use super::Layout;

/// What a bank at or past the goal is worth: the chance that the opponent fails to answer it.
#[derive(Clone, Debug, Default)]
pub(crate) struct GoalBanks {
    /// For each score of the opponent's, its part of `values`, which runs from the goal up.
    /// Past the end of that part, and where there is none, the bank is worth the [`top`](Self::top).
    rows: Vec<std::ops::Range<usize>>,
    values: Vec<f64>,
    /// The chance that the opponent rolls a win, which no lead is safe from.
    pub(crate) upset: f64,
    /// If the values go by the lead alone, they are in runs of this length.
    run: Option<usize>,
    free_rolls: OnceLock<Box<Self>>,
}

impl GoalBanks {
    /// For an opponent whose chance of making at least `need` steps in a last turn is
    /// `reach[need]`, or past its end `upset`, and who may bank from `least_bank` steps, before and after opening.
    pub(crate) fn by_lead(
        layout: &Layout,
        (reach, upset): (&[f64], f64),
        least_bank: [usize; 2],
    ) -> Self {
        let chance = |lead: usize, least: usize| reach.get(least.max(lead + 1)).unwrap_or(&upset);
        let by_lead = |least| (0..reach.len()).map(move |lead| 1.0 - chance(lead, least));
        let values: Vec<f64> = least_bank.into_iter().flat_map(by_lead).collect();
        let row = |opponent: usize| {
            let start = if opponent == 0 { 0 } else { reach.len() };
            start + reach.len().min(layout.goal - layout.base(opponent))..start + reach.len()
        };
        Self {
            rows: (0..layout.goal).map(row).collect(),
            values,
            upset,
            run: Some(reach.len()),
            ..Self::default()
        }
    }

    /// From the [`row`](Self::row) for each score of the opponent's.
    pub(crate) fn from_rows(rows: Vec<Vec<f64>>) -> Self {
        let mut goal_banks = Self::default();
        for row in rows {
            goal_banks.rows.push(goal_banks.values.len()..goal_banks.values.len() + row.len());
            goal_banks.values.extend(row);
        }
        goal_banks
    }

    /// The worth of a roll that cannot bust, in place of each bank, if the values go by the lead.
    /// `roll` is given the banks and those rolls from one total up. It is asked only once for each.
    pub(crate) fn free_rolls(&self, roll: impl Fn(&[f64], &[f64]) -> f64) -> Option<&Self> {
        let run = self.run?;
        Some(self.free_rolls.get_or_init(|| {
            let mut values = self.values.clone();
            for (banks, rolls) in self.values.chunks(run).zip(values.chunks_mut(run)) {
                for lead in (0..run).rev() {
                    rolls[lead] = roll(&banks[lead..], &rolls[lead..]);
                }
            }
            Box::new(Self { rows: self.rows.clone(), values, ..Self::default() })
        }))
    }

    /// The worth of a bank of 0, 1, 2, … steps past the goal.
    #[inline]
    pub(crate) fn row(&self, opponent: usize) -> &[f64] {
        self.rows.get(opponent).map_or(&[], |row| &self.values[row.clone()])
    }

    /// The worth of a bank of this many steps past the goal.
    #[inline]
    pub(crate) fn worth(&self, opponent: usize, past: usize) -> f64 {
        self.row(opponent).get(past).copied().unwrap_or(self.top())
    }

    /// The worth of a bank that no points can catch.
    #[inline]
    pub(crate) fn top(&self) -> f64 {
        1.0 - self.upset
    }
}
