//! The one authority on what dice are worth.

use alloc::{vec, vec::Vec};
use core::{cmp::Reverse, ops::Range};

use dice_core::Dice;

use crate::{Combo, Points, RulesBuilder};

/// Dice that may be set aside together, and what they are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Keep {
    dice: Dice,
    points: Points,
}

impl Keep {
    /// The only keep where no roll is waiting.
    pub(crate) const NONE: Self = Self { dice: Dice::NONE, points: 0 };

    /// The dice set aside.
    #[inline]
    pub fn dice(self) -> Dice {
        self.dice
    }

    /// Their points.
    #[inline]
    pub fn points(self) -> Points {
        self.points
    }
}

/// The number of handfuls of up to six dice.
const HANDFULS: usize = 924;

/// `RANK[f][n]` is the binomial coefficient (n + f) choose (f + 1).
const RANK: [[u16; 7]; 6] = {
    let mut table = [[0, 1, 2, 3, 4, 5, 6]; 6];
    let mut face = 1;
    while face < 6 {
        let mut n = 1;
        while n < 7 {
            table[face][n] = table[face][n - 1] + table[face - 1][n];
            n += 1;
        }
        face += 1;
    }
    table
};

/// A handful's place among all of them, by the combinatorial number system.
#[inline]
fn rank(dice: Dice) -> usize {
    let mut so_far = 0;
    let terms = dice.counts().into_iter().zip(&RANK).map(|(count, row)| {
        so_far += usize::from(count);
        usize::from(row[so_far])
    });
    terms.sum()
}

/// Every distinct handful of one to `most` dice, the smaller ones first.
pub(crate) fn handfuls(most: usize) -> Vec<Dice> {
    let mut all = vec![Dice::NONE];
    let mut next = 0;
    while let Some(&dice) = all.get(next).filter(|dice| dice.len() < most) {
        let highest = dice.faces().last().unwrap_or(1);
        all.extend((highest..=6).filter_map(|face| Dice::new(dice.faces().chain([face])).ok()));
        next += 1;
    }
    all.split_off(1)
}

/// The points and the keeps of every handful, by [`rank`].
pub(crate) struct ScoreTable {
    points: Vec<Option<Points>>,
    spans: Vec<Range<usize>>,
    keeps: Vec<Keep>,
    step: Points,
}

impl ScoreTable {
    pub(crate) fn new(settings: &RulesBuilder) -> Self {
        let mut table = Self {
            points: vec![None; HANDFULS],
            spans: vec![0..0; HANDFULS],
            keeps: Vec::new(),
            step: 0,
        };
        for dice in handfuls(settings.dice) {
            let start = table.keeps.len();
            let mut best = group_points(settings, dice);
            // Smaller handfuls are done, and any split is a split into two of them.
            for part in dice.selections().skip(1) {
                let Some(points) = table.points(part) else { continue };
                table.keeps.push(Keep { dice: part, points });
                let rest = dice.without(part).and_then(|rest| table.points(rest));
                best = best.max(rest.map(|rest| rest + points));
            }
            if dice.len() == settings.dice && table.keeps.len() == start && settings.no_score > 0 {
                best = best.or(Some(settings.no_score));
            }
            if let Some(points) = best {
                table.keeps.push(Keep { dice, points });
                table.step = gcd(table.step, points);
            }
            table.points[rank(dice)] = best;
            table.spans[rank(dice)] =
                start..start + settings.choices_among(table.keeps.len() - start);
            table.keeps[start..]
                .sort_by_key(|keep| Reverse((keep.points, keep.dice.len(), keep.dice.counts())));
        }
        let penalty = settings.flow().penalty.map_or([0; 2], |it| [it.points, -it.floor]);
        table.step = penalty.into_iter().chain([settings.no_score]).fold(table.step, gcd).max(1);
        table
    }

    #[inline]
    pub(crate) fn points(&self, keep: Dice) -> Option<Points> {
        self.points[rank(keep)]
    }

    #[inline]
    pub(crate) fn keeps(&self, roll: Dice) -> &[Keep] {
        &self.keeps[self.spans[rank(roll)].clone()]
    }

    #[inline]
    pub(crate) fn step(&self) -> Points {
        self.step
    }
}

/// The points for these dice as one group, if they make one.
fn group_points(settings: &RulesBuilder, dice: Dice) -> Option<Points> {
    let face = dice.counts().iter().position(|&count| usize::from(count) == dice.len());
    let alike = face.map(|face| settings.alike[face][dice.len() - 1]);
    let combos = Combo::ALL.iter().zip(settings.combos).filter(|(combo, _)| combo.matches(dice));
    combos.map(|(_, points)| points).chain(alike).filter(|&points| points > 0).max()
}

fn gcd(a: Points, b: Points) -> Points {
    if b == 0 { a } else { gcd(b, a % b) }
}
