use std::sync::Arc;

use pig_core::{Game, Move, Position, Rules};

use crate::Error;

/// A way to play Pig that is a pure function of the position, and so can be graded exactly.
///
/// A policy is never asked before a turn's first roll. A closure is one:
///
/// ```
/// use pig_core::{Move, Position, Rules};
/// use strategy::pig::Policy;
///
/// let bold = |at: &Position| if at.turn_total() < 30 { Move::Roll } else { Move::Hold };
/// assert_eq!(bold.decide(&Position::new(Rules::STANDARD, 0, 0, 25)?), Move::Roll);
/// # Ok::<(), pig_core::PositionError>(())
/// ```
pub trait Policy: Send + Sync {
    /// The move in this position. It must be the same each time.
    fn decide(&self, position: &Position) -> Move;

    /// The chance that it holds, for a random policy. Grading and simulation use this. They clamp
    /// it to the range 0 to 1, and count NaN as 0. A [`HoldTable`](super::HoldTable) and a seat in
    /// a session use `decide` instead.
    #[inline]
    fn hold_chance(&self, position: &Position) -> f64 {
        f64::from(u8::from(self.decide(position) == Move::Hold))
    }

    /// The same at a table of three or more. By default the leading rival counts as the opponent.
    fn hold_chance_in(&self, game: &Game) -> f64 {
        game.position().map_or(0.0, |position| self.hold_chance(&position))
    }

    /// Whether the policy is meant for these rules. Grading and simulation refuse it if not.
    fn fits(&self, rules: Rules) -> bool {
        let _ = rules;
        true
    }
}

impl<F: Fn(&Position) -> Move + Send + Sync> Policy for F {
    fn decide(&self, position: &Position) -> Move {
        self(position)
    }
}

macro_rules! pass_on {
    ($($header:tt)*) => {
        $($header)* {
            fn decide(&self, position: &Position) -> Move {
                (**self).decide(position)
            }

            fn hold_chance(&self, position: &Position) -> f64 {
                (**self).hold_chance(position)
            }

            fn hold_chance_in(&self, game: &Game) -> f64 {
                (**self).hold_chance_in(game)
            }

            fn fits(&self, rules: Rules) -> bool {
                (**self).fits(rules)
            }
        }
    };
}

// A generic impl for boxes and references would overlap with closures, so these are listed.
pass_on!(impl<P: Policy + ?Sized> Policy for Arc<P>);
pass_on!(impl Policy for Box<dyn Policy + '_>);
pass_on!(impl Policy for &(dyn Policy + '_));

/// A way to play Pig that may keep state or use chance. It can play and be simulated, but not
/// graded exactly. Every [`Policy`] is one.
pub trait Player {
    /// The move in this position, which is never before a turn's first roll.
    fn play(&mut self, position: &Position) -> Move;

    /// Stands in for `play` in a simulation, which tosses the coin for a [`Policy::hold_chance`].
    #[doc(hidden)]
    fn play_by_chance(&mut self, position: &Position) -> f64 {
        f64::from(u8::from(self.play(position) == Move::Hold))
    }

    /// Refuses rules that the player is not meant for.
    fn check_game(&self, rules: Rules) -> Result<(), Error> {
        let _ = rules;
        Ok(())
    }
}

impl<P: Policy> Player for P {
    fn play(&mut self, position: &Position) -> Move {
        self.decide(position)
    }

    fn play_by_chance(&mut self, position: &Position) -> f64 {
        self.hold_chance(position)
    }

    fn check_game(&self, rules: Rules) -> Result<(), Error> {
        self.fits(rules).then_some(()).ok_or(Error::OtherRules)
    }
}

impl Player for Box<dyn Player + Send + '_> {
    fn play(&mut self, position: &Position) -> Move {
        (**self).play(position)
    }

    fn play_by_chance(&mut self, position: &Position) -> f64 {
        (**self).play_by_chance(position)
    }

    fn check_game(&self, rules: Rules) -> Result<(), Error> {
        (**self).check_game(rules)
    }
}

#[inline]
pub(super) fn hold_if(hold: bool) -> Move {
    if hold { Move::Hold } else { Move::Roll }
}

/// `hold-N`: holds when the turn total is N or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HoldAt(pub u32);

impl Policy for HoldAt {
    #[inline]
    fn decide(&self, position: &Position) -> Move {
        hold_if(position.turn_total() >= self.0)
    }
}

/// `race`: holds at 21 plus an eighth of the points by which it trails, halves rounded up, and
/// never once either player is within 29 of the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Race;

impl Policy for Race {
    #[inline]
    fn decide(&self, position: &Position) -> Move {
        let (me, opponent) = (position.me(), position.opponent());
        let end_is_near = me.max(opponent) + 29 >= position.rules().goal();
        let target = 21 + (i64::from(opponent) - i64::from(me) + 4).div_euclid(8);
        hold_if(!end_is_near && i64::from(position.turn_total()) >= target)
    }
}
