use core::fmt;

use dice_core::Dice;
use text::{Grouped, count};

use crate::standings::check_points;
use crate::transitions::dice_after;
use crate::{Game, Keep, Move, MoveError, Points, PositionError, Rules, Then};

/// A choice before the player to move, with the whole game in view.
///
/// ```
/// use hotdice_core::{Decision, Game, Rules};
///
/// let game = Game::from_scores(Rules::classic(), &[2000, 3500], 0)?;
/// let decision = Decision::after_roll(&game, 300, "1145".parse()?)?;
/// let keep = decision.best_keep();
/// assert_eq!((decision.total_after(keep), decision.dice_after(keep)), (550, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Decision<'a> {
    game: &'a Game,
    turn_total: Points,
    roll: Option<Dice>,
    dice: usize,
    keeps: &'a [Keep],
}

impl<'a> Decision<'a> {
    /// The choice that the player to move would have with this turn total, after this roll.
    #[inline]
    pub fn after_roll(
        game: &'a Game,
        turn_total: Points,
        roll: Dice,
    ) -> Result<Self, PositionError> {
        let decision = Self::rolled(game, turn_total, roll).checked()?;
        if decision.keeps.is_empty() { Err(PositionError::Bust(roll)) } else { Ok(decision) }
    }

    /// The choice that the player to move would have once a keep has made this turn total:
    /// roll `dice_left`, or bank. Its only keep is of no dice.
    pub fn after_keep(
        game: &'a Game,
        turn_total: Points,
        dice_left: usize,
    ) -> Result<Self, PositionError> {
        Self::kept(game, turn_total, dice_left).checked()
    }

    #[inline]
    pub(crate) fn rolled(game: &'a Game, turn_total: Points, roll: Dice) -> Self {
        let keeps = game.rules.legal_keeps(roll, game.mover().score.saturating_add(turn_total));
        Self { game, turn_total, roll: Some(roll), dice: roll.len(), keeps }
    }

    pub(crate) fn kept(game: &'a Game, turn_total: Points, dice: usize) -> Self {
        Self { game, turn_total, roll: None, dice, keeps: &[Keep::NONE] }
    }

    #[inline]
    fn checked(self) -> Result<Self, PositionError> {
        let rules = self.rules();
        if self.game.standings.over {
            return Err(PositionError::Finished(rules.goal()));
        }
        if !(1..=rules.dice()).contains(&self.dice) {
            return Err(PositionError::Dice { dice: self.dice, most: rules.dice() });
        }
        check_points(rules, self.turn_total)?;
        if self.lands(Keep::NONE) { Err(PositionError::PastGoal(rules.goal())) } else { Ok(self) }
    }

