//! The history, the Hall of Fame and the wins. The page passes their stored texts in, and stores
//! those that come back changed.

use std::cell::RefCell;
use std::collections::BTreeMap;

use formats::{Best, Book, Books, Coach, GameId, History, Notebook};
use hall_of_fame::{HallOfFame, WinBook};
use play::{GameKind, Session, Summary};
use serde::Serialize;
use text::Percent;

use crate::games::{read_save, write_save};
use crate::refusal::{Refusal, Result};

/// Texts by the name of their file. `None` is a file that is not there.
pub(crate) type Files = BTreeMap<String, Option<String>>;

/// The books in some files, and what has been written to them.
pub(crate) struct StoredBooks {
    given: Files,
    written: RefCell<Files>,
}

impl StoredBooks {
    pub(crate) fn of(given: Files) -> Self {
        Self { given, written: RefCell::default() }
    }

    /// The files that `work` changes.
    pub(crate) fn changed_by(self, work: impl FnOnce(&Self) -> Result<()>) -> Result<Files> {
        work(&self).map(|()| self.written.into_inner())
    }
}

fn fault<B: Book>(error: formats::Error) -> Refusal {
    format!("{} {error}", B::TITLE).into()
}

impl Books for StoredBooks {
    type Error = Refusal;

    fn read<B: Book>(&self) -> Result<B> {
        let written = self.written.borrow();
        let text = written.get(B::FILE).or(self.given.get(B::FILE)).and_then(Option::as_deref);
        text.map_or_else(|| Ok(B::default()), B::decode).map_err(fault::<B>)
    }

    fn change<B: Book>(&self, edit: impl FnOnce(&mut B)) -> Result<()> {
        let before: B = self.read()?;
        let mut book = before.clone();
        edit(&mut book);
        if book != before {
            self.written
                .borrow_mut()
                .insert(B::FILE.into(), Some(book.encode().map_err(fault::<B>)?));
        }
        Ok(())
    }
}

impl Coach for StoredBooks {
    fn save(&self, id: GameId, _: GameKind) -> Option<Session> {
        read_save(self.given.get(&format!("saves/{id}"))?.as_ref()?).ok()
    }
}

/// A run in the Hall of Fame.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Rank {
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
    /// Their practice games, as in `1 of 2`, if they have any.
    practice: Option<String>,
}

/// The latest finished games, newest first, and the number of them all.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PastGames {
    games: Vec<PastGame>,
    all: usize,
    /// Each name's best results alone: the name, the rules and the result.
    bests: Vec<[String; 3]>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PastGame {
    id: String,
    when: String,
    summary: Summary,
    has_moves: bool,
    can_reopen: bool,
}

pub(crate) fn past_games(books: &StoredBooks, most: usize) -> Result<PastGames> {
    let all = books.past_games()?;
    let games = all.iter().take(most).map(|it| PastGame {
        id: it.id.to_string(),
        when: it.when(),
        summary: it.summary.clone(),
        has_moves: it.has_moves(),
        can_reopen: it.can_reopen,
    });
    let best = |it: Best| {
        [it.name.to_string(), format!("{} {}", it.game.title(), it.rules), it.best.to_string()]
    };
    Ok(PastGames {
        games: games.collect(),
        all: all.len(),
        bests: Best::among(&all).into_iter().map(best).collect(),
    })
}

/// Renames a seat in a finished game, and gives its new save if it has one.
pub(crate) fn rename(
    books: &StoredBooks,
    id: GameId,
    save: Option<Session>,
    seat: usize,
    name: &str,
) -> Result<Option<String>> {
    let game = books
        .past_games()?
        .into_iter()
        .find(|game| game.id == id)
        .ok_or("that game is no longer in the history")?;
    let Some(mut session) = save else {
        return books.rename_result(&game, seat, name.parse()?).map(|()| None);
    };
    session.rename(seat, name.parse()?)?;
    books.settle(id, &session, game.time)?;
    write_save(&session).map(Some)
}

/// A finished game's place in the Hall of Fame, or its players' wins.
pub(crate) fn result(books: &StoredBooks, id: GameId, session: &Session) -> Result<Option<String>> {
    Ok(books.placing(id, session)?.map(text::sentence).or(books.wins_at(session)?))
}

/// Adds the entries of another copy of the book with this name.
pub(crate) fn merge(books: &StoredBooks, name: &str, file: &str) -> Result<()> {
    fn add<B: Book>(books: &StoredBooks, file: &str, merge: fn(&mut B, B)) -> Result<()> {
        let other = B::decode(file).map_err(|error| format!("the file {error}"))?;
        books.change(|book| merge(book, other))
    }
    match name {
        HallOfFame::FILE => add(books, file, HallOfFame::merge),
        WinBook::FILE => add(books, file, WinBook::merge),
        Notebook::FILE => add(books, file, Notebook::merge),
        _ => add(books, file, History::merge),
    }
}

pub(crate) fn ranks(books: &StoredBooks) -> Result<Vec<Rank>> {
    let hall: HallOfFame = books.read()?;
    let ranks = hall.entries().iter().map(|entry| Rank {
        name: entry.name.to_string(),
        score: entry.score(),
        streak: entry.run.streak(),
        date: entry.date.to_string(),
        marks: entry.marks().into(),
    });
    Ok(ranks.collect())
}

pub(crate) fn win_counts(books: &StoredBooks) -> Result<Vec<WinCount>> {
    let counts = books.read::<WinBook>()?.wins().into_iter().map(|player| WinCount {
        name: player.name.to_string(),
        wins: player.plain.wins,
        games: player.plain.games,
        share: match player.plain.games {
            0 => "-".into(),
            games => format!("{:.0}", Percent(player.plain.wins as f64 / games as f64)),
        },
        practice: (player.practice.games > 0).then(|| player.practice.to_string()),
    });
    Ok(counts.collect())
}
