use std::borrow::Cow;

use dice_core::{Dice, Hand};
use hotdice_core::{Decision, Keep, Move, Points, Rules, Standing};

/// A [`Decision`] that hides the scores.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    pub(crate) decision: &'a Decision<'a>,
    pub(super) keeps: &'a [Keep],
}

impl<'a> Turn<'a> {
    pub(crate) fn new(decision: &'a Decision<'a>) -> Self {
        Self { decision, keeps: decision.keeps() }
    }

    /// The rules in play.
    pub fn rules(&self) -> &'a Rules {
        self.decision.rules()
    }

    /// Whether the player has banked before.
    #[inline]
    pub fn opened(&self) -> bool {
        self.player().opened
    }

    /// The player's busts in a row that count toward a penalty.
    pub fn busts(&self) -> usize {
        self.player().busts
    }

    #[inline]
    pub(crate) fn player(&self) -> Standing {
        self.decision.game().mover()
    }

    #[inline]
    pub(crate) fn decision(&self) -> &'a Decision<'a> {
        self.decision
    }

    /// The keeps with as many points and dice as the best, down to the particular dice.
    pub(super) fn fullest_picks(&self) -> Vec<Keep> {
        let size = |keep: &Keep| (keep.points(), keep.dice().len());
        let fullest = self.keeps.partition_point(|keep| size(keep) == size(&self.best_keep()));
        self.decision.picks_among(&self.keeps[..fullest]).into_owned()
    }

    /// The best keep, with the dice that leave the most expected points.
    #[inline]
    pub(super) fn all_that_score(&self) -> Keep {
        let is_clear = self.decision.game().dice().is_fair();
        let best = (!is_clear).then(|| self.decision.best_pick(self.fullest_picks()));
        best.flatten().unwrap_or(self.best_keep())
    }

    /// The turn total before the keep.
    pub fn turn_total(&self) -> Points {
        self.decision.turn_total()
    }

    /// The dice to keep from; `None` if the keep is already made.
    pub fn roll(&self) -> Option<Dice> {
        self.decision.roll().map(Dice::unplaced)
    }

    /// The keeps to choose from, with the most points first. Never empty.
    pub fn keeps(&self) -> &'a [Keep] {
        self.keeps
    }

    /// The same keeps down to the particular dice, as [`Decision::picks`] lists them.
    pub fn picks(&self) -> Cow<'a, [Keep]> {
        self.decision.picks_among(self.keeps)
    }

    /// Which of the player's dice are left to roll after this keep.
    pub fn hand_after(&self, keep: Keep) -> Hand {
        self.decision.hand_after(keep)
    }

    /// The keep with the most points: all the scoring dice, where those may be kept.
    pub fn best_keep(&self) -> Keep {
        self.keeps.first().copied().unwrap_or(self.decision.best_keep())
    }

    /// The turn total after this keep.
    pub fn total_after(&self, keep: Keep) -> Points {
        self.decision.total_after(keep)
    }

    /// The dice to roll after this keep: all of them, if it makes hot dice.
    pub fn dice_after(&self, keep: Keep) -> usize {
        self.decision.dice_after(keep)
    }

    /// Whether the rules allow a bank after this keep.
    pub fn can_bank(&self, keep: Keep) -> bool {
        self.decision.can_bank(keep)
    }
}

/// A pure way to play a turn without seeing the scores, such as a closure.
/// [`ByTurn`](crate::hotdice::ByTurn) makes it a full policy.
pub trait TurnPolicy: Send + Sync {
    /// The move to make. It must be legal, and the same each time.
    fn decide(&self, turn: &Turn) -> Move;
}

impl<F: Fn(&Turn) -> Move + Send + Sync> TurnPolicy for F {
    fn decide(&self, turn: &Turn) -> Move {
        self(turn)
    }
}

impl TurnPolicy for Box<dyn TurnPolicy> {
    fn decide(&self, turn: &Turn) -> Move {
        (**self).decide(turn)
    }
}
