use dice_core::DiceSource;

use crate::{Effect, Pieces, Variant};

/// A wipe-out may be expected at most this many times on the way to the goal.
const MOST_WIPE_OUTS: u64 = 4;

/// The goal, and what is rolled: one die with a bad face, or a [`Variant`].
///
/// ```
/// use pig_core::Rules;
///
/// let piglet = Rules::STANDARD.with_goal(4)?.with_sides(2)?;
/// assert_eq!((piglet.goal(), piglet.sides()), (4, 2));
/// assert_eq!(Rules::preset("big-pig")?.outcomes().len(), 13);
/// # Ok::<(), pig_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "StoredRules", into = "StoredRules")
)]
pub struct Rules {
    goal: u32,
    sides: u16,
    bad_face: u16,
    variant: Option<&'static Variant>,
}

/// Why rules were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The goal is out of range.
    #[error("the goal must be from 1 to 1,000,000, not {0}")]
    Goal(u32),
    /// The number of sides is out of range. A one-sided die would never score.
    #[error("the die must have from 2 to 1,000 sides, not {0}")]
    Sides(u32),
    /// The die does not have this face.
    #[error("the die has no face {0} to be the bad one")]
    BadFace(u32),
    /// Sides or a bad face were given for a variant.
    #[error("{0} has its own dice, so it takes no other sides or bad face")]
    OwnDice(&'static str),
    /// No preset has the name.
    #[error("the presets of Pig are {}", Rules::presets().collect::<Vec<_>>().join(", "))]
    Preset,
    /// A variant's table is out of range.
    #[error(
        "a variant has at most 9 faces on two pieces or 1,000 on one, weights that add up to at \
         most 10,000, and points from 1 to 1,000"
    )]
    Table,
    /// No roll scores.
    #[error("a game would not end: no roll scores")]
    NothingScores,
    /// Wipe-outs are so likely that the goal may be at most this.
    #[error("a game would not end: with these wipe-outs, the goal can be at most {0}")]
    WipedOut(u32),
}

impl Rules {
    /// First to 100, with a six-sided die whose 1 busts.
    pub const STANDARD: Self = Self { goal: 100, sides: 6, bad_face: 1, variant: None };

