//! Pig for one, where the aim is to reach the goal in the fewest turns.

use std::{fmt, sync::Arc};

use pig_core::{Effect, Move, Position, Rules};

use super::policy::hold_if;
use super::roll::Roll;
use super::{Player, Policy, Solution, Values};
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

/// The mean turns that a policy takes to reach the goal alone, against a rival who stays on 0. The goal may be at
/// most 2,000.
///
/// ```
/// use strategy::pig::{HoldAt, mean_turns};
///
/// // Neller and Presser give 12.637.
/// assert!((mean_turns(Default::default(), &HoldAt(20))? - 12.637).abs() < 1e-3);
/// # Ok::<(), strategy::Error>(())
/// ```
pub fn mean_turns(rules: Rules, policy: &dyn Policy) -> Result<f64, Error> {
    policy.check_game(rules)?;
    let (goal, outcomes) = (Solution::size(rules)?.steps, rules.outcomes());
    let weights: f64 = outcomes.iter().map(|it| f64::from(it.1)).sum();
    // By score, the mean turns until a win or a wipe-out, and the chance of the win. Chances are only ever added, so
    // that a tiny one is not lost in rounding.
    let mut onward = vec![[0.0; 2]; goal];
    for me in (0..goal).rev() {
        // By turn total, the same two after this turn, and the chance that it is no plain bust.
        let mut ends = vec![[0.0; 3]; goal - me];
        for total in (0..goal - me).rev() {
            let position =
                Position::new(rules, me as u32, 0, total as u32).map_err(|_| Error::OtherRules)?;
            let hold = if total == 0 { 0.0 } else { policy.hold_chance(&position) };
            let mut sum = [onward[me + total][0], onward[me + total][1], 1.0].map(|it| hold * it);
            for &(effect, weight) in &outcomes {
                let after = match effect {
                    Effect::Add(points) => {
                        ends.get(total + points as usize).copied().unwrap_or([0.0, 1.0, 1.0])
                    }
                    Effect::Bust => [0.0; 3],
                    Effect::WipeOut => [0.0, 0.0, 1.0],
                };
                sum.iter_mut()
                    .zip(after)
                    .for_each(|(sum, it)| *sum += (1.0 - hold) * f64::from(weight) / weights * it);
            }
            ends[total] = sum;
        }
        let [turns, wins, moves_on] = ends[0];
        onward[me] = [(1.0 + turns) / moves_on, wins / moves_on];
    }
    Some(onward[0][0] / onward[0][1]).filter(|it| it.is_finite()).ok_or(Error::Endless)
}
