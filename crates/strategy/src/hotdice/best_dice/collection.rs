//! The dice that a player owns, by kind, and every set that they can make.

use std::iter;

use dice_core::Dice;
use hotdice_core::{Die, PointTables, Rules};

use super::chances::Sides;
use crate::Error;
use crate::solver::Row;

const MOST_KINDS: usize = 64;

/// The kind of each die in play, ascending.
pub(super) type Set = [u8; Dice::MAX];

/// Owned dice that roll alike.
struct Kind {
    /// As many as one set can take.
    dice: Vec<Die>,
    chances: [f64; 6],
}

pub(super) struct Collection {
    /// The strongest first, so that good sets come early and rule out the rest.
    kinds: Vec<Kind>,
    in_play: usize,
}

impl Collection {
    pub(super) fn new(rules: &Rules, owned: &[Die]) -> Result<Self, Error> {
        let in_play = rules.dice();
        let mut by_kind = vec![vec![Die::FAIR; in_play]];
        for die in owned {
            match by_kind.iter_mut().find(|dice| dice[0].rolls_like(die)) {
                Some(dice) => dice.extend((dice.len() < in_play).then(|| die.clone())),
                None => by_kind.push(vec![die.clone()]),
            }
            let (what, way_round) = ("the number of kinds of die", "leave out the weakest");
            Error::check_size(what, by_kind.len(), MOST_KINDS, way_round)?;
        }
        let with_strength = |dice: Vec<Die>| {
            let weights = dice[0].weights().map(f64::from);
            let chances = weights.map(|weight| weight / weights.iter().sum::<f64>());
            Ok((expected_steps(rules, &vec![dice[0].clone(); in_play])?, Kind { dice, chances }))
        };
        let mut kinds =
            by_kind.into_iter().map(with_strength).collect::<Result<Vec<_>, Error>>()?;
        kinds.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(Self { kinds: kinds.into_iter().map(|(_, kind)| kind).collect(), in_play })
    }

    /// The number of different sets.
    pub(super) fn count(&self) -> u64 {
        let mut by_size = [1, 0, 0, 0, 0, 0, 0];
        for kind in &self.kinds {
            let before = by_size;
            by_size = std::array::from_fn(|size| {
                before[size.saturating_sub(kind.dice.len())..=size].iter().sum()
            });
        }
        by_size[self.in_play]
    }

    /// Every set, in ascending order.
    pub(super) fn sets(&self) -> impl Iterator<Item = Set> {
        iter::successors(self.filled(Set::default(), 0, 0), |&set| {
            (0..self.in_play).rev().find_map(|place| self.filled(set, place, set[place] + 1))
        })
    }

    /// The set with its dice from this place on replaced by the first ones from this kind on, if
    /// there are enough of them.
    fn filled(&self, mut set: Set, place: usize, first_kind: u8) -> Option<Set> {
        let kinds = (first_kind..).zip(&self.kinds[first_kind.into()..]);
        let mut dice = kinds.flat_map(|(index, kind)| iter::repeat_n(index, kind.dice.len()));
        for die in &mut set[place..self.in_play] {
            *die = dice.next()?;
        }
        Some(set)
    }

    fn kinds_in(&self, set: Set) -> impl Iterator<Item = &Kind> + Clone {
        set.into_iter().take(self.in_play).map(|kind| &self.kinds[usize::from(kind)])
    }

    /// How many of the set's dice have a wild, and how many of those are jokers.
    pub(super) fn wilds(&self, set: Set) -> [usize; 2] {
        [Die::is_wild, Die::is_joker]
            .map(|is_such| self.kinds_in(set).filter(|kind| is_such(&kind.dice[0])).count())
    }

    /// The set's dice under the names by which they are owned, with the fair ones last.
    pub(super) fn dice(&self, set: Set) -> Vec<Die> {
        let alike = set[..self.in_play].chunk_by(u8::eq);
        let dice = alike.flat_map(|alike| &self.kinds[usize::from(alike[0])].dice[..alike.len()]);
        let mut dice = Vec::from_iter(dice.cloned());
        dice.sort_by_key(Die::is_fair);
        dice
    }

    /// The chances of these sets' dice, one set per lane. Jokers come first, then other wild dice.
    pub(super) fn sides(&self, sets: &[Set]) -> Sides {
        let mut sides: Sides = [[Row::default(); 6]; Dice::MAX];
        for (lane, &set) in sets.iter().enumerate() {
            let rank =
                |kind: &Kind| u8::from(kind.dice[0].is_wild()) + u8::from(kind.dice[0].is_joker());
            let kinds = |wanted| self.kinds_in(set).filter(move |kind| rank(kind) == wanted);
            for (die, kind) in sides.iter_mut().zip([2, 1, 0].into_iter().flat_map(kinds)) {
                die.iter_mut().zip(kind.chances).for_each(|(side, it)| side.0[lane] = it);
            }
        }
        sides
    }
}

/// The expected steps of a turn with these dice, one set at a time and under any rules.
pub(super) fn expected_steps(rules: &Rules, dice: &[Die]) -> Result<f64, Error> {
    let (set, unwatched) = (rules.trial_set(dice)?, |_| Ok::<(), Error>(()));
    Ok(PointTables::solve(rules.scoring(), set.graph(), Some(rules.goal()), unwatched)?.mean)
}
