use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::{Date, Name};

/// One game in a [`WinBook`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    pub(crate) id: u64,
    pub(crate) date: Date,
    pub(crate) players: Vec<Name>,
    pub(crate) winner: usize,
}

impl FinishedGame {
    /// A game that the player in seat `winner` won, if there is such a seat. Its id keeps it from
    /// being entered twice.
    pub fn new(id: u64, date: Date, players: Vec<Name>, winner: usize) -> Option<Self> {
        (winner < players.len()).then_some(Self { id, date, players, winner })
    }
}

/// One name's games and wins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Wins {
    /// The name, as it was last written.
    pub name: Name,
    /// The games that they sat down to.
    pub games: u64,
    /// Those that they won.
    pub wins: u64,
}

impl Wins {
    /// Whether these are the wins of this name, in any letter case.
    pub fn are_of(&self, name: &Name) -> bool {
        key(&self.name) == key(name)
    }
}

fn key(name: &Name) -> String {
    name.as_str().to_lowercase()
}

/// The finished games of Hot Dice, from which each name's wins are counted.
///
/// With the `serde` feature it serializes as the versioned file of wins.
///
/// ```
/// use hall_of_fame::{Date, FinishedGame, WinBook};
///
/// let mut book = WinBook::default();
/// let players = vec!["Ada".parse()?, "Bo".parse()?];
/// book.enter(FinishedGame::new(1, Date::new(2026, 12, 25)?, players, 1).unwrap());
/// assert_eq!((book.wins()[0].name.as_str(), book.wins()[0].wins), ("Bo", 1));
/// # Ok::<(), hall_of_fame::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WinBook {
    pub(crate) games: Vec<FinishedGame>,
}

impl WinBook {
    /// The version of the file that this release writes.
    pub const VERSION: u32 = 1;

    /// Enters a game, in place of any with the same id.
    pub fn enter(&mut self, game: FinishedGame) {
        self.withdraw(game.id);
        self.games.push(game);
    }

    /// Takes out the game with this id, as when its last entry is taken back.
    pub fn withdraw(&mut self, id: u64) {
        self.games.retain(|known| known.id != id);
    }

    /// Enters every game of another book that is not yet here.
    pub fn merge(&mut self, other: Self) {
        let known = HashSet::<u64>::from_iter(self.games.iter().map(|game| game.id));
        self.games.extend(other.games.into_iter().filter(|game| !known.contains(&game.id)));
        self.games.sort_by_key(|game| game.date);
    }

    /// How many games it holds.
    pub fn games_played(&self) -> usize {
        self.games.len()
    }

    /// Each name's games and wins, with letter case aside: the most wins first, and then the fewest
    /// games.
    pub fn wins(&self) -> Vec<Wins> {
        let mut by_name = HashMap::<String, Wins>::new();
        for game in &self.games {
            // A name that stands in two seats has played one game.
            let players = HashMap::<_, _>::from_iter(game.players.iter().map(|it| (key(it), it)));
            for name in players.into_values() {
                let has_won = key(name) == key(&game.players[game.winner]);
                let before = by_name.get(&key(name)).map_or((0, 0), |it| (it.games, it.wins));
                let (games, wins) = (before.0 + 1, before.1 + u64::from(has_won));
                by_name.insert(key(name), Wins { name: name.clone(), games, wins });
            }
        }
        let mut all = Vec::from_iter(by_name.into_values());
        all.sort_by_cached_key(|it| (Reverse(it.wins), it.games, key(&it.name)));
        all
    }
}
