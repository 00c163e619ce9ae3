//! Settling the pairs of one sum: cutting them into blocks, and sharing those among threads.

use std::cmp::Reverse;
use std::ops::Range;

use fearless_simd::{Simd, dispatch};

use super::estimate::{Estimate, Reply, correct};
use super::guess::guess;
use super::{Banks, Block, Ceilings, InstructionSet, LANES, Lanes, NO_CEILING, Sweep, Vector};
use crate::{Error, Options, workers};

/// Plain steps settle the slowest rules that are allowed well within this many rounds.
const MOST_ROUNDS: usize = 1_000_000;
/// With fewer quick blocks than this, handing them to another thread costs more than it saves.
const LEAST_SHARE: usize = 6;

/// What one plane's last sum came to, by the opponent's score, with a margin for spare lanes.
struct Track {
    bust: Vec<f64>,
    slope: Vec<f64>,
    /// The slopes of the sum before that.
    older_slope: Vec<f64>,
    ceilings: Vec<u16>,
}

/// The estimates for one sum: of one plane, or of two that are each other's mirror.
pub(super) struct Layer {
    instructions: InstructionSet,
    tracks: [Track; 2],
    /// They come two by two, in the couples that [`correct`] takes.
    estimates: Vec<Estimate>,
}

/// The sum to settle.
pub(super) struct Task<'a, G> {
    pub(super) sum: usize,
    /// By role.
    pub(super) games: &'a [G],
    /// By track.
    pub(super) banks: &'a [Banks<'a>],
    pub(super) reply: Reply<'a>,
    pub(super) tolerance: f64,
    pub(super) options: &'a Options,
}

impl Layer {
    pub(super) fn new(goal: usize, instructions: InstructionSet) -> Self {
        let track = || Track {
            bust: vec![0.5; goal + LANES],
            slope: vec![0.5; goal + LANES],
            older_slope: vec![0.5; goal + LANES],
            ceilings: vec![NO_CEILING; goal + LANES],
        };
        Self { instructions, tracks: [track(), track()], estimates: Vec::new() }
    }

    /// Settles a sum, which must be one less than the last, and returns its residual.
    pub(super) fn settle<G: Sweep>(
        &mut self,
        task: &Task<G>,
        scratch: &mut [G::Scratch],
    ) -> Result<f64, Error> {
        let table = task.banks[0].table;
        let opponents = table.opponents(task.sum);
        for track in &mut self.tracks {
            if task.sum + 1 >= table.goal() {
                // The last sum had no pair with this score of the opponent's.
                track.slope[opponents.start] = track.slope[opponents.start + 1];
            }
            // A turn is played most like the one in which both players have a step more. At the
            // goal there is no such turn, and the one in which the mover has a step more must do.
            track.older_slope.copy_within(opponents.start + 1..=opponents.end, opponents.start);
            for edge in [opponents.start, opponents.end - 1] {
                track.older_slope[edge] = track.slope[edge];
            }
        }
        let blocks = task.banks.len() * opponents.len().div_ceil(LANES);
        self.estimates.resize(blocks, Estimate::default());
        let Self { instructions, ref tracks, ref mut estimates } = *self;
        let rounds = Rounds { task, tracks, instructions };

        if G::IS_QUICK {
            // Synchronizing after each round would take longer than the sweeps. So each thread
            // takes a share of the couples, and settles them alone.
            let threads = scratch.len().min(blocks / LEAST_SHARE).max(1);
            let share = 2 * blocks.div_ceil(2 * threads);
            let shares = estimates.chunks_mut(share).enumerate();
            workers::each(shares, &mut scratch[..threads], |(index, estimates), scratch| {
                dispatch!(instructions, simd => {
                    rounds.start(simd, index * share, estimates);
                    rounds.settle(simd, estimates, std::slice::from_mut(scratch));
                });
            });
        } else {
            dispatch!(instructions, simd => {
                rounds.start(simd, 0, estimates);
                rounds.settle(simd, estimates, scratch);
            });
        }
        task.options.check_cancelled()?;
        Ok(dispatch!(instructions, simd => self.remember(simd)))
    }

    /// The blocks of the sum that has just been settled.
    pub(super) fn settled(&self) -> &[Estimate] {
        &self.estimates
    }

    /// Keeps what the next sum will start from, and returns the residual.
    #[inline(always)]
    fn remember<S: Simd>(&mut self, simd: S) -> f64 {
        let mut residual = Lanes::splat(simd, 0.0);
        for track in &mut self.tracks {
            std::mem::swap(&mut track.slope, &mut track.older_slope);
        }
        for Estimate { track, block, bust, slope, gap, ceilings, .. } in &self.estimates {
            let track = &mut self.tracks[*track];
            block.write(&bust.0, &mut track.bust[block.first..]);
            block.write(&slope.0, &mut track.slope[block.first..]);
            block.write(ceilings, &mut track.ceilings[block.first..]);
            residual = residual.max(Lanes::of(simd, gap));
        }
        residual.row().0.into_iter().fold(0.0, f64::max)
    }
}

