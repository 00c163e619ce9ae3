use std::fmt;

use formats::GameId;
use hall_of_fame::{Entry, HallOfFame};
use serde::{Serialize, Serializer};
use text::{Grouped, count};

use crate::layout::{lines, table};

/// The best runs in the Hall of Fame.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Fame<'a> {
    #[serde(serialize_with = "ranked")]
    entries: &'a [Entry],
    #[serde(skip)]
    all: usize,
}

impl<'a> Fame<'a> {
    /// This many of the best runs.
    pub fn top(hall: &'a HallOfFame, runs: usize) -> Self {
        let all = hall.entries().len();
        Self { entries: &hall.entries()[..all.min(runs)], all }
    }
}

#[derive(Serialize)]
struct Ranked<'a> {
    rank: u64,
    id: GameId,
    name: &'a str,
    score: u64,
    streak: u32,
    margins: u32,
    date: String,
    hinted: bool,
    seeded: bool,
}

fn ranked<S: Serializer>(entries: &[Entry], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq((1..).zip(entries).map(|(rank, entry)| Ranked {
        rank,
        id: GameId(entry.id),
        name: entry.name.as_str(),
        score: entry.score(),
        streak: entry.run.streak(),
        margins: entry.run.margins(),
        date: entry.date.to_string(),
        hinted: entry.hinted,
        seeded: entry.seeded,
    }))
}

impl fmt::Display for Fame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.all == 0 {
            return f.write_str("The Hall of Fame is empty. Win a match in a Pig run to enter.");
        }
        // Names come last, as their width on screen cannot be told from their length.
        let rows = (1..).zip(self.entries).map(|(rank, entry)| {
            let name = match entry.marks() {
                "" => entry.name.to_string(),
                marks => format!("{} ({marks})", entry.name),
            };
            let [rank, score, streak, margins] =
                [rank, entry.score(), entry.run.streak().into(), entry.run.margins().into()]
                    .map(|number| Grouped(number).to_string());
            [rank, score, streak, margins, entry.date.to_string(), name]
        });
        let rows = table(">>>><<", ["Rank", "Score", "Streak", "Margins", "Date", "Name"], rows);
        let more = (self.entries.len() < self.all)
            .then(|| format!("… of {}; --top shows more.", count(self.all, "run", "runs")));
        lines(f, rows.into_iter().chain(more))
    }
}
