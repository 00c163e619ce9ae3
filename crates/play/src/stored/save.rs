use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use text::check_format;

use super::record::read_seed;
use crate::game::{Aim, Computer};
use crate::{Action, GameRecord, Record, Rolls, Seat, Session, Table, Tables};

const FORMAT: &str = "pushluck-save";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSession {
    format: String,
    version: u32,
    rolls: StoredRolls,
    named: bool,
    seats: Vec<StoredSeat>,
    record: Record,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredRolls {
    Secret(String),
    Chosen(String),
    Real,
    /// A score pad, with the dice of its computers.
    Pad(Option<PadSeed>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PadSeed {
    Secret(String),
    Chosen(String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum StoredSeat {
    Person,
    Level(String),
    /// The text of a policy file, so that the game goes on whatever becomes of that file.
    Table(String),
    Bot,
}

impl Serialize for Session {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let computers = self.seats.iter().map(|seat| seat.computer.as_ref());
        let seats = computers.map(|seat| seat.map_or(StoredSeat::Person, |seat| seat.stored()));
        let stored = StoredSession {
            format: FORMAT.into(),
            version: self.game().format_version().max(1 + u32::from(self.is_score_pad())),
            rolls: match (self.rolls, self.is_score_pad()) {
                (Rolls::Secret(seed), false) => StoredRolls::Secret(seed.to_string()),
                (Rolls::Chosen(seed), false) => StoredRolls::Chosen(seed.to_string()),
                (Rolls::Real, false) => StoredRolls::Real,
                (Rolls::Secret(seed), true) => {
                    StoredRolls::Pad(Some(PadSeed::Secret(seed.to_string())))
                }
                (Rolls::Chosen(seed), true) => {
                    StoredRolls::Pad(Some(PadSeed::Chosen(seed.to_string())))
                }
                (Rolls::Real, true) => StoredRolls::Pad(None),
            },
            named: self.named,
            seats: seats.collect(),
            record: self.record(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Session {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredSession::deserialize(deserializer)?;
        check_format(&stored.format, stored.version, FORMAT, Self::VERSION)
            .map_err(Error::custom)?;
        let rolls = match &stored.rolls {
            StoredRolls::Secret(seed) | StoredRolls::Pad(Some(PadSeed::Secret(seed))) => {
                Rolls::Secret(read_seed(seed)?)
            }
            StoredRolls::Chosen(seed) | StoredRolls::Pad(Some(PadSeed::Chosen(seed))) => {
                Rolls::Chosen(read_seed(seed)?)
            }
            StoredRolls::Real | StoredRolls::Pad(None) => Rolls::Real,
        };
        resume(stored, rolls).map_err(Error::custom)
    }
}

type Fault = Box<dyn std::error::Error>;

/// Starts the session afresh, and plays its record through it.
fn resume(stored: StoredSession, rolls: Rolls) -> Result<Session, Fault> {
    let Record { ladder, hinted, games, .. } = stored.record;
    let first = &games[0];
    if stored.seats.len() != first.players.len() {
        return Err("the seats are not the record's players".into());
    }
    let mut session = if ladder {
        Session::ladder(stored.named.then(|| first.players[0].name.clone()), rolls)?
    } else {
        let seats = stored.seats.iter().enumerate().map(|(index, kind)| seat(kind, first, index));
        Session::new(first.start().clone(), seats.collect::<Result<_, _>>()?, rolls)?
    };
    if let StoredRolls::Pad(_) = stored.rolls {
        session = session.into_score_pad()?;
    }
    session.hinted = hinted;
    for (number, game) in games.iter().enumerate() {
        if number > 0 {
            session.begin_match()?;
        }
        if session.table() != game.start() {
            return Err("a match is not the one that the ladder calls for".into());
        }
        game.actions().iter().try_for_each(|&action| session.redo(action))?;
    }
    Ok(session)
}

fn seat(kind: &StoredSeat, game: &GameRecord, index: usize) -> Result<Seat, Fault> {
    let (player, rules) = (&game.players[index], game.start().game());
    let name = player.policy.clone().unwrap_or_else(|| player.name.clone());
    Ok(match kind {
        StoredSeat::Person => Seat::person(name),
        StoredSeat::Bot => Seat::computer(name, MissingBot),
        StoredSeat::Level(level) => Seat { name, ..rules.level(level)? },
        StoredSeat::Table(file) => Seat { name, ..rules.policy_file(file)? },
    })
}

/// Stands in for a bot, which no save can hold, until its program seats it again.
struct MissingBot;

impl Computer for MissingBot {
    fn check(&self, _: &Table) -> Result<(), crate::Error> {
        Ok(())
    }

    fn action(&self, table: &Table, _: &Tables, _: Aim) -> Result<Option<Action>, crate::Error> {
        if table.has_choice() { Err(crate::Error::MissingBot(table.current())) } else { Ok(None) }
    }
}
