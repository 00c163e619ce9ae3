use std::fmt;

use play::{Action, Game, Participant};
use text::{Percent, count};

/// A move that costs less than this is not worth a person's attention.
const NOTABLE: f64 = 1e-4;

/// One player's part in a game, measured in their own chance of winning.
///
/// `result = start + luck − lost + others`.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct PlayerReview {
    /// Who played.
    pub player: Participant,
    /// What their rolls brought beyond expectation; negative for bad luck.
    pub luck: f64,
    /// What their mistakes gave away.
    pub lost: f64,
    /// The change caused by the other players' turns, and by resignations.
    pub others: f64,
    /// Their chance at the start, and after each roll and move.
    pub chances: Vec<f64>,
    /// How often they had more than one legal move.
    pub decisions: usize,
    /// Their mistakes, worst first.
    pub mistakes: Vec<Mistake>,
}

impl PlayerReview {
    /// The chance at the start.
    pub fn start(&self) -> f64 {
        self.chances.first().copied().unwrap_or_default()
    }

    /// The chance at the end: 1 or 0, unless the game ended in a resignation or is unfinished.
    pub fn result(&self) -> f64 {
        self.chances.last().copied().unwrap_or_default()
    }

    /// The mistakes worth telling a person, worst first: those that cost 0.01% or more.
    pub fn notable_mistakes(&self) -> &[Mistake] {
        &self.mistakes[..self.mistakes.partition_point(|mistake| mistake.cost >= NOTABLE)]
    }
}

/// A sum of changes in the chance of winning. It can pass 1, as the chance may rise and fall many
/// times in a game, so it is shown in wins and not as a percentage.
pub(crate) struct Wins(pub(crate) f64);

impl fmt::Display for Wins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:.2}", if self.0 <= -0.005 { '−' } else { '+' }, self.0.abs())
    }
}

/// Reads as one sentence on the player's luck and notable mistakes.
impl fmt::Display for PlayerReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dice = match self.luck {
            ..-0.05 => "unkind",
            0.05.. => "kind",
            _ => "average",
        };
        write!(f, "{}: the dice were {dice} ({} wins)", self.player.name, Wins(self.luck))?;
        let decisions = count(self.decisions, "decision", "decisions");
        match self.notable_mistakes().len() {
            0 if self.decisions == 0 => write!(f, "."),
            0 => write!(f, ", and there was no mistake in {decisions}."),
            mistakes => {
                let mistakes = count(mistakes, "mistake", "mistakes");
                let cost = if self.lost < 0.005 {
                    "under 0.01".into()
                } else {
                    format!("{:.2}", self.lost)
                };
                write!(f, ", and {mistakes} in {decisions} cost {cost} wins.")
            }
        }
    }
}

/// A move that gave some chance of winning away. It displays in plain words.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The index of its action in the game's record.
    pub action: usize,
    /// Which of the player's turns it was in, from 1.
    pub turn_number: usize,
    /// The game as it stood, with the player to move.
    pub position: Game,
    /// The move made. `None` stands for a roll.
    pub played: Option<Action>,
    /// The best move.
    pub better: Option<Action>,
    /// The chance of winning that it gave away.
    pub cost: f64,
    /// Whether that is from a quick table.
    #[serde(default)]
    pub(crate) is_quick: bool,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { turn_number, position, played, better, .. } = self;
        let about = if position.has_estimates() || self.is_quick { "about " } else { "" };
        let place = position.describe_position();
        let (cost, [played, better]) =
            (Percent(self.cost), [played, better].map(|it| position.describe(*it)));
        write!(
            f,
            "Turn {turn_number}, {place}: chose to {played}; better to {better}. Cost {about}{cost:.2}."
        )
    }
}
