use std::fmt;

use play::{Action, Game, Objective, Participant};
use text::count;

/// A move that costs less than this is not worth a person's attention.
const NOTABLE: f64 = 1e-4;

/// One player's part in a game, measured in their own chance of winning, or alone in their objective.
///
/// `result = start + luck − lost + others`.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct PlayerReview {
    /// Who played.
    pub player: Participant,
    /// What the figures are of.
    #[serde(default)]
    pub objective: Objective,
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

    /// The mistakes worth telling a person, worst first: those that cost 0.01% or more, or
    /// alone 0.001 turns or half a point.
    pub fn notable_mistakes(&self) -> &[Mistake] {
        &self.mistakes[..self
            .mistakes
            .partition_point(|mistake| mistake.cost >= NOTABLE * self.objective.scale())]
    }
}

impl PlayerReview {
    /// A change in the player's value, with its sign. A sum of changes in the chance of winning can
    /// pass 1, so it is shown in wins and not as a percentage.
    pub(crate) fn signed(&self, change: f64) -> String {
        let (change, digits) = match self.objective {
            Objective::Turns => (-change, 2),
            Objective::Score => (change, 0),
            _ => (change, 2),
        };
        let is_below = change <= -0.5 / 10_f64.powi(digits as i32);
        format!("{}{:.digits$}", if is_below { '−' } else { '+' }, change.abs())
    }

    pub(crate) fn unit(&self) -> &'static str {
        match self.objective {
            Objective::Turns => "turns",
            Objective::Score => "points",
            _ => "wins",
        }
    }
}

/// Reads as one sentence on the player's luck and notable mistakes.
impl fmt::Display for PlayerReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dice = match self.luck / self.objective.scale() {
            ..-0.05 => "unkind",
            0.05.. => "kind",
            _ => "average",
        };
        let (luck, unit) = (self.signed(self.luck), self.unit());
        write!(f, "{}: the dice were {dice} ({luck} {unit})", self.player.name)?;
        let decisions = count(self.decisions, "decision", "decisions");
        match self.notable_mistakes().len() {
            0 if self.decisions == 0 => write!(f, "."),
            0 => write!(f, ", and there was no mistake in {decisions}."),
            mistakes => {
                let mistakes = count(mistakes, "mistake", "mistakes");
                let cost = self.signed(self.lost).replace(['+', '−'], "");
                let cost = if self.lost < 0.005 { "under 0.01" } else { &cost };
                write!(f, ", and {mistakes} in {decisions} cost {cost} {unit}.")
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
        let [played, better] = [played, better].map(|it| position.describe(*it));
        let cost = match position.objective() {
            Objective::Win => Objective::Win.show(self.cost),
            objective => objective.amount(self.cost),
        };
        write!(
            f,
            "Turn {turn_number}, {place}: chose to {played}; better to {better}. Cost {about}{cost}."
        )
    }
}
