use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use text::check_format;

use super::written;
use crate::{Game, GameRecord, Participant, Record};

const FORMAT: &str = "pushluck-record";
const MOST_GAMES: usize = 10_000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRecord {
    format: String,
    version: u32,
    ladder: bool,
    hinted: bool,
    /// Text, since JavaScript rounds large numbers.
    seed: Option<String>,
    #[serde(deserialize_with = "read_games")]
    games: Vec<StoredGame>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame {
    players: Vec<Participant>,
    start: Game,
    actions: Vec<String>,
}

/// Stops at the limits as it reads, since each game of Hot Dice has its rules to check.
fn read_games<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<StoredGame>, D::Error> {
    struct Games;

    impl<'de> Visitor<'de> for Games {
        type Value = Vec<StoredGame>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of games")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut games = Vec::new();
            while let Some(game) = list.next_element::<StoredGame>()? {
                if games.len() >= if game.start.as_pig().is_some() { MOST_GAMES } else { 1 } {
                    return Err(Error::custom("a record has one game, or a run's 10,000 at most"));
                }
                games.push(game);
            }
            Ok(games)
        }
    }

    deserializer.deserialize_seq(Games)
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let games = self.games.iter().map(|game| StoredGame {
            players: game.players.clone(),
            start: game.start().clone(),
            actions: game.actions().iter().copied().map(written::write).collect(),
        });
        let stored = StoredRecord {
            format: FORMAT.into(),
            version: Self::VERSION,
            ladder: self.ladder,
            hinted: self.hinted,
            seed: self.seed.map(|seed| seed.to_string()),
            games: games.collect(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredRecord::deserialize(deserializer)?;
        check_format(&stored.format, stored.version, FORMAT, Self::VERSION)
            .map_err(Error::custom)?;
        if stored.games.is_empty() || stored.games.len() > 1 && !stored.ladder {
            return Err(Error::custom("a record has one game, unless it is of a run"));
        }
        let games = (1..).zip(stored.games).map(|(number, game)| {
            replay(game).map_err(|reason| Error::custom(format!("game {number}: {reason}")))
        });
        Ok(Self {
            ladder: stored.ladder,
            hinted: stored.hinted,
            seed: stored.seed.as_deref().map(read_seed).transpose()?,
            games: games.collect::<Result<_, _>>()?,
        })
    }
}

pub(crate) fn read_seed<E: Error>(text: &str) -> Result<u64, E> {
    text.parse().map_err(|_| E::custom("the seed is not a whole number"))
}

fn replay(stored: StoredGame) -> Result<GameRecord, String> {
    let mut game = GameRecord::new(stored.players, stored.start).map_err(|e| e.to_string())?;
    written::replay(&mut game, &stored.actions).map(|()| game)
}
