use std::fmt;

use dice_core::Dice;
use hall_of_fame::{Name, Run};
use hotdice_core::{Piggyback, Points};
use pig_core::Pieces;
use text::{Grouped, count};

use super::rival_of;

/// Something that happened. It displays as one line or a few, for a log.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EventKind {
    /// In Pig, a roll scored.
    PigRolled {
        /// The face, or two faces as two digits.
        face: u32,
        /// What was thrown.
        pieces: Pieces,
        /// The turn total with it.
        turn_total: Points,
    },
    /// In Pig, the turn was lost.
    PigBust {
        /// The roll; none if a whole turn was entered.
        face: Option<u32>,
        /// What was thrown.
        pieces: Pieces,
        /// The points that were lost.
        lost: Points,
        /// Whether the banked score is among them.
        is_wipe_out: bool,
    },
    /// In Hot Dice, these dice fell, and they can be kept from.
    Rolled {
        /// The dice.
        roll: Dice,
        /// If nothing in them scores, the points that the rules give for that.
        no_score: Option<Points>,
    },
    /// In Hot Dice, these dice fell, and win at once.
    RolledWin(Dice),
    /// In Hot Dice, nothing could be kept.
    Bust {
        /// The dice that fell; none if a whole turn was entered.
        roll: Dice,
        /// The turn total that was lost.
        lost: Points,
        /// Whether some dice score, but every keep would have passed an exact goal.
        overshot: bool,
        /// The points that a penalty took off.
        penalty: Points,
        /// The banked score after it.
        score: Points,
    },
    /// Dice were set aside.
    Kept {
        /// The dice.
        dice: Dice,
        /// Their points.
        points: Points,
        /// The turn total with them.
        turn_total: Points,
        /// Whether they were the last in hand, and all the dice roll again.
        hot_dice: bool,
    },
    /// The turn total was held or banked.
    Banked {
        /// The turn total.
        points: Points,
        /// The banked score with it.
        score: Points,
        /// Whether that reaches the goal, and the others have one last turn.
        starts_last_turns: bool,
    },
    /// The seat resigned.
    Resigned,
    /// On a score pad, the seat's score was set to this.
    ScoreSet(Points),
    /// On a score pad, the seat joined late, or came back.
    Joined,
    /// The seat won the game, with this score.
    Won(Points),
    /// Someone who plays alone has finished.
    Finished {
        /// Their score.
        score: Points,
        /// The turns that they took.
        turns: u32,
    },
    /// The win lengthened the run.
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
    /// On a score pad, the latest correction was taken back.
    CorrectionUndone,
    /// The seat started its turn with this piggyback.
    Piggybacked(Piggyback),
    /// On a score pad, one of the seat's turns was corrected.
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
        let [rolls, busts, has] = ["roll", "bust", "have"].map(|verb| name.verb(verb));
        let losing = |lost| match lost {
            0 => ".".into(),
            _ => format!(", losing {}.", Grouped(lost)),
        };
        match self.kind {
            EventKind::PigRolled { face, pieces, turn_total } => {
                write!(
                    f,
                    "{name} {rolls} {}: {} this turn.",
                    pieces.describe(face),
                    Grouped(turn_total)
                )
            }
            EventKind::PigBust { face, pieces, lost, is_wipe_out } => {
                let and = if pieces == Pieces::TwoPigs { ", and" } else { " and" };
                let fell = face.map(|face| format!(" {rolls} {}{and}", pieces.describe(face)));
                let ends =
                    if is_wipe_out { format!("{} wiped out", name.verb("be")) } else { busts };
                write!(f, "{name}{} {ends}{}", fell.unwrap_or_default(), losing(lost))
            }
            EventKind::Rolled { roll, no_score } => {
                write!(f, "{name} {rolls} {roll}.")?;
                no_score.map(Grouped).map_or(Ok(()), |points| {
                    write!(
                        f,
                        "\nNothing in it scores, and all its dice together are worth {points}."
                    )
                })
            }
            EventKind::RolledWin(roll) => write!(f, "{name} {rolls} {roll}: a winning roll!"),
            EventKind::Bust { roll, lost, overshot, penalty, score } => {
                let fell =
                    if roll.is_empty() { String::new() } else { format!(" {rolls} {roll} and") };
                write!(f, "{name}{fell} {busts}{}", losing(lost))?;
                if overshot {
                    write!(f, "\nEvery keep would have taken {} past the goal.", name.object())?;
                }
                if penalty > 0 {
                    let (pays, penalty, score) =
                        (name.does("pay"), Grouped(penalty), Grouped(score));
                    write!(f, "\n{pays} a penalty of {penalty} and {has} {score}.")?;
                }
                Ok(())
            }
            EventKind::Kept { dice, points, turn_total, hot_dice } => {
                let (points, turn_total) = (Grouped(points), Grouped(turn_total));
                write!(f, "{} {dice} for {points}: {turn_total} this turn.", name.does("keep"))?;
                if hot_dice {
                    write!(f, "\nHot dice! {name} {rolls} them all again.")
                } else {
                    Ok(())
                }
            }
            EventKind::Banked { points, score, starts_last_turns } => {
                let (points, score) = (Grouped(points), Grouped(score));
                write!(f, "{} {points} and {has} {score}.", name.does("bank"))?;
                if starts_last_turns {
                    write!(f, "\n{name} {has} reached the goal. Last turns: {score} to beat.")?;
                }
                Ok(())
            }
            EventKind::Resigned => write!(f, "{}.", name.does("resign")),
            EventKind::ScoreSet(score) => {
                write!(f, "{} score is set to {}.", name.possessive(), Grouped(score))
            }
            EventKind::Joined => write!(f, "{} the game.", name.does("join")),
            EventKind::Finished { score, turns } => {
                write!(
                    f,
                    "{} {} in {}!",
                    name.does("make"),
                    Grouped(score),
                    count(turns, "turn", "turns")
                )
            }
            EventKind::Won(0) => write!(f, "{}!", name.does("win")),
            EventKind::Won(score) => write!(f, "{} with {}!", name.does("win"), Grouped(score)),
            EventKind::StreakGrew { run, margin } => {
                write!(f, "Streak {}, by a margin of {margin}.", run.streak())
            }
            EventKind::RunEnded(run) => {
                write!(f, "The run ends after {}.", count(run.streak(), "win", "wins"))
            }
            EventKind::MatchBegan(run) => {
                let (number, rival) = (u64::from(run.streak()) + 1, rival_of(run.rival()));
                write!(f, "Match {number}, against {rival}. {}.", name.does("open"))
            }
            EventKind::Undone => write!(f, "Taken back. {} to play.", name.does("be")),
            EventKind::CorrectionUndone => write!(f, "The correction is taken back."),
            EventKind::Piggybacked(offer) => write!(f, "{} on {offer}.", name.does("piggyback")),
            EventKind::Corrected { turn, points: 0 } => {
                write!(f, "{} turn {turn} is now a bust.", name.possessive())
            }
            EventKind::Corrected { turn, points } => {
                write!(f, "{} turn {turn} is now {}.", name.possessive(), Grouped(points))
            }
        }
    }
}
