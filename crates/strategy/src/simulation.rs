//! Seeded games in bulk, for either game.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use dice_core::SeededDice;

use crate::workers::{self, Workers};
use crate::{Error, Options};

/// A game in which this many turns in a row bank nothing is taken never to end.
pub(crate) const MOST_IDLE_TURNS: u32 = 1_000_000;
/// A 95% interval reaches this many standard errors to each side.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;
const MOST_GAMES: u64 = 1_000_000_000_000;
/// Threads take games, and report progress, about this many turns at a time.
const BATCH_TURNS: u64 = 2000;

/// Which games to simulate.
///
/// Games are numbered from 0. The seed and a game's number fix its dice, and seat
/// `number % seats` opens it, so a study split into parts adds up to the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Study {
    games: u64,
    seed: u64,
    first_game: u64,
}

impl Study {
    /// This many games, from game 0. The last game's number must be under 1,000,000,000,000.
    pub fn new(games: u64, seed: u64) -> Self {
        Self { games, seed, first_game: 0 }
    }

    /// Starts from this game instead.
    pub fn first_game(self, first_game: u64) -> Self {
        Self { first_game, ..self }
    }

    pub(crate) fn dice(self, game: u64, seat: usize) -> SeededDice {
        SeededDice::for_seat(self.seed, game, seat)
    }

    /// Counts the winners that `play` returns for each game's number and opening seat.
    /// A player takes roughly `turns` turns in a game.
    pub(crate) fn run(
        self,
        seats: usize,
        turns: u64,
        options: &Options,
        play: impl Fn(u64, usize) -> Result<usize, Error> + Sync,
    ) -> Result<Tally, Error> {
        let end = self.first_game.saturating_add(self.games);
        if end > MOST_GAMES {
            let what = "the first game's number plus the number of games";
            return Err(Error::TooLarge {
                what,
                size: end,
                limit: MOST_GAMES,
                way_round: "play fewer",
            });
        }
        let (next, batch) =
            (AtomicU64::new(self.first_game), (BATCH_TURNS / turns.max(1)).clamp(1, 64));
        let play_batches = || {
            let mut wins = vec![0; seats];
            loop {
                let start = next.fetch_add(batch, Relaxed);
                if start >= end {
                    return Ok(wins);
                }
                let stop = end.min(start + batch);
                for game in start..stop {
                    let winner = play(game, (game % seats as u64) as usize);
                    wins[winner.map_err(|error| (game, error))?] += 1;
                    options.check_cancelled().map_err(|error| (game, error))?;
                }
                let done = (stop - self.first_game) as f64 / self.games as f64;
                options.report(done).map_err(|error| (stop, error))?;
            }
        };
        Workers::run(options, |workers| {
            let mut scratch = workers.scratch::<()>();
            let mut shares = vec![Ok(Vec::new()); scratch.len()];
            workers::each(shares.iter_mut(), &mut scratch, |share, ()| {
                *share = play_batches().inspect_err(|_| next.store(end, Relaxed));
            });
            // Every earlier batch is finished, so the first error is the same on any threads.
            let errors = shares.iter().filter_map(|share| share.as_ref().err());
            if let Some((_, error)) = errors.min_by_key(|(game, _)| game) {
                return Err(error.clone());
            }
            let wins = |seat| shares.iter().flatten().map(|wins| wins[seat]).sum();
            Ok(Tally { wins: (0..seats).map(wins).collect() })
        })
    }
}

/// The results of a simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    wins: Vec<u64>,
}

impl Tally {
    /// The number of games played.
    pub fn games(&self) -> u64 {
        self.wins.iter().sum()
    }

    /// The games won by a seat.
    pub fn wins(&self, seat: usize) -> u64 {
        self.wins.get(seat).copied().unwrap_or(0)
    }

    /// The share of the games won by a seat.
    pub fn win_rate(&self, seat: usize) -> f64 {
        self.wins(seat) as f64 / self.games().max(1) as f64
    }

    /// Wilson's 95% interval for a seat's chance of winning.
    pub fn interval95(&self, seat: usize) -> [f64; 2] {
        let (games, wins) = (self.games() as f64, self.wins(seat) as f64);
        let spread = Z_95 * (wins * (1.0 - self.win_rate(seat)) + Z_95 * Z_95 / 4.0).sqrt();
        [-spread, spread]
            .map(|side| ((wins + Z_95 * Z_95 / 2.0 + side) / (games + Z_95 * Z_95)).clamp(0.0, 1.0))
    }
}
