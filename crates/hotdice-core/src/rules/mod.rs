mod builder;
mod checks;
mod choices;
mod file;
mod preset;
mod seats;
mod sentences;
mod settings;
mod typed;

use alloc::{sync::Arc, vec::Vec};
use core::{fmt, hash};

use dice_core::Dice;

pub use builder::RulesBuilder;
pub use checks::RulesError;
pub use choices::{Combo, Ending, HotDice, Keeping, Penalty};
pub use file::RulesFileError;
pub use preset::Preset;
#[cfg(feature = "serde")]
pub(crate) use settings::{Kind, SECTIONS};
pub use settings::{Setting, SettingValue};

use crate::scoring::{Keep, Scoring, handfuls};
use crate::{DiceSet, Flow, Odds, Points};

/// House rules and each seat's dice, under which a game is sure to end, with their scoring worked
/// out. Cheap to clone.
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
pub struct Rules(Arc<Compiled>);

struct Compiled {
    scoring: Scoring,
    flow: Flow,
    odds: Odds,
    fair_dice: DiceSet,
    /// By seat, as far as any has dice of its own.
    seats: Vec<DiceSet>,
}

impl Rules {
    /// The default rules.
    pub fn classic() -> Self {
        Preset::Classic.rules()
    }

    /// A builder that starts from the classic rules.
    pub fn builder() -> RulesBuilder {
        Preset::Classic.builder()
    }

    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        self.0.scoring.settings.clone()
    }

    #[inline]
    pub(crate) fn settings(&self) -> &RulesBuilder {
        &self.0.scoring.settings
    }

    #[doc(hidden)]
    #[inline]
    pub fn flow(&self) -> &Flow {
        &self.0.flow
    }

    /// The number of dice in play.
    #[inline]
    pub fn dice(&self) -> usize {
        self.0.scoring.settings.dice
    }

    /// The score that brings on the ending.
    #[inline]
    pub fn goal(&self) -> Points {
        self.0.scoring.settings.goal
    }

    /// The least turn total for a player's first bank.
    pub fn opening(&self) -> Points {
        self.0.scoring.settings.opening
    }

    /// The least turn total for every bank.
    pub fn minimum_bank(&self) -> Points {
        self.0.scoring.settings.minimum_bank
    }

    /// The least turn total that a player may bank, who has or has not banked before.
    #[inline]
    pub fn least_bank(&self, opened: bool) -> Points {
        self.flow().least_bank[usize::from(opened)]
    }

    /// How the game ends.
    #[inline]
    pub fn ending(&self) -> Ending {
        self.0.scoring.settings.ending
    }

    /// Which scoring dice may be kept.
    pub fn keeping(&self) -> Keeping {
        self.0.scoring.settings.keep
    }

    /// What follows hot dice.
    pub fn hot_dice(&self) -> HotDice {
        self.0.scoring.settings.hot_dice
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
        self.0.scoring.settings.no_score
    }

    /// The points for `count` dice of one face as a single group; 0 if there is no such group.
    pub fn alike(&self, face: u8, count: usize) -> Points {
        let groups = self.0.scoring.settings.alike.get(usize::from(face).wrapping_sub(1));
        match groups {
            Some(groups) if (1..=self.dice()).contains(&count) => groups[count - 1],
            _ => 0,
        }
    }

    /// The points for a combination; 0 if it does not score, or takes more dice than are in play.
    pub fn combo(&self, combo: Combo) -> Points {
        if combo.dice() <= self.dice() { self.0.scoring.settings.combos[combo as usize] } else { 0 }
    }

    /// Whether any dice get a combination's points, and not more by being split into other groups.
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
    /// and for more dice than are in play. Near an exact goal, a [`Decision`](crate::Decision) has fewer.
    #[inline]
    pub fn keeps(&self, roll: Dice) -> &[Keep] {
        self.0.scoring.keeps(roll)
    }

    /// The greatest common divisor of all keeps' points, the penalty and its floor. Every score is a
    /// multiple of it. Keeps with a wild count if any seat has one.
    #[inline]
    pub fn step(&self) -> Points {
        self.0.scoring.step()
    }

    /// The fewest steps that make up at least `points`.
    #[inline]
    pub fn steps(&self, points: Points) -> usize {
        let (points, step) = (points.max(0).unsigned_abs(), self.step().unsigned_abs());
        // A constant divisor compiles to a multiplication, and 50 is the usual step.
        let steps = if step == 50 { points.div_ceil(50) } else { points.div_ceil(step) };
        steps.try_into().unwrap_or(usize::MAX)
    }

    /// The odds of a roll of fair dice, by their number. A [`DiceSet`] has those of any others.
    #[inline]
    pub fn odds(&self) -> &Odds {
        &self.0.odds
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic()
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
        self.0.scoring.settings.hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.0.scoring.settings).finish()
    }
}
