//! Two ways of playing, each the best or a fixed policy, and the work of filling their tables.

use super::{FixedPolicy, Follower, Layout, Line, Plane, Solved, Sweep, read_layer};
use crate::workers::{self, Workers};
use crate::{Error, Options};

/// The most memory that the tables of one solve or match-up may take, in megabytes.
const MOST_MEGABYTES: usize = 1000;

/// Who plays. Those who play their best have the first roles, and each policy has one after them.
/// With only one role, it plays itself.
pub(crate) struct Contest<'a, G> {
    pub(crate) layout: &'a Layout,
    pub(crate) best: &'a [G],
    pub(crate) fixed: &'a [&'a dyn FixedPolicy],
    /// The tables hold one chance for both players, so an endless game must count as a win for one
    /// of them. This is that player's role.
    pub(crate) endless_counts_for: usize,
}

/// Refuses a contest whose tables would take too much memory.
pub(crate) fn check_memory(bytes: u64) -> Result<(), Error> {
    let megabytes = bytes.div_ceil(1_000_000).try_into().unwrap_or(usize::MAX);
    let way_round = "lower the goal or the turns, raise the floor, or leave out the piggyback or the penalty; \
                     games, advice and reviews can do without this table";
    Error::check_size("the tables' memory, in megabytes,", megabytes, MOST_MEGABYTES, way_round)
}

impl<'a, G: Sweep> Contest<'a, G> {
    /// Best play against itself, with one sweep for both players or one for each.
    pub(crate) fn perfect(layout: &'a Layout, best: &'a [G]) -> Self {
        Self { layout, best, fixed: &[], endless_counts_for: 1 }
    }

    fn roles(&self) -> usize {
        self.best.len() + self.fixed.len()
    }

    /// The place in `fixed` of the policy with this role; `None` for best play.
    fn policy(&self, role: usize) -> Option<usize> {
        role.checked_sub(self.best.len())
    }

    pub(super) fn empty_tables(&self) -> Result<Solved, Error> {
        check_memory(self.layout.bytes(self.roles()))?;
        let mut solved = Solved::new(self.layout, self.roles(), |plane| {
            let opponent = self.roles() - 1 - plane.role;
            match self.policy(opponent) {
                Some(policy) => self.fixed[policy].goal_banks_against(plane),
                None => self.best[opponent].goal_banks_against(plane),
            }
        });
        solved.is_perfect = self.fixed.is_empty();
        Ok(solved)
    }

    pub(crate) fn solve(&self, workers: Workers, options: &Options) -> Result<Solved, Error> {
        // The page's first download only loads tables. This leaves the solver's code out of it.
        if cfg!(pushluck_loads_tables) {
            return Err(Error::NotATable);
        }
        let followers = |fixed: &&'a dyn FixedPolicy| workers.scratch_with(|| fixed.follower());
        let mut work = Work {
            contest: self,
            solved: self.empty_tables()?,
            scratch: workers.scratch(),
            followers: self.fixed.iter().map(followers).collect(),
            options,
        };
        if self.layout.has_wipe_outs {
            work.settle_wipe_outs()?;
        } else if self.layout.after_bust.is_empty() {
            work.settle_rising(G::TOLERANCE, 1.0)?;
        } else {
            work.settle_in_passes()?;
        }
        Ok(work.solved)
    }
}

/// A contest whose tables are being filled.
pub(super) struct Work<'a, G: Sweep> {
    pub(super) contest: &'a Contest<'a, G>,
    pub(super) solved: Solved,
    /// One for each thread.
    pub(super) scratch: Vec<G::Scratch>,
    /// For each policy, one for each thread.
    followers: Vec<Vec<Box<dyn Follower + 'a>>>,
    pub(super) options: &'a Options,
}

impl<'a, G: Sweep> Work<'a, G> {
    /// The game, if this plane's mover plays their best.
    pub(super) fn best(&self, plane: Plane) -> Option<&'a G> {
        self.contest.best.get(plane.role)
    }

    pub(super) fn least_progress(&self) -> f64 {
        self.contest.fixed.iter().map(|fixed| fixed.least_progress()).fold(0.0, f64::max)
    }

    /// A policy's turn in each pair with this sum, by the opponent's score. Empty for best play.
    pub(super) fn lines(&mut self, plane: Plane, sum: usize) -> Result<Vec<Line>, Error> {
        let Some(policy) = self.contest.policy(plane.role) else { return Ok(Vec::new()) };
        let (banks, followers) = (self.solved.banks(plane), &mut self.followers[policy]);
        let blocks = banks.table.blocks(sum);
        let lines = read_layer(followers, blocks, self.options, |policy, block| {
            policy.lines(&banks, block)
        })?;
        let (mirror, least) = (self.solved.mirror(plane), self.least_progress());
        let answers_best = self.best(mirror).is_some();
        for (opponent, line) in self.solved.table(plane).opponents(sum).zip(&lines) {
            self.solved.unfollowed = self.solved.unfollowed.max(line.unfollowed);
            if answers_best && line.banks <= least {
                self.solved.stalled.insert((mirror, opponent, sum - opponent));
            }
        }
        Ok(lines)
    }

    /// Values the opponent's banks that lead to this plane and sum, once its fresh turns are
    /// valued. After such a bank, the mover starts afresh or takes the piggyback. The bank is worth
    /// 1 minus the mover's chance after that choice.
    pub(super) fn price_offers(&mut self, plane: Plane, sum: usize) -> Result<(), Error> {
        let (solved, nodes) = (&self.solved, self.solved.layout.offer_nodes);
        if nodes == 0 || plane.their_busts > 0 {
            return Ok(());
        }
        let (banks, best) = (solved.banks(plane), self.best(plane));
        let blocks = banks.table.blocks(sum);
        let taken = match (best, self.contest.policy(plane.role)) {
            (Some(game), _) => workers::map(blocks, &mut self.scratch, |block, scratch| {
                Ok((block, game.offers(&banks, block, &solved.busts(plane, block), scratch)))
            })?,
            (None, policy) => {
                let followers = &mut self.followers[policy.unwrap_or(0)];
                workers::map(blocks, followers, |block, follower| {
                    self.options.check_cancelled()?;
                    Ok((block, follower.offers(&banks, block, &solved.busts(plane, block))?))
                })?
            }
        };
        let index = solved.layout.index(solved.mirror(plane));
        let Solved { layout, tables, offers, .. } = &mut self.solved;
        // The banker's table runs by the taker's score, which falls from lane to lane.
        let declined = &*tables[index].layer_mut(sum);
        let (lowest, mut losses) = (sum.saturating_sub(layout.goal - 1), Vec::new());
        for total in 1..=sum - lowest {
            for node in 0..nodes {
                let blocks = taken.iter().rev().take_while(|(block, _)| block.last().1 >= total);
                losses.clear();
                for (block, rolls) in blocks {
                    let lanes = total.saturating_sub(block.first)..block.len;
                    losses.extend(rolls[total * nodes + node].0[lanes].iter().rev());
                }
                for ((loss, declined), below) in
                    losses.iter_mut().zip(declined).zip(&layout.offers_below[lowest..])
                {
                    let least_taken = if best.is_some() { 1.0 - declined } else { 0.0 };
                    let is_taken = total < *below && *loss >= least_taken;
                    *loss = if is_taken { *loss - (1.0 - declined) } else { 0.0 };
                }
                offers[index].set(sum - total, total, node, &losses);
            }
        }
        Ok(())
    }
}
