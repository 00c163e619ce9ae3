//! The flow of a game, stated once: what a roll offers, when a bank is legal, and what a bank or a
//! bust leads to. `Game` plays these transitions, and the turn graph and the solvers are built
//! from them.

use dice_core::Dice;

use crate::{Ending, Keep, MoveError, Points, Rules, Standing};

impl Standing {
    #[doc(hidden)]
    pub fn after_bust(self, rules: &Rules) -> Self {
        match rules.penalty().filter(|_| !rules.awaits_opening(self)) {
            None => self,
            Some(penalty) if self.busts + 1 < penalty.busts => self.with_busts(self.busts + 1),
            Some(penalty) => {
                let floor = penalty.floor.min(self.score);
                Self { score: (self.score - penalty.points).max(floor), busts: 0, ..self }
            }
        }
    }
}

impl Rules {
    /// Whether there is an opening, and this player has yet to make it.
    #[inline]
    pub(crate) fn awaits_opening(&self, player: Standing) -> bool {
        self.opening() > 0 && !player.opened
    }

    /// The legal keeps from a roll, for a player whose score and turn total make `reached`.
    #[inline]
    pub(crate) fn legal_keeps(&self, roll: Dice, reached: Points) -> &[Keep] {
        let keeps = self.keeps(roll);
        match self.ending() {
            Ending::Exact => {
                let room = self.goal().saturating_sub(reached);
                &keeps[keeps.partition_point(|keep| keep.points() > room)..]
            }
            Ending::FirstToGoal | Ending::FinalRound | Ending::EqualTurns | Ending::Turns => keeps,
        }
    }

    /// Whether this score brings on the ending.
    #[inline]
    pub(crate) fn is_goal(&self, score: Points) -> bool {
        score >= self.goal() && self.turns().is_none()
    }

    /// Whether a player who gets to the goal can always stop there, and has then won.
    pub(crate) fn goal_ends_turn(&self) -> bool {
        match self.ending() {
            Ending::Exact => true,
            Ending::FirstToGoal => self.settings().may_stop_with(self.dice()) && !self.confirm(),
            Ending::FinalRound | Ending::EqualTurns | Ending::Turns => false,
        }
    }

    /// Whether a keep that brings score and turn total to `reached` wins with no bank needed.
    #[inline]
    pub(crate) fn lands(&self, reached: Points) -> bool {
        self.ending() == Ending::Exact && reached >= self.goal()
    }

    /// Whether this player may bank after a keep that made this turn total and left these dice. No
    /// dice stand for a keep that is not known.
    #[inline]
    pub(crate) fn check_bank(
        &self,
        player: Standing,
        keep: Dice,
        turn_total: Points,
        dice_left: usize,
    ) -> Result<(), MoveError> {
        let least = self.least_bank(player.opened);
        match turn_total {
            0 => Err(MoveError::RollFirst),
            _ if self.lands(player.score.saturating_add(turn_total)) => Ok(()),
            _ if !self.settings().may_stop_with(dice_left) => Err(MoveError::MustRoll),
            _ if !self.scoring().is_confirmed(keep) => Err(MoveError::Unconfirmed),
            _ if turn_total >= least => Ok(()),
            _ if least > self.minimum_bank() => Err(MoveError::BelowOpening(least)),
            _ => Err(MoveError::BelowMinimum(least)),
        }
    }

    /// Whether a bank of this turn total is on offer to this player, outside the last turns.
    #[doc(hidden)]
    pub fn is_offered(&self, taker: Standing, turn_total: Points) -> bool {
        self.flow().piggyback
            && !self.awaits_opening(taker)
            && !self.lands(taker.score.saturating_add(turn_total))
    }
}
