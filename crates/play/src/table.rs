use dice_core::Dice;
use hotdice_core::Points;

use crate::game::Game;
use crate::{Command, Error, EventKind, GameKind, Guide, Situation};

/// A game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Table {
    /// A game of Pig.
    Pig(pig_core::Game),
    /// A game of Hot Dice.
    HotDice(hotdice_core::Game),
}

/// One entry in a game's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Action {
    /// In Pig, the player rolled and got this face.
    Face(u32),
    /// In Pig, the player held.
    Hold,
    /// In Hot Dice, these dice fell.
    Roll(Dice),
    /// In Hot Dice, the player made this move.
    Move(hotdice_core::Move),
    /// This seat resigned.
    Resign(usize),
    /// In Hot Dice, the player took the piggyback on offer.
    Piggyback,
    /// On a score pad, a whole turn banked these points, or with 0 was a bust.
    Turn(Points),
}

impl Table {
    /// The game, if it is Pig.
    pub fn as_pig(&self) -> Option<&pig_core::Game> {
        if let Self::Pig(game) = self { Some(game) } else { None }
    }

    /// The game, if it is Hot Dice.
    pub fn as_hotdice(&self) -> Option<&hotdice_core::Game> {
        if let Self::HotDice(game) = self { Some(game) } else { None }
    }

    pub(crate) fn game(&self) -> &dyn Game {
        match self {
            Self::Pig(game) => game,
            Self::HotDice(game) => game,
        }
    }

    fn game_mut(&mut self) -> &mut dyn Game {
        match self {
            Self::Pig(game) => game,
            Self::HotDice(game) => game,
        }
    }

    /// Which game it is.
    pub fn kind(&self) -> GameKind {
        self.game().kind()
    }

    /// The rules in a few words, such as `farkle to 5,000`.
    pub fn outline(&self) -> String {
        self.game().outline()
    }

    /// How to play under these rules. It may solve the rules' expected points for its tips.
    pub fn guide(&self) -> Guide {
        self.game().guide()
    }

    /// The banked scores, by seat.
    pub fn scores(&self) -> Vec<Points> {
        self.game().scores()
    }

    /// The goal.
    pub fn goal(&self) -> Points {
        self.game().goal()
    }

    /// The seat to move, or the last to have moved once the game is over.
    pub fn current(&self) -> usize {
        self.game().current()
    }

    /// The points at risk in this turn.
    pub fn turn_total(&self) -> Points {
        self.game().turn_total()
    }

    /// The seat that won, once the game is over.
    pub fn winner(&self) -> Option<usize> {
        self.game().winner()
    }

    /// Whether the player to move has a choice, and need not simply roll.
    pub fn has_choice(&self) -> bool {
        self.game().has_choice()
    }

    /// Whether its chances of winning are estimates, as they are with three or more still playing.
    pub fn has_estimates(&self) -> bool {
        self.game().has_estimates()
    }

    /// The choice before the player to move, as they see it; `None` if they can only roll.
    pub fn situation(&self) -> Option<Situation> {
        self.game().situation()
    }

    /// A command in words. Where dice that differ show the same face, it names the one to keep.
    pub fn describe(&self, command: Command) -> String {
        self.game().describe(command)
    }

    /// Plays one action of a record. An illegal one changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Error> {
        self.narrate(action).map(drop)
    }

    /// Plays an action, and says what happened and to which seats.
    pub(crate) fn narrate(
        &mut self,
        action: Action,
    ) -> Result<impl Iterator<Item = (usize, EventKind)> + use<>, Error> {
        let seat = if let Action::Resign(seat) = action { seat } else { self.current() };
        let kinds = self.game_mut().narrate(action)?;
        let won = self.winner().map(|winner| (winner, EventKind::Won(self.scores()[winner])));
        Ok(kinds.into_iter().map(move |kind| (seat, kind)).chain(won))
    }
}
