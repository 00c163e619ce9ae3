use std::fmt;

use serde::Serialize;
use strategy::Options;
use text::{Percent, printable};

use super::{Lab, ranks};
use crate::layout::{lines, table};
use crate::{Error, chart};

/// The results of an exact round robin.
#[derive(Clone, Debug, Serialize)]
pub struct Standings {
    standings: Vec<Row>,
    /// The rows and columns of the matrix: those that played, in the order given.
    policies: Vec<String>,
    matrix: Vec<Vec<f64>>,
    left_out: Vec<LeftOut>,
}

#[derive(Clone, Debug, Serialize)]
struct Row {
    rank: usize,
    policy: String,
    mean: f64,
    gap: f64,
    /// Its place in the matrix.
    #[serde(skip)]
    place: usize,
}

#[derive(Clone, Debug, Serialize)]
struct LeftOut {
    policy: String,
    error: String,
}

impl Standings {
    /// Plays the policies with these names. `fault` gives the caller's own reason why an entry is
    /// broken, such as a file that cannot be read. It is asked before the games, and again for any
    /// entry that failed in them.
    pub fn of(
        lab: &impl Lab,
        names: &[String],
        fault: impl Fn(&str) -> Option<String>,
        options: &Options,
    ) -> Result<Self, Error> {
        let (mut sound, mut left_out) = (Vec::new(), Vec::new());
        for name in names {
            match fault(name).or_else(|| Some(lab.check(name, 2).err()?.to_string())) {
                Some(error) => left_out.push(LeftOut { policy: name.clone(), error }),
                None => sound.push(name),
            }
        }
        let policies = sound.iter().map(|name| lab.policy(name, options));
        let policies = policies.collect::<Result<Vec<_>, _>>()?;
        let played = lab.tournament(&Vec::from_iter(policies.iter().map(|it| &**it)), options)?;
        left_out.extend(played.left_out.iter().map(|(entry, error)| LeftOut {
            policy: sound[*entry].clone(),
            error: fault(sound[*entry]).unwrap_or_else(|| error.to_string()),
        }));
        if played.entries.is_empty() {
            let why = String::from_iter(left_out.iter().map(|entry| format!("\n{entry}")));
            return Err(Error::Question(format!("the tournament has no entry that can play{why}")));
        }
        let ranks = ranks(played.standings.iter().map(|ranked| ranked.mean));
        let standings = played.standings.iter().zip(ranks).map(|(ranked, rank)| Row {
            rank,
            policy: sound[ranked.entry].clone(),
            mean: ranked.mean,
            gap: ranked.gap,
            place: played.entries.partition_point(|&entry| entry < ranked.entry),
        });
        let mut standings = Vec::from_iter(standings);
        standings.sort_by_key(|row| (row.rank, row.place));
        Ok(Self {
            standings,
            policies: played.entries.iter().map(|&entry| sound[entry].clone()).collect(),
            matrix: played.matrix,
            left_out,
        })
    }

    /// The matrix as CSV, with each row's mean and gap.
    pub fn export(&self) -> String {
        let names = Vec::from_iter(self.policies.iter().map(|name| csv_text(name)));
        let mut rows = Vec::from_iter(&self.standings);
        rows.sort_by_key(|row| row.place);
        let rows = rows.into_iter().map(|Row { mean, gap, place, .. }| {
            let chances =
                String::from_iter(self.matrix[*place].iter().map(|it| format!(",{it:?}")));
            format!("{},{mean:?},{gap:?}{chances}\n", names[*place])
        });
        format!("policy,mean,gap,{}\n{}", names.join(","), String::from_iter(rows))
    }

    /// The matrix as SVG, with the best entry first.
    pub fn chart(&self) -> Result<String, Error> {
        let names = self.standings.iter().map(|row| (row.rank, printable(&row.policy)));
        let chance = |row: usize, column: usize| {
            self.matrix[self.standings[row].place][self.standings[column].place]
        };
        chart::tournament::draw(&Vec::from_iter(names), chance).map_err(chart::failed)
    }

    /// Whether two entries have games that neither wins.
    fn has_endless_match(&self) -> bool {
        let won = |row: usize, column: usize| self.matrix[row][column] + self.matrix[column][row];
        (0..self.matrix.len()).any(|row| (0..row).any(|column| won(row, column) < 1.0 - 1e-9))
    }
}

/// A cell that a spreadsheet reads as text, and never as a formula.
fn csv_text(name: &str) -> String {
    let name = printable(name).replace('"', "\"\"");
    let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{name}\"")
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is left out: {}", printable(&self.policy), printable(&self.error))
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Names come last, as their width on screen cannot be told from their length.
        let rows = self.standings.iter().map(|row| {
            // Perfect play's gap is only rounding error, and would otherwise show as `<0.001%`.
            let [mean, gap] = [row.mean, if row.gap < 1e-9 { 0.0 } else { row.gap }].map(Percent);
            [
                row.rank.to_string(),
                format!("{mean:.3}"),
                format!("{gap:.3}"),
                printable(&row.policy),
            ]
        });
        let key =
            "Wins is against the others. Gap is how far below 50% it is against perfect play.";
        let rows = table(">>><", ["", "Wins", "Gap", "Policy"], rows).into_iter();
        let endless = "Some matches cannot end, as neither side banks enough. Neither wins those.";
        let notes = [key].into_iter().chain(self.has_endless_match().then_some(endless));
        lines(
            f,
            rows.chain(notes.map(String::from)).chain(self.left_out.iter().map(LeftOut::to_string)),
        )
    }
}
