use std::fmt;

use dice_core::Dice;
use hall_of_fame::{Name, Run};
use hotdice_core::{Piggyback, Points};
use text::{Grouped, count};

use crate::seat::rival_of;

/// Something that happened. It displays as one sentence or two, for a log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Event {
    /// The seat that it happened to.
    pub seat: usize,
    /// Who sat there.
    pub name: Name,
    /// What happened.
    pub kind: EventKind,
}

/// What happened in an [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum EventKind {
    /// In Pig, a face other than 1 fell.
    #[non_exhaustive]
    PigRolled {
        /// The face.
        face: u32,
        /// The turn total with it.
        turn_total: Points,
    },
    /// In Pig, a 1 wiped out this many points.
    PigBust(Points),
    /// In Hot Dice, these dice fell, and some of them score.
    Rolled(Dice),
    /// In Hot Dice, nothing could be kept.
    #[non_exhaustive]
    Bust {
        /// The dice that fell.
        roll: Dice,
        /// The turn total that was lost.
        lost: Points,
    },
    /// Dice were set aside.
    #[non_exhaustive]
    Kept {
        /// The dice.
        dice: Dice,
        /// Their points.
        points: Points,
        /// The turn total with them.
        turn_total: Points,
    },
    /// Every die has been set aside, and all of them roll again.
    HotDice,
    /// The turn total was held or banked.
    #[non_exhaustive]
    Banked {
        /// The turn total.
        points: Points,
        /// The banked score with it.
        score: Points,
    },
    /// The seat has reached the goal with this score, and the others have one last turn.
    LastTurns(Points),
    /// The seat resigned.
    Resigned,
    /// The seat won the game, with this score.
    Won(Points),
    /// The win lengthened the run.
    #[non_exhaustive]
    StreakGrew {
        /// The run with the win.
        run: Run,
        /// The win's margin.
        margin: u32,
    },
    /// The loss ended this run.
    RunEnded(Run),
    /// The next match of this run has begun, and the seat opens it.
    MatchBegan(Run),
    /// The latest roll or move was taken back, and the seat is to play.
    Undone,
    /// The seat started its turn with this piggyback.
    Piggybacked(Piggyback),
    /// The roll before this has nothing in it, for which the rules give these points.
    NoScore(Points),
    /// The bust before this had dice that score, but every keep would have passed an exact goal.
    Overshot,
    /// The bust before this brought on a penalty.
    #[non_exhaustive]
    Penalized {
        /// The points taken off.
        points: Points,
        /// The banked score without them.
        score: Points,
    },
    /// On a score pad, the turn was a bust.
    Busted,
    /// On a score pad, one of the seat's turns was corrected.
    #[non_exhaustive]
    Corrected {
        /// Which of its turns, from 1.
        turn: usize,
        /// The points that it now has, which are 0 for a bust.
        points: Points,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.name;
        let losing = |lost| match lost {
            0 => ".".into(),
            _ => format!(", losing {}.", Grouped(lost)),
        };
        match self.kind {
            EventKind::PigRolled { face, turn_total } => {
                write!(f, "{name} rolls {face}: {} this turn.", Grouped(turn_total))
            }
            EventKind::PigBust(lost) => write!(f, "{name} rolls 1 and busts{}", losing(lost)),
            EventKind::Rolled(roll) => write!(f, "{name} rolls {roll}."),
            EventKind::Bust { roll, lost } => {
                write!(f, "{name} rolls {roll} and busts{}", losing(lost))
            }
            EventKind::Kept { dice, points, turn_total } => {
                let (points, turn_total) = (Grouped(points), Grouped(turn_total));
                write!(f, "{name} keeps {dice} for {points}: {turn_total} this turn.")
            }
            EventKind::HotDice => write!(f, "Hot dice! {name} rolls them all again."),
            EventKind::Banked { points, score } => {
                write!(f, "{name} banks {} and has {}.", Grouped(points), Grouped(score))
            }
            EventKind::LastTurns(score) => {
                write!(f, "{name} has reached the goal. Last turns: {} to beat.", Grouped(score))
            }
            EventKind::Resigned => write!(f, "{name} resigns."),
            EventKind::Won(0) => write!(f, "{name} wins!"),
            EventKind::Won(score) => write!(f, "{name} wins with {}!", Grouped(score)),
            EventKind::StreakGrew { run, margin } => {
                write!(f, "Streak {}, by a margin of {margin}.", run.streak())
            }
            EventKind::RunEnded(run) => {
                write!(f, "The run ends after {}.", count(run.streak(), "win", "wins"))
            }
            EventKind::MatchBegan(run) => {
                let (number, rival) = (u64::from(run.streak()) + 1, rival_of(run.rival()));
                write!(f, "Match {number}, against {rival}. {name} opens.")
            }
            EventKind::Undone => write!(f, "Taken back. {name} is to play."),
            EventKind::Piggybacked(offer) => write!(f, "{name} piggybacks on {offer}."),
            EventKind::NoScore(points) => {
                write!(
                    f,
                    "Nothing in it scores, and all its dice together are worth {}.",
                    Grouped(points)
                )
            }
            EventKind::Busted => write!(f, "{name} busts."),
            EventKind::Corrected { turn, points: 0 } => {
                write!(f, "{name}'s turn {turn} is now a bust.")
            }
            EventKind::Corrected { turn, points } => {
                write!(f, "{name}'s turn {turn} is now {}.", Grouped(points))
            }
            EventKind::Overshot => write!(f, "Every keep would have taken {name} past the goal."),
            EventKind::Penalized { points, score } => {
                write!(
                    f,
                    "{name} pays a penalty of {} and has {}.",
                    Grouped(points),
                    Grouped(score)
                )
            }
        }
    }
}
