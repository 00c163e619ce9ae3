use std::borrow::Cow;
use std::fmt;

use dice_core::{Dice, DiceError, DiceSource};
use text::Grouped;

/// What the names of the first game's dice start with.
pub(super) const FIRST_GAME: &str = "kcd1/";

/// One die: its name, how often each face falls, and whether a wild stands in place of its 1.
///
/// It parses from `fair`, from six weights, or from a name in *Kingdom Come: Deliverance II*. Part
/// of a name is enough if it is unique. The first game's dice are written `kcd1/NAME`.
///
/// ```
/// use hotdice_core::Die;
///
/// assert_eq!("WEIGHTED".parse::<Die>()?.weights(), [10, 1, 1, 1, 1, 1]);
/// assert_eq!("1w:1:1:1:1:2".parse::<Die>()?, Die::new([1, 1, 1, 1, 1, 2])?.with_wild());
/// # Ok::<(), hotdice_core::DieError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "StoredDie", into = "StoredDie")
)]
pub struct Die {
    pub(super) name: Cow<'static, str>,
    pub(super) weights: [u32; 6],
    /// What stands on its first side: a 1, a wild or a joker.
    pub(super) one: u8,
}

/// Why some text or weights are not dice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DieError {
    /// A name that no die has.
    #[error("unknown die `{given}`; the nearest known die is `{nearest}`")]
    #[non_exhaustive]
    Unknown {
        /// The name given.
        given: String,
        /// The known name that is most like it.
        nearest: String,
    },
    /// This text has a `:`, but not six weights.
    #[error("`{0}` is not a die: give six weights, as in 10:1:1:1:1:1, or 1w:1:1:1:1:1 for a wild")]
    NotSixWeights(String),
    /// This weight is negative, too large, too fine, or no number.
    #[error("a weight is a number from 0 to {most}, with at most 7 digits, not `{0}`", most = Die::MAX_WEIGHT)]
    Weight(String),
    /// The dot in this weight may be a decimal point, or mark thousands.
    #[error("`{0}` can be read in two ways, so write `{whole}` or `{0}0`", whole = .0.replace('.', ""))]
    Dot(String),
    /// Every weight is 0.
    #[error("a die needs a weight above 0 on at least one face")]
    NoWeight,
    /// This item of a list is a number with no die after it.
    #[error("`{0}` is not a die; a count goes in front of its die, as in `3 weighted`")]
    Count(String),
    /// A comma could separate two items or mark thousands. The text shows how to write each.
    #[error("{0}")]
    Comma(String),
    /// A list has no die in it.
    #[error("no dice were given; list them as in `3 weighted, odd`")]
    Empty,
    /// A list is longer than [`Die::MAX_LISTED`].
    #[error("a list may have at most {} dice", Grouped(Die::MAX_LISTED))]
    TooMany,
}

impl Die {
    /// An ordinary die. Any die that is not named is fair.
    pub const FAIR: Self = Self { name: Cow::Borrowed("fair"), weights: [1; 6], one: 1 };

    /// The greatest weight of a face.
    pub const MAX_WEIGHT: u32 = 1_000_000;

    /// A die with these weights for its faces, from the 1. Its name is those weights.
    pub fn new(weights: [u32; 6]) -> Result<Self, DieError> {
        match weights.into_iter().max().unwrap_or(0) {
            0 => Err(DieError::NoWeight),
            1..=Self::MAX_WEIGHT => Ok(Self::named_by_weights(weights, 1)),
            heaviest => Err(DieError::Weight(format!("{heaviest}"))),
        }
    }

    /// A die of the same weights, with a wild in place of its 1.
    #[must_use]
    pub fn with_wild(self) -> Self {
        if self.one == Dice::WILD { self } else { Self::named_by_weights(self.weights, Dice::WILD) }
    }

