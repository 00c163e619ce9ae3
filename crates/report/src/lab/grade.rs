use std::fmt;

use serde::Serialize;
use strategy::Options;
use strategy::hotdice::SampledGap;
use text::{Percent, count, printable};

use super::Lab;
use crate::Error;

/// How far a policy is from perfect play.
#[derive(Clone, Debug, Serialize)]
pub struct Grade {
    #[serde(skip)]
    name: String,
    gap: f64,
    win_chance: f64,
    exact: bool,
    /// For the gap. Both ends are the same where it is exact.
    interval95: [f64; 2],
    games: u64,
}

impl Grade {
    /// Grades a policy exactly. `par` is the chance that perfect play would have in its seat.
    pub fn exact<L: Lab>(lab: &L, name: &str, par: f64, options: &Options) -> Result<Self, Error> {
        let seats = [&*lab.policy(name, options)?, &*lab.built_in(L::PERFECT, options)?];
        let win_chance = lab.versus(seats, options)?.mean();
        let gap = (par - win_chance).max(0.0);
        Ok(Self {
            name: printable(name),
            gap,
            win_chance,
            exact: true,
            interval95: [gap; 2],
            games: 0,
        })
    }

    /// The same from sampled games.
    pub fn sampled(name: &str, par: f64, sample: &SampledGap) -> Self {
        // A small sample can put the gap above `par`, which would make the chance negative.
        let (gap, interval95) = (sample.gap.min(par), sample.interval95.map(|end| end.min(par)));
        let (win_chance, games) = (par - gap, sample.tally.games());
        Self { name: printable(name), gap, win_chance, exact: false, interval95, games }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, [gap, wins]) = (&self.name, [self.gap, self.win_chance].map(Percent));
        if self.exact {
            return write!(f, "{name} wins {wins:.4} against perfect play: a gap of {gap:.4}.");
        }
        let (games, [low, high]) =
            (count(self.games, "game", "games"), self.interval95.map(Percent));
        write!(f, "{name} wins about {wins:.2} against perfect play: a gap of {gap:.2}")?;
        write!(f, " ({low:.2} to {high:.2} at 95%), from the cost of its decisions in {games}.")
    }
}
