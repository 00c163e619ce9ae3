//! The coach's work on the stored games, wherever they are kept.

use std::collections::HashMap;

use coach::{Digest, Progress, Question};
use hall_of_fame::{Date, Name};
use play::{Game, GameKind, Record, Rules, Session, TableCache};
use strategy::{Options, Size};

use crate::notebook::Reviewed;
use crate::{Books, GameId, History, Notebook, PastGame, Source};

const QUESTIONS: usize = 10;
/// The rest of a drill is fresh.
const MOST_OWN: usize = 6;
/// Reviews are stored this many at a time, so that little is lost if the work is stopped.
const BATCH: usize = 25;

/// A question of a drill, and the player's own mistake that it repeats, if it does.
pub type Drill = Vec<(Question, Option<Source>)>;

/// Each person's part in each reviewed game, oldest first, with their name.
fn parts<'a>(
    history: &'a History,
    notebook: &'a Notebook,
) -> impl Iterator<Item = (GameId, &'a Name, &'a Digest)> {
    let by_game =
        HashMap::<_, _>::from_iter(notebook.reviews.iter().map(|it| ((it.id, it.time), it)));
    history.games.iter().flat_map(move |game| {
        let review = by_game.get(&(game.id, game.time)).copied().filter(|it| it.is_of(game));
        review
            .into_iter()
            .flat_map(|it| &it.digests)
            .filter_map(|it| Some((game.id, game.summary.players.get(it.seat)?, it)))
    })
}

/// The question that a recorded game put before this action.
pub fn question_at(
    record: &Record,
    (number, action): (usize, usize),
    tables: &TableCache,
    options: &Options,
) -> Result<Question, play::Error> {
    let played = record.games().get(number).ok_or(play::NotNow::NoChoice)?;
    let (mut game, tables) = (played.start().clone(), tables.of(record.rules()));
    played.actions().iter().take(action).try_for_each(|&action| game.apply(action))?;
    tables.solve_within(Size::BRIEF, options)?;
    Question::new(game, &tables)
}

fn hash(text: &str) -> u64 {
    twox_hash::XxHash64::oneshot(0, text.as_bytes())
}

/// A place that keeps the saves as well as the books.
pub trait Coach: Books {
    /// A finished game's save, if it can be read.
    fn save(&self, id: GameId, game: GameKind) -> Option<Session>;

    /// The id of one name's daily game, so that each has one game a day. Its lower half is the
    /// date's, which finds the game again after its player is renamed.
    fn daily_id(&self, date: Date, name: &Name) -> GameId {
        let (day, History { games }) =
            (hash(&date.to_string()) as u32, self.read().unwrap_or_default());
        let is_own =
            |game: &&PastGame| game.summary.players.iter().any(|it| it.key() == name.key());
        let todays = Vec::from_iter(games.iter().filter(|game| game.id.0 as u32 == day));
        let mut id = GameId(hash(&format!("{date} {}", name.key())) << 32 | u64::from(day));
        while todays.iter().any(|game| game.id == id) {
            id.0 = id.0.wrapping_add(1 << 32);
        }
        todays.into_iter().find(is_own).map_or(id, |game| game.id)
    }

    /// The finished games that have yet to be reviewed.
    fn unreviewed(&self) -> Result<Vec<PastGame>, Self::Error> {
        let (History { mut games }, notebook) = (self.read()?, self.read::<Notebook>()?);
        let known =
            HashMap::<_, _>::from_iter(notebook.reviews.iter().map(|it| ((it.id, it.time), it)));
        games.retain(|game| !known.get(&(game.id, game.time)).is_some_and(|it| it.is_of(game)));
        Ok(games)
    }

