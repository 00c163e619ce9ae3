//! Pig for one, where the aim is to reach the goal in the fewest turns.

use std::{fmt, sync::Arc};

use pig_core::{Move, Position, Rules};

use super::policy::hold_if;
use super::roll::Roll;
use super::{Policy, Solution, Values};
use crate::alone::fixed_point;
use crate::{Error, Options, TIE};

/// Pig solved for someone who plays alone. It is the [`Policy`] that takes the fewest turns, on
/// average. Its clones share one table.
///
/// ```
/// let alone = strategy::pig::Alone::solve(Default::default(), &strategy::Options::new())?;
/// assert!((alone.mean_turns() - 12.545).abs() < 1e-3);
/// # Ok::<(), strategy::Error>(())
/// ```
#[derive(Clone)]
pub struct Alone {
    rules: Rules,
    roll: Arc<Roll>,
    /// By score, the mean turns that are still to be played.
    turns: Arc<[f64]>,
}

impl Alone {
    /// Solves the game to within 1e-10. The goal may be at most 2,000.
    pub fn solve(rules: Rules, options: &Options) -> Result<Self, Error> {
        let (goal, roll) = (Solution::size(rules)?.steps, Roll::of(rules));
        let mut turns = vec![1.0; goal + 1];
        let mut from_nothing = |wiped_out: f64| {
            for me in (0..goal).rev() {
                options.check_cancelled()?;
                turns[me] = fixed_point(turns[me + 1], |bust| {
                    let after = |score| {
                        if score == me {
                            bust
                        } else if score == 0 {
                            wiped_out
                        } else {
                            turns[score]
                        }
                    };
                    Ok(1.0 - roll.turn(me, 0, 0.0, |score| -after(score))[0].roll)
                })?;
            }
            Ok(turns[0])
        };
        if roll.wipe_out > 0.0 {
            fixed_point(0.0, &mut from_nothing)?
        } else {
            from_nothing(0.0)?
        };
        Ok(Self { rules, roll: roll.into(), turns: turns.into() })
    }

    /// The rules that were solved.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The mean turns of a whole game.
    pub fn mean_turns(&self) -> f64 {
        self.turns[0]
    }

    /// After each move, minus the mean turns that are left, counting this one. So more is better, as
    /// it is of a chance.
    pub fn values(&self, position: &Position) -> Result<Values, Error> {
        if position.rules() != self.rules {
            return Err(Error::OtherRules);
        }
        let (me, total) = (position.me() as usize, position.turn_total() as usize);
        Ok(self.roll.turn(me, total, -1.0, |score| -1.0 - self.turns[score])[0])
    }
}

/// It ignores the opponent. Under rules that it was not solved for, it holds.
impl Policy for Alone {
    fn decide(&self, position: &Position) -> Move {
        let rolls = |it: Values| it.hold.is_none_or(|hold| it.roll > hold + TIE);
        hold_if(!self.values(position).is_ok_and(rolls))
    }

    fn fits(&self, rules: Rules) -> bool {
        rules == self.rules
    }
}

impl fmt::Debug for Alone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Alone").field("rules", &self.rules).finish_non_exhaustive()
    }
}
