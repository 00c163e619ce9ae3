//! Keeping the history, the Hall of Fame and the wins in step with the games.

use std::fmt;

use hall_of_fame::{Date, HallOfFame, Name, WinBook};
use jiff::civil::DateTime;
use play::{GameKind, Session, Summary};
use text::Grouped;

use crate::{Best, GameId, History, Notebook, PastGame, Stored};

/// A file that has an entry for each of many games.
pub trait Book: Stored + Default + Clone + PartialEq {
    /// Its name in the data folder, and in the browser's storage.
    const FILE: &'static str;
    /// Its name in a sentence.
    const TITLE: &'static str;
}

impl Book for HallOfFame {
    const FILE: &'static str = "hall-of-fame.json";
    const TITLE: &'static str = "the Hall of Fame";
}

impl Book for WinBook {
    const FILE: &'static str = "hotdice-wins.json";
    const TITLE: &'static str = "the record of wins";
}

impl Book for History {
    const FILE: &'static str = "history.json";
    const TITLE: &'static str = "the history";
}

/// Where a run stands in the Hall of Fame. It reads `Place 3 of 12 in the Hall of Fame`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Its rank, from 1.
    pub rank: usize,
    /// The table with the run in it.
    pub hall: HallOfFame,
}

impl fmt::Display for Placing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rank, runs] = [self.rank, self.hall.entries().len()].map(Grouped);
        write!(f, "Place {rank} of {runs} in the Hall of Fame")
    }
}

/// A place that keeps the books. Each method opens only the books that it needs, so that a damaged
/// one holds up nothing else.
pub trait Books {
    /// Why a book could not be read or written.
    type Error: From<play::Error>;

    /// A book, which is empty until its file exists.
    fn read<B: Book>(&self) -> Result<B, Self::Error>;

    /// Edits a book, with nobody else writing to it in between.
    fn change<B: Book>(&self, edit: impl FnOnce(&mut B)) -> Result<(), Self::Error>;

    /// Makes the books agree with a session: enters it if it is over, and otherwise takes it out.
    /// A game that is already in the history keeps its time. The history is written last, so a game
    /// that is there is in the other books too.
    fn settle(&self, id: GameId, session: &Session, now: DateTime) -> Result<(), Self::Error> {
        if !session.is_over() {
            return self.withdraw(id, session.game().kind());
        }
        let time = self.read::<History>().ok().and_then(|it| it.time_of(id)).unwrap_or(now);
        if let Some(entry) = session.entry(id.0, time.date()) {
            self.change(|hall: &mut HallOfFame| _ = hall.enter(entry))?;
        }
        if let Some(game) =
            session.finished_game(id.0, time.date()).filter(|_| session.is_attended())
        {
            self.change(|wins: &mut WinBook| wins.enter(game))?;
        }
        let game =
            PastGame { id, time, summary: session.summary(), can_reopen: session.has_undo() };
        self.change(|History { games }| match games.iter_mut().find(|known| known.id == id) {
            Some(known) => *known = game,
            None => games.insert(games.partition_point(|known| known.time <= time), game),
        })
    }

    /// Takes a game out of the books.
    fn withdraw(&self, id: GameId, kind: GameKind) -> Result<(), Self::Error> {
        self.change(|History { games }| games.retain(|game| game.id != id))?;
        match kind {
            GameKind::Pig => self.change(|hall: &mut HallOfFame| hall.withdraw(id.0)),
            GameKind::HotDice => self.change(|wins: &mut WinBook| wins.withdraw(id.0)),
        }
    }

    /// The same for a game that is deleted, which the coach forgets too.
    fn erase(&self, id: GameId, kind: GameKind) -> Result<(), Self::Error> {
        self.withdraw(id, kind)?;
        // What a damaged file holds of a game that is not in the history is never shown.
        _ = self.change(|notebook: &mut Notebook| notebook.forget(id));
        Ok(())
    }

