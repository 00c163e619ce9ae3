//! The Hall of Fame and the wins. Each comes as its stored text, or none if there is none yet.

use formats::Stored;
use hall_of_fame::{HallOfFame, WinBook};
use play::Session;
use serde::Serialize;
use text::Percent;

use crate::refusal::Result;

const HALL: &str = "the Hall of Fame";
const WINS: &str = "the record of wins";

/// A run in the Hall of Fame.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Rank {
    /// The id of the run's saved game.
    id: String,
    name: String,
    score: u64,
    streak: u32,
    date: String,
    marks: String,
}

/// One name's games of Hot Dice.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct WinCount {
    name: String,
    wins: u64,
    games: u64,
    share: String,
}

fn read<T: Stored + Default>(what: &str, text: Option<impl AsRef<[u8]>>) -> Result<T> {
    let read = text.map_or_else(|| Ok(T::default()), T::decode);
    Ok(read.map_err(|error| format!("{what} {error}"))?)
}

fn write(what: &str, book: &impl Stored) -> Result<String> {
    Ok(book.encode().map_err(|error| format!("{what} {error}"))?)
}

pub(crate) fn wins(text: Option<String>) -> Result<WinBook> {
    read(WINS, text)
}

/// The Hall of Fame with this session in it, if that is a run that is due a place.
pub(crate) fn hall_with(
    session: &Session,
    id: &str,
    hall: Option<String>,
    date: &str,
) -> Result<Option<String>> {
    let entry = session.entry(u64::from_str_radix(id, 16)?, date.parse()?);
    let Some(entry) = entry.filter(|_| !session.needs_name()) else { return Ok(None) };
    let mut hall: HallOfFame = read(HALL, hall)?;
    hall.enter(entry);
    write(HALL, &hall).map(Some)
}

/// The wins with this game if it is over, or without it if its end has been taken back.
pub(crate) fn wins_with(
    session: &Session,
    id: &str,
    book: Option<String>,
    date: &str,
) -> Result<Option<String>> {
    if session.table().as_hotdice().is_none() || !session.is_attended() {
        return Ok(None);
    }
    let (id, mut book) = (u64::from_str_radix(id, 16)?, wins(book)?);
    match session.finished_game(id, date.parse()?) {
        Some(game) => book.enter(game),
        None => book.withdraw(id),
    }
    write(WINS, &book).map(Some)
}

pub(crate) fn merge_hall(hall: Option<String>, file: &str) -> Result<String> {
    let mut hall: HallOfFame = read(HALL, hall)?;
    hall.merge(read("the file", Some(file))?);
    write(HALL, &hall)
}

pub(crate) fn merge_wins(book: Option<String>, file: &str) -> Result<String> {
    let mut book = wins(book)?;
    book.merge(read("the file", Some(file))?);
    write(WINS, &book)
}

pub(crate) fn ranks(hall: Option<String>) -> Result<Vec<Rank>> {
    let hall: HallOfFame = read(HALL, hall)?;
    let ranks = hall.entries().iter().map(|entry| Rank {
        id: format!("{:016x}", entry.id),
        name: entry.name.to_string(),
        score: entry.score(),
        streak: entry.run.streak(),
        date: entry.date.to_string(),
        marks: entry.marks().into(),
    });
    Ok(ranks.collect())
}

pub(crate) fn win_counts(book: Option<String>) -> Result<Vec<WinCount>> {
    let counts = wins(book)?.wins().into_iter().map(|player| WinCount {
        name: player.name.to_string(),
        wins: player.wins,
        games: player.games,
        share: format!("{:.0}", Percent(player.wins as f64 / player.games as f64)),
    });
    Ok(counts.collect())
}
