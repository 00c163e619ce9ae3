//! An exact round robin, for either game.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Played;
use crate::workers::{self, Workers};
use crate::{Error, Options};

const MOST_ENTRIES: usize = 1000;

/// The results of a round robin. An entry is identified by its index among the given policies.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tournament {
    /// The entries that played, in the order given.
    pub entries: Vec<usize>,
    /// For each of those, its chance against each, as the mean of both seats. A game that never
    /// ends is won by neither, so two entries' chances can add up to less than 1.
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
    /// Its mean chance against the other entries; against itself if there are none.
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

    /// `versus` plays two entries on one thread. The index after the last entry means perfect play.
    pub(crate) fn play(
        count: usize,
        options: &Options,
        versus: impl Fn(usize, usize, &Options) -> Result<Played, Error> + Sync,
    ) -> Result<Self, Error> {
        let (alone, done) = (options.without_progress().threads(1), AtomicUsize::new(0));
        let play_all = |pairs: &[(usize, usize)]| {
            Workers::run(options, |workers| {
                workers::map(pairs.iter(), &mut workers.scratch(), |&(first, second), ()| {
                    options.report(
                        done.fetch_add(1, Relaxed) as f64 / (count * (count + 3) / 2) as f64,
                    )?;
                    match versus(first, second, &alone) {
                        // Only these errors are a policy's fault. Any other stops the tournament.
                        Err(
                            fault @ (Error::IllegalMove { .. }
                            | Error::NotRepeatable
                            | Error::OtherRules
                            | Error::Endless),
                        ) => Ok(Err(fault)),
                        played => played.map(Ok),
                    }
                })
            })
        };

        let (mut entries, mut gaps, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
        let trials = play_all(&Vec::from_iter((0..count).map(|entry| (entry, count))))?;
        for (entry, trial) in trials.into_iter().enumerate() {
            match trial {
                Ok(played) => {
                    entries.push(entry);
                    gaps.push((0.5 - played.matchup.mean()).max(0.0));
                }
                Err(fault) => left_out.push((entry, fault)),
            }
        }

        let cells = Vec::from_iter(
            (0..entries.len()).flat_map(|row| (0..=row).map(move |column| (row, column))),
        );
        let pairs =
            Vec::from_iter(cells.iter().map(|&(row, column)| (entries[row], entries[column])));
        let mut matrix = vec![vec![0.0; entries.len()]; entries.len()];
        for (&(row, column), played) in cells.iter().zip(play_all(&pairs)?) {
            let (wins, ends) = match played {
                Err(Error::Endless) => (0.0, 0.0),
                played => played.map(|it| (it.matchup.mean(), 1.0 - it.endless))?,
            };
            let wins = if row == column { ends / 2.0 } else { wins.min(ends) };
            (matrix[row][column], matrix[column][row]) = (wins, ends - wins);
        }

        let mean = |row: usize| {
            let others = (0..entries.len()).filter(|&column| column != row);
            let sum = others.map(|column| matrix[row][column]).reduce(|sum, wins| sum + wins);
            sum.map_or(matrix[row][row], |sum| sum / (entries.len() - 1) as f64)
        };
        let ranked = gaps.into_iter().enumerate();
        let ranked = ranked.map(|(row, gap)| Ranked { entry: entries[row], mean: mean(row), gap });
        let mut standings = Vec::from_iter(ranked);
        standings.sort_by(|a, b| b.mean.total_cmp(&a.mean));
        Ok(Self { entries, matrix, standings, left_out })
    }
}
