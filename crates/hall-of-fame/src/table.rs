use std::cmp::Reverse;
use std::collections::HashSet;

use crate::{Date, Name, Run};

/// A run in the Hall of Fame.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The run's id, which keeps it from being entered twice.
    pub id: u64,
    /// Who played it.
    pub name: Name,
    /// Its streak and margins.
    pub run: Run,
    /// The day on which it ended.
    pub date: Date,
    /// Whether it was played with hints.
    pub hinted: bool,
    /// Whether it was played with a chosen seed.
    pub seeded: bool,
}

impl Entry {
    /// An entry that is marked neither as hinted nor as seeded. The run counts as over.
    pub fn new(id: u64, name: Name, run: Run, date: Date) -> Self {
        Self { id, name, run: Run { over: true, ..run }, date, hinted: false, seeded: false }
    }

    /// The run's score.
    pub fn score(&self) -> u64 {
        self.run.score()
    }

    /// Its marks in words, such as `hints, chosen seed`; empty if it has none.
    pub fn marks(&self) -> &'static str {
        match (self.hinted, self.seeded) {
            (true, true) => "hints, chosen seed",
            (true, false) => "hints",
            (false, true) => "chosen seed",
            (false, false) => "",
        }
    }
}

/// Runs ranked by score, and by order of arrival where scores are equal.
///
/// It serializes as the versioned Hall of Fame file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HallOfFame {
    pub(crate) entries: Vec<Entry>,
}

impl HallOfFame {
    /// The version of the file that this release writes.
    pub const VERSION: u32 = 1;

    /// An empty table.
    pub fn new() -> Self {
        Self::default()
    }

    /// The entries, best first. An entry's rank is its index plus one.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Enters a run, and returns its rank. A run with no win is not entered. If the id is already
    /// here, only the name is updated.
    pub fn enter(&mut self, entry: Entry) -> Option<usize> {
        if let Some(index) = self.entries.iter().position(|known| known.id == entry.id) {
            self.entries[index].name = entry.name;
            return Some(index + 1);
        }
        if entry.run.streak() == 0 {
            return None;
        }
        let index = self.entries.partition_point(|known| known.score() >= entry.score());
        self.entries.insert(index, entry);
        Some(index + 1)
    }

    /// Takes out the run with this id.
    pub fn withdraw(&mut self, id: u64) {
        self.entries.retain(|known| known.id != id);
    }

    /// Enters every run of another table that is not yet here.
    pub fn merge(&mut self, other: Self) {
        let known = HashSet::<u64>::from_iter(self.entries.iter().map(|entry| entry.id));
        self.entries.extend(other.entries.into_iter().filter(|entry| !known.contains(&entry.id)));
        self.entries.sort_by_key(|entry| Reverse(entry.score()));
    }
}
