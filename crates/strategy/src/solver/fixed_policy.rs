//! A fixed policy, as the solver sees it.
//!
//! Under a fixed policy a turn is a [`Spread`] of banks, and its value is a straight [`Line`] in
//! what a bust is worth.

use super::{Banks, Block, GoalBanks, LANES, Plane, Row};
use crate::workers;
use crate::{Error, Options};

/// A policy's turns, at every pair of scores below the goal.
pub(crate) trait FixedPolicy: Sync {
    /// Where the two players' turns end in a bank no more often than this, a match cannot end.
    fn least_progress(&self) -> f64;

    /// What reaching the goal is worth to the other player, who moves in this plane.
    fn goal_banks_against(&self, _plane: Plane) -> GoalBanks {
        GoalBanks::default()
    }

    /// One thread's means of following the turns.
    fn follower(&self) -> Box<dyn Follower + '_>;
}

/// Follows a [`FixedPolicy`]'s turns, with space that it reuses from block to block.
pub(crate) trait Follower: Send {
    /// Shows `visit` the fresh turn of each pair in the block, in order.
    fn spreads(
        &mut self,
        plane: Plane,
        block: Block,
        visit: &mut dyn FnMut(&Spread),
    ) -> Result<(), Error>;

    /// Those turns as lines, given what their banks are worth.
    fn lines(&mut self, banks: &Banks, block: Block) -> Result<Vec<Line>, Error> {
        let mut lines = Vec::with_capacity(block.len);
        self.spreads(banks.plane, block, &mut |spread| {
            lines.push(Line::of(spread, banks, block.scores(lines.len())));
        })?;
        Ok(lines)
    }

    /// As [`Sweep::offers`](super::Sweep::offers), with [`DECLINED`] for those that it leaves.
    fn offers(&mut self, _banks: &Banks, _block: Block, _bust: &Row) -> Result<Vec<Row>, Error> {
        Ok(Vec::new())
    }

    /// Follows the piggybacks that it takes at these scores. `offered` has the chance of each, by
    /// turn total and then by node. Returns the part of that chance that is taken, and its banks.
    fn taken(
        &mut self,
        _: Plane,
        _: (usize, usize),
        _offered: &[f64],
    ) -> Result<(f64, Spread), Error> {
        Ok(Default::default())
    }
}

/// Stands for the worth of a piggyback that a policy does not take.
pub(crate) const DECLINED: f64 = -1.0;

/// How one turn ends. Whatever chance is not listed here is a bust's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spread {
    /// The chance of banking each number of steps. A turn that reaches the goal counts as banked.
    pub(crate) banks: Vec<f64>,
    /// The same by steps and then by the node that is left, if the rules have piggybacks.
    pub(crate) by_node: Vec<f64>,
    pub(crate) wipe_outs: f64,
    /// By turn total, the chance of a roll there that wins at once.
    pub(crate) wins: Vec<f64>,
    /// The chance of a turn so long that it was not followed to its end.
    pub(crate) unfollowed: f64,
}

impl Spread {
    /// Each number of steps that can be banked, with its chance.
    pub(crate) fn possible(&self) -> impl Iterator<Item = (usize, f64)> {
        above_zero(&self.banks)
    }

    /// Each number of steps that can be banked and node that can be left, with its chance.
    pub(crate) fn leaving(&self, nodes: usize) -> impl Iterator<Item = (usize, usize, f64)> {
        above_zero(&self.by_node).map(move |(index, chance)| (index / nodes, index % nodes, chance))
    }

    pub(crate) fn bank_chance(&self) -> f64 {
        self.banks.iter().sum()
    }

    /// The chance that it is no bust.
    pub(crate) fn moves_on(&self) -> f64 {
        self.bank_chance() + self.wipe_outs + self.wins.iter().sum::<f64>()
    }
}

fn above_zero(chances: &[f64]) -> impl Iterator<Item = (usize, f64)> {
    chances.iter().copied().enumerate().filter(|&(_, chance)| chance > 0.0)
}

/// A turn's value: `wins`, plus what a bust is worth times `1 - banks`.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub(crate) wins: f64,
    pub(crate) banks: f64,
    pub(crate) unfollowed: f64,
}

impl Line {
    pub(crate) fn of(spread: &Spread, banks: &Banks, scores: (usize, usize)) -> Self {
        let (mut wins, mut total) = (0.0, 0.0);
        let mut add =
            |chance: f64, worth: f64| (wins, total) = (wins + chance * worth, total + chance);
        let (base, opponent) = (banks.layout.base(scores.0), scores.1);
        if banks.offers.is_some() {
            for (steps, node, chance) in spread.leaving(banks.layout.offer_nodes) {
                add(chance, banks.worth(scores, steps, node));
            }
        } else {
            // This is most of a match-up's time, so each stretch of banks has a loop of its own.
            let (below, past) =
                spread.banks.split_at(spread.banks.len().min(banks.layout.goal - base));
            for (steps, chance) in above_zero(below) {
                add(chance, banks.table.get(base + steps, opponent));
            }
            let top = banks.goal_banks.top();
            let goal_banks = banks.goal_banks.row(opponent).iter().chain(std::iter::repeat(&top));
            past.iter().zip(goal_banks).for_each(|(&chance, &worth)| add(chance, worth));
        }
        add(spread.wins.iter().sum(), 1.0);
        if let Some(&worth) = banks.wiped_out.get(opponent) {
            add(spread.wipe_outs, worth);
        }
        Self { wins, banks: total, unfollowed: spread.unfollowed }
    }

    pub(crate) fn at(self, bust: f64) -> f64 {
        self.wins + (1.0 - self.banks) * bust
    }
}

/// The chance that one turn each ends in a bank.
pub(crate) fn progress(mine: f64, theirs: f64) -> f64 {
    mine + theirs - mine * theirs
}

/// What `read` makes of each block, on a thread for each follower, joined into one list.
pub(crate) fn read_layer<T: Send>(
    followers: &mut [Box<dyn Follower + '_>],
    blocks: impl DoubleEndedIterator<Item = Block>,
    options: &Options,
    read: impl Fn(&mut dyn Follower, Block) -> Result<Vec<T>, Error> + Sync,
) -> Result<Vec<T>, Error> {
    let by_block = workers::map(blocks, followers, |block, follower| {
        options.check_cancelled()?;
        read(&mut **follower, block)
    })?;
    let mut joined = Vec::with_capacity(by_block.len() * LANES);
    by_block.into_iter().for_each(|part| joined.extend(part));
    Ok(joined)
}
