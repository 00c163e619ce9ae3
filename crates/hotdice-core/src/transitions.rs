//! The flow of a game, stated once: what a roll offers, when a bank is legal, and what a bank or a
//! bust leads to. `Game` plays these transitions, and the turn graph and the solvers are built
//! from them.

use dice_core::{Dice, Hand};

use crate::{Ending, HotDice, Keep, Keeping, MoveError, Penalty, Points, Rules, RulesBuilder};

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

/// What reaching the goal brings on. Unlike [`Ending`], solvers can match this exhaustively.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Finish {
    /// A bank up to the goal wins.
    AtOnce,
    /// Everyone else has a last turn.
    LastTurns,
    /// Those who have yet to play in the round have a last turn.
    RestOfRound,
    /// A keep that lands on the goal wins, and none may pass it.
    Landing,
}

impl Finish {
    /// Whether anyone may have a turn once the goal is reached.
    pub fn has_last_turns(self) -> bool {
        match self {
            Self::LastTurns | Self::RestOfRound => true,
            Self::AtOnce | Self::Landing => false,
        }
    }
}

/// Every rule that the turn graph does not hold. A solver takes this apart with no `..`, so a new
/// rule stops it compiling until it has been taught.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Flow {
    /// What reaching the goal brings on.
    pub finish: Finish,
    /// The least bank before opening, and after.
    pub least_bank: [Points; 2],
    /// Whether a bank is on offer to the next player.
    pub piggyback: bool,
    /// What busts in a row cost.
    pub penalty: Option<Penalty>,
}

impl RulesBuilder {
    pub(crate) fn flow(&self) -> Flow {
        // There is no `..`, so a new setting will not compile until it is sorted here: into the
        // flow, or marked `_` if the flow does not need it.
        let &Self {
            opening,
            minimum_bank,
            ending,
            piggyback,
            penalty,
            goal: _,
            dice: _,
            keep: _,
            hot_dice: _,
            alike: _,
            combos: _,
            no_score: _,
            seat_dice: _,
            unknown: _,
        } = self;
        Flow {
            finish: match ending {
                Ending::FinalRound => Finish::LastTurns,
                Ending::FirstToGoal => Finish::AtOnce,
                Ending::EqualTurns => Finish::RestOfRound,
                Ending::Exact => Finish::Landing,
            },
            least_bank: [opening, 0].map(|opening| opening.max(minimum_bank).max(1)),
            piggyback,
            penalty: (penalty.points > 0).then_some(penalty),
        }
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

/// The dice for the next roll, once `kept` of `rolled` are set aside.
#[inline]
pub(crate) fn hand_after(all: Hand, rolled: Hand, kept: Hand) -> Hand {
    Some(rolled.without(kept)).filter(|left| !left.is_empty()).unwrap_or(all)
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
        match self.flow().finish {
            Finish::Landing => {
                let room = self.goal().saturating_sub(reached);
                &keeps[keeps.partition_point(|keep| keep.points() > room)..]
            }
            Finish::AtOnce | Finish::LastTurns | Finish::RestOfRound => keeps,
        }
    }

    /// Whether a player who gets to the goal can always stop there, and has then won.
    pub(crate) fn goal_ends_turn(&self) -> bool {
        match self.flow().finish {
            Finish::Landing => true,
            Finish::AtOnce => self.settings().may_stop_with(self.dice()),
            Finish::LastTurns | Finish::RestOfRound => false,
        }
    }

    /// Whether a keep that brings score and turn total to `reached` wins with no bank needed.
    #[inline]
    pub(crate) fn lands(&self, reached: Points) -> bool {
        self.flow().finish == Finish::Landing && reached >= self.goal()
    }

    /// Whether this player may bank after a keep that made this turn total and left these dice.
    #[inline]
    pub(crate) fn check_bank(
        &self,
        player: Standing,
        turn_total: Points,
        dice_left: usize,
    ) -> Result<(), MoveError> {
        let least = self.least_bank(player.opened);
        match turn_total {
            0 => Err(MoveError::RollFirst),
            _ if self.lands(player.score.saturating_add(turn_total)) => Ok(()),
            _ if !self.settings().may_stop_with(dice_left) => Err(MoveError::MustRoll),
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
