mod builder;
mod file;
mod preset;
mod typed;

use alloc::sync::Arc;
use core::{fmt, hash};

use dice_core::Dice;

pub use builder::{RulesBuilder, RulesError};
pub use file::RulesFileError;
pub use preset::Preset;

use crate::scoring::{Keep, ScoreTable};
use crate::{Odds, Points};

/// How a game ends once someone banks up to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Ending {
    /// Every other player has one last turn, and the highest score wins.
    FinalRound,
    /// That bank wins.
    FirstToGoal,
}

impl Ending {
    /// The name in a rule file.
    pub fn name(self) -> &'static str {
        match self {
            Self::FinalRound => "final-round",
            Self::FirstToGoal => "first-to-goal",
        }
    }
}

/// A scoring group of more than one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Combo {
    /// 1-2-3-4-5-6.
    Straight,
    /// 1-2-3-4-5.
    LowStraight,
    /// 2-3-4-5-6.
    HighStraight,
    /// Two each of three faces.
    ThreePairs,
    /// Four of one face and two of another.
    FourAndPair,
    /// Three each of two faces.
    TwoTriples,
}

impl Combo {
    /// Every combination.
    pub const ALL: &'static [Self] = &[
        Self::Straight,
        Self::LowStraight,
        Self::HighStraight,
        Self::ThreePairs,
        Self::FourAndPair,
        Self::TwoTriples,
    ];

    /// The key in a rule file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Straight => "straight",
            Self::LowStraight => "low_straight",
            Self::HighStraight => "high_straight",
            Self::ThreePairs => "three_pairs",
            Self::FourAndPair => "four_and_pair",
            Self::TwoTriples => "two_triples",
        }
    }

    /// The name for people.
    pub fn label(self) -> &'static str {
        match self {
            Self::Straight => "1-2-3-4-5-6",
            Self::LowStraight => "1-2-3-4-5",
            Self::HighStraight => "2-3-4-5-6",
            Self::ThreePairs => "three pairs",
            Self::FourAndPair => "four alike and a pair",
            Self::TwoTriples => "two triples",
        }
    }

    /// Whether exactly these dice make the combination.
    pub(crate) fn matches(self, dice: Dice) -> bool {
        let counts = dice.counts();
        let faces_with = |count| counts.iter().filter(|&&alike| alike == count).count();
        match self {
            Self::Straight => counts == [1; 6],
            Self::LowStraight => counts == [1, 1, 1, 1, 1, 0],
            Self::HighStraight => counts == [0, 1, 1, 1, 1, 1],
            Self::ThreePairs => faces_with(2) == 3,
            Self::FourAndPair => faces_with(4) == 1 && faces_with(2) == 1,
            Self::TwoTriples => faces_with(3) == 2,
        }
    }
}

/// House rules under which a game is sure to end, with their scoring worked out. Cheap to clone.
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
    settings: RulesBuilder,
    scores: ScoreTable,
    odds: Odds,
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
        self.0.settings.clone()
    }

    fn compile(settings: RulesBuilder) -> Self {
        let scores = ScoreTable::new(&settings);
        let odds = Odds::new(&scores, settings.dice);
        Self(Arc::new(Compiled { settings, scores, odds }))
    }

    /// The number of dice in play.
    #[inline]
    pub fn dice(&self) -> usize {
        self.0.settings.dice
    }

    /// The score that brings on the ending.
    #[inline]
    pub fn goal(&self) -> Points {
        self.0.settings.goal
    }

    /// The least turn total for a player's first bank.
    pub fn opening(&self) -> Points {
        self.0.settings.opening
    }

    /// The least turn total for every bank.
    pub fn minimum_bank(&self) -> Points {
        self.0.settings.minimum_bank
    }

    /// The least turn total that a player may bank, who has or has not banked before.
    #[inline]
    pub fn least_bank(&self, opened: bool) -> Points {
        let opening = if opened { 0 } else { self.opening() };
        opening.max(self.minimum_bank()).max(1)
    }

    /// How the game ends.
    #[inline]
    pub fn ending(&self) -> Ending {
        self.0.settings.ending
    }

    /// The points for `count` dice of one face as a single group; 0 if there is no such group.
    pub fn alike(&self, face: u8, count: usize) -> Points {
        let groups = self.0.settings.alike.get(usize::from(face).wrapping_sub(1));
        match groups {
            Some(groups) if (1..=self.dice()).contains(&count) => groups[count - 1],
            _ => 0,
        }
    }

    /// The points for a combination; 0 if it does not score, or takes more dice than are in play.
    pub fn combo(&self, combo: Combo) -> Points {
        let five_dice = matches!(combo, Combo::LowStraight | Combo::HighStraight);
        if five_dice || self.dice() == 6 { self.0.settings.combos[combo as usize] } else { 0 }
    }

    /// What these dice are worth as a keep, at their best split, if every one of them scores.
    #[inline]
    pub fn points(&self, keep: Dice) -> Option<Points> {
        self.0.scores.points(keep)
    }

    /// Every legal keep from a roll: most points first, and then most dice. Empty for a bust,
    /// and for more dice than are in play.
    #[inline]
    pub fn keeps(&self, roll: Dice) -> &[Keep] {
        self.0.scores.keeps(roll)
    }

    /// The greatest common divisor of all keeps' points. Every score is a multiple of it.
    #[inline]
    pub fn step(&self) -> Points {
        self.0.scores.step()
    }

    /// The fewest steps that make up at least `points`.
    #[inline]
    pub fn steps(&self, points: Points) -> usize {
        let steps = points.max(0).unsigned_abs().div_ceil(self.step().unsigned_abs());
        steps.try_into().unwrap_or(usize::MAX)
    }

    /// The odds of a roll, by its number of dice.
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
        Arc::ptr_eq(&self.0, &other.0) || self.0.settings == other.0.settings
    }
}

impl Eq for Rules {}

impl hash::Hash for Rules {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.0.settings.hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.0.settings).finish()
    }
}
