//! The list of finished games. Each game itself stays in its save.

use std::collections::HashSet;
use std::num::ParseIntError;
use std::{fmt, str::FromStr};

use hall_of_fame::Name;
use jiff::civil::DateTime;
use play::{GameKind, Solo, Summary};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::Stored;

const FORMAT: &str = "pushluck-history";

/// The number that names a game in its save and in every book. It is written in hexadecimal, since
/// JavaScript rounds large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct GameId(pub u64);

impl GameId {
    /// Whether this is how the id starts, in any letter case.
    pub fn starts_with(self, typed: &str) -> bool {
        !typed.trim().is_empty() && self.to_string().starts_with(&typed.trim().to_ascii_lowercase())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:016x}", self.0))
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// A finished game or run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PastGame {
    /// Its id.
    pub id: GameId,
    /// The local time at which it ended.
    pub time: DateTime,
    /// Who played what, and how it came out.
    pub summary: Summary,
    /// Whether its entries can be corrected, as those of a score pad or of real dice can.
    pub can_reopen: bool,
}

impl PastGame {
    /// Whether its moves are kept. Of a game that ended in version 0.1, only the result is.
    pub fn has_moves(&self) -> bool {
        !self.summary.scores.is_empty()
    }

    /// When it ended, as in `2026-12-25 14:30`, or only the day if that is all that is known.
    pub fn when(&self) -> String {
        let (day, time) = (self.time.date(), self.time.time());
        if self.has_moves() {
            format!("{day} {:02}:{:02}", time.hour(), time.minute())
        } else {
            day.to_string()
        }
    }
}

/// One name's best result alone, under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Best {
    /// Whose it is.
    pub name: Name,
    /// Which game it is.
    pub game: GameKind,
    /// The rules in a few words.
    pub rules: String,
    /// The result.
    pub best: Solo,
    /// How many games it is the best of.
    pub games: usize,
}

impl Best {
    /// The best of these games for each name and set of rules. Practice does not count.
    pub fn among(games: &[PastGame]) -> Vec<Self> {
        let mut bests: Vec<Self> = Vec::new();
        for Summary { game, rules, players, alone, .. } in games.iter().map(|it| &it.summary) {
            let (Some(name), Some(solo @ Solo { is_practice: false, .. })) =
                (players.first(), alone)
            else {
                continue;
            };
            match bests.iter_mut().find(|known| known.is_for(name, *game, solo)) {
                Some(known) => {
                    known.games += 1;
                    if solo.beats(&known.best) {
                        known.best = solo.clone();
                    }
                }
                None => bests.push(Self {
                    name: name.clone(),
                    game: *game,
                    rules: rules.clone(),
                    best: solo.clone(),
                    games: 1,
                }),
            }
        }
        bests
    }

    pub(crate) fn is_for(&self, name: &Name, game: GameKind, solo: &Solo) -> bool {
        (self.game, &self.best.rules) == (game, &solo.rules) && self.name.key() == name.key()
    }
}

/// The finished games whose moves are kept, oldest first. Listing them reads no save.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredHistory", into = "StoredHistory")]
pub struct History {
    pub(crate) games: Vec<PastGame>,
}

impl History {
    /// The ids of its games.
    pub fn ids(&self) -> HashSet<GameId> {
        self.games.iter().map(|game| game.id).collect()
    }

    /// Adds every game of another history that is not yet here.
    pub fn merge(&mut self, other: Self) {
        let known = self.ids();
        self.games.extend(other.games.into_iter().filter(|game| !known.contains(&game.id)));
        self.games.sort_by_key(|game| game.time);
    }

    /// When the game with this id ended, if it is here.
    pub fn time_of(&self, id: GameId) -> Option<DateTime> {
        self.games.iter().find(|game| game.id == id).map(|game| game.time)
    }
}

impl Stored for History {
    const VERSION: u32 = 1;
    const MOST_BYTES: usize = 256 << 20;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredHistory {
    format: String,
    version: u32,
    games: Vec<PastGame>,
}

impl From<History> for StoredHistory {
    fn from(History { games }: History) -> Self {
        Self { format: FORMAT.into(), version: History::VERSION, games }
    }
}

impl TryFrom<StoredHistory> for History {
    type Error = String;

    fn try_from(StoredHistory { format, version, games }: StoredHistory) -> Result<Self, String> {
        text::check_format(&format, version, FORMAT, Self::VERSION).map(|()| Self { games })
    }
}
