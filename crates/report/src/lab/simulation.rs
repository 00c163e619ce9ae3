use std::fmt;

use serde::Serialize;
use strategy::{Options, Study};
use text::{Grouped, Percent, count, printable};

use super::{Lab, is_best_response};
use crate::Error;
use crate::layout::{lines, table};

/// The results of many seeded games.
#[derive(Clone, Debug, Serialize)]
pub struct Simulation {
    #[serde(flatten)]
    first: Seat,
    seats: Vec<Seat>,
    /// Text, since JavaScript rounds large numbers.
    seed: String,
    first_game: u64,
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
    pub fn of<L: Lab>(
        lab: &L,
        names: &[String],
        (first_game, games): (u64, u64),
        seed: u64,
        options: &Options,
    ) -> Result<Self, Error> {
        let responds = names.len() == 2 && is_best_response(&names[0]);
        let named = &names[usize::from(responds)..];
        named.iter().try_for_each(|name| lab.check(name, names.len()))?;
        let policies = named.iter().map(|name| lab.policy(name, options));
        let mut policies = policies.collect::<Result<Vec<_>, _>>()?;
        if responds {
            policies.insert(0, lab.respond(&policies[0], options)?.0);
        }
        let seats: Vec<&L::Policy> = policies.iter().map(|policy| &**policy).collect();
        let tally =
            lab.simulate(&seats, Study::new(games, seed).first_game(first_game), options)?;
        let seat = |seat: usize| Seat {
            policy: names[seat].clone(),
            games: tally.games(),
            wins: tally.wins(seat),
            win_rate: tally.win_rate(seat),
            interval95: tally.interval95(seat),
        };
        let seats = (0..names.len()).map(seat).collect();
        Ok(Self { first: seat(0), seats, seed: seed.to_string(), first_game })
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
        writeln!(f, "{games} with seed {}; seats take turns to open.", self.seed)?;
        lines(f, table("<>><", ["Policy", "Wins", "Rate", "95% interval"], rows))
    }
}