    /// The game, for its scores and its ending. The turn is the one described here.
    #[inline]
    pub fn game(&self) -> &'a Game {
        self.game
    }

    /// The rules in play.
    #[inline]
    pub fn rules(&self) -> &'a Rules {
        &self.game.rules
    }

    /// The banked score of the player to move.
    #[inline]
    pub fn me(&self) -> Points {
        self.game.scores()[self.game.current()]
    }

    /// The highest banked score among the others who are still playing.
    #[inline]
    pub fn opponent(&self) -> Points {
        self.game.standings.best_rival().unwrap_or(0)
    }

    /// The turn total before the keep.
    #[inline]
    pub fn turn_total(&self) -> Points {
        self.turn_total
    }

    /// The dice to keep from; `None` if the keep is already made.
    #[inline]
    pub fn roll(&self) -> Option<Dice> {
        self.roll
    }

    /// Every legal keep, with the most points first. Never empty.
    #[inline]
    pub fn keeps(&self) -> &'a [Keep] {
        self.keeps
    }

    /// All the scoring dice: the legal keep with the most points, and on a tie the most dice.
    #[inline]
    pub fn best_keep(&self) -> Keep {
        self.keeps.first().copied().unwrap_or(Keep::NONE)
    }

    /// The turn total after this keep.
    #[inline]
    pub fn total_after(&self, keep: Keep) -> Points {
        self.turn_total.saturating_add(keep.points())
    }

    /// The dice to roll after this keep: all of them, if it makes hot dice.
    #[inline]
    pub fn dice_after(&self, keep: Keep) -> usize {
        dice_after(self.rules().dice(), self.dice, keep.dice().len())
    }

    /// Whether the rules allow a bank after this keep.
    #[inline]
    pub fn can_bank(&self, keep: Keep) -> bool {
        self.check_bank(keep).is_ok()
    }

    #[inline]
    fn check_bank(&self, keep: Keep) -> Result<(), MoveError> {
        self.rules().check_bank(self.game.mover(), self.total_after(keep), self.dice_after(keep))
    }

    /// Whether this keep lands on an exact goal, and so wins whatever is said to follow it.
    #[inline]
    pub fn lands(&self, keep: Keep) -> bool {
        self.rules().lands(self.me().saturating_add(self.total_after(keep)))
    }

    /// Whether the roll has nothing in it, and may be kept whole for the rules' `no_score`.
    pub fn is_no_score(&self) -> bool {
        let rules = self.rules();
        let has_no_part =
            |roll: Dice| roll.selections().all(|it| it == roll || rules.points(it).is_none());
        let is_full = |roll: &Dice| roll.len() == rules.dice();
        self.roll.filter(is_full).is_some_and(has_no_part)
            && self.best_keep().points() == rules.no_score()
    }

    /// The node of the turn graph that this keep leads to.
    #[doc(hidden)]
    #[inline]
    pub fn node_after(&self, keep: Keep) -> usize {
        self.rules().graph().node_of(self.dice_after(keep))
    }

    /// Whether a bank after this keep would end a last turn without passing the leader.
    #[inline]
    pub fn falls_short(&self, keep: Keep) -> bool {
        let score = self.me().saturating_add(self.total_after(keep));
        self.game.score_to_beat().is_some_and(|leader| score <= leader)
    }

    /// Whether a bank after this keep is legal, and wins the game there and then.
    #[inline]
    pub fn bank_wins(&self, keep: Keep) -> bool {
        self.me().saturating_add(self.total_after(keep)) >= self.rules().goal()
            && self.game.goal_ends_game()
            && !self.falls_short(keep)
            && self.can_bank(keep)
    }

    /// The move's keep if the move is legal, or else why it is not.
    #[inline]
    pub fn check(&self, choice: Move) -> Result<Keep, MoveError> {
        let found = self.keeps.iter().find(|keep| keep.dice() == choice.keep);
        let keep = *found.ok_or_else(|| self.why_not(choice.keep))?;
        if choice.then == Then::Bank {
            self.check_bank(keep)?;
        }
        Ok(keep)
    }

    #[cold]
    fn why_not(&self, dice: Dice) -> MoveError {
        match self.roll {
            None => MoveError::RollFirst,
            Some(_) if dice.is_empty() => MoveError::KeepFirst,
            Some(roll) if roll.without(dice).is_none() => MoveError::NotRolled(dice),
            Some(roll) if self.rules().keeps(roll).iter().any(|keep| keep.dice() == dice) => {
                MoveError::PassesGoal(self.rules().goal() - self.me() - self.turn_total)
            }
            Some(_) if self.is_no_score() || self.rules().points(dice).is_some() => {
                MoveError::KeepAll(self.best_keep().dice())
            }
            Some(_) => {
                let scoring = dice.selections().filter(|&part| self.rules().points(part).is_some());
                let largest = scoring
                    .max_by_key(|&part| (part.len(), self.rules().points(part)))
                    .unwrap_or_default();
                MoveError::DoesNotScore(dice.without(largest).unwrap_or(dice))
            }
        }
    }
}

/// Reads `2,000 against 3,500, with 300 at stake and 1 1 4 5 rolled`.
impl fmt::Display for Decision<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [me, opponent, stake] = [self.me(), self.opponent(), self.turn_total].map(Grouped);
        write!(f, "{me} against {opponent}, with {stake} at stake and ")?;
        match self.roll {
            Some(roll) => write!(f, "{roll} rolled"),
            None => write!(f, "{} left", count(self.dice, "die", "dice")),
        }
    }
}
