//! An exact round robin, for either game.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::workers::{self, Workers};
use crate::{Error, Matchup, Options};

const MOST_ENTRIES: usize = 1000;

/// The results of a round robin. An entry is known by its place among the policies that were given.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tournament {
    /// The entries that played, in the order given.
    pub entries: Vec<usize>,
    /// For each of those, its chance against each, as the mean of both seats. A match that could
    /// never end counts as even.
    pub matrix: Vec<Vec<f64>>,
    /// The same entries, best first.
    pub standings: Vec<Ranked>,
    /// The entries that could not play, and why.
    pub left_out: Vec<(usize, Error)>,
}

/// One entry's result in a [`Tournament`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ranked {
    /// Which entry it is.
    pub entry: usize,
    /// Its mean chance against the other entries; one half if there are none.
    pub mean: f64,
    /// How far its chance against perfect play is below one half.
    pub gap: f64,
}

impl Tournament {
    /// The chance that one entry beats another; `None` if either was left out. The
    /// [`matrix`](Self::matrix) has rows for only those that played.
    pub fn chance(&self, entry: usize, opponent: usize) -> Option<f64> {
        let place = |entry| self.entries.iter().position(|&played| played == entry);
        self.matrix.get(place(entry)?)?.get(place(opponent)?).copied()
    }

    pub(crate) fn check_size(entries: usize) -> Result<(), Error> {
        Error::check_size("the number of entries", entries, MOST_ENTRIES, "split them into heats")
    }

    /// `versus` plays two entries on one thread. The one after the last is perfect play.
    pub(crate) fn play(
        count: usize,
        options: &Options,
        versus: impl Fn(usize, usize, &Options) -> Result<Matchup, Error> + Sync,
    ) -> Result<Self, Error> {
        let (alone, done) = (options.without_progress().threads(1), AtomicUsize::new(0));
        let play_all = |pairs: &[(usize, usize)]| {
            Workers::run(options, |workers| {
                workers::map(pairs.iter(), &mut workers.scratch(), |&(first, second), ()| {
                    options.report(
                        done.fetch_add(1, Relaxed) as f64 / (count * (count + 1) / 2) as f64,
                    )?;
                    match versus(first, second, &alone) {
                        // Only these are the fault of a policy. Any other error stops the whole.
                        Err(
                            fault
                            @ (Error::IllegalMove { .. } | Error::OtherRules | Error::Endless),
                        ) => Ok(Err(fault)),
                        played => played.map(|matchup| Ok(matchup.mean())),
                    }
                })
            })
        };

        let (mut entries, mut gaps, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
        let trials = play_all(&Vec::from_iter((0..count).map(|entry| (entry, count))))?;
        for (entry, trial) in trials.into_iter().enumerate() {
            match trial {
                Ok(chance) => {
                    entries.push(entry);
                    gaps.push((0.5 - chance).max(0.0));
                }
                Err(fault) => left_out.push((entry, fault)),
            }
        }

        let cells = Vec::from_iter(
            (0..entries.len()).flat_map(|row| (0..row).map(move |column| (row, column))),
        );
        let pairs =
            Vec::from_iter(cells.iter().map(|&(row, column)| (entries[row], entries[column])));
        let mut matrix = vec![vec![0.5; entries.len()]; entries.len()];
        for (&(row, column), played) in cells.iter().zip(play_all(&pairs)?) {
            let chance = played
                .or_else(|fault| if fault == Error::Endless { Ok(0.5) } else { Err(fault) })?;
            (matrix[row][column], matrix[column][row]) = (chance, 1.0 - chance);
        }

        let rivals = entries.len().saturating_sub(1).max(1) as f64;
        let ranked = entries.iter().zip(&matrix).zip(gaps).map(|((&entry, row), gap)| Ranked {
            entry,
            mean: 0.5 + row.iter().map(|chance| chance - 0.5).sum::<f64>() / rivals,
            gap,
        });
        let mut standings = Vec::from_iter(ranked);
        standings.sort_by(|a, b| b.mean.total_cmp(&a.mean));
        Ok(Self { entries, matrix, standings, left_out })
    }
}