    /// The names of the presets, with `pig` first.
    pub fn presets() -> impl Iterator<Item = &'static str> {
        ["pig"].into_iter().chain(Variant::ALL.iter().map(|variant| variant.name))
    }

    /// The preset with this name, in any letter case, to 100.
    pub fn preset(name: &str) -> Result<Self, RulesError> {
        let name = name.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        match Variant::ALL.iter().find(|variant| variant.name == name) {
            Some(variant) => Self::STANDARD.with_variant(variant),
            None => Some(Self::STANDARD).filter(|_| name == "pig").ok_or(RulesError::Preset),
        }
    }

    /// These rules with another goal, from 1 to 1,000,000.
    pub fn with_goal(self, goal: u32) -> Result<Self, RulesError> {
        match goal {
            1..=1_000_000 => Self { goal, ..self }.checked(),
            _ => Err(RulesError::Goal(goal)),
        }
    }

    /// These rules with another die, of 2 to 1,000 sides.
    pub fn with_sides(self, sides: u32) -> Result<Self, RulesError> {
        match (sides, self.variant) {
            _ if sides == self.sides() => Ok(self),
            (_, Some(variant)) => Err(RulesError::OwnDice(variant.name)),
            (2..=1000, _) => {
                Self { sides: sides as u16, ..self }.with_bad_face(self.bad_face.into())
            }
            _ => Err(RulesError::Sides(sides)),
        }
    }

    /// These rules with another face as the one that busts. The 1 then scores.
    pub fn with_bad_face(self, face: u32) -> Result<Self, RulesError> {
        match self.variant {
            Some(variant) if face != 1 => Err(RulesError::OwnDice(variant.name)),
            _ if (1..=self.sides()).contains(&face) => Ok(Self { bad_face: face as u16, ..self }),
            _ => Err(RulesError::BadFace(face)),
        }
    }

    /// The same goal, with this variant's rolls.
    pub fn with_variant(self, variant: &'static Variant) -> Result<Self, RulesError> {
        let most_faces = if variant.pieces == Pieces::Die { 1000 } else { 9 };
        let all: u64 = variant.weights.iter().copied().map(u64::from).sum();
        let is_odd = |(effect, _)| matches!(effect, Effect::Add(0 | 1001..));
        if variant.weights.len() > most_faces || all > 10_000 || variant.rolls().any(is_odd) {
            return Err(RulesError::Table);
        }
        let sides = variant.weights.len() as u16;
        Self { sides, bad_face: 1, variant: Some(variant), ..self }.checked()
    }

    /// Refuses a variant under which a game would not end.
    fn checked(self) -> Result<Self, RulesError> {
        let Some(variant) = self.variant else { return Ok(self) };
        let (mut points, mut wipe_outs) = (0, 0);
        for (effect, weight) in variant.rolls() {
            match effect {
                Effect::Add(added) => points += u64::from(added) * u64::from(weight),
                Effect::WipeOut => wipe_outs += u64::from(weight),
                Effect::Bust => {}
            }
        }
        match (MOST_WIPE_OUTS * points).checked_div(wipe_outs) {
            _ if points == 0 => Err(RulesError::NothingScores),
            Some(most) if u64::from(self.goal) > most => Err(RulesError::WipedOut(most as u32)),
            _ => Ok(self),
        }
    }

    /// The score that wins.
    #[inline]
    pub fn goal(self) -> u32 {
        self.goal
    }

    /// The number of sides on a die.
    #[inline]
    pub fn sides(self) -> u32 {
        self.sides.into()
    }

    /// The face that busts, unless these are a variant's rules.
    #[inline]
    pub fn bad_face(self) -> Option<u32> {
        self.variant.is_none().then_some(self.bad_face.into())
    }

    /// The variant, unless one plain die is rolled.
    pub fn variant(self) -> Option<&'static Variant> {
        self.variant
    }

    /// The name of the preset, or of the variant.
    pub fn name(self) -> &'static str {
        self.variant.map_or("pig", |variant| variant.name)
    }

    /// What is thrown.
    #[inline]
    pub fn pieces(self) -> Pieces {
        self.variant.map_or(Pieces::Die, |variant| variant.pieces)
    }

    /// Each effect that a roll can have, with its weight: the points in ascending order, then a
    /// bust and a wipe-out. This is all that the solvers know of the dice.
    pub fn outcomes(self) -> Vec<(Effect, u32)> {
        let mut rolls = match self.variant {
            Some(variant) => Vec::from_iter(variant.rolls()),
            None => {
                Vec::from_iter((1..=self.sides()).flat_map(|face| Some((self.effect(face)?, 1))))
            }
        };
        rolls.sort_unstable();
        let alike = rolls.chunk_by(|a, b| a.0 == b.0);
        alike.map(|rolls| (rolls[0].0, rolls.iter().map(|roll| roll.1).sum())).collect()
    }

    /// What a [roll](Pieces) does, unless the pieces cannot show it.
    #[inline]
    pub fn effect(self, roll: u32) -> Option<Effect> {
        let Some(variant) = self.variant else {
            let effect =
                if roll == self.bad_face.into() { Effect::Bust } else { Effect::Add(roll) };
            return (1..=self.sides()).contains(&roll).then_some(effect);
        };
        let can_show = |face: u32| variant.weights.get((face as usize).wrapping_sub(1)) > Some(&0);
        match variant.pieces {
            Pieces::Die => can_show(roll).then(|| (variant.effect)(roll, 0)),
            _ => (can_show(roll / 10) && can_show(roll % 10))
                .then(|| (variant.effect)(roll / 10, roll % 10)),
        }
    }

    /// Makes a roll. Each piece draws a number from 1 to the sum of its weights, and each face takes
    /// as many of those numbers as its weight.
    #[inline]
    pub fn roll(self, dice: &mut (impl DiceSource + ?Sized)) -> u32 {
        match self.variant {
            Some(variant) => Self::throw(variant, dice),
            None => dice.roll(self.sides()),
        }
    }

    /// It is kept out of line, so that the roll of one die stays small.
    #[inline(never)]
    fn throw(
        Variant { weights, pieces, .. }: &Variant,
        dice: &mut (impl DiceSource + ?Sized),
    ) -> u32 {
        let mut face = || {
            let (drawn, mut so_far) = (dice.roll(weights.iter().sum()), 0);
            let is_drawn = |weight: &u32| {
                so_far += weight;
                (1..=so_far).contains(&drawn)
            };
            weights.iter().position(is_drawn).map_or(0, |index| index as u32 + 1)
        };
        (0..pieces.count()).fold(0, |roll, _| 10 * roll + face())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRules {
    goal: u32,
    sides: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bad_face: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    preset: Option<String>,
}

#[cfg(feature = "serde")]
impl From<Rules> for StoredRules {
    fn from(rules: Rules) -> Self {
        let (bad_face, preset) =
            (rules.bad_face().filter(|&it| it != 1), rules.variant.map(|it| it.name.into()));
        Self { goal: rules.goal, sides: rules.sides(), bad_face, preset }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<StoredRules> for Rules {
    type Error = RulesError;

    fn try_from(
        StoredRules { goal, sides, bad_face, preset }: StoredRules,
    ) -> Result<Self, RulesError> {
        let rules = Self::preset(preset.as_deref().unwrap_or("pig"))?;
        rules.with_goal(goal)?.with_sides(sides)?.with_bad_face(bad_face.unwrap_or(1))
    }
}
