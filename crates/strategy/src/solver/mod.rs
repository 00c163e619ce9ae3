//! The shape that both games' solvers and graders share.
//!
//! A [`Table`] holds one number for each pair of scores, and there is one for each [`Plane`] of
//! the game's [`Layout`]. A [`Contest`] fills them. It asks best play only to [`Sweep`] through
//! turns, and a [`FixedPolicy`] only how its turns end.
//!
//! `docs/solvers.md` has a glossary of these words, and of *sum*, *block*, *lane* and *role*.

mod contest;
mod estimate;
mod fixed_policy;
mod forecast;
mod goal_banks;
mod guess;
mod lanes;
mod layer;
mod layout;
mod offers;
mod passes;
mod rising;
mod solved;
mod table;
mod transfer;
mod wipe_outs;

pub(crate) use contest::{Contest, check_memory};
pub(crate) use fixed_policy::{
    DECLINED, FixedPolicy, Follower, Line, Spread, progress, read_layer,
};
pub(crate) use goal_banks::GoalBanks;
pub(crate) use lanes::{InstructionSet, LANES, Lanes, Narrow, Part, ROUNDING, Row, Vector};
pub(crate) use layout::{Layout, Plane};
pub(crate) use offers::Offers;
pub(crate) use passes::{MOST_PASSES, most_busts_first};
pub(crate) use solved::{Banks, Solved};
pub(crate) use table::{Block, Table};
pub(crate) use transfer::Numbers;

use std::time::Duration;

/// The longest goal that is solved or graded, in steps.
pub(crate) const MOST_STEPS: usize = 2000;

/// For each lane, a turn total above which nothing matters, since best play banks before it.
pub(crate) type Ceilings = [u16; LANES];
/// Stands for a ceiling where none is known.
pub(crate) const NO_CEILING: u16 = u16::MAX;

/// A game's best play through one turn.
pub(crate) trait Sweep: Sync {
    /// Space that one thread reuses from sweep to sweep.
    type Scratch: Default + Send;

    /// A pair is settled once the error that its latest correction may leave is this small.
    const TOLERANCE: f64;

    /// How far off a slope is taken to be, once two sweeps have measured it.
    const BEND: f64 = 1.0;

    /// Whether a sweep takes less time than handing it to another thread.
    const IS_QUICK: bool;

    /// The mover's chance of winning at the start of a turn, for each pair of the block, if a bust
    /// is worth `bust`.
    fn sweep(&self, banks: &Banks, block: Block, bust: &Row, scratch: &mut Self::Scratch) -> Row;

    /// The same, told of the ceilings that are known. It may lower them.
    fn sweep_below(
        &self,
        banks: &Banks,
        block: Block,
        bust: &Row,
        _: &mut Ceilings,
        scratch: &mut Self::Scratch,
    ) -> Row {
        self.sweep(banks, block, bust, scratch)
    }

    /// The mover's chance after taking each piggyback: by turn total, up to the opponent's highest
    /// score in the block, and then by node.
    fn offers(&self, _: &Banks, _: Block, _bust: &Row, _: &mut Self::Scratch) -> Vec<Row> {
        Vec::new()
    }

    /// The mean steps of a turn's first roll, for forecasts in a game with a penalty.
    fn first_roll_steps(&self) -> f64 {
        1.0
    }

    /// What reaching the goal is worth to the other player, who moves in this plane.
    fn goal_banks_against(&self, _plane: Plane) -> GoalBanks {
        GoalBanks::default()
    }
}

/// What a solve will take, known before it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Size {
    /// The steps from the lowest score to the goal. Time grows with their cube, at most.
    pub steps: usize,
    /// The memory of the solved tables, which is most of what the solve uses.
    pub bytes: usize,
    /// A rough guess at the time on one core, to tell a moment from a wait.
    pub time: Duration,
}

impl Size {
    /// The size of a table that needs no waiting for.
    #[doc(hidden)]
    pub const NOTHING: Self = Self { steps: 0, bytes: 0, time: Duration::ZERO };

    /// A solve up to this long is simply waited for. A slower one has a quick table serve first.
    pub const BRIEF: Duration = Duration::from_millis(500);

    /// A solve that is longer than this is started only if it is asked for.
    pub const LONG: Duration = Duration::from_secs(60);

    /// Whether the solve takes no longer than this, and has at most 250 MB of tables. Anything is
    /// within [`Duration::MAX`].
    pub fn is_within(self, patience: Duration) -> bool {
        patience == Duration::MAX || self.time <= patience && self.bytes <= 250_000_000
    }

    pub(crate) fn of(layout: &Layout, roles: usize, seconds: f64) -> Self {
        let bytes = layout.bytes(roles).try_into().unwrap_or(usize::MAX);
        Self { steps: layout.goal, bytes, time: Duration::from_secs_f64(seconds) }
    }
}
