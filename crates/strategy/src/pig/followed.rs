//! A Pig policy whose turns are followed once, for all its matches in a tournament.

use super::fixed::FixedPig;
use crate::Error;
use crate::solver::{
    Banks, Block, FixedPolicy, Follower, LANES, Layout, Line, Plane, Spread, Table,
};

/// Turns are cached only if a whole tournament's would need at most this many totals.
const MOST_TOTALS: usize = 100_000_000;

/// The totals at which any turn of a block can end in a hold, with each lane's chance of that.
type Holds = Vec<(usize, [f64; LANES])>;

pub(super) struct FollowedPig<'a> {
    policy: FixedPig<'a>,
    /// By sum and then by block. Empty if that would take too much memory, or with wipe-outs.
    holds: Vec<Vec<Holds>>,
}

impl<'a> FollowedPig<'a> {
    pub(super) fn new(policy: FixedPig<'a>, entries: usize) -> Self {
        let Layout { goal, has_wipe_outs, .. } = policy.layout();
        if has_wipe_outs || goal.pow(3) / 2 > MOST_TOTALS / entries {
            return Self { policy, holds: Vec::new() };
        }
        let (table, mut spread) = (Table::new(goal), Spread::default());
        let mut follow = |block: Block| {
            let mut by_total = Vec::new();
            for lane in 0..block.len {
                policy.follow(block.scores(lane), &mut spread, |_, _, _| {});
                by_total.resize(by_total.len().max(spread.banks.len()), [0.0; LANES]);
                spread.possible().for_each(|(total, chance)| by_total[total][lane] = chance);
            }
            by_total.into_iter().enumerate().filter(|(_, lanes)| *lanes != [0.0; LANES]).collect()
        };
        let holds = table.sums().map(|sum| table.blocks(sum).map(&mut follow).collect()).collect();
        Self { policy, holds }
    }
}

impl FixedPolicy for FollowedPig<'_> {
    fn least_progress(&self) -> f64 {
        self.policy.least_progress()
    }

    fn follower(&self) -> Box<dyn Follower + '_> {
        if self.holds.is_empty() { self.policy.follower() } else { Box::new(self) }
    }
}

impl Follower for &FollowedPig<'_> {
    fn spreads(
        &mut self,
        plane: Plane,
        block: Block,
        visit: &mut dyn FnMut(&Spread),
    ) -> Result<(), Error> {
        self.policy.follower().spreads(plane, block, visit)
    }

    fn lines(&mut self, &Banks { table, .. }: &Banks, block: Block) -> Result<Vec<Line>, Error> {
        let index = (block.first - table.opponents(block.sum).start) / LANES;
        let (mut wins, mut banks) = ([0.0; LANES], [0.0; LANES]);
        for (total, chances) in &self.holds[block.sum][index] {
            let worths = match *total < table.winning_total(block) {
                true => &table.lanes(block.sum + total, block.first)[..LANES],
                false => &[1.0; LANES],
            };
            for lane in 0..LANES {
                // A hold that is never made may lead to a NaN, which stands for an endless game.
                wins[lane] += if chances[lane] > 0.0 { chances[lane] * worths[lane] } else { 0.0 };
                banks[lane] += chances[lane];
            }
        }
        let line = |lane: usize| Line { wins: wins[lane], banks: banks[lane], unfollowed: 0.0 };
        Ok((0..block.len).map(line).collect())
    }
}
