use std::fmt;

use hall_of_fame::{WinBook, Wins};
use serde::Serialize;
use text::{Grouped, Percent};

use crate::layout::{lines, table};

/// Each name's games and wins at Hot Dice.
#[derive(Clone, Debug, Serialize)]
pub struct WinTable {
    players: Vec<Wins>,
    games: usize,
}

impl WinTable {
    /// Counts the wins in a book.
    pub fn of(book: &WinBook) -> Self {
        Self { players: book.wins(), games: book.games_played() }
    }
}

impl fmt::Display for WinTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.players.is_empty() {
            return f.write_str("No game of Hot Dice has been finished yet.");
        }
        // Names come last, as their width on screen cannot be told from their length.
        let row = |player: &Wins| {
            let [wins, games] = [player.wins, player.games].map(|it| Grouped(it).to_string());
            let share = Percent(player.wins as f64 / player.games as f64);
            [wins, games, format!("{share:.0}"), player.name.to_string()]
        };
        lines(f, table(">>><", ["Wins", "Games", "Share", "Name"], self.players.iter().map(row)))
    }
}
