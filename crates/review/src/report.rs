use std::fmt;

use play::{Command, Participant, Table};
use text::{Percent, count};

/// One game, reviewed.
///
/// `result = start + luck₁ − lost₁ − luck₂ + lost₂`, where 1 is the first listed player.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GameReview {
    /// The first listed player's chance of winning at the start.
    pub start: f64,
    /// The same at the end: 1 or 0, unless the game was resigned or is unfinished.
    pub result: f64,
    /// The players, by seat.
    pub players: [PlayerReview; 2],
    /// The first listed player's chance at the start, and after each roll and move.
    pub chances: Vec<f64>,
}

/// One player's part in a game, in their own chance of winning.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerReview {
    /// Who played.
    pub player: Participant,
    /// What their rolls brought beyond expectation; negative for bad luck.
    pub luck: f64,
    /// What their mistakes gave away.
    pub lost: f64,
    /// How often they had more than one legal move.
    pub decisions: usize,
    /// Their mistakes, worst first.
    pub mistakes: Vec<Mistake>,
}

/// Reads as one sentence on the player's luck and mistakes.
impl fmt::Display for PlayerReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dice = if self.luck < 0.0 { "took" } else { "gave" };
        write!(f, "{}: the dice {dice} {}, and ", self.player.name, Percent(self.luck.abs()))?;
        let decisions = count(self.decisions, "decision", "decisions");
        match self.mistakes.len() {
            0 => write!(f, "there was no mistake in {decisions}."),
            mistakes => {
                let mistakes = count(mistakes, "mistake", "mistakes");
                write!(f, "{mistakes} in {decisions} cost {}.", Percent(self.lost))
            }
        }
    }
}

/// A move that gave some chance of winning away. It displays in plain words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The index of its action in the game's record.
    pub action: usize,
    /// Which of the player's turns it was in, from 1.
    pub turn_number: usize,
    /// The game as it stood, with the player to move.
    pub position: Table,
    /// The move made.
    pub played: Command,
    /// The best move.
    pub better: Command,
    /// The chance of winning that it gave away.
    pub cost: f64,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { turn_number, position, played, better, .. } = self;
        let pig = position.as_pig().and_then(|game| game.position()).map(|at| at.to_string());
        let hotdice =
            position.as_hotdice().and_then(|game| game.decision()).map(|at| at.to_string());
        let (place, cost) = (pig.or(hotdice).unwrap_or_default(), Percent(self.cost));
        write!(
            f,
            "Turn {turn_number}, {place}: chose to {played}; better to {better}. Cost {cost:.2}."
        )
    }
}
