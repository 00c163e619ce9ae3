use std::sync::Arc;

use hotdice_core::{Decision, Game, Move, Rules};

use crate::Error;
use crate::hotdice::{ByTurn, Card, rounds::Rounds, solved::GoalSolution};

/// A way to play Hot Dice that is a pure function of the position, and so can be graded exactly.
///
/// A closure is a policy. Grading one asks about every roll at every pair of scores, which is
/// billions of calls. If yours ignores the scores, a [`ByTurn`] is graded much faster.
///
/// ```
/// use hotdice_core::{Decision, Game, Move, Rules};
/// use strategy::hotdice::Policy;
///
/// let chaser = |now: &Decision| {
///     let keep = now.best_keep();
///     let ahead = now.me() + now.total_after(keep) > now.opponent();
///     if ahead && now.can_bank(keep) { Move::bank(keep.dice()) } else { Move::roll(keep.dice()) }
/// };
/// let game = Game::from_scores(Rules::classic(), &[0, 900], 0)?;
/// let decision = Decision::after_roll(&game, 0, "111234".parse()?)?;
/// assert_eq!(chaser.decide(&decision), Move::bank("111".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Policy: Send + Sync {
    /// The move to make. It must be legal, and the same each time.
    fn decide(&self, decision: &Decision) -> Move;

    /// Whether to take the piggyback that this game has on offer. The default declines.
    fn takes_piggyback(&self, game: &Game) -> bool {
        let _ = game;
        false
    }

    /// What grading may assume about the policy. Override it only if you pass every decision to
    /// another policy, and then return that policy's shape.
    fn shape(&self) -> Shape<'_> {
        Shape(Kind::Full)
    }
}

/// What grading may assume about a [`Policy`].
#[derive(Clone, Copy, Debug)]
pub struct Shape<'a>(pub(crate) Kind<'a>);

impl<'a> Shape<'a> {
    pub(crate) fn card(self) -> Option<&'a Card> {
        if let Kind::Card(card) = self.0 { Some(card) } else { None }
    }

    /// Refuses a built-in policy that was solved for another game.
    pub(crate) fn check(self, rules: &Rules, players: usize) -> Result<(), Error> {
        match self.0 {
            Kind::Solved { for_any_table: false, .. }
            | Kind::Rounds { for_any_table: false, .. }
                if players > 2 =>
            {
                Err(Error::TwoPlayersOnly)
            }
            Kind::Solved { solution, .. } => solution.banker().check_rules(rules),
            Kind::Rounds { rounds, .. } => rounds.banker().check_rules(rules),
            Kind::ByTurn(ByTurn { banker: Some(banker), .. }) => banker.check_rules(rules),
            Kind::Card(card) if !card.fits(rules) => Err(Error::OtherRules),
            _ => Ok(()),
        }
    }

    pub(crate) fn is_same_solution(self, other: Shape) -> bool {
        matches!((self.0, other.0), (Kind::Solved { solution: a, .. }, Kind::Solved { solution: b, .. }) if Arc::ptr_eq(&a.solved, &b.solved))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind<'a> {
    Full,
    ByTurn(&'a ByTurn),
    Card(&'a Card),
    Solved { solution: &'a GoalSolution, for_any_table: bool },
    Rounds { rounds: &'a Rounds, for_any_table: bool },
}

impl Policy for ByTurn {
    fn decide(&self, decision: &Decision) -> Move {
        self.choose(decision)
    }

    fn takes_piggyback(&self, game: &Game) -> bool {
        self.takes_offer(game)
    }

    fn shape(&self) -> Shape<'_> {
        Shape(Kind::ByTurn(self))
    }
}

impl<F: Fn(&Decision) -> Move + Send + Sync> Policy for F {
    fn decide(&self, decision: &Decision) -> Move {
        self(decision)
    }
}

macro_rules! pass_on {
    ($($header:tt)*) => {
        $($header)* {
            fn decide(&self, decision: &Decision) -> Move {
                (**self).decide(decision)
            }

            fn takes_piggyback(&self, game: &Game) -> bool {
                (**self).takes_piggyback(game)
            }

            fn shape(&self) -> Shape<'_> {
                (**self).shape()
            }
        }
    };
}

// A generic impl for boxes and references would overlap with closures, so these are listed.
pass_on!(impl<P: Policy + ?Sized> Policy for Arc<P>);
pass_on!(impl Policy for Box<dyn Policy + '_>);
pass_on!(impl Policy for &(dyn Policy + '_));

/// A way to play Hot Dice that may keep state or use chance. It can play and be simulated, but
/// not graded exactly. Every [`Policy`] is one.
pub trait Player {
    /// The move to make. It must be legal.
    fn play(&mut self, decision: &Decision) -> Move;

    /// Whether to take the piggyback that this game has on offer. The default declines.
    fn piggybacks(&mut self, game: &Game) -> bool {
        let _ = game;
        false
    }

    /// Refuses rules, or a number of players, that the player is not meant for.
    fn check_game(&self, rules: &Rules, players: usize) -> Result<(), Error> {
        let _ = (rules, players);
        Ok(())
    }
}

impl<P: Policy> Player for P {
    fn play(&mut self, decision: &Decision) -> Move {
        self.decide(decision)
    }

    fn piggybacks(&mut self, game: &Game) -> bool {
        self.takes_piggyback(game)
    }

    fn check_game(&self, rules: &Rules, players: usize) -> Result<(), Error> {
        self.shape().check(rules, players)
    }
}

impl Player for Box<dyn Player + Send + '_> {
    fn play(&mut self, decision: &Decision) -> Move {
        (**self).play(decision)
    }

    fn piggybacks(&mut self, game: &Game) -> bool {
        (**self).piggybacks(game)
    }

    fn check_game(&self, rules: &Rules, players: usize) -> Result<(), Error> {
        (**self).check_game(rules, players)
    }
}
