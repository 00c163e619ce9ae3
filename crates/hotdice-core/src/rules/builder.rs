use core::ops::RangeInclusive;

use text::Grouped;

use super::{Combo, Ending, Rules};
use crate::{Points, Reach};

/// The keys of the six faces in a rule file.
pub(super) const FACE_KEYS: [&str; 6] = ["ones", "twos", "threes", "fours", "fives", "sixes"];

const MOST_POINTS: Points = 1_000_000_000;
const LEAST_BUST_CHANCE: f64 = 1e-3;
const LEAST_OPENING_CHANCE: f64 = 1e-4;
/// Checking a first bank takes a table as long as it, so its length is limited.
const MOST_OPENING_STEPS: usize = 1_000_000;

/// Rules in the making; [`build`](Self::build) checks them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder {
    pub(crate) dice: usize,
    pub(crate) goal: Points,
    pub(crate) opening: Points,
    pub(crate) minimum_bank: Points,
    pub(crate) ending: Ending,
    pub(crate) alike: [[Points; 6]; 6],
    pub(crate) combos: [Points; Combo::ALL.len()],
    pub(crate) unknown_face: Option<u8>,
}

/// Why rules were refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A setting is out of range.
    #[error("{key} must be from {least} to {}, not {}", Grouped(most), Grouped(value))]
    #[non_exhaustive]
    OutOfRange {
        /// The setting's key in a rule file.
        key: &'static str,
        /// The value given.
        value: i64,
        /// The least value allowed.
        least: i64,
        /// The greatest value allowed.
        most: i64,
    },
    /// A roll of all the dice busts with this chance, which is under 1 in 1,000.
    #[error(
        "a game would not end: a roll of all the dice must bust at least 1 time in 1,000, \
         and under these rules it busts {}",
        how_often(*.0)
    )]
    RarelyBusts(f64),
    /// Best play makes a legal first bank, of this many points, in under 1 turn in 10,000.
    #[error(
        "a game would not end: best play must make a legal first bank in at least 1 turn in \
         10,000, and a turn total of {} is rarer than that", Grouped(.0)
    )]
    RarelyBanks(Points),
    /// No dice score at all.
    #[error("a game would not end: no dice score")]
    NothingScores,
    /// The first bank is over 1,000,000 steps of this many points.
    #[error("a first bank may need at most 1,000,000 steps, and a step here is {0}")]
    OpeningTooLong(Points),
}

fn how_often(chance: f64) -> alloc::string::String {
    if chance == 0.0 { "never".into() } else { alloc::format!("1 time in {:.0}", 1.0 / chance) }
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

    /// Sets the points for groups of one to six dice of a face; 0 means no such group.
    pub fn alike(mut self, face: u8, points: [Points; 6]) -> Self {
        match self.alike.get_mut(usize::from(face).wrapping_sub(1)) {
            Some(groups) => *groups = points,
            None => self.unknown_face = Some(face),
        }
        self
    }

    /// Sets the points for a combination; 0 turns it off.
    pub fn combo(mut self, combo: Combo, points: Points) -> Self {
        self.combos[combo as usize] = points;
        self
    }

    /// Checks the rules, and works out their scoring.
    pub fn build(self) -> Result<Rules, RulesError> {
        self.check_ranges()?;
        let rules = Rules::compile(self);
        check_games_end(&rules)?;
        Ok(rules)
    }

    pub(crate) fn check_ranges(&self) -> Result<(), RulesError> {
        let check = |key, value, range: RangeInclusive<i64>| {
            if range.contains(&value) {
                return Ok(());
            }
            Err(RulesError::OutOfRange { key, value, least: *range.start(), most: *range.end() })
        };
        check("a face", self.unknown_face.unwrap_or(1).into(), 1..=6)?;
        check("dice", self.dice.try_into().unwrap_or(i64::MAX), 5..=6)?;
        check("goal", self.goal, 1..=MOST_POINTS)?;
        check("opening", self.opening, 0..=MOST_POINTS)?;
        check("minimum_bank", self.minimum_bank, 0..=MOST_POINTS)?;
        for (key, groups) in FACE_KEYS.into_iter().zip(self.alike) {
            groups.into_iter().try_for_each(|points| check(key, points, 0..=MOST_POINTS))?;
        }
        let mut combos = Combo::ALL.iter().zip(self.combos);
        combos.try_for_each(|(combo, points)| check(combo.key(), points, 0..=MOST_POINTS))
    }
}

fn check_games_end(rules: &Rules) -> Result<(), RulesError> {
    if rules.odds().best_gain() == 0 {
        return Err(RulesError::NothingScores);
    }
    let bust = rules.odds().bust(rules.dice());
    if bust < LEAST_BUST_CHANCE {
        return Err(RulesError::RarelyBusts(bust));
    }
    let first_bank = rules.least_bank(false);
    let steps = rules.steps(first_bank);
    let reach = Reach::new(rules, steps.min(MOST_OPENING_STEPS), LEAST_OPENING_CHANCE);
    if reach.chance(steps.min(MOST_OPENING_STEPS), rules.dice()) < LEAST_OPENING_CHANCE {
        return Err(RulesError::RarelyBanks(first_bank));
    }
    if steps > MOST_OPENING_STEPS {
        return Err(RulesError::OpeningTooLong(rules.step()));
    }
    Ok(())
}
