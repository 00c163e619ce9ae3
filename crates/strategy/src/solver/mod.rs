//! The shape that both games' solvers share.
//!
//! Scores never fall, so a pair of scores depends only on pairs with a higher sum, and on its
//! mirror image, to which a bust leads. The [`Table`] holds one number for each pair. A [`Layer`]
//! settles all pairs of one sum, and asks the game only to [`Sweep`] through turns.

mod closing;
mod guess;
mod lanes;
mod layer;
mod table;
mod transfer;

pub(crate) use closing::Closing;
pub(crate) use lanes::{LANES, Lanes, Row};
pub(crate) use layer::{Layer, Reply};
pub(crate) use table::{Block, Table};

use std::collections::HashSet;
use std::time::Duration;

use crate::workers::Workers;
use crate::{Error, Options};

/// The longest goal that is solved or graded, in steps.
pub(crate) const MOST_STEPS: usize = 2000;

/// A game's best play through one turn.
pub(crate) trait Sweep: Sync {
    /// Space that one thread reuses from sweep to sweep.
    type Scratch: Default + Send;

    /// A pair is settled once its next correction is this small.
    const TOLERANCE: f64;

    /// The mover's chance of winning at the start of a turn, for each pair of the block, if a bust
    /// is worth `bust` and a bank is worth what `passed` says.
    fn sweep(&self, passed: &Table, block: Block, bust: &Row, scratch: &mut Self::Scratch) -> Row;
}

/// A solved table, and the largest gap between the two sides of any of its equations.
pub(crate) struct Solved {
    pub(crate) passed: Table,
    /// The opponent's own table, unless they play their best too.
    pub(crate) theirs: Option<Table>,
    /// The pairs of scores at which that opponent never banks, so that a bust costs nothing.
    pub(crate) stalled: HashSet<(usize, usize)>,
    pub(crate) residual: f64,
}

impl Solved {
    pub(crate) fn new(goal: usize) -> Self {
        Self { passed: Table::new(goal), theirs: None, stalled: HashSet::new(), residual: 0.0 }
    }

    /// Refuses a best response.
    pub(crate) fn check_perfect(&self) -> Result<(), Error> {
        if self.theirs.is_none() { Ok(()) } else { Err(Error::NotATable) }
    }

    /// What a bust counts for in choosing a move. Where the opponent never banks, waiting for a
    /// better turn is free, and the best play would wait for ever. So there a bust costs a little.
    pub(crate) fn bust_in_play(&self, me: usize, opponent: usize) -> f64 {
        const IMPATIENCE: f64 = 1e-3;
        let bust = self.passed.get(me, opponent);
        if self.stalled.contains(&(me, opponent)) { bust * (1.0 - IMPATIENCE) } else { bust }
    }

    /// The mover's chance of winning at the start of a turn.
    pub(crate) fn start_of_turn(&self, me: usize, opponent: usize) -> f64 {
        (1.0 - self.theirs.as_ref().unwrap_or(&self.passed).get(opponent, me)).clamp(0.0, 1.0)
    }
}

/// Solves a game in which both players play their best.
pub(crate) fn solve(goal: usize, game: &impl Sweep, options: &Options) -> Result<Solved, Error> {
    let level = options.level()?;
    Workers::run(options, |workers| {
        let mut solved = Solved::new(goal);
        let mut layer = Layer::new(goal, level, workers);
        for sum in solved.passed.sums().rev() {
            let residual = layer.settle(sum, game, Reply::Mirror, &mut solved.passed, options)?;
            solved.residual = solved.residual.max(residual);
            options.report(solved.passed.share_done(sum))?;
        }
        Ok(solved)
    })
}

/// What a solve will take, known before it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Size {
    /// The goal in steps. Time grows with its cube.
    pub steps: usize,
    /// The memory of the solved table, which is most of what the solve uses.
    pub bytes: usize,
    /// A rough guess at the time on one core, to tell a moment from a wait.
    pub time: Duration,
}

impl Size {
    pub(crate) fn of(steps: usize, seconds: f64) -> Self {
        let bytes = Table::cells_for(steps) * size_of::<f64>();
        Self { steps, bytes, time: Duration::from_secs_f64(seconds) }
    }
}
