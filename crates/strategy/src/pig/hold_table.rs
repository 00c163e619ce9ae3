use std::{fmt, ops::RangeInclusive, sync::Arc};

use pig_core::{Move, Position, Rules};

use super::policy::hold_if;
use super::solution::{is_within, ranges, share_through};
use super::{Player, Policy, Solution};
use crate::{Error, Options};

/// A Pig [`Policy`] written out: the turn totals at which it holds, for every pair of scores.
///
/// ```
/// use pig_core::Rules;
/// use strategy::pig::{HoldAt, HoldTable};
///
/// let table = HoldTable::tabulate(Rules::STANDARD, &HoldAt(20), &strategy::Options::new())?;
/// assert_eq!(table.hold_ranges(70, 0), [20..=29]);
/// assert_eq!(HoldTable::from_csv(Rules::STANDARD, &table.to_csv())?, table);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct HoldTable {
    goal: u32,
    /// Where each pair's ranges start, by the mover's score and then the opponent's, and the end.
    starts: Arc<[usize]>,
    ranges: Arc<[RangeInclusive<u32>]>,
}

impl HoldTable {
    /// Asks a policy about every position. The goal may be at most 2,000.
    pub fn tabulate(rules: Rules, policy: &dyn Policy, options: &Options) -> Result<Self, Error> {
        Solution::size(rules)?;
        policy.check_game(rules)?;
        Self::from_pairs(rules.goal(), |me, opponent| {
            if opponent + 1 == rules.goal() {
                options.report(share_through(me, rules.goal()))?;
            }
            let turn = (1..).map_while(|total| Position::new(rules, me, opponent, total).ok());
            let holds = turn.filter(|position| policy.decide(position) == Move::Hold);
            Ok(ranges(holds.map(|position| position.turn_total())))
        })
    }

    pub(super) fn from_pairs<E, R: IntoIterator<Item = RangeInclusive<u32>>>(
        goal: u32,
        mut holds: impl FnMut(u32, u32) -> Result<R, E>,
    ) -> Result<Self, E> {
        let (mut starts, mut ranges) = (vec![0], Vec::new());
        for (me, opponent) in pairs(goal) {
            ranges.extend(holds(me, opponent)?);
            starts.push(ranges.len());
        }
        Ok(Self { goal, starts: starts.into(), ranges: ranges.into() })
    }

    pub(super) fn goal(&self) -> u32 {
        self.goal
    }

    /// The turn totals at which it holds with these banked scores, ascending.
    #[inline]
    pub fn hold_ranges(&self, me: u32, opponent: u32) -> &[RangeInclusive<u32>] {
        if me.max(opponent) >= self.goal {
            return &[];
        }
        let pair = (me * self.goal + opponent) as usize;
        &self.ranges[self.starts[pair]..self.starts[pair + 1]]
    }
}

/// Every pair of banked scores, the mover's first.
pub(super) fn pairs(goal: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..goal).flat_map(move |me| (0..goal).map(move |opponent| (me, opponent)))
}

impl Policy for HoldTable {
    #[inline]
    fn decide(&self, position: &Position) -> Move {
        let holds = self.hold_ranges(position.me(), position.opponent());
        hold_if(is_within(holds, position.turn_total()))
    }

    fn fits(&self, rules: Rules) -> bool {
        rules.goal() == self.goal
    }
}

impl fmt::Debug for HoldTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HoldTable").field("goal", &self.goal).finish_non_exhaustive()
    }
}