    /// Renames a seat in a game of which only the result is kept.
    fn rename_result(&self, game: &PastGame, seat: usize, name: Name) -> Result<(), Self::Error> {
        let (id, mut others) = (game.id.0, game.summary.players.iter().enumerate());
        if others.any(|(other, taken)| other != seat && taken.key() == name.key()) {
            return Err(play::Error::SameName(name).into());
        }
        match game.summary.game {
            GameKind::Pig => self.change(|hall: &mut HallOfFame| {
                if let Some(mut entry) = hall.entries().iter().find(|it| it.id == id).cloned() {
                    entry.name = name;
                    hall.enter(entry);
                }
            }),
            GameKind::HotDice => self.change(|wins: &mut WinBook| {
                let found = wins.games().iter().find(|it| it.id == id && seat < it.players.len());
                if let Some(mut game) = found.cloned() {
                    game.players[seat] = name;
                    wins.enter(game);
                }
            }),
        }
    }

    /// Every finished game, newest first. That includes results whose moves are not kept, from
    /// whichever of the other books can be read.
    fn past_games(&self) -> Result<Vec<PastGame>, Self::Error> {
        let (history, hall, wins) = (
            self.read::<History>()?,
            self.read::<HallOfFame>().unwrap_or_default(),
            self.read::<WinBook>().unwrap_or_default(),
        );
        let result = |id, date: Date, game: GameKind, title: &str, rules, players, winner| {
            let summary = Summary {
                game,
                title: title.into(),
                rules,
                players,
                scores: Vec::new(),
                winner,
                alone: None,
            };
            PastGame { id: GameId(id), time: date.into(), summary, can_reopen: false }
        };
        let runs = hall.entries().iter().map(|it| {
            let streak = format!("streak {}, result only", it.run.streak());
            result(it.id, it.date, GameKind::Pig, "Pig run", streak, vec![it.name.clone()], None)
        });
        let matches = wins.games().iter().map(|it| {
            result(
                it.id,
                it.date,
                GameKind::HotDice,
                "Hot Dice",
                "result only".into(),
                it.players.clone(),
                Some(it.winner),
            )
        });
        let known = history.ids();
        let results = runs.chain(matches).filter(|game| !known.contains(&game.id));
        let mut games = Vec::from_iter(results.chain(history.games));
        games.sort_by_key(|game| game.time);
        games.reverse();
        Ok(games)
    }

    /// A finished run's place in the Hall of Fame, if it has one.
    fn placing(&self, id: GameId, session: &Session) -> Result<Option<Placing>, Self::Error> {
        if session.entry(id.0, Date::default()).is_none() {
            return Ok(None);
        }
        let hall: HallOfFame = self.read()?;
        let index = hall.entries().iter().position(|entry| entry.id == id.0);
        Ok(index.map(|index| Placing { rank: index + 1, hall }))
    }

    /// After a game of Hot Dice, the wins of the people who played it, as a sentence. After
    /// a game alone, the player's best result, or for a daily game the line to share.
    fn wins_at(&self, session: &Session) -> Result<Option<String>, Self::Error> {
        if let Some(daily) = coach::DailyResult::of(session)? {
            return Ok(Some(daily.to_string()));
        }
        if let Summary { alone: Some(solo), game, players, .. } = session.summary() {
            let mut bests = Best::among(&self.read::<History>()?.games).into_iter();
            return Ok(bests.find(|it| it.is_for(&players[0], game, &solo)).map(
                |Best { best, games, .. }| {
                    let uncounted = if solo.is_practice { " This one was practice." } else { "" };
                    format!(
                        "Best under these rules: {best}, of {}.{uncounted}",
                        text::count(games, "game", "games")
                    )
                },
            ));
        }
        let is_due = session.is_over() && session.game().kind() == GameKind::HotDice;
        Ok(if is_due { session.wins_in(&self.read()?) } else { None })
    }
}
