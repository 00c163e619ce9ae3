//! Settling the pairs of one sum by secant steps.
//!
//! A turn's value is a convex, piecewise-linear function of what a bust is worth, and a bust is
//! worth one less the value of the opponent's turn. Each round sweeps at the current estimates,
//! draws a line through each pair's last two sweeps, and solves a pair's and its reply's lines
//! together.

use fearless_simd::{Level, Simd, dispatch};

use super::guess::guess;
use super::{Banks, Block, LANES, Lanes, Row, Sweep, Table};
use crate::{Error, Options, workers};

/// Secant steps take a few rounds. Past this many, plain steps take over: slow, but sure.
const SECANT_ROUNDS: usize = 60;
/// Plain steps settle the slowest rules that are allowed well within this many rounds.
const MOST_ROUNDS: usize = 1_000_000;
/// A gap this small is rounding, and no further round would close it.
const ROUNDING: f64 = 2e-15;
/// Sweeps closer together than this say little about the slope.
const LEAST_SECANT: f64 = 1e-11;

/// How the opponent's turn after a bust is valued.
#[derive(Clone, Copy)]
pub(super) enum Reply<'a> {
    /// The opponent plays their best too, so their turn is the mirror pair's, in the last track
    /// for a turn in the first and the other way round.
    Best,
    /// The opponent follows a policy. For each pair, by the opponent's score and padded by
    /// [`LANES`]: their chance to bank and go on to win, and their chance to bust.
    Fixed { wins: &'a [f64], busts: &'a [f64] },
}

/// One block's sweep in a round.
struct Job {
    track: usize,
    block: Block,
    bust: Row,
    value: Row,
}

/// The estimates for one plane. Each list is indexed by the opponent's score plus [`LANES`], which
/// leaves a margin on both sides, and keeps the last sum's slopes where the next needs them.
#[derive(Clone)]
struct Track {
    /// What a bust was worth in the latest sweep.
    bust: Vec<f64>,
    /// What that sweep found the turn to be worth.
    value: Vec<f64>,
    /// How the turn's value moves with the bust's: the chance of a bust.
    slope: Vec<f64>,
    /// The correction that `bust` is due.
    step: Vec<f64>,
}

/// The estimates for one sum: of one plane, or of two that are each other's mirror.
pub(super) struct Layer {
    level: Level,
    jobs: Vec<Job>,
    tracks: [Track; 2],
}

impl Layer {
    pub(super) fn new(goal: usize, level: Level) -> Self {
        let list = || vec![0.5; goal + 2 * LANES];
        let track = || Track { bust: list(), value: list(), slope: list(), step: list() };
        Self { level, jobs: Vec::new(), tracks: [track(), track()] }
    }

    /// Settles this sum, with a track for each of `banks`, and returns its residual. `games` is by
    /// role.
    pub(super) fn settle<G: Sweep>(
        &mut self,
        sum: usize,
        games: &[G],
        banks: &[Banks],
        reply: Reply,
        scratch: &mut [G::Scratch],
        options: &Options,
    ) -> Result<f64, Error> {
        self.jobs.clear();
        for (track, banks) in banks.iter().enumerate() {
            dispatch!(self.level, simd => self.start(simd, track, sum, banks.passed));
        }
        let mut residual = 0.0;
        for round in 0..MOST_ROUNDS {
            options.check_cancelled()?;
            workers::each(&mut self.jobs, scratch, |job, scratch| {
                let banks = &banks[job.track];
                job.value = games[banks.plane.role].sweep(banks, job.block, &job.bust, scratch);
            });
            residual = dispatch!(self.level, simd => {
                self.absorb(simd, round);
                self.plan(simd, banks, sum, reply, G::TOLERANCE)
            });
            if self.jobs.is_empty() {
                break;
            }
        }
        Ok(residual)
    }

    /// What a bust is worth in the settled pair with this score of the opponent's.
    pub(super) fn bust(&self, track: usize, opponent: usize) -> f64 {
        let Track { bust, step, .. } = &self.tracks[track];
        bust[opponent + LANES] + step[opponent + LANES]
    }

    /// The mover's chance of winning in that pair of the first track.
    pub(super) fn win_chance(&self, opponent: usize) -> f64 {
        let (Track { value, slope, step, .. }, at) = (&self.tracks[0], opponent + LANES);
        value[at] + slope[at] * step[at]
    }

