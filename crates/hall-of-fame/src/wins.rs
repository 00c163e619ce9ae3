use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fmt;

use text::Grouped;

use crate::{Date, Name};

/// One game in a [`WinBook`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FinishedGame {
    /// The game's id, which keeps it from being entered twice.
    pub id: u64,
    /// The day on which it ended.
    pub date: Date,
    /// The players, by seat.
    pub players: Vec<Name>,
    /// The seat that won.
    pub winner: usize,
    /// Whether it had hints or a head start. Such games are counted separately.
    pub is_practice: bool,
}

impl FinishedGame {
    /// A game that the player in seat `winner` won, if there is such a seat.
    pub fn new(id: u64, date: Date, players: Vec<Name>, winner: usize) -> Option<Self> {
        (winner < players.len()).then_some(Self { id, date, players, winner, is_practice: false })
    }
}

/// Some games, and how many of them were won. It reads `3 of 5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The games played.
    pub games: u64,
    /// The games won.
    pub wins: u64,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", Grouped(self.wins), Grouped(self.games))
    }
}

/// One name's games and wins.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Wins {
    /// The name, as it was last written.
    pub name: Name,
    /// Their games without the practice ones.
    #[serde(flatten)]
    pub plain: Tally,
    /// Their [practice](FinishedGame::is_practice) games.
    pub practice: Tally,
}

impl Wins {
    /// Whether these are the wins of this name, in any letter case.
    pub fn are_of(&self, name: &Name) -> bool {
        self.name.key() == name.key()
    }
}

/// The finished games of Hot Dice, from which each name's wins are counted.
///
/// It serializes as the versioned file of wins.
///
/// ```
/// use hall_of_fame::{Date, FinishedGame, WinBook};
///
/// let mut book = WinBook::default();
/// let players = vec!["Ada".parse()?, "Bo".parse()?];
/// book.enter(FinishedGame::new(1, Date::new(2026, 12, 25)?, players, 1).unwrap());
/// assert_eq!((book.wins()[0].name.as_str(), book.wins()[0].plain.wins), ("Bo", 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WinBook {
    pub(crate) games: Vec<FinishedGame>,
}

impl WinBook {
    /// The version of the file that this release writes.
    pub const VERSION: u32 = 2;

    /// Enters a game, in place of any with the same id.
    pub fn enter(&mut self, game: FinishedGame) {
        match self.games.iter_mut().find(|known| known.id == game.id) {
            Some(known) => *known = game,
            None => self.games.push(game),
        }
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

    /// The games, oldest first.
    pub fn games(&self) -> &[FinishedGame] {
        &self.games
    }

    /// Each name's games and wins, ignoring letter case. Sorted by most wins, then fewest games.
    pub fn wins(&self) -> Vec<Wins> {
        let mut by_name = HashMap::<String, Wins>::new();
        for game in &self.games {
            // A name that appears in two seats counts as one game.
            let players = HashMap::<_, _>::from_iter(game.players.iter().map(|it| (it.key(), it)));
            let winner = game.players.get(game.winner).map(Name::key);
            for (key, name) in players {
                let (has_won, none) = (Some(&key) == winner.as_ref(), Tally::default());
                let fresh = || Wins { name: Name::default(), plain: none, practice: none };
                let wins = by_name.entry(key).or_insert_with(fresh);
                let tally = if game.is_practice { &mut wins.practice } else { &mut wins.plain };
                *tally = Tally { games: tally.games + 1, wins: tally.wins + u64::from(has_won) };
                wins.name.clone_from(name);
            }
        }
        let mut all = Vec::from_iter(by_name.into_values());
        all.sort_by_cached_key(|it| (Reverse(it.plain.wins), it.plain.games, it.name.key()));
        all
    }
}
