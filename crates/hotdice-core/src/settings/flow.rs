//! The rules that outlast a turn, and what a player carries from one turn to the next.

use super::{Ending, HotDice, Keeping, Penalty, RulesBuilder};
use crate::Points;

/// The floor of a penalty that has none. It is as low as a score can be.
const NO_FLOOR: Points = -1_000_000_000_000;

/// What one player carries from turn to turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Standing {
    /// The banked score.
    pub score: Points,
    /// Whether they have opened, and so no longer need the opening to bank.
    pub opened: bool,
    /// Their busts in a row that count toward a penalty.
    pub busts: usize,
}

impl Standing {
    /// A player with this score and no busts, who has opened unless the score is 0.
    pub fn new(score: Points) -> Self {
        Self { score, opened: score != 0, busts: 0 }
    }

    /// The same player, having opened whatever their score.
    #[must_use]
    pub fn opened(self) -> Self {
        Self { opened: true, ..self }
    }

    /// The same player after this many busts in a row. Only one who has opened can have any.
    #[must_use]
    pub fn with_busts(self, busts: usize) -> Self {
        Self { busts, opened: self.opened || busts > 0, ..self }
    }

    pub(crate) fn after_bank(self, turn_total: Points) -> Self {
        Self { score: self.score.saturating_add(turn_total), opened: true, busts: 0 }
    }
}

/// Every rule that the turn graph does not hold. `strategy` destructures every field of it, so a
/// new field is a compile error there.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Flow {
    /// What happens when someone reaches the goal.
    pub ending: Ending,
    /// Each player's turns, if the ending fixes them.
    pub turns: Option<u32>,
    /// The least bank before opening, and after.
    pub least_bank: [Points; 2],
    /// Whether a bank is on offer to the next player.
    pub piggyback: bool,
    /// What busts in a row cost.
    pub penalty: Option<Penalty>,
}

impl RulesBuilder {
    pub(crate) fn flow(&self) -> Flow {
        // No `..` here, so a new setting is a compile error until it is added to `Flow` or marked
        // `_`.
        let &Self {
            opening,
            minimum_bank,
            ending,
            piggyback,
            penalty,
            turns,
            confirm: _,
            goal: _,
            dice: _,
            keep: _,
            hot_dice: _,
            scoring: _,
            seat_dice: _,
            unknown: _,
        } = self;
        let turns = (ending == Ending::Turns).then_some(turns);
        let penalty = if turns.is_some() { penalty.down_to(NO_FLOOR) } else { penalty };
        Flow {
            ending,
            turns,
            least_bank: [opening, 0].map(|opening| opening.max(minimum_bank).max(1)),
            piggyback,
            penalty: (penalty.points > 0).then_some(penalty),
        }
    }

    /// The lowest score that a penalty can leave on the way to a goal. With no goal it is 0.
    pub(crate) fn floor(&self) -> Points {
        if self.penalty.points > 0 && self.ending != Ending::Turns { self.penalty.floor } else { 0 }
    }

    /// How many of a roll's keeps, which come with the best first, a player may choose among.
    pub(crate) fn choices_among(&self, keeps: usize) -> usize {
        match self.keep {
            Keeping::Any => keeps,
            Keeping::All => keeps.min(1),
        }
    }

    /// Whether a keep that leaves this many dice to roll may be followed by a bank.
    #[inline]
    pub(crate) fn may_stop_with(&self, dice_left: usize) -> bool {
        match self.hot_dice {
            HotDice::MayBank => true,
            HotDice::MustRoll => dice_left < self.dice,
        }
    }
}