/// The sweeps and corrections of one sum. No couple depends on another, so the result is the same
/// however they are shared out.
struct Rounds<'a, G> {
    task: &'a Task<'a, G>,
    tracks: &'a [Track; 2],
    instructions: InstructionSet,
}

impl<G: Sweep> Rounds<'_, G> {
    /// Gives these estimates their blocks, from the one with the index `first`, and a first guess.
    #[inline(always)]
    fn start<S: Simd>(&self, simd: S, first: usize, estimates: &mut [Estimate]) {
        let Task { sum, banks, .. } = *self.task;
        let opponents = banks[0].table.opponents(sum);
        for (index, estimate) in (first..).zip(estimates) {
            let (track, lanes) = match banks.len() {
                1 => (0, block_beside_its_mirror(&opponents, index)),
                _ => (index % 2, block_across_from_its_mirror(&opponents, index)),
            };
            let block = Block { sum, first: lanes.start, len: lanes.len() };
            (estimate.track, estimate.block, estimate.needs_sweep) = (track, block, true);
            estimate.slope =
                Lanes::load(simd, &self.tracks[track].older_slope[block.first..]).row();
            estimate.next_bust = guess(simd, banks[track].table, block);
        }
    }

    /// Sweeps and corrects these couples until they are settled, or the work is cancelled.
    #[inline(always)]
    fn settle<S: Simd>(&self, simd: S, estimates: &mut [Estimate], scratch: &mut [G::Scratch]) {
        for round in 0..MOST_ROUNDS {
            let due = estimates.iter_mut().filter(|estimate| estimate.needs_sweep);
            if let [scratch] = scratch {
                for estimate in due {
                    self.sweep(simd, round, estimate, scratch);
                }
            } else {
                // The mover's lowest scores have the longest turns, and are best started first.
                let mut due = Vec::from_iter(due);
                due.sort_by_key(|estimate| Reverse(estimate.block.first));
                workers::each(due.into_iter(), scratch, |estimate, scratch| {
                    dispatch!(self.instructions, simd => self.sweep(simd, round, estimate, scratch));
                });
            }
            let mut any_due = false;
            for couple in estimates.chunks_mut(2) {
                if couple.iter().any(|estimate| estimate.needs_sweep) {
                    any_due |=
                        correct(simd, couple, self.task.reply, (self.task.tolerance, G::BEND));
                }
            }
            if !any_due || self.task.options.check_cancelled().is_err() {
                return;
            }
        }
    }

    #[inline(always)]
    fn sweep<S: Simd>(
        &self,
        simd: S,
        round: usize,
        estimate: &mut Estimate,
        scratch: &mut G::Scratch,
    ) {
        let banks = &self.task.banks[estimate.track];
        estimate.ceilings = self.inherited_ceilings(simd, estimate);
        let Estimate { block, next_bust, ceilings, .. } = estimate;
        let game = &self.task.games[banks.plane.role];
        let value = game.sweep_below(banks, *block, next_bust, ceilings, scratch);
        estimate.absorb(simd, round, &value);
    }

    /// In the last sum the mover had one step more, against the same score of the opponent's. Where
    /// banking was best then, it is best now too, so long as a bust is worth no more than it was.
    #[inline(always)]
    fn inherited_ceilings<S: Simd>(&self, simd: S, estimate: &Estimate) -> Ceilings {
        let (last, block) = (&self.tracks[estimate.track], estimate.block);
        let rise =
            Lanes::of(simd, &estimate.next_bust) - Lanes::load(simd, &last.bust[block.first..]);
        if (rise * Lanes::load(simd, block.in_use())).beats(Lanes::splat(simd, 0.0)) {
            return [NO_CEILING; LANES];
        }
        let mut ceilings = [0; LANES];
        block.write(&last.ceilings[block.first..], &mut ceilings);
        ceilings.map(|ceiling| ceiling.saturating_add(1))
    }
}

/// The opponent's scores in one block of a plane that is its own mirror. Blocks are cut from the
/// two ends alternately, so that they come in mirror couples. The last one or two hold the middle.
#[inline(always)]
fn block_beside_its_mirror(opponents: &Range<usize>, index: usize) -> Range<usize> {
    let cut = index / 2 * LANES;
    let (start, end) = (opponents.start + cut, opponents.end - cut);
    match index % 2 {
        0 => start..end.min(start + LANES),
        _ => (start + LANES).max(end - LANES)..end,
    }
}

/// The same for two planes: a block of the first, and then its mirror in the second.
#[inline(always)]
fn block_across_from_its_mirror(opponents: &Range<usize>, index: usize) -> Range<usize> {
    let cut = index / 2 * LANES;
    let len = LANES.min(opponents.len() - cut);
    let first =
        if index.is_multiple_of(2) { opponents.start + cut } else { opponents.end - cut - len };
    first..first + len
}
