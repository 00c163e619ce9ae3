//! Seeded games in bulk, for either game.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use dice_core::SeededDice;

use crate::workers::{self, Workers};
use crate::{Error, Options};

/// A game in which this many turns in a row bank nothing is taken never to end.
pub(crate) const MOST_IDLE_TURNS: u32 = 1_000_000;
/// A 95% interval reaches this many standard errors to each side.
const Z_95: f64 = 1.959_963_984_540_054;
const MOST_GAMES: u64 = 1_000_000_000_000;
/// Threads take games, and report progress, about this many turns at a time.
const BATCH_TURNS: u64 = 2000;

/// Which games to simulate.
///
/// Games are numbered from 0. The seed and a game's number fix its dice, and seat
/// `number % seats` opens it unless one is named, so a study split into parts adds up to the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Study {
    games: u64,
    seed: u64,
    first_game: u64,
    opener: Option<usize>,
}

impl Study {
    /// This many games, from game 0. The last game's number must be under 1,000,000,000,000.
    pub fn new(games: u64, seed: u64) -> Self {
        Self { games, seed, first_game: 0, opener: None }
    }

    /// Starts from this game instead.
    pub fn first_game(self, first_game: u64) -> Self {
        Self { first_game, ..self }
    }

    /// Has this seat open every game.
    pub fn opener(self, seat: usize) -> Self {
        Self { opener: Some(seat), ..self }
    }

    pub(crate) fn dice(self, game: u64, seat: usize) -> SeededDice {
        SeededDice::for_seat(self.seed, game, seat)
    }

    /// Counts what `play` returns for each game's number and opening seat.
    /// A player takes roughly `turns` turns in a game.
    pub(crate) fn run(
        self,
        seats: usize,
        turns: u64,
        options: &Options,
        play: impl Fn(u64, usize) -> Result<Ended, Error> + Sync,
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
        let opener = self.opener.map_or(0, |seat| seat.saturating_add(1));
        Error::check_size("the seat that opens", opener, seats, "name one of the players")?;
        let (next, batch) =
            (AtomicU64::new(self.first_game), (BATCH_TURNS / turns.max(1)).clamp(1, 64));
        let play_batches = || {
            let mut tally = Tally::new(seats);
            loop {
                let start = next.fetch_add(batch, Relaxed);
                if start >= end {
                    return Ok(tally);
                }
                let stop = end.min(start + batch);
                for game in start..stop {
                    let ended = play(game, self.opener.unwrap_or((game % seats as u64) as usize));
                    tally.count(ended.map_err(|error| (game, error))?);
                    options.check_cancelled().map_err(|error| (game, error))?;
                }
                let done = (stop - self.first_game) as f64 / self.games as f64;
                options.report(done).map_err(|error| (stop, error))?;
            }
        };
        Workers::run(options, |workers| {
            let mut scratch = workers.scratch::<()>();
            let mut shares = vec![Ok(Tally::new(seats)); scratch.len()];
            workers::each(shares.iter_mut(), &mut scratch, |share, ()| {
                *share = play_batches().inspect_err(|_| next.store(end, Relaxed));
            });
            // Every earlier batch is finished, so the first error is the same on any threads.
            let errors = shares.iter().filter_map(|share| share.as_ref().err());
            if let Some((_, error)) = errors.min_by_key(|(game, _)| game) {
                return Err(error.clone());
            }
            let wins = |seat| shares.iter().flatten().map(|it| it.wins[seat]).sum();
            let sum = |power: usize| shares.iter().flatten().map(|it| it.sums[power]).sum();
            Ok(Tally { wins: (0..seats).map(wins).collect(), sums: [0, 1].map(sum) })
        })
    }
}

/// How one game came out.
pub(crate) struct Ended {
    pub(crate) winner: usize,
    /// A lone player's turns, or with a fixed number of them, their score.
    pub(crate) result: i64,
}

/// The results of a simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    wins: Vec<u64>,
    /// Of the results, and of their squares.
    sums: [i128; 2],
}

impl Tally {
    fn new(seats: usize) -> Self {
        Self { wins: vec![0; seats], sums: [0; 2] }
    }

    fn count(&mut self, Ended { winner, result }: Ended) {
        self.wins[winner] += 1;
        self.sums = [self.sums[0] + i128::from(result), self.sums[1] + i128::from(result).pow(2)];
    }

    /// For one player, the mean turns of a game, or with a fixed number of them, the mean score.
    pub fn mean_alone(&self) -> Option<Estimate> {
        (self.wins.len() == 1)
            .then(|| Estimate::of(self.games() as f64, self.sums.map(|it| it as f64)))
    }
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

/// The mean of a sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// Its 95% interval, by the normal approximation. A sample of one has an endless interval.
    pub interval95: [f64; 2],
}

impl Estimate {
    /// From the size of a sample, and the sums of its values and of their squares.
    pub fn of(size: f64, [sum, squares]: [f64; 2]) -> Self {
        let mean = sum / size.max(1.0);
        let variance =
            if size > 1.0 { (squares - sum * mean).max(0.0) / (size - 1.0) } else { f64::INFINITY };
        let reach = Z_95 * (variance / size.max(1.0)).sqrt();
        Self { mean, interval95: [mean - reach, mean + reach] }
    }
}
