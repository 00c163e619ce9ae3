//! What the coach keeps: a digest of each reviewed game, and when each mistake is next to be drilled.

use std::collections::HashSet;

use coach::Digest;
use hall_of_fame::Date;
use jiff::ToSpan;
use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::{Book, GameId, PastGame, Stored};

const FORMAT: &str = "pushluck-coach";
/// The days until a mistake comes back, by the right answers in a row. After one more, it is learnt.
const INTERVALS: [i32; 3] = [1, 3, 7];

/// One decision in a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    /// The game's id.
    pub id: GameId,
    /// Which of a run's matches it is in, from 0.
    pub number: usize,
    /// The index of its action in that match's record.
    pub action: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reviewed {
    pub(crate) id: GameId,
    /// When the game ended. One that is corrected ends again, and so is reviewed again.
    pub(crate) time: DateTime,
    pub(crate) scores: Vec<i64>,
    pub(crate) digests: Vec<Digest>,
}

impl Reviewed {
    pub(crate) fn is_of(&self, game: &PastGame) -> bool {
        (self.id, self.time, &self.scores) == (game.id, game.time, &game.summary.scores)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Drilled {
    source: Source,
    /// The day of the latest answer.
    day: Date,
    /// Right answers in a row.
    rights: usize,
}

/// The coach's file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredNotebook", into = "StoredNotebook")]
pub struct Notebook {
    pub(crate) reviews: Vec<Reviewed>,
    drilled: Vec<Drilled>,
}

impl Notebook {
    /// Adds another notebook. Of two answers to one question, the later counts.
    pub fn merge(&mut self, other: Self) {
        let known = HashSet::<_>::from_iter(self.reviews.iter().map(|it| (it.id, it.time)));
        self.reviews
            .extend(other.reviews.into_iter().filter(|it| !known.contains(&(it.id, it.time))));
        for theirs in other.drilled {
            match self.drilled.iter_mut().find(|it| it.source == theirs.source) {
                Some(ours) if ours.day < theirs.day => *ours = theirs,
                Some(_) => {}
                None => self.drilled.push(theirs),
            }
        }
    }

    /// Notes an answer to a mistake of the player's own. One that is right before it was due changes nothing.
    pub fn note(&mut self, source: Source, is_right: bool, today: Date) {
        if is_right && !self.is_due(source, today) {
            return;
        }
        let before =
            self.drilled.extract_if(.., |it| it.source == source).last().map_or(0, |it| it.rights);
        self.drilled.push(Drilled {
            source,
            day: today,
            rights: if is_right { before + 1 } else { 0 },
        });
    }

    pub(crate) fn is_due(&self, source: Source, today: Date) -> bool {
        self.drilled.iter().find(|it| it.source == source).is_none_or(|it| {
            INTERVALS.get(it.rights).is_some_and(|days| it.day.saturating_add(days.days()) <= today)
        })
    }

    pub(crate) fn has_drilled(&self, source: Source) -> bool {
        self.drilled.iter().any(|it| it.source == source)
    }

    /// Forgets all about a game.
    pub(crate) fn forget(&mut self, id: GameId) {
        self.reviews.retain(|it| it.id != id);
        self.drilled.retain(|it| it.source.id != id);
    }
}

impl Stored for Notebook {
    const VERSION: u32 = 1;
    const MOST_BYTES: usize = 256 << 20;
}

impl Book for Notebook {
    const FILE: &'static str = "coach.json";
    const TITLE: &'static str = "the coach's file";
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredNotebook {
    format: String,
    version: u32,
    reviews: Vec<Reviewed>,
    drilled: Vec<Drilled>,
}

impl From<Notebook> for StoredNotebook {
    fn from(Notebook { reviews, drilled }: Notebook) -> Self {
        Self { format: FORMAT.into(), version: Notebook::VERSION, reviews, drilled }
    }
}

impl TryFrom<StoredNotebook> for Notebook {
    type Error = String;

    fn try_from(
        StoredNotebook { format, version, reviews, drilled }: StoredNotebook,
    ) -> Result<Self, String> {
        text::check_format(&format, version, FORMAT, Self::VERSION)
            .map(|()| Self { reviews, drilled })
    }
}
