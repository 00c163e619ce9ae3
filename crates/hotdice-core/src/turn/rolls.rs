//! Every way that some of a set's dice can fall. Dice that roll alike are not told apart.

use dice_core::{Dice, Hand};

use crate::Die;

/// The sides of a set's dice, by place.
pub(crate) struct Rolls(Vec<[(u8, u32); 6]>);

/// A roll of the first few dice of a hand.
#[derive(Clone, Copy)]
struct Partial {
    faces: [u8; Dice::MAX],
    /// The product of their faces' weights, times the number of ways to swap those faces among dice
    /// that roll alike.
    ways: f64,
}

impl Rolls {
    pub(crate) fn of(dice: &[Die]) -> Self {
        Self(dice.iter().map(Die::sides).collect())
    }

    /// The earlier places that hold the same kind of die as this one.
    fn earlier_alike(&self, place: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..place).filter(move |&other| self.0[other] == self.0[place])
    }

    /// The representative of all hands with the same kinds of dice as this one. It uses the
    /// earliest dice of each kind.
    pub(crate) fn canonical(&self, hand: Hand) -> Hand {
        let is_used = |&place: &usize| {
            let alike = hand.places().filter(|&other| self.0[other] == self.0[place]);
            self.earlier_alike(place).count() < alike.count()
        };
        (0..self.0.len()).filter(is_used).fold(Hand::NONE, Hand::toggled)
    }

    /// The ways that a hand can fall in all. Whole numbers keep the odds of fair dice exact.
    pub(crate) fn all_ways(&self, hand: Hand) -> f64 {
        let sides = |place: usize| self.0[place].iter().map(|&(_, weight)| weight).sum::<u32>();
        hand.places().map(|place| f64::from(sides(place))).product()
    }

    /// Each distinct roll of a [canonical](Self::canonical) hand, with the ways that it can fall.
    pub(crate) fn each(&self, hand: Hand) -> impl Iterator<Item = (Dice, f64)> + use<> {
        let mut rolls = vec![Partial { faces: [0; Dice::MAX], ways: 1.0 }];
        for place in hand.places() {
            let alike = Vec::from_iter(self.earlier_alike(place));
            let mut longer = Vec::with_capacity(6 * rolls.len());
            for Partial { mut faces, ways } in rolls {
                // Dice alike are listed with their faces ascending.
                let least = alike.last().map_or(0, |&other| faces[other]);
                for &(face, weight) in self.0[place].iter().filter(|it| it.0 >= least && it.1 > 0) {
                    let same = alike.iter().filter(|&&other| faces[other] == face).count();
                    let ways =
                        ways * f64::from(weight) * (alike.len() + 1) as f64 / (same + 1) as f64;
                    faces[place] = face;
                    longer.push(Partial { faces, ways });
                }
            }
            rolls = longer;
        }
        rolls.into_iter().filter_map(move |Partial { faces, ways }| {
            Some((Dice::placed(hand.places().map(|place| (place, faces[place]))).ok()?, ways))
        })
    }
}

/// The dice for the next roll, once `kept` of `rolled` are set aside.
#[inline]
pub(crate) fn hand_after(all: Hand, rolled: Hand, kept: Hand) -> Hand {
    Some(rolled.without(kept)).filter(|left| !left.is_empty()).unwrap_or(all)
}
