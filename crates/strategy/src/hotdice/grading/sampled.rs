//! Matches from sampled games, for policies that are too slow to ask about every position.

use hotdice_core::Rules;

use super::exact::check_entries;
use crate::grading::Played;
use crate::hotdice::{Policy, Solvers, sampled_gap, simulate};
use crate::{Error, Matchup, Options, Study, Tournament};

/// As [`versus`](crate::hotdice::versus), from the study's games with each seat opening.
pub fn sampled_versus(
    rules: &Rules,
    seats: [&dyn Policy; 2],
    study: Study,
    options: &Options,
) -> Result<Matchup, Error> {
    let wins = |opener| {
        Ok::<_, Error>(simulate(rules, &seats, study.opener(opener), options)?.win_rate(0))
    };
    Ok(Matchup { opening: wins(0)?, answering: wins(1)?, unfollowed: 0.0 })
}

/// As [`tournament`](crate::hotdice::tournament), with [`sampled_versus`] for each match and [`sampled_gap`] for each gap.
pub fn sampled_tournament(
    solvers: &Solvers,
    entries: &[&dyn Policy],
    study: Study,
    options: &Options,
) -> Result<Tournament, Error> {
    check_entries(solvers.rules(), entries.len())?;
    let perfect = solvers.solution(options)?;
    Tournament::play(entries.len(), options, |first, second, options| {
        let even = |wins| Matchup { opening: wins, answering: wins, unfollowed: 0.0 };
        let matchup = match entries.get(second) {
            _ if first == second => even(0.5),
            Some(&rival) => {
                sampled_versus(solvers.rules(), [entries[first], rival], study, options)?
            }
            None => {
                even(0.5 - sampled_gap(perfect, |_| Box::new(entries[first]), study, options)?.gap)
            }
        };
        Ok(Played { matchup, endless: 0.0 })
    })
}
