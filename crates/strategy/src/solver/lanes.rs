//! Sixteen numbers at a time, on whatever vectors the processor has.
//!
//! The count is the same on every processor, so that all of them do the same sums. Everything is
//! inlined, as code gets vector instructions only inside the function that `dispatch!` made.

use std::ops::{Add, Div, Mul, Sub};

/// The vector instructions to use, such as AVX2.
pub(crate) use fearless_simd::Level as InstructionSet;
use fearless_simd::{f64x2, f64x8, prelude::*};

pub(crate) const LANES: usize = 16;

/// Two chances that differ by no more than this may differ by rounding alone.
pub(crate) const ROUNDING: f64 = 2e-15;

/// WebAssembly's own maximum takes eight instructions on x86, to get NaN and -0 right. A plain
/// comparison compiles to its "pseudo-maximum", which takes one.
const IS_WASM: bool = cfg!(target_family = "wasm");

/// Lanes in memory.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [f64; LANES]);

/// All the lanes, in registers.
pub(crate) type Lanes<S> = Registers<S, f64x8<S>, 2>;

/// As many lanes as two of the processor's own vectors hold: all of them with AVX-512, and half
/// with AVX2. Work that keeps many values at once takes a block in such parts, or registers run
/// out.
pub(crate) type Part<S> = Registers<S, <S as Simd>::f64s, 2>;

/// The fewest lanes that a vector holds, for a turn that is swept alone.
pub(crate) type Narrow<S> = Registers<S, f64x2<S>, 1>;

/// Arithmetic on several lanes at once: [`Lanes`], a [`Part`] of them, or [`Narrow`].
pub(crate) trait Vector<S: Simd>:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    const LEN: usize;

    fn splat(simd: S, value: f64) -> Self;

    /// The first [`LEN`](Self::LEN) of `values`.
    fn load(simd: S, values: &[f64]) -> Self;

    fn store(self, values: &mut [f64]);

    fn max(self, other: Self) -> Self;

    fn min(self, other: Self) -> Self;

    /// `self * factor + term`.
    fn mul_add(self, factor: Self, term: Self) -> Self;

    /// Whether `self > other` in any lane.
    fn any_above(self, other: Self) -> bool;

    /// Whether `self > other` in any lane, by more than rounding.
    fn beats(self, other: Self) -> bool;

    /// `then` in the lanes where `self > other`, and `otherwise` in the rest.
    fn if_above(self, other: Self, then: Self, otherwise: Self) -> Self;

    #[inline(always)]
    fn of(simd: S, row: &Row) -> Self {
        Self::load(simd, &row.0)
    }

    #[inline(always)]
    fn row(self) -> Row {
        let mut row = Row::default();
        self.store(&mut row.0);
        row
    }
}

/// Two vectors, whose arithmetic overlaps. With a `COUNT` of 1 the second is never read, and the
/// compiler drops it.
#[derive(Clone, Copy)]
pub(crate) struct Registers<S, V, const COUNT: usize>(V, V, S);

impl<S: Simd, V: SimdFloat<S, Element = f64>, const COUNT: usize> Vector<S>
    for Registers<S, V, COUNT>
{
    const LEN: usize = COUNT * V::LEN;

    #[inline(always)]
    fn splat(simd: S, value: f64) -> Self {
        let half = V::splat(simd, value);
        Self(half, half, simd)
    }

    #[inline(always)]
    fn load(simd: S, values: &[f64]) -> Self {
        let values = &values[..Self::LEN];
        let (first, last) = (&values[..V::LEN], &values[Self::LEN - V::LEN..]);
        Self(V::from_slice(simd, first), V::from_slice(simd, last), simd)
    }

    #[inline(always)]
    fn store(self, values: &mut [f64]) {
        let (low, high) = values[..Self::LEN].split_at_mut(V::LEN);
        self.0.store_slice(low);
        if COUNT > 1 {
            self.1.store_slice(high);
        }
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        if IS_WASM {
            return pick(self.2, self, other, |own, theirs| own < theirs);
        }
        Self(self.0.max(other.0), self.1.max(other.1), self.2)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        if IS_WASM {
            return pick(self.2, self, other, |own, theirs| theirs < own);
        }
        Self(self.0.min(other.0), self.1.min(other.1), self.2)
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, term: Self) -> Self {
        Self(self.0.mul_add(factor.0, term.0), self.1.mul_add(factor.1, term.1), self.2)
    }

    #[inline(always)]
    fn any_above(self, other: Self) -> bool {
        let first = self.0.simd_gt(other.0);
        if COUNT > 1 { first | self.1.simd_gt(other.1) } else { first }.any_true()
    }

    #[inline(always)]
    fn beats(self, other: Self) -> bool {
        self.any_above(other + Self::splat(self.2, ROUNDING))
    }

    #[inline(always)]
    fn if_above(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self(
            self.0.simd_gt(other.0).select(then.0, otherwise.0),
            self.1.simd_gt(other.1).select(then.1, otherwise.1),
            self.2,
        )
    }
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub(crate) fn reversed(self) -> Self {
        Self(self.1.reverse(), self.0.reverse(), self.2)
    }

    #[inline(always)]
    pub(crate) fn abs(self) -> Self {
        Self(self.0.abs(), self.1.abs(), self.2)
    }
}

/// `theirs` in the lanes where it `is_better`, and `own` in the rest.
#[inline(always)]
fn pick<S: Simd, V: Vector<S>>(
    simd: S,
    own: V,
    theirs: V,
    is_better: impl Fn(f64, f64) -> bool,
) -> V {
    let (mut own, theirs) = (own.row().0, theirs.row().0);
    for lane in 0..V::LEN {
        own[lane] = if is_better(own[lane], theirs[lane]) { theirs[lane] } else { own[lane] };
    }
    V::load(simd, &own)
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),*) => {$(
        impl<S: Simd, V: SimdFloat<S, Element = f64>, const COUNT: usize> $operator
            for Registers<S, V, COUNT>
        {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1.$method(other.1), self.2)
            }
        }
    )*};
}

lane_by_lane!(Add add, Sub sub, Mul mul, Div div);