    /// Queues every block, with a bust's worth extrapolated from solved neighbours.
    #[inline(always)]
    fn start<V: Simd>(&mut self, simd: V, track: usize, sum: usize, passed: &Table) {
        if sum + 1 >= passed.goal() {
            let (slope, newcomer) = (&mut self.tracks[track].slope, passed.opponents(sum).start);
            slope[newcomer + LANES] = slope[newcomer + LANES + 1];
        }
        // The mover's lowest scores have the longest turns, and threads do best to start on them.
        for block in passed.blocks(sum).rev() {
            let bust = guess(simd, passed, block);
            self.jobs.push(Job { track, block, bust, value: Row::default() });
        }
    }

    /// Takes in the round's sweeps.
    #[inline(always)]
    fn absorb<V: Simd>(&mut self, simd: V, round: usize) {
        let (zero, one) = (Lanes::splat(simd, 0.0), Lanes::splat(simd, 1.0));
        for job in &self.jobs {
            let (track, at) = (&mut self.tracks[job.track], job.block.first + LANES);
            let (bust, value) = (Lanes::load(simd, &job.bust.0), Lanes::load(simd, &job.value.0));
            if round >= SECANT_ROUNDS {
                zero.store(&mut track.slope[at..]);
            } else if round > 0 {
                let run = bust - Lanes::load(simd, &track.bust[at..]);
                let rise = value - Lanes::load(simd, &track.value[at..]);
                let secant = (rise / run).max(zero).min(one);
                let slope = Lanes::load(simd, &track.slope[at..]);
                let least = Lanes::splat(simd, LEAST_SECANT);
                run.abs().if_above(least, secant, slope).store(&mut track.slope[at..]);
            }
            bust.store(&mut track.bust[at..]);
            value.store(&mut track.value[at..]);
        }
    }

    /// Works out every correction, queues the blocks that need another sweep, and returns the
    /// residual.
    #[inline(always)]
    fn plan<V: Simd>(
        &mut self,
        simd: V,
        banks: &[Banks],
        sum: usize,
        reply: Reply,
        tolerance: f64,
    ) -> f64 {
        let (zero, one) = (Lanes::splat(simd, 0.0), Lanes::splat(simd, 1.0));
        let lane_numbers =
            Lanes::load(simd, &std::array::from_fn::<_, LANES, _>(|lane| lane as f64));
        let mut residual = zero;
        self.jobs.clear();
        let blocks = |track: usize| banks[0].passed.blocks(sum).rev().map(move |it| (track, it));
        for (track, block) in (0..banks.len()).flat_map(blocks) {
            let (mine, theirs) = (&self.tracks[track], &self.tracks[banks.len() - 1 - track]);
            let at = block.first + LANES;
            let bust = Lanes::load(simd, &mine.bust[at..]);
            let their_bust = one - Lanes::load(simd, &mine.value[at..]);
            let (their_value, their_gap, their_slope) = match reply {
                Reply::Best => {
                    let mirror = sum - block.first + 1;
                    let value = Lanes::load(simd, &theirs.value[mirror..]).reversed();
                    let gap = their_bust - Lanes::load(simd, &theirs.bust[mirror..]).reversed();
                    (value, gap, Lanes::load(simd, &theirs.slope[mirror..]).reversed())
                }
                Reply::Fixed { wins, busts } => {
                    let slope = Lanes::load(simd, &busts[block.first..]);
                    (
                        slope.mul_add(their_bust, Lanes::load(simd, &wins[block.first..])),
                        zero,
                        slope,
                    )
                }
            };
            let in_use = Lanes::splat(simd, block.len as f64).if_above(lane_numbers, one, zero);
            let gap = (one - their_value - bust) * in_use;
            let both_bust = Lanes::load(simd, &mine.slope[at..]) * their_slope;
            let pull = gap - their_slope * their_gap * in_use;
            let step = pull / (one - both_bust).max(Lanes::splat(simd, 1e-6));
            let next = (bust + step).max(zero).min(one);
            (next - bust).store(&mut self.tracks[track].step[at..]);

            residual = residual.max(gap.abs());
            let due = pull.abs().if_above(Lanes::splat(simd, ROUNDING), (next - bust).abs(), zero);
            if due.max(gap.abs()).any_above(Lanes::splat(simd, tolerance)) {
                self.jobs.push(Job { track, block, bust: next.row(), value: Row::default() });
            }
        }
        residual.row().0.into_iter().fold(0.0, f64::max)
    }
}
