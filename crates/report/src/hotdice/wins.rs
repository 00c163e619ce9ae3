use std::fmt;

use hall_of_fame::{WinBook, Wins};
use serde::Serialize;
use text::{Grouped, Percent};

use crate::layout::{columns, lines};

/// Each name's games and wins at Hot Dice.
#[derive(Clone, Debug, Serialize)]
pub struct WinTable {
    players: Vec<Wins>,
    games: usize,
}

impl WinTable {
    /// Counts the wins in a book.
    pub fn of(book: &WinBook) -> Self {
        Self { players: book.wins(), games: book.games().len() }
    }
}

impl fmt::Display for WinTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.players.is_empty() {
            return f.write_str("No game of Hot Dice has been finished yet.");
        }
        let has_practice = self.players.iter().any(|player| player.practice.games > 0);
        // Names come last, as their width on screen cannot be told from their length.
        let row = |Wins { name, plain, practice, .. }: &Wins| {
            let [wins, games] = [plain.wins, plain.games].map(|it| Grouped(it).to_string());
            let share = format!("{:.0}", Percent(plain.wins as f64 / plain.games as f64));
            let share = if plain.games > 0 { share } else { "-".into() };
            [wins, games, share, practice.to_string(), name.to_string()]
        };
        let heads = ["Wins", "Games", "Share", "Practice", "Name"].map(String::from);
        let rows = [heads].into_iter().chain(self.players.iter().map(row)).map(Vec::from);
        let mut rows = Vec::from_iter(rows);
        if !has_practice {
            rows.iter_mut().for_each(|row| drop(row.remove(3)));
            return lines(f, columns(">>><", &rows));
        }
        lines(f, columns(">>>><", &rows))?;
        f.write_str(
            "\nA game with hints or a head start is practice, and counts only in that column.",
        )
    }
}