    /// Reviews those of them whose saves can be read.
    fn catch_up(&self, tables: &TableCache, options: &Options) -> Result<(), Self::Error> {
        let (games, mut done) = (self.unreviewed()?, 0.0);
        for batch in games.chunks(BATCH) {
            let mut reviews = Vec::new();
            for PastGame { id, time, summary, .. } in batch {
                done += 1.0 / games.len() as f64;
                options.report(done.min(1.0)).map_err(play::Error::from)?;
                let Some(session) = self.save(*id, summary.game) else { continue };
                let digests = coach::digest(
                    &session,
                    &tables.of(session.game().rules()),
                    &options.without_progress(),
                );
                options.check_cancelled().map_err(play::Error::from)?;
                // A game that cannot be reviewed must not hold up the others.
                reviews.push(Reviewed {
                    id: *id,
                    time: *time,
                    scores: summary.scores.clone(),
                    digests: digests.unwrap_or_default(),
                });
            }
            self.change(|notebook: &mut Notebook| {
                for review in reviews {
                    if notebook.reviews.iter().any(|it| it.id == review.id && *it != review) {
                        notebook.forget(review.id);
                    }
                    notebook.reviews.retain(|it| it.id != review.id);
                    notebook.reviews.push(review);
                }
            })?;
        }
        Ok(())
    }

    /// The people in the reviewed games, with whoever played last first.
    fn players(&self) -> Result<Vec<Name>, Self::Error> {
        let (history, notebook, mut names) = (self.read()?, self.read()?, Vec::<Name>::new());
        let mut all = Vec::from_iter(parts(&history, &notebook));
        all.dedup_by(|later, first| later.0 == first.0 && later.1 == first.1);
        for (_, name, _) in all.chunk_by(|a, b| a.0 == b.0).rev().flatten() {
            if names.iter().all(|known| known.key() != name.key()) {
                names.push((*name).clone());
            }
        }
        Ok(names)
    }

    /// A player's progress in one game or in both, as far as their games are reviewed.
    fn progress(&self, name: &Name, game: Option<GameKind>) -> Result<Progress, Self::Error> {
        let (history, notebook, key) = (self.read()?, self.read()?, name.key());
        let own = Vec::from_iter(
            parts(&history, &notebook)
                .filter(|it| it.1.key() == key && game.is_none_or(|game| game == it.2.game)),
        );
        Ok(Progress::of(
            own.last().map_or(name, |it| it.1).clone(),
            &Vec::from_iter(own.iter().map(|it| it.2)),
        ))
    }

    /// The player's own mistakes for today's drill. Those that are coming back go first, and then the costliest.
    fn due(&self, name: &Name, game: GameKind, today: Date) -> Result<Vec<Source>, Self::Error> {
        let (history, notebook, key) = (self.read()?, self.read::<Notebook>()?, name.key());
        let own = parts(&history, &notebook).filter(|it| it.1.key() == key && it.2.game == game);
        let slips = own.flat_map(|(id, _, digest)| {
            digest
                .slips
                .iter()
                .map(move |it| (Source { id, number: digest.number, action: it.action }, it.cost))
        });
        let mut due = Vec::from_iter(
            slips
                .filter(|it| notebook.is_due(it.0, today))
                .map(|it| (notebook.has_drilled(it.0), it)),
        );
        due.sort_by(|a, b| b.0.cmp(&a.0).then(b.1.1.total_cmp(&a.1.1)));
        Ok(due.into_iter().take(MOST_OWN).map(|it| it.1.0).collect())
    }

    /// Ten questions: the player's own mistakes that are due, and fresh ones under these rules on their weakest theme.
    fn drill(
        &self,
        (name, today): (&Name, Date),
        (rules, seed): (Rules, u64),
        tables: &TableCache,
        options: &Options,
    ) -> Result<Drill, Self::Error> {
        let game = Game::new(rules.clone(), &[0, 0])?.kind();
        let again = |source: Source| {
            let record = self.save(source.id, game)?.record();
            Some((
                question_at(&record, (source.number, source.action), tables, options).ok()?,
                Some(source),
            ))
        };
        let own = Vec::from_iter(self.due(name, game, today)?.into_iter().filter_map(again));
        let weakest = self.progress(name, Some(game))?.main_themes().next().map(|it| it.theme);
        let fresh = coach::fresh_questions(
            &tables.of(rules),
            weakest,
            QUESTIONS - own.len(),
            seed,
            options,
        )?;
        if own.is_empty() && fresh.is_empty() {
            return Err(play::Error::from(play::NotNow::NothingToDrill).into());
        }
        Ok(own.into_iter().chain(fresh.into_iter().map(|question| (question, None))).collect())
    }
}
