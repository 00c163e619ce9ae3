use std::sync::Arc;
use std::{fmt, hash};

use dice_core::Dice;

use crate::turn::{Scoring, handfuls};
use crate::{Combo, DiceSet, Ending, Flow, HotDice, Keep, Keeping, Penalty, Points, RulesBuilder};

/// Checked house rules and each seat's dice, with the scoring precomputed. A game under them is
/// sure to end. Cheap to clone.
///
/// ```
/// use hotdice_core::{Combo, Rules};
///
/// let rules = Rules::builder().goal(5000).combo(Combo::ThreePairs, 750).build()?;
/// assert_eq!(rules.points("223366".parse()?), Some(750));
/// assert_eq!(rules.keeps("222234".parse()?).len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Rules(pub(super) Arc<Compiled>);

pub(super) struct Compiled {
    pub(super) scoring: Scoring,
    pub(super) fair_dice: DiceSet,
    /// By seat, up to the last seat that has its own dice.
    pub(super) seats: Vec<DiceSet>,
}

impl Rules {
    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        self.settings().clone()
    }

    #[inline]
    pub(crate) fn settings(&self) -> &RulesBuilder {
        &self.0.scoring.settings
    }

    #[doc(hidden)]
    #[inline]
    pub fn flow(&self) -> &Flow {
        &self.0.scoring.flow
    }

    #[doc(hidden)]
    #[inline]
    pub fn scoring(&self) -> &Scoring {
        &self.0.scoring
    }

    /// These rules as a file to edit, with every key written out. The seats' dice are no part of
    /// it.
    pub fn to_toml(&self) -> String {
        self.settings().to_toml()
    }

    /// The number of dice in play.
    #[inline]
    pub fn dice(&self) -> usize {
        self.settings().dice
    }

    /// The score that triggers the ending, unless that is a number of [`turns`](Self::turns).
    #[inline]
    pub fn goal(&self) -> Points {
        self.settings().goal
    }

    /// The least turn total for a player's first bank.
    pub fn opening(&self) -> Points {
        self.settings().opening
    }

    /// The least turn total for every bank.
    pub fn minimum_bank(&self) -> Points {
        self.settings().minimum_bank
    }

    /// The least turn total that a player may bank, given whether they have banked before.
    #[inline]
    pub fn least_bank(&self, opened: bool) -> Points {
        self.flow().least_bank[usize::from(opened)]
    }

    /// How the game ends.
    #[inline]
    pub fn ending(&self) -> Ending {
        self.settings().ending
    }

    /// Each player's turns, if the ending fixes them.
    #[inline]
    pub fn turns(&self) -> Option<u32> {
        self.flow().turns
    }

    /// Whether a bank may follow a keep only if that includes a single 1 or 5.
    #[inline]
    pub fn confirm(&self) -> bool {
        self.settings().confirm
    }

    /// Whether this roll wins the game at once.
    #[inline]
    pub fn wins(&self, roll: Dice) -> bool {
        self.0.scoring.wins(roll)
    }

    /// Which scoring dice may be kept.
    pub fn keeping(&self) -> Keeping {
        self.settings().keep
    }

    /// What follows hot dice.
    pub fn hot_dice(&self) -> HotDice {
        self.settings().hot_dice
    }

    /// Whether a player may start their turn with the last player's bank and dice.
    pub fn piggyback(&self) -> bool {
        self.flow().piggyback
    }

    /// What busts in a row cost, if anything.
    #[inline]
    pub fn penalty(&self) -> Option<Penalty> {
        self.flow().penalty
    }

    /// The points for a roll of all the dice that has no other keep; 0 if it is a bust.
    pub fn no_score(&self) -> Points {
        self.settings().scoring.no_score
    }

    /// The points for `count` dice of one face as a single group: 0 if there is no such group, and
    /// the goal if it [`wins`](Self::wins).
    pub fn alike(&self, face: u8, count: usize) -> Points {
        match self.settings().scoring.alike().get(usize::from(face).wrapping_sub(1)) {
            Some(groups) if (1..=self.dice()).contains(&count) => match groups[count - 1] {
                RulesBuilder::WIN => self.goal(),
                points => points,
            },
            _ => 0,
        }
    }

    /// The points for a combination; 0 if it does not score, or takes more dice than are in play.
    pub fn combo(&self, combo: Combo) -> Points {
        if combo.dice() <= self.dice() { self.settings().scoring.combo(combo) } else { 0 }
    }

    /// Whether a combination ever applies. It does not if its dice always score more as other
    /// groups.
    pub fn ever_counts(&self, combo: Combo) -> bool {
        let mut rolls = handfuls(self.dice(), 0).into_iter().filter(|&dice| combo.matches(dice));
        rolls.any(|dice| self.points(dice) == Some(self.combo(combo)))
    }

    /// What these dice are worth as a keep, at their best split, if every one of them scores.
    #[inline]
    pub fn points(&self, keep: Dice) -> Option<Points> {
        self.0.scoring.points(keep)
    }

    /// Every legal keep from a roll: most points first, and then most dice. Empty for a bust,
    /// and for more dice than are in play. Near an exact goal, a [`Decision`](crate::Decision) has
    /// fewer.
    #[inline]
    pub fn keeps(&self, roll: Dice) -> &[Keep] {
        self.0.scoring.keeps(roll)
    }

    /// The greatest common divisor of all keeps' points, the penalty and its floor. Every score is
    /// a multiple of it. Keeps with a wild count if any seat has one.
    #[inline]
    pub fn step(&self) -> Points {
        self.0.scoring.step()
    }

    /// The fewest steps that make up at least `points`.
    #[inline]
    pub fn steps(&self, points: Points) -> usize {
        self.0.scoring.steps(points)
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.scoring.settings == other.0.scoring.settings
    }
}

impl Eq for Rules {}

impl hash::Hash for Rules {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.settings().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.0.scoring.settings).finish()
    }
}
