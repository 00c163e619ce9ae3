use std::fmt;

use dice_core::{Dice, Hand};
use text::{Grouped, count};

use super::standings::check_points;
use super::state::Stage;
use crate::turn::hand_after;
use crate::{Game, Keep, Move, MoveError, Points, PositionError, Rules, Then};

/// A choice that the player to move must make, with access to the whole game.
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
    /// No dice, if the keep is already made.
    roll: Dice,
    hand: Hand,
    /// Whether only the number of dice matters, as it does with fair ones.
    has_no_places: bool,
    keeps: &'a [Keep],
}

impl<'a> Decision<'a> {
    /// The choice that the player to move would have with this turn total, after this roll. Dice
    /// that differ must be [placed](Dice::placed).
    #[inline]
    pub fn after_roll(
        game: &'a Game,
        turn_total: Points,
        roll: Dice,
    ) -> Result<Self, PositionError> {
        check_turn(game, turn_total, roll.len())?;
        let hand = if roll.is_placed() { roll.hand() } else { game.dice().hand_of(roll.len())? };
        let decision = Self::rolled(game, turn_total, game.dice().checked_roll(roll, hand)?);
        if game.rules.wins(decision.roll) {
            return Err(PositionError::Wins(roll));
        }
        if decision.keeps.is_empty() { Err(PositionError::Bust(roll)) } else { Ok(decision) }
    }

    /// The choice that the player to move would have once a keep has made this turn total:
    /// roll the dice `left`, or bank. Its only keep is of no dice.
    pub fn after_keep(
        game: &'a Game,
        turn_total: Points,
        left: Hand,
    ) -> Result<Self, PositionError> {
        check_turn(game, turn_total, left.places().last().map_or(0, |place| place + 1))?;
        let left = if game.dice().is_fair() { Hand::first(left.len()) } else { left };
        Ok(Self::kept(game, turn_total, left))
    }

    #[inline(always)]
    pub(crate) fn rolled(game: &'a Game, turn_total: Points, roll: Dice) -> Self {
        let keeps = game.rules.legal_keeps(roll, game.mover().score.saturating_add(turn_total));
        Self { game, turn_total, roll, hand: roll.hand(), has_no_places: !roll.is_placed(), keeps }
    }

    pub(crate) fn kept(game: &'a Game, turn_total: Points, hand: Hand) -> Self {
        Self {
            game,
            turn_total,
            roll: Dice::NONE,
            hand,
            has_no_places: game.dice().is_fair(),
            keeps: &[Keep::NONE],
        }
    }

