//! One roll of a solved policy, in every lane: which keep it makes from each class.

use fearless_simd::Simd;
use hotdice_core::{Node, RollClass};

use crate::TIE;
use crate::hotdice::sweep::slots::BANK;
use crate::solver::{Lanes, Row, Vector};

/// Stands for the value of a keep that would pass an exact goal.
pub(crate) const FORBIDDEN: f64 = -1.0;

/// The rolls of one node at one turn total.
pub(crate) struct Roll<'a> {
    pub(crate) node: &'a Node,
    /// Every class's slots in turn, in the order in which ties are settled.
    pub(crate) slots: &'a [u32],
    /// The policy's own values, from this turn total up.
    pub(crate) values: &'a [Row],
}

impl<'a> Roll<'a> {
    #[inline(always)]
    fn classes(&self) -> impl Iterator<Item = (&'a RollClass, &'a [u32])> + use<'a> {
        let mut rest = self.slots;
        self.node.classes.iter().map(move |class| {
            let slots;
            (slots, rest) = rest.split_at(class.gains.len());
            (class, slots)
        })
    }

    /// The part of its worth that comes from busts, and from rolls that win at once.
    #[inline(always)]
    fn endings<S: Simd>(&self, simd: S, bust: Lanes<S>) -> Lanes<S> {
        bust.mul_add(Lanes::splat(simd, self.node.bust), Lanes::splat(simd, self.node.win))
    }

    /// What the policy takes the roll to be worth. It notes each class's best value in `bests`.
    #[inline(always)]
    pub(crate) fn value<S: Simd>(&self, simd: S, bust: Lanes<S>, bests: &mut Vec<Row>) -> Lanes<S> {
        bests.resize(bests.len().max(self.node.classes.len()), Row::default());
        let forbidden = Lanes::splat(simd, FORBIDDEN);
        let mut sum = self.endings(simd, bust);
        for ((class, slots), noted) in self.classes().zip(bests) {
            let mut best = forbidden;
            for &slot in slots {
                best = best.max(Lanes::of(simd, &self.values[slot as usize]));
            }
            *noted = best.row();
            sum =
                best.if_above(forbidden, best, bust).mul_add(Lanes::splat(simd, class.chance), sum);
        }
        sum
    }

    /// Sends each class's share of `rolling` to its first keep that ties with the best. What wins at once
    /// goes to the bank's slot, which has no other use in a flow.
    #[inline(always)]
    pub(crate) fn send<S: Simd>(
        &self,
        simd: S,
        rolling: Lanes<S>,
        bests: &[Row],
        flow: &mut [Row],
    ) {
        let zero = Lanes::splat(simd, 0.0);
        flow[BANK] =
            rolling.mul_add(Lanes::splat(simd, self.node.win), Lanes::of(simd, &flow[BANK])).row();
        for ((class, slots), best) in self.classes().zip(bests) {
            let good_enough = Lanes::of(simd, best) - Lanes::splat(simd, TIE);
            let mut share = rolling * Lanes::splat(simd, class.chance);
            for &slot in slots {
                let (value, flow) = (&self.values[slot as usize], &mut flow[slot as usize]);
                let passed_over = good_enough.if_above(Lanes::of(simd, value), share, zero);
                *flow = (Lanes::of(simd, flow) + (share - passed_over)).row();
                if !passed_over.any_above(zero) {
                    break;
                }
                share = passed_over;
            }
        }
    }

    /// What the roll is worth with those same keeps, if they lead to the values in `actual`.
    #[inline(always)]
    pub(crate) fn gather<S: Simd>(
        &self,
        simd: S,
        bust: Lanes<S>,
        bests: &[Row],
        actual: &[Row],
    ) -> Lanes<S> {
        let mut sum = self.endings(simd, bust);
        for ((class, slots), best) in self.classes().zip(bests) {
            let good_enough = Lanes::of(simd, best) - Lanes::splat(simd, TIE);
            let mut chosen = bust;
            for &slot in slots.iter().rev() {
                let value = Lanes::of(simd, &self.values[slot as usize]);
                chosen =
                    good_enough.if_above(value, chosen, Lanes::of(simd, &actual[slot as usize]));
            }
            sum = chosen.mul_add(Lanes::splat(simd, class.chance), sum);
        }
        sum
    }
}
