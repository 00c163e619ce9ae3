//! Settling one block of pairs by secant steps.
//!
//! A turn's value is a convex, piecewise-linear function of a bust's value. A bust's value is 1
//! minus the value of the opponent's turn. Each round sweeps at the current estimate, and draws a
//! line through each pair's last two sweeps. It then solves that line together with the line for
//! the opponent's turn. `docs/solvers.md` works through an example.

use fearless_simd::Simd;

use super::{Block, Ceilings, LANES, Lanes, ROUNDING, Row, Vector};

/// Secant steps take a few rounds. Past this many, plain steps take over: slow, but sure.
const SECANT_ROUNDS: usize = 60;
/// Sweeps closer together than this say little about the slope.
const LEAST_SECANT: f64 = 1e-11;

/// How the opponent's turn after a bust is valued.
#[derive(Clone, Copy)]
pub(super) enum Reply<'a> {
    /// The opponent plays their best too, so their turn is that of the mirror pair.
    Best,
    /// The opponent follows a policy. For each pair, by the opponent's score and padded by
    /// [`LANES`]: their chance to bank and go on to win, and their chance to bust.
    Fixed { wins: &'a [f64], busts: &'a [f64] },
}

/// What is known so far of one block.
#[derive(Clone, Default)]
pub(super) struct Estimate {
    /// What a bust was worth in the latest sweep.
    pub(super) bust: Row,
    /// What that sweep found the turn to be worth.
    pub(super) value: Row,
    /// How the turn's value moves with the bust's: the chance of a bust.
    pub(super) slope: Row,
    /// What a bust is now thought to be worth.
    pub(super) next_bust: Row,
    /// The gap that the latest correction may leave between the two sides of each pair's equation.
    pub(super) gap: Row,
    /// Which of the planes that are being settled it is in.
    pub(super) track: usize,
    pub(super) block: Block,
    /// As the latest sweep left them.
    pub(super) ceilings: Ceilings,
    pub(super) needs_sweep: bool,
    /// Whether the slope comes from two sweeps of this block, and is not a guess.
    is_measured: bool,
}

impl Estimate {
    /// Takes in the `value` that a sweep found at [`next_bust`](Self::next_bust).
    #[inline(always)]
    pub(super) fn absorb<S: Simd>(&mut self, simd: S, round: usize, value: &Row) {
        let (zero, one) = (Lanes::splat(simd, 0.0), Lanes::splat(simd, 1.0));
        let (bust, value) = (Lanes::of(simd, &self.next_bust), Lanes::of(simd, value));
        self.is_measured = (1..SECANT_ROUNDS).contains(&round);
        if round >= SECANT_ROUNDS {
            self.slope = Row::default();
        } else if round > 0 {
            let run = bust - Lanes::of(simd, &self.bust);
            let secant = ((value - Lanes::of(simd, &self.value)) / run).max(zero).min(one);
            let (least, slope) = (Lanes::splat(simd, LEAST_SECANT), Lanes::of(simd, &self.slope));
            self.slope = run.abs().if_above(least, secant, slope).row();
        }
        (self.bust, self.value) = (bust.row(), value.row());
    }

    /// The mover's chance of winning in a lane, once it is settled.
    pub(super) fn win_chance(&self, lane: usize) -> f64 {
        self.value.0[lane] + self.slope.0[lane] * (self.next_bust.0[lane] - self.bust.0[lane])
    }
}

/// Corrects the worth of a bust in a *couple*: one or two blocks that hold their own mirror pairs,
/// in the opposite order. It returns whether either needs another sweep. `bend` is
/// [`Sweep::BEND`](super::Sweep::BEND).
#[inline(always)]
pub(super) fn correct<S: Simd>(
    simd: S,
    couple: &mut [Estimate],
    reply: Reply,
    (tolerance, bend): (f64, f64),
) -> bool {
    let (zero, one) = (Lanes::splat(simd, 0.0), Lanes::splat(simd, 1.0));
    let mut any_needs_sweep = false;
    for index in 0..couple.len() {
        let own = &couple[index];
        // The opponent's turn begins after a bust of the mover's, and so the other way round too.
        let their_bust = one - Lanes::of(simd, &own.value);
        let (their_value, their_gap, their_slope) = match reply {
            Reply::Best => (
                mirrored(simd, couple, index, |it| &it.value),
                their_bust - mirrored(simd, couple, index, |it| &it.bust),
                mirrored(simd, couple, index, |it| &it.slope),
            ),
            Reply::Fixed { wins, busts } => {
                let slope = Lanes::load(simd, &busts[own.block.first..]);
                let wins = Lanes::load(simd, &wins[own.block.first..]);
                (slope.mul_add(their_bust, wins), zero, slope)
            }
        };
        let (bust, in_use) = (Lanes::of(simd, &own.bust), Lanes::load(simd, own.block.in_use()));
        let gap = (one - their_value - bust) * in_use;
        // This is the gap that would be left if only the opponent's estimate were corrected.
        let pull = gap - their_slope * their_gap * in_use;
        let either_banks =
            (one - Lanes::of(simd, &own.slope) * their_slope).max(Lanes::splat(simd, 1e-6));
        let next_bust = (bust + pull / either_banks).max(zero).min(one);
        let change = (next_bust - bust).abs();
        let change = pull.abs().if_above(Lanes::splat(simd, ROUNDING), change, zero);
        // A correction is wrong only by as much as its slope is.
        let doubt =
            if own.is_measured { (Lanes::splat(simd, bend) / either_banks).min(one) } else { one };
        let own = &mut couple[index];
        (own.next_bust, own.gap) = (next_bust.row(), (pull.abs() * doubt).row());
        own.needs_sweep = (change * doubt).any_above(Lanes::splat(simd, tolerance));
        any_needs_sweep |= own.needs_sweep;
    }
    any_needs_sweep
}

/// For each pair of this block of the couple, what `read` finds in its mirror pair.
#[inline(always)]
fn mirrored<S: Simd>(
    simd: S,
    couple: &[Estimate],
    index: usize,
    read: impl Fn(&Estimate) -> &Row,
) -> Lanes<S> {
    if couple.iter().all(|it| it.block.len == LANES) {
        return Lanes::of(simd, read(&couple[couple.len() - 1 - index])).reversed();
    }
    // The couple's pairs are laid end to end, after a margin for spare lanes to read.
    let (mut pairs, mut end) = ([0.0; 3 * LANES], LANES);
    for estimate in couple {
        Lanes::of(simd, read(estimate)).store(&mut pairs[end..]);
        end += estimate.block.len;
    }
    let before = if index == 0 { 0 } else { couple[0].block.len };
    Lanes::load(simd, &pairs[end - before - LANES..]).reversed()
}