    /// The game, for its scores and its ending. Take the turn total and the dice from this
    /// decision, as the game may be at another point of the turn.
    #[inline]
    pub fn game(&self) -> &'a Game {
        self.game
    }

    /// The game, as it would stand at this decision.
    pub fn to_game(&self) -> Game {
        let stage = self.roll().map_or(Stage::RollOrBank(self.hand), Stage::Keep);
        Game { turn_total: self.turn_total, stage, ..self.game.clone() }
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

    /// The dice to keep from, placed if they differ; `None` if the keep is already made.
    #[inline]
    pub fn roll(&self) -> Option<Dice> {
        (!self.roll.is_empty()).then_some(self.roll)
    }

    /// The dice that were rolled, or those left if the keep is already made.
    #[inline]
    pub fn in_hand(&self) -> Hand {
        self.hand
    }

    /// Every legal keep by its faces, with the most points first. Never empty.
    ///
    /// Where dice that differ show the same face, faces alone do not say which die is kept: the
    /// game takes the one that leaves the most expected points. To choose the dice yourself, use
    /// [`picks`](Self::picks).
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
        self.hand.len().checked_sub(keep.dice().len() + 1).map_or(self.rules().dice(), |it| it + 1)
    }

    /// Which dice those are.
    #[inline]
    pub fn hand_after(&self, keep: Keep) -> Hand {
        if self.has_no_places {
            Hand::first(self.dice_after(keep))
        } else {
            self.placed_hand_after(keep)
        }
    }

    fn placed_hand_after(&self, keep: Keep) -> Hand {
        let left = hand_after(self.game.dice().all(), self.hand, self.pick(keep).dice().hand());
        if self.game.dice().is_fair() { Hand::first(left.len()) } else { left }
    }

    /// Whether the rules allow a bank after this keep.
    #[inline]
    pub fn can_bank(&self, keep: Keep) -> bool {
        self.check_bank(keep).is_ok()
    }

    #[inline]
    fn check_bank(&self, keep: Keep) -> Result<(), MoveError> {
        self.rules().check_bank(
            self.game.mover(),
            keep.dice(),
            self.total_after(keep),
            self.dice_after(keep),
        )
    }

    /// Whether this keep lands on an exact goal. It then wins, whether the move rolls or banks.
    #[inline]
    pub fn lands(&self, keep: Keep) -> bool {
        self.rules().lands(self.me().saturating_add(self.total_after(keep)))
    }

    /// Whether nothing in the roll scores, so that it may be kept whole for the rules' `no_score`.
    pub fn is_no_score(&self) -> bool {
        let rules = self.rules();
        let has_no_part = |roll: Dice| {
            roll.selections().all(|it| it == roll.unplaced() || rules.points(it).is_none())
        };
        let is_full = |roll: &Dice| roll.len() == rules.dice();
        self.roll().filter(is_full).is_some_and(has_no_part)
            && self.best_keep().points() == rules.no_score()
    }

    /// The node of the turn graph that this keep leads to.
    #[doc(hidden)]
    #[inline]
    pub fn node_after(&self, keep: Keep) -> usize {
        if self.has_no_places && !self.rules().confirm() {
            return self.dice_after(keep) - 1;
        }
        let is_confirmed = self.rules().scoring().is_confirmed(keep.dice());
        self.game.dice().graph().node_after(self.hand_after(keep), is_confirmed)
    }

    /// Whether a bank after this keep would end a last turn without passing the leader.
    #[inline]
    pub fn falls_short(&self, keep: Keep) -> bool {
        let score = self.me().saturating_add(self.total_after(keep));
        self.game.score_to_beat().is_some_and(|leader| score <= leader)
    }

    /// Whether this keep has the points for a bank that could win the game.
    #[doc(hidden)]
    #[inline]
    pub fn may_end_game(&self, keep: Keep) -> bool {
        match self.rules().turns() {
            None => self.me().saturating_add(self.total_after(keep)) >= self.rules().goal(),
            Some(_) => self.game.is_final_turn() && !self.game.is_alone(),
        }
    }

    /// Whether a bank after this keep is legal, and wins the game there and then.
    #[inline]
    pub fn bank_wins(&self, keep: Keep) -> bool {
        self.may_end_game(keep)
            && self.game.goal_ends_game()
            && !self.falls_short(keep)
            && self.can_bank(keep)
    }

    /// The move's keep if the move is legal, or else why it is not. If the roll is
    /// [placed](Dice::placed), so is the keep.
    #[inline]
    pub fn check(&self, choice: Move) -> Result<Keep, MoveError> {
        let choice = if self.roll.jokers() > 0 { self.with_jokers(choice) } else { choice };
        let faces = choice.keep.unplaced();
        let found = self.keeps.iter().find(|keep| keep.dice() == faces);
        let keep = *found.ok_or_else(|| self.why_not(faces))?;
        if choice.then == Then::Bank {
            self.check_bank(keep)?;
        }
        if self.roll.is_placed() { self.place(keep, choice) } else { Ok(keep) }
    }

    #[cold]
    fn why_not(&self, dice: Dice) -> MoveError {
        match self.roll() {
            None => MoveError::RollFirst,
            Some(_) if dice.is_empty() => MoveError::KeepFirst,
            Some(roll) if !roll.has_faces(dice) => MoveError::NotRolled(dice),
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

/// Refuses a turn that this game cannot have.
#[inline]
fn check_turn(game: &Game, turn_total: Points, dice: usize) -> Result<(), PositionError> {
    let rules = game.rules();
    if game.standings.over {
        return Err(PositionError::Finished(rules.goal()));
    }
    if !(1..=rules.dice()).contains(&dice) {
        return Err(PositionError::Dice { dice, most: rules.dice() });
    }
    check_points(rules, turn_total)?;
    let has_landed = rules.lands(game.mover().score.saturating_add(turn_total));
    if has_landed { Err(PositionError::PastGoal(rules.goal())) } else { Ok(()) }
}

/// Reads `2,000 against 3,500, with 300 at stake and 1 1 4 5 rolled`.
impl fmt::Display for Decision<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}, with {} at stake and ",
            self.game.describe_scores(),
            Grouped(self.turn_total)
        )?;
        match self.roll() {
            Some(roll) => write!(f, "{roll:#} rolled"),
            None => write!(f, "{} left", count(self.hand.len(), "die", "dice")),
        }
    }
}
