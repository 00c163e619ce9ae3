//! The save file. Resuming starts the session afresh, and plays its record through it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use strategy::{hotdice::Card, pig::HoldTable};
use text::check_format;

use super::{Mode, Rolls, Session};
use crate::record::{read_seed, written};
use crate::seat::Computer;
use crate::{GameRecord, Record, Seat};

const FORMAT: &str = "pushluck-save";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSession {
    format: String,
    version: u32,
    /// Before version 3, the rolls told of a score pad, and the record of a run.
    mode: Option<Mode>,
    rolls: StoredRolls,
    named: bool,
    seats: Vec<StoredSeat>,
    moves: Option<u64>,
    /// The game's actions before each correction that can still be taken back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    uncorrected: Vec<Vec<String>>,
    record: Record,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredRolls {
    Secret(String),
    Chosen(String),
    Real,
    Remote,
    /// In version 2, a score pad, with the dice of any computers.
    Pad(Option<Box<Self>>),
}

impl StoredRolls {
    fn read<E: Error>(&self) -> Result<Rolls, E> {
        match self {
            Self::Secret(seed) => read_seed(seed).map(Rolls::Secret),
            Self::Chosen(seed) => read_seed(seed).map(Rolls::Chosen),
            Self::Real | Self::Pad(None) => Ok(Rolls::Real),
            Self::Remote => Ok(Rolls::Remote),
            Self::Pad(Some(rolls)) => rolls.read(),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredSeat {
    Person,
    Level(String),
    /// The text of a policy file, so that the game goes on whatever becomes of that file.
    Table(String),
    /// The same of a card.
    Card(String),
    Bot,
}

impl Serialize for Session {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let seat = |seat: &Seat| match &seat.computer {
            None => StoredSeat::Person,
            Some(Computer::Pig(level)) => StoredSeat::Level(level.to_string()),
            Some(Computer::HotDice(level)) => StoredSeat::Level(level.to_string()),
            Some(Computer::HotDiceCard(card)) => StoredSeat::Card(card.to_toml()),
            Some(Computer::PigTable(table)) => StoredSeat::Table(table.to_csv()),
            Some(Computer::PigBot(_) | Computer::HotDiceBot(_) | Computer::Missing) => {
                StoredSeat::Bot
            }
        };
        let actions =
            |game: &GameRecord| game.actions().iter().copied().map(written::write).collect();
        let stored = StoredSession {
            format: FORMAT.into(),
            version: Self::VERSION,
            mode: Some(self.mode),
            rolls: match self.rolls {
                Rolls::Secret(seed) => StoredRolls::Secret(seed.to_string()),
                Rolls::Chosen(seed) => StoredRolls::Chosen(seed.to_string()),
                Rolls::Real => StoredRolls::Real,
                Rolls::Remote => StoredRolls::Remote,
            },
            named: self.named,
            seats: self.seats.iter().map(seat).collect(),
            moves: Some(self.moves),
            uncorrected: self.before_corrections.iter().map(actions).collect(),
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
        let rolls = stored.rolls.read()?;
        resume(stored, rolls).map_err(Error::custom)
    }
}

type Fault = Box<dyn std::error::Error>;

fn resume(stored: StoredSession, rolls: Rolls) -> Result<Session, Fault> {
    let Record { ladder, hinted, games, .. } = stored.record;
    let first = &games[0];
    if stored.seats.len() != first.players.len() {
        return Err("the seats are not the record's players".into());
    }
    let is_old_pad = matches!(stored.rolls, StoredRolls::Pad(_));
    let old_mode = if is_old_pad {
        Mode::ScorePad
    } else if ladder {
        Mode::Run
    } else {
        Mode::Match
    };
    let session = match stored.mode.unwrap_or(old_mode) {
        mode if ladder != (mode == Mode::Run) => return Err("the mode is not the record's".into()),
        Mode::Run => Session::ladder(Some(first.players[0].name.clone()), rolls)?,
        mode => {
            let seats =
                stored.seats.iter().enumerate().map(|(index, kind)| seat(kind, first, index));
            Session::new(mode, first.start().clone(), seats.collect::<Result<_, _>>()?, rolls)?
        }
    };
    let moves =
        stored.moves.unwrap_or_else(|| games.iter().map(|game| game.actions().len() as u64).sum());
    let mut session = Session { hinted, named: stored.named, moves, may_solve: false, ..session };
    let fresh = session.game.clone();
    for (number, game) in games.iter().enumerate() {
        if number > 0 {
            session.begin_match()?;
        }
        if session.game() != game.start() {
            return Err("a match is not the one that the ladder calls for".into());
        }
        game.actions().iter().try_for_each(|&action| session.redo(action).map(drop))?;
    }
    for actions in &stored.uncorrected {
        let mut game = fresh.clone();
        written::replay(&mut game, actions)?;
        if session.mode != Mode::ScorePad
            || !game.actions().iter().all(|it| it.is_written() || it.seat().is_some())
        {
            return Err("only a score pad's turns can have been corrected".into());
        }
        session.before_corrections.push(game);
    }
    Ok(session)
}

fn seat(kind: &StoredSeat, game: &GameRecord, index: usize) -> Result<Seat, Fault> {
    let (player, start) = (&game.players[index], game.start());
    let name = player.policy.clone().unwrap_or_else(|| player.name.clone());
    Ok(match kind {
        StoredSeat::Person => Seat::person(name),
        StoredSeat::Bot => Seat::computer(name, Computer::Missing),
        StoredSeat::Level(level) => Seat { name, ..start.kind().level(level)? },
        StoredSeat::Card(file) => {
            let rules = start.as_hotdice().ok_or(crate::Error::OtherGame)?.rules();
            Seat::hotdice_card(name, Card::from_toml(rules, file)?)
        }
        StoredSeat::Table(file) => {
            let rules = start.as_pig().ok_or(crate::Error::OtherGame)?.rules();
            Seat::pig_table(name, HoldTable::from_csv(rules, file)?)
        }
    })
}
