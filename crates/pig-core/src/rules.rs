/// The goal and the die. On any die, only the 1 busts.
///
/// ```
/// let piglet = pig_core::Rules::STANDARD.with_goal(4)?.with_sides(2)?;
/// assert_eq!((piglet.goal(), piglet.sides()), (4, 2));
/// # Ok::<(), pig_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "StoredRules")
)]
pub struct Rules {
    goal: u32,
    sides: u32,
}

/// Why a goal or a die was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The goal is out of range.
    #[error("the goal must be from 1 to 1,000,000, not {0}")]
    Goal(u32),
    /// The number of sides is out of range. A one-sided die would never score.
    #[error("the die must have from 2 to 1,000 sides, not {0}")]
    Sides(u32),
}

impl Rules {
    /// First to 100, with a six-sided die.
    pub const STANDARD: Self = Self { goal: 100, sides: 6 };

    /// These rules with another goal, from 1 to 1,000,000.
    pub fn with_goal(self, goal: u32) -> Result<Self, RulesError> {
        match goal {
            1..=1_000_000 => Ok(Self { goal, ..self }),
            _ => Err(RulesError::Goal(goal)),
        }
    }

    /// These rules with another die, of 2 to 1,000 sides.
    pub fn with_sides(self, sides: u32) -> Result<Self, RulesError> {
        match sides {
            2..=1000 => Ok(Self { sides, ..self }),
            _ => Err(RulesError::Sides(sides)),
        }
    }

    /// The score that wins.
    #[inline]
    pub fn goal(self) -> u32 {
        self.goal
    }

    /// The number of sides on the die.
    #[inline]
    pub fn sides(self) -> u32 {
        self.sides
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRules {
    goal: u32,
    sides: u32,
}

#[cfg(feature = "serde")]
impl TryFrom<StoredRules> for Rules {
    type Error = RulesError;

    fn try_from(stored: StoredRules) -> Result<Self, RulesError> {
        Self::STANDARD.with_goal(stored.goal)?.with_sides(stored.sides)
    }
}
