use dice_core::{Dice, Hand};
use hotdice_core::{Decision, Game, Move, Points};

/// A decision that owns its game, so that advice can outlive the question.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct OwnedDecision {
    pub(super) game: Game,
    turn_total: Points,
    roll: Option<Dice>,
    in_hand: Hand,
}

impl OwnedDecision {
    pub(super) fn of(decision: &Decision) -> Self {
        Self {
            game: decision.game().clone(),
            turn_total: decision.turn_total(),
            roll: decision.placed_roll(),
            in_hand: decision.in_hand(),
        }
    }

    fn decision(&self) -> Option<Decision<'_>> {
        match self.roll {
            Some(roll) => Decision::after_roll(&self.game, self.turn_total, roll).ok(),
            None => Decision::after_keep_with(&self.game, self.turn_total, self.in_hand).ok(),
        }
    }

    pub(super) fn is_same_move(&self, a: Move, b: Move) -> bool {
        a == b || self.decision().is_some_and(|decision| decision.is_same_move(a, b))
    }

    pub(super) fn describe(&self, choice: Move) -> String {
        self.decision().map_or_else(|| choice.to_string(), |decision| decision.describe(choice))
    }
}
