use alloc::vec::Vec;

use super::checks::{check_games_end, check_ranges};
use super::{Combo, Ending, HotDice, Keeping, Penalty, Rules, RulesError};
use crate::standings::MOST_PLAYERS;
use crate::{Die, Points};

/// Rules in the making; [`build`](Self::build) checks them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder {
    pub(crate) dice: usize,
    pub(crate) goal: Points,
    pub(crate) opening: Points,
    pub(crate) minimum_bank: Points,
    pub(crate) ending: Ending,
    pub(crate) keep: Keeping,
    pub(crate) hot_dice: HotDice,
    pub(crate) piggyback: bool,
    pub(crate) penalty: Penalty,
    pub(crate) no_score: Points,
    pub(crate) alike: [[Points; 6]; 6],
    pub(crate) combos: [Points; Combo::ALL.len()],
    /// By seat, the dice that were named. The last list is never empty.
    pub(crate) seat_dice: Vec<Vec<Die>>,
    /// A face or a seat that a setter was given, and that does not exist.
    pub(crate) unknown: Option<Unknown>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Unknown {
    Face(u8),
    Seat(usize),
}

impl RulesBuilder {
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
        Self { ending, ..self }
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
        Self { no_score, ..self }
    }

    /// Sets the points for groups of one to six dice of a face; 0 means no such group.
    pub fn alike(mut self, face: u8, points: [Points; 6]) -> Self {
        match self.alike.get_mut(usize::from(face).wrapping_sub(1)) {
            Some(groups) => *groups = points,
            None => self.unknown = Some(Unknown::Face(face)),
        }
        self
    }

    /// Sets the points for a combination; 0 turns it off.
    pub fn combo(mut self, combo: Combo, points: Points) -> Self {
        self.combos[combo as usize] = points;
        self
    }

    /// Gives a seat, from 0, these dice in this order. Fair ones make up the number in play. A game
    /// with fewer seats leaves them unused.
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

    /// Checks the rules, and works out their scoring.
    pub fn build(self) -> Result<Rules, RulesError> {
        check_ranges(&self)?;
        let rules = Rules::with_seat_dice(self)?;
        check_games_end(&rules)?;
        Ok(rules)
    }
}
