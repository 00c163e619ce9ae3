use std::fmt;

use hall_of_fame::{Name, Run};
use hotdice_core::Points;
use serde::{Deserialize, Serialize};
use text::Grouped;

use super::{GameRecord, Record};
use crate::game::hotdice;
use crate::{GameKind, Objective};

/// A game or a run in brief, for a list. It displays as its scores: `Ada 350, Blaze 1,200`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// Which game it is.
    pub game: GameKind,
    /// The kind of game, such as `Pig run`.
    pub title: String,
    /// Its rules in a few words, or a run's streak.
    pub rules: String,
    /// The players' names, by seat.
    #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
    pub players: Vec<Name>,
    /// Their scores, which in a run are those of its latest match. Empty if they were not kept.
    pub scores: Vec<Points>,
    /// The seat that won, once the game is over. A run has no winner.
    pub winner: Option<usize>,
    /// The result of a finished game that was played alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    pub alone: Option<Solo>,
}

/// The result of a game that was played alone. It displays as `12 turns` or `6,150`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solo {
    /// What was played for.
    pub objective: Objective,
    /// The turns taken, or the score.
    pub result: Points,
    /// The same for any two games with the same rules and dice, and for no others.
    pub rules: String,
    /// Whether it had hints or a head start, or a computer played it.
    pub is_practice: bool,
}

impl Solo {
    fn of(record: &GameRecord, is_practice: bool) -> Option<Self> {
        let game = Some(record.end()).filter(|game| game.is_alone() && game.winner().is_some())?;
        let objective = game.objective();
        Some(Self {
            objective,
            result: if objective == Objective::Turns {
                game.turns().into()
            } else {
                game.scores()[0]
            },
            rules: game.as_hotdice().map_or_else(|| game.outline(), |it| hotdice::key(it.rules())),
            is_practice: is_practice || record.players()[0].policy.is_some(),
        })
    }

    /// Whether this result is better than another under the same rules.
    pub fn beats(&self, other: &Self) -> bool {
        if self.objective == Objective::Turns {
            self.result < other.result
        } else {
            self.result > other.result
        }
    }
}

impl fmt::Display for Solo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.objective {
            Objective::Turns => f.pad(&text::count(self.result, "turn", "turns")),
            _ => Grouped(self.result).fmt(f),
        }
    }
}

impl Summary {
    pub(crate) fn new(
        title: String,
        game: &GameRecord,
        run: Option<Run>,
        is_practice: bool,
    ) -> Self {
        let end = game.end();
        let rules = run.map_or_else(|| end.outline(), |run| format!("streak {}", run.streak()));
        let winner = end.winner().filter(|_| run.is_none() && !end.is_alone());
        let alone = Solo::of(game, is_practice);
        let title = match &alone {
            Some(solo) if solo.objective == Objective::Turns => format!("{title}, in {solo}"),
            _ => title,
        };
        Self {
            game: end.kind(),
            title,
            rules,
            players: game.names(),
            scores: end.scores(),
            winner,
            alone,
        }
    }
}

impl Record {
    /// The record in brief, for a list.
    pub fn summary(&self) -> Summary {
        let last = &self.games[self.games.len() - 1];
        let title = format!("{} record", last.end().kind().title());
        Summary::new(title, last, self.ladder.then(|| GameRecord::run(&self.games)), self.hinted)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let players = self.players.iter().enumerate().map(|(seat, name)| {
            let score = self.scores.get(seat).map(|&score| format!(" {}", Grouped(score)));
            let won = if self.winner == Some(seat) { " (won)" } else { "" };
            format!("{}{}{won}", text::shortened(&name.to_string(), 20), score.unwrap_or_default())
        });
        f.pad(&Vec::from_iter(players).join(", "))
    }
}
