use dice_core::Dice;
use hotdice_core::Points;

use crate::{Error, EventKind};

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

    /// The banked scores, by seat.
    pub fn scores(&self) -> Vec<Points> {
        match self {
            Self::Pig(game) => game.scores().map(Points::from).into(),
            Self::HotDice(game) => game.scores().into(),
        }
    }

    /// The goal.
    pub fn goal(&self) -> Points {
        match self {
            Self::Pig(game) => game.rules().goal().into(),
            Self::HotDice(game) => game.rules().goal(),
        }
    }

    /// The seat to move, or the last to have moved once the game is over.
    pub fn current(&self) -> usize {
        match self {
            Self::Pig(game) => game.current(),
            Self::HotDice(game) => game.current(),
        }
    }

    /// The points at risk in this turn.
    pub fn turn_total(&self) -> Points {
        match self {
            Self::Pig(game) => game.turn_total().into(),
            Self::HotDice(game) => game.turn_total(),
        }
    }

    /// The seat that won, once the game is over.
    pub fn winner(&self) -> Option<usize> {
        match self {
            Self::Pig(game) => game.winner(),
            Self::HotDice(game) => game.winner(),
        }
    }

    /// Whether the player to move has a choice, and need not simply roll.
    pub fn has_choice(&self) -> bool {
        match self {
            Self::Pig(game) => game.turn_total() > 0,
            Self::HotDice(game) => game.decision().is_some(),
        }
    }

    /// Plays one action of a record. An illegal one changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Error> {
        self.narrate(action).map(drop)
    }

    /// Plays an action, and says what happened and to which seats.
    pub(crate) fn narrate(&mut self, action: Action) -> Result<Vec<(usize, EventKind)>, Error> {
        let seat = if let Action::Resign(seat) = action { seat } else { self.current() };
        let kinds = match self {
            Self::Pig(game) => narrate_pig(game, action)?,
            Self::HotDice(game) => narrate_hotdice(game, action)?,
        };
        let won = self.winner().map(|winner| (winner, EventKind::Won(self.scores()[winner])));
        Ok(kinds.into_iter().map(|kind| (seat, kind)).chain(won).collect())
    }
}

fn narrate_pig(game: &mut pig_core::Game, action: Action) -> Result<Vec<EventKind>, Error> {
    use pig_core::Outcome;
    let (seat, before) = (game.current(), game.turn_total());
    let outcome = match action {
        Action::Face(face) => game.apply_roll(face)?,
        Action::Hold => game.hold()?,
        Action::Resign(seat) => {
            return Ok(game.resign(seat).map(|()| vec![EventKind::Resigned])?);
        }
        _ => return Err(Error::OtherGame),
    };
    Ok(match outcome {
        Outcome::Added(face) | Outcome::Won(face) => {
            vec![EventKind::PigRolled { face, turn_total: (before + face).into() }]
        }
        Outcome::Bust(lost) => vec![EventKind::PigBust(lost.into())],
        Outcome::Held(points) => {
            vec![EventKind::Banked { points: points.into(), score: game.scores()[seat].into() }]
        }
        _ => Vec::new(),
    })
}

fn narrate_hotdice(game: &mut hotdice_core::Game, action: Action) -> Result<Vec<EventKind>, Error> {
    use hotdice_core::Outcome;
    let (seat, was_last_turn) = (game.current(), game.score_to_beat().is_some());
    let (outcome, dice) = match action {
        Action::Roll(roll) => (game.apply_roll(roll)?, roll),
        Action::Move(choice) => (game.play(choice)?, choice.keep),
        Action::Resign(seat) => {
            return Ok(game.resign(seat).map(|()| vec![EventKind::Resigned])?);
        }
        _ => return Err(Error::OtherGame),
    };
    let score = game.scores()[seat];
    Ok(match outcome {
        Outcome::Rolled(roll) => vec![EventKind::Rolled(roll)],
        Outcome::Bust { roll, lost, .. } => vec![EventKind::Bust { roll, lost }],
        Outcome::Kept { points, turn_total, hot_dice, banked, .. } => {
            let closed = !was_last_turn && game.score_to_beat().is_some();
            let kinds = [
                (!dice.is_empty()).then_some(EventKind::Kept { dice, points, turn_total }),
                (hot_dice && !banked).then_some(EventKind::HotDice),
                banked.then_some(EventKind::Banked { points: turn_total, score }),
                closed.then_some(EventKind::LastTurns(score)),
            ];
            kinds.into_iter().flatten().collect()
        }
        _ => Vec::new(),
    })
}
