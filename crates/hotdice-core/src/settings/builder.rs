use dice_core::MOST_PLAYERS;

use super::{Combo, Ending, HotDice, Keeping, Penalty};
use crate::{Die, Points};

/// Unchecked rules. [`build`](Self::build) checks them.
///
/// It serializes with a rule file's keys. Keys that were added after version 1 have defaults.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[must_use]
pub struct RulesBuilder {
    pub(crate) dice: usize,
    pub(crate) goal: Points,
    pub(crate) opening: Points,
    pub(crate) minimum_bank: Points,
    pub(crate) ending: Ending,
    #[cfg_attr(feature = "serde", serde(default = "usual_turns"))]
    pub(crate) turns: u32,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) keep: Keeping,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) hot_dice: HotDice,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) piggyback: bool,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) confirm: bool,
    pub(crate) scoring: Groups,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) penalty: Penalty,
    /// By seat, the dice that were named. The last list is never empty.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub(crate) seat_dice: Vec<Vec<Die>>,
    /// A face or a seat that a setter was given, and that does not exist.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) unknown: Option<Unknown>,
}

pub(crate) fn usual_turns() -> u32 {
    10
}

/// The points of each group of dice; 0 where it does not score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    serde_with::apply([Points; 6] => #[serde(with = "serde_with::As::<[stored::PointsOrWin; 6]>")]),
    derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields) )]
pub(crate) struct Groups {
    ones: [Points; 6],
    twos: [Points; 6],
    threes: [Points; 6],
    fours: [Points; 6],
    fives: [Points; 6],
    sixes: [Points; 6],
    straight: Points,
    low_straight: Points,
    high_straight: Points,
    three_pairs: Points,
    four_and_pair: Points,
    two_triples: Points,
    #[cfg_attr(feature = "serde", serde(default))]
    full_house: Points,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) no_score: Points,
}

impl Groups {
    /// By face from the 1, and then by the number of dice.
    pub(crate) fn alike_mut(&mut self) -> [&mut [Points; 6]; 6] {
        let Self { ones, twos, threes, fours, fives, sixes, .. } = self;
        [ones, twos, threes, fours, fives, sixes]
    }

    pub(crate) fn alike(mut self) -> [[Points; 6]; 6] {
        self.alike_mut().map(|points| *points)
    }

    pub(crate) fn combo_mut(&mut self, combo: Combo) -> &mut Points {
        match combo {
            Combo::Straight => &mut self.straight,
            Combo::LowStraight => &mut self.low_straight,
            Combo::HighStraight => &mut self.high_straight,
            Combo::ThreePairs => &mut self.three_pairs,
            Combo::FourAndPair => &mut self.four_and_pair,
            Combo::TwoTriples => &mut self.two_triples,
            Combo::FullHouse => &mut self.full_house,
        }
    }

    pub(crate) fn combo(mut self, combo: Combo) -> Points {
        *self.combo_mut(combo)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Unknown {
    Face(u8),
    Seat(usize),
}

impl RulesBuilder {
    /// In [`alike`](Self::alike), it stands for the points of five or six dice whose roll wins the
    /// game at once. A rule file writes it as `"win"`.
    pub const WIN: Points = Points::MAX;

    /// Sets the number of dice: 5 or 6.
    pub fn dice(self, dice: usize) -> Self {
        Self { dice, ..self }
    }

    /// Sets the goal.
    pub fn goal(self, goal: Points) -> Self {
        Self { goal, ..self }
    }

    /// Sets the least turn total for a player's first bank.
    pub fn opening(self, opening: Points) -> Self {
        Self { opening, ..self }
    }

    /// Sets the least turn total for every bank.
    pub fn minimum_bank(self, minimum_bank: Points) -> Self {
        Self { minimum_bank, ..self }
    }

    /// Sets the ending.
    pub fn ending(self, ending: Ending) -> Self {
        Self {
            ending,
            turns: if ending == Ending::Turns { self.turns } else { usual_turns() },
            ..self
        }
    }

    /// Sets the ending to [so many turns](Ending::Turns) each, from 1 to 100.
    pub fn turns(self, turns: u32) -> Self {
        Self { ending: Ending::Turns, turns, ..self }
    }

    /// Sets whether a bank may follow a keep only if that includes a single 1 or 5.
    pub fn confirm(self, confirm: bool) -> Self {
        Self { confirm, ..self }
    }

    /// Sets which scoring dice may be kept.
    pub fn keeping(self, keep: Keeping) -> Self {
        Self { keep, ..self }
    }

    /// Sets what follows hot dice.
    pub fn hot_dice(self, hot_dice: HotDice) -> Self {
        Self { hot_dice, ..self }
    }

    /// Sets whether a player may start their turn with the last player's bank and dice.
    pub fn piggyback(self, piggyback: bool) -> Self {
        Self { piggyback, ..self }
    }

    /// Sets what busts in a row cost.
    pub fn penalty(self, penalty: Penalty) -> Self {
        Self { penalty, ..self }
    }

    /// Sets the points for a roll of all the dice that has no other keep; 0 leaves it a bust.
    pub fn no_score(self, no_score: Points) -> Self {
        Self { scoring: Groups { no_score, ..self.scoring }, ..self }
    }

    /// Sets the points for groups of one to six dice of a face; 0 means no such group.
    pub fn alike(mut self, face: u8, points: [Points; 6]) -> Self {
        match self.scoring.alike_mut().into_iter().nth(usize::from(face).wrapping_sub(1)) {
            Some(groups) => *groups = points,
            None => self.unknown = Some(Unknown::Face(face)),
        }
        self
    }

    /// Sets the points for a combination; 0 turns it off.
    pub fn combo(mut self, combo: Combo, points: Points) -> Self {
        *self.scoring.combo_mut(combo) = points;
        self
    }

    /// Gives a seat, from 0, these dice in this order. Fair dice fill the rest of the set. A game
    /// without that seat ignores them.
    pub fn seat_dice(mut self, seat: usize, dice: impl IntoIterator<Item = Die>) -> Self {
        if seat >= MOST_PLAYERS {
            return Self { unknown: Some(Unknown::Seat(seat)), ..self };
        }
        self.seat_dice.resize(MOST_PLAYERS, Vec::new());
        self.seat_dice[seat] = dice.into_iter().take(Die::MAX_LISTED).collect();
        while self.seat_dice.pop_if(|dice| dice.is_empty()).is_some() {}
        self
    }

    /// Gives every seat fair dice again.
    pub fn fair_dice(self) -> Self {
        Self { seat_dice: Vec::new(), ..self }
    }
}

#[cfg(feature = "serde")]
mod stored {
    use super::{Points, RulesBuilder};

    #[derive(serde::Serialize, serde::Deserialize)]
    #[serde(untagged, expecting = "points, or \"win\"")]
    enum Written {
        Points(Points),
        Word(Win),
    }

    #[derive(serde::Serialize, serde::Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Win {
        Win,
    }

    serde_with::serde_conv!(
        pub(super) PointsOrWin,
        Points,
        |&points: &Points| if points == RulesBuilder::WIN { Written::Word(Win::Win) } else { Written::Points(points) },
        |written| Ok::<_, std::convert::Infallible>(if let Written::Points(points) = written { points } else { RulesBuilder::WIN })
    );
}
