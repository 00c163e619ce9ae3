//! Sixteen numbers at a time, on whatever vectors the processor has.
//!
//! The count is the same on every processor, so that all of them do the same sums. Everything is
//! inlined, as code gets vector instructions only inside the function that `dispatch!` made.

use std::ops::{Add, Div, Mul, Sub};

use fearless_simd::{f64x8, prelude::*};

pub(crate) const LANES: usize = 16;

/// WebAssembly's own maximum takes eight instructions on x86, to get NaN and -0 right. A plain
/// comparison compiles to its "pseudo-maximum", which takes one.
const IS_WASM: bool = cfg!(target_family = "wasm");

/// Lanes in memory.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [f64; LANES]);

/// Lanes in registers.
#[derive(Clone, Copy)]
pub(crate) struct Lanes<S: Simd>(f64x8<S>, f64x8<S>);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub(crate) fn splat(simd: S, value: f64) -> Self {
        let half = f64x8::splat(simd, value);
        Self(half, half)
    }

    /// The first lanes' worth of `values`.
    #[inline(always)]
    pub(crate) fn load(simd: S, values: &[f64]) -> Self {
        let (low, high) = values[..LANES].split_at(LANES / 2);
        Self(f64x8::from_slice(simd, low), f64x8::from_slice(simd, high))
    }

    #[inline(always)]
    pub(crate) fn store(self, values: &mut [f64]) {
        let (low, high) = values[..LANES].split_at_mut(LANES / 2);
        self.0.store_slice(low);
        self.1.store_slice(high);
    }

    #[inline(always)]
    pub(crate) fn row(self) -> Row {
        let mut row = Row::default();
        self.store(&mut row.0);
        row
    }

    #[inline(always)]
    pub(crate) fn reversed(self) -> Self {
        Self(self.1.reverse(), self.0.reverse())
    }

    #[inline(always)]
    pub(crate) fn abs(self) -> Self {
        Self(self.0.abs(), self.1.abs())
    }

    #[inline(always)]
    pub(crate) fn max(self, other: Self) -> Self {
        if IS_WASM {
            return self.pick(other, |own, theirs| own < theirs);
        }
        Self(self.0.max(other.0), self.1.max(other.1))
    }

    #[inline(always)]
    pub(crate) fn min(self, other: Self) -> Self {
        if IS_WASM {
            return self.pick(other, |own, theirs| theirs < own);
        }
        Self(self.0.min(other.0), self.1.min(other.1))
    }

    /// `other` in the lanes where it `is_better`, and `self` in the rest.
    #[inline(always)]
    fn pick(self, other: Self, is_better: impl Fn(f64, f64) -> bool) -> Self {
        let (mut own, theirs) = (self.row().0, other.row().0);
        for lane in 0..LANES {
            own[lane] = if is_better(own[lane], theirs[lane]) { theirs[lane] } else { own[lane] };
        }
        Self::load(self.0.simd, &own)
    }

    /// `self * factor + term`.
    #[inline(always)]
    pub(crate) fn mul_add(self, factor: Self, term: Self) -> Self {
        Self(self.0.mul_add(factor.0, term.0), self.1.mul_add(factor.1, term.1))
    }

    /// Whether `self > other` in any lane.
    #[inline(always)]
    pub(crate) fn any_above(self, other: Self) -> bool {
        (self.0.simd_gt(other.0) | self.1.simd_gt(other.1)).any_true()
    }

    /// `then` in the lanes where `self > other`, and `otherwise` in the rest.
    #[inline(always)]
    pub(crate) fn if_above(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self(
            self.0.simd_gt(other.0).select(then.0, otherwise.0),
            self.1.simd_gt(other.1).select(then.1, otherwise.1),
        )
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),*) => {$(
        impl<S: Simd> $operator for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1.$method(other.1))
            }
        }
    )*};
}

lane_by_lane!(Add add, Sub sub, Mul mul, Div div);