    /// A die of the same weights, with a *joker* in place of its 1: a wild that may also count as a
    /// plain 1, and so scores alone.
    #[must_use]
    pub fn with_joker(self) -> Self {
        if self.is_joker() { self } else { Self::named_by_weights(self.weights, Dice::JOKER) }
    }

    fn named_by_weights(weights: [u32; 6], first_side: u8) -> Self {
        let [one, two, three, four, five, six] = weights;
        let mark = match first_side {
            Dice::WILD => "w",
            Dice::JOKER => "j",
            _ => "",
        };
        let name = format!("{one}{mark}:{two}:{three}:{four}:{five}:{six}");
        Self { name: name.into(), weights, one: first_side }
    }

    /// Its name, which parses as this die.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name without the game and a final "die", for where room is short.
    pub fn short_name(&self) -> &str {
        let name = self.name.strip_prefix(FIRST_GAME).unwrap_or(&self.name);
        [" die", " Die", " dice"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(name)
    }

    /// The weight of each face, from the 1 or the wild.
    pub fn weights(&self) -> [u32; 6] {
        self.weights
    }

    /// Whether a wild stands in place of its 1.
    pub fn is_wild(&self) -> bool {
        self.one != 1
    }

    /// Whether that wild is a [joker](Self::with_joker).
    pub fn is_joker(&self) -> bool {
        self.one == Dice::JOKER
    }

    /// Whether it rolls as an ordinary die does, whatever its name.
    pub fn is_fair(&self) -> bool {
        self.rolls_like(&Self::FAIR)
    }

    /// Whether both dice show the same faces equally often, whatever their names.
    pub fn rolls_like(&self, other: &Self) -> bool {
        self.sides() == other.sides()
    }

    /// Each face, which may be a wild or a joker, with its weight in lowest terms.
    pub(crate) fn sides(&self) -> [(u8, u32); 6] {
        let divisor = self.weights.into_iter().map(i64::from).fold(0, gcd) as u32;
        std::array::from_fn(|side| {
            let face = if side == 0 { self.one } else { side as u8 + 1 };
            (face, self.weights[side] / divisor)
        })
    }
}

/// Rolls a die with these [`sides`](Die::sides). It draws a fair number from 1 to the sum of the
/// weights, and each face takes as many of those numbers as its weight.
#[inline]
pub(crate) fn roll(
    sides: &[(u8, u32); 6],
    source: &mut (impl DiceSource + ?Sized),
) -> Result<u8, DiceError> {
    let drawn = source.roll(sides.iter().map(|(_, weight)| weight).sum());
    let mut so_far = 0;
    let side = sides.iter().find(|(_, weight)| {
        so_far += weight;
        (1..=so_far).contains(&drawn)
    });
    side.map(|&(face, _)| face).ok_or(DiceError::Face(drawn))
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

/// A die is stored with its weights, since a game's patch may change what a name means.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredDie {
    name: String,
    weights: [u32; 6],
    wild: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    joker: bool,
}

#[cfg(feature = "serde")]
impl From<Die> for StoredDie {
    fn from(die: Die) -> Self {
        let (wild, joker) = (die.is_wild(), die.is_joker());
        Self { name: die.name.into(), weights: die.weights, wild, joker }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<StoredDie> for Die {
    type Error = String;

    fn try_from(StoredDie { name, weights, wild, joker }: StoredDie) -> Result<Self, String> {
        if name.trim().is_empty() || name.len() > 60 || !name.chars().all(text::is_printable) {
            return Err("a die's name is plain text of 1 to 60 bytes".into());
        }
        let die = Self::new(weights).map_err(|error| format!("{error}"))?;
        let one = match (wild, joker) {
            (false, false) => 1,
            (true, false) => Dice::WILD,
            (true, true) => Dice::JOKER,
            (false, true) => return Err("a joker is a wild".into()),
        };
        Ok(Self { name: name.into(), one, ..die })
    }
}

pub(crate) fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
