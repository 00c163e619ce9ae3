//! The file formats of the Hall of Fame and the wins. Reading a file validates it.

use std::{borrow::Cow, cmp::Reverse, collections::HashSet};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::run::MOST_MARGINS;
use crate::{Date, Entry, FinishedGame, HallOfFame, Name, Run, WinBook};

const FORMAT: &str = "pushluck-hall-of-fame";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredHall<'a> {
    format: String,
    version: u32,
    entries: Vec<StoredEntry<'a>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredEntry<'a> {
    /// Hexadecimal, since JavaScript rounds large numbers.
    id: String,
    name: Cow<'a, Name>,
    streak: u32,
    margins: u32,
    date: Date,
    hinted: bool,
    seeded: bool,
}

impl Serialize for HallOfFame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entries = self.entries.iter().map(|entry| StoredEntry {
            id: format!("{:016x}", entry.id),
            name: Cow::Borrowed(&entry.name),
            streak: entry.run.streak,
            margins: entry.run.margins,
            date: entry.date,
            hinted: entry.hinted,
            seeded: entry.seeded,
        });
        StoredHall { format: FORMAT.into(), version: Self::VERSION, entries: entries.collect() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for HallOfFame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredHall::deserialize(deserializer)?;
        text::check_format(&stored.format, stored.version, FORMAT, Self::VERSION)
            .map_err(Error::custom)?;
        let mut ids = HashSet::with_capacity(stored.entries.len());
        let mut entries = Vec::with_capacity(stored.entries.len());
        for (number, entry) in (1..).zip(stored.entries) {
            let fault = |reason: &str| Error::custom(format!("entry {number}: {reason}"));
            let StoredEntry { streak, margins, date, hinted, seeded, .. } = entry;
            let id = new_id(&entry.id, &mut ids).map_err(fault)?;
            if streak == 0 || margins > MOST_MARGINS {
                return Err(fault("its streak or margins are out of range"));
            }
            let run = Run { streak, margins, over: true };
            entries.push(Entry { id, name: entry.name.into_owned(), run, date, hinted, seeded });
        }
        entries.sort_by_key(|entry| Reverse(entry.score()));
        Ok(Self { entries })
    }
}

const WINS_FORMAT: &str = "pushluck-wins";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredBook<'a> {
    format: String,
    version: u32,
    games: Vec<StoredGame<'a>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame<'a> {
    id: String,
    date: Date,
    players: Cow<'a, [Name]>,
    winner: usize,
    #[serde(default)]
    practice: bool,
}

impl Serialize for WinBook {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let games = self.games.iter().map(|game| StoredGame {
            id: format!("{:016x}", game.id),
            date: game.date,
            players: Cow::Borrowed(&game.players),
            winner: game.winner,
            practice: game.is_practice,
        });
        StoredBook { format: WINS_FORMAT.into(), version: Self::VERSION, games: games.collect() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for WinBook {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredBook::deserialize(deserializer)?;
        text::check_format(&stored.format, stored.version, WINS_FORMAT, Self::VERSION)
            .map_err(Error::custom)?;
        let mut ids = HashSet::with_capacity(stored.games.len());
        let games = (1..).zip(stored.games).map(|(number, game)| {
            let fault = |reason: &str| Error::custom(format!("game {number}: {reason}"));
            let id = new_id(&game.id, &mut ids).map_err(fault)?;
            FinishedGame::new(id, game.date, game.players.into_owned(), game.winner)
                .map(|entered| FinishedGame { is_practice: game.practice, ..entered })
                .ok_or_else(|| fault("its winner is not one of its players"))
        });
        Ok(Self { games: games.collect::<Result<_, D::Error>>()? })
    }
}

fn new_id(text: &str, known: &mut HashSet<u64>) -> Result<u64, &'static str> {
    let id = u64::from_str_radix(text, 16).ok().filter(|&id| known.insert(id));
    id.ok_or("its id is not hexadecimal, or not its own")
}
