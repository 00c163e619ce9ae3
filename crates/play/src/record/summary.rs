use std::fmt;

use hall_of_fame::{Name, Run};
use hotdice_core::Points;
use serde::{Deserialize, Serialize};
use text::Grouped;

use super::{GameRecord, Record};
use crate::GameKind;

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
}

impl Summary {
    pub(crate) fn new(title: String, game: &GameRecord, run: Option<Run>) -> Self {
        let end = game.end();
        let rules = run.map_or_else(|| end.outline(), |run| format!("streak {}", run.streak()));
        let winner = end.winner().filter(|_| run.is_none());
        Self { game: end.kind(), title, rules, players: game.names(), scores: end.scores(), winner }
    }
}

impl Record {
    /// The record in brief, for a list.
    pub fn summary(&self) -> Summary {
        let last = &self.games[self.games.len() - 1];
        let title = format!("{} record", last.end().kind().title());
        Summary::new(title, last, self.ladder.then(|| GameRecord::run(&self.games)))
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
