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
    sure_rolls: OnceLock<Vec<Self>>,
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

    /// In place of each bank, the chance of winning by a bank after each of some rolls, if the values go
    /// by the lead. With no bust, those rolls lead to a bank with the chances `safety`.
    ///
    /// `roll` is given a roll's number, and the banks and each roll's values from one total up. It is
    /// asked only once for each.
    pub(crate) fn sure_rolls(
        &self,
        safety: &[f64],
        roll: impl Fn(usize, &[f64], &[&[f64]]) -> f64,
    ) -> Option<&[Self]> {
        let run = self.run?;
        Some(self.sure_rolls.get_or_init(|| {
            let mut values = vec![self.values.clone(); safety.len()];
            for cell in (0..self.values.len()).rev() {
                let above = cell..(cell / run + 1) * run;
                for number in 0..safety.len() {
                    let rolls = Vec::from_iter(values.iter().map(|it| &it[above.clone()]));
                    values[number][cell] = roll(number, &self.values[above.clone()], &rolls);
                }
            }
            let table = |(values, safety): (_, &f64)| Self {
                rows: self.rows.clone(),
                values,
                upset: 1.0 - safety,
                ..Self::default()
            };
            values.into_iter().zip(safety).map(table).collect()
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
