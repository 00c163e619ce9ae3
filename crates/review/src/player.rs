use std::fmt;

use play::{Action, Game, Objective, Participant};
use strategy::Theme;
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
    /// What the mistakes of each theme cost, with the costliest first. They add up to [`lost`](Self::lost).
    pub fn themes(&self) -> Vec<(Theme, f64)> {
        by_theme(self.mistakes.iter().map(|it| (it.theme, it.cost)))
    }

    /// The costliest theme, how to play it better, and an example, a sentence each. Empty if no mistake is notable.
    pub fn lesson(&self) -> Vec<String> {
        let example = |&(theme, cost): &(Theme, f64)| {
            Some((self.notable_mistakes().iter().find(|it| it.theme == theme)?, cost))
        };
        let Some((example, cost)) = self.themes().iter().find_map(example) else {
            return Vec::new();
        };
        let times = count(
            self.mistakes.iter().filter(|it| it.theme == example.theme).count(),
            "time",
            "times",
        );
        let (whose, name) = (self.player.name.possessive(), example.theme.name());
        vec![
            format!(
                "{whose} costliest habit was {name}: {times}, for {}.",
                self.objective.amount(cost)
            ),
            example.theme.advice().into(),
            format!("For example: {example}"),
        ]
    }
}

/// Adds up costs by their theme, with the costliest first.
#[doc(hidden)]
pub fn by_theme(costs: impl IntoIterator<Item = (Theme, f64)>) -> Vec<(Theme, f64)> {
    let mut themes: Vec<(Theme, f64)> = Vec::new();
    for (theme, cost) in costs {
        match themes.iter_mut().find(|it| it.0 == theme) {
            Some(known) => known.1 += cost,
            None => themes.push((theme, cost)),
        }
    }
    themes.sort_by(|a, b| b.1.total_cmp(&a.1));
    themes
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
        let size = format!("{:.digits$}", change.abs());
        format!(
            "{}{}",
            if is_below { '−' } else { '+' },
            if digits == 0 { text::Grouped(size).to_string() } else { size }
        )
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
    /// Its kind.
    #[serde(default)]
    pub theme: Theme,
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
