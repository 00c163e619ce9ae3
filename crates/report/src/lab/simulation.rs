use std::fmt;

use serde::Serialize;
use strategy::{Options, Study};
use text::{Grouped, Percent, count, printable};

use super::{Lab, is_best_response};
use crate::Error;
use crate::layout::{lines, table};
use crate::solved::Mean;

/// The results of many seeded games.
#[derive(Clone, Debug, Serialize)]
pub struct Simulation {
    #[serde(flatten)]
    first: Seat,
    seats: Vec<Seat>,
    /// Text, since JavaScript rounds large numbers.
    seed: String,
    first_game: u64,
    /// The seat that opened every game, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    opener: Option<usize>,
    #[serde(flatten)]
    alone: Option<Alone>,
}

#[derive(Clone, Debug, Serialize)]
struct Alone {
    #[serde(flatten)]
    mean: Mean,
    mean_interval95: [f64; 2],
}

#[derive(Clone, Debug, Serialize)]
struct Seat {
    policy: String,
    games: u64,
    wins: u64,
    win_rate: f64,
    interval95: [f64; 2],
}

impl Simulation {
    /// Plays the games with these numbers. The first of two policies may be `best-response`.
    /// `opener` counts from 1.
    pub fn of<L: Lab>(
        lab: &L,
        names: &[String],
        (first_game, games): (u64, u64),
        (seed, opener): (u64, Option<usize>),
        options: &Options,
    ) -> Result<Self, Error> {
        let responds = names.len() == 2 && is_best_response(&names[0]);
        let named = &names[usize::from(responds)..];
        named.iter().try_for_each(|name| lab.check(name, names.len()))?;
        let policy = if names.len() == 1 { L::lone_policy } else { L::policy };
        let policies = named.iter().map(|name| policy(lab, name, options));
        let mut policies = policies.collect::<Result<Vec<_>, _>>()?;
        if responds {
            policies.insert(0, lab.respond(&policies[0], options)?.0);
        }
        let seats: Vec<&L::Policy> = policies.iter().map(|policy| &**policy).collect();
        let study = Study::new(games, seed).first_game(first_game);
        if opener.is_some_and(|seat| !(1..=names.len()).contains(&seat)) {
            return Err(Error::Question(format!("the opener is a seat from 1 to {}", names.len())));
        }
        let tally =
            lab.simulate(&seats, opener.map_or(study, |seat| study.opener(seat - 1)), options)?;
        let mean = if lab.has_fixed_turns() { Mean::Score } else { Mean::Turns };
        let alone = tally
            .mean_alone()
            .map(|it| Alone { mean: mean(it.mean), mean_interval95: it.interval95 });
        let seat = |seat: usize| Seat {
            policy: names[seat].clone(),
            games: tally.games(),
            wins: tally.wins(seat),
            win_rate: tally.win_rate(seat),
            interval95: tally.interval95(seat),
        };
        let seats = (0..names.len()).map(seat).collect();
        Ok(Self { first: seat(0), seats, seed: seed.to_string(), first_game, opener, alone })
    }
}

impl fmt::Display for Simulation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.seats.iter().map(|seat| {
            let (rate, [low, high]) = (Percent(seat.win_rate), seat.interval95.map(Percent));
            [
                printable(&seat.policy),
                Grouped(seat.wins).to_string(),
                format!("{rate:.2}"),
                format!("{low:.2} to {high:.2}"),
            ]
        });
        let games = count(self.first.games, "game", "games");
        write!(f, "{games} with seed {}", self.seed)?;
        if let Some(Alone { mean, mean_interval95: [low, high] }) = &self.alone {
            let interval = high.is_finite().then(|| format!(" ({low:.2} to {high:.2} at 95%)"));
            return write!(
                f,
                ": alone, {} {mean:.2} on average{}.",
                printable(&self.first.policy),
                interval.unwrap_or_default()
            );
        }
        match self.opener {
            Some(seat) => writeln!(f, "; seat {seat} opens each.")?,
            None => writeln!(f, "; seats take turns to open.")?,
        }
        lines(f, table("<>><", ["Policy", "Wins", "Rate", "95% interval"], rows))
    }
}
