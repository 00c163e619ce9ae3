//! The `pig` commands.

mod advise;
mod lab;
mod odds;

use ::play::{Seat, Session};
use pig_core::{Game, Rules};
use store::GameKind;
use strategy::pig::Solution;
use text::Grouped;

use crate::args::pig::{Command, Query, RuleArgs};
use crate::args::{PlayArgs, SolveArgs};
use crate::failure::Failure;
use crate::output::Answer;
use crate::{chart, play};
use lab::PigLab;

pub(crate) fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Play { play, rules } => {
            play::run(&play, GameKind::Pig, || session(&play, read_rules(&rules)?))
        }
        Command::Solve(query) => answer(query, solve),
        Command::Advise(query) if query.own.batch => {
            advise::batch(read_rules(&query.rules)?, &query.own)
        }
        Command::Advise(query) => answer(query, advise::single),
        Command::Odds(query) => answer(query, odds::turn),
        Command::Ladder(query) => answer(query, odds::ladder),
        Command::Turn(query) => {
            answer(query, |rules, args| crate::lab::turn(&PigLab::new(rules), args))
        }
        Command::Versus(query) => {
            answer(query, |rules, args| crate::lab::versus(&PigLab::new(rules), args))
        }
        Command::Simulate(query) => answer(query, |rules, args| {
            crate::lab::simulate(&PigLab::new(rules), &args.seats, &args.study)
        }),
    }
}

fn answer<T: clap::Args>(
    query: Query<T>,
    work: impl FnOnce(Rules, &T) -> Result<Answer, Failure>,
) -> Result<(), Failure> {
    query.format.print(&work(read_rules(&query.rules)?, &query.own)?)
}

fn read_rules(args: &RuleArgs) -> Result<Rules, Failure> {
    let standard = Rules::STANDARD;
    let rules = standard.with_goal(args.goal.unwrap_or(standard.goal()));
    rules
        .and_then(|rules| rules.with_sides(args.sides.unwrap_or(standard.sides())))
        .map_err(Failure::usage)
}

fn check_ladder(rules: Rules, instead: &str) -> Result<(), Failure> {
    if rules == Rules::STANDARD {
        return Ok(());
    }
    Err(Failure::Usage(format!(
        "the ladder is played to 100 with a six-sided die; for other rules, use {instead}"
    )))
}

fn session(args: &PlayArgs, rules: Rules) -> Result<Session, Failure> {
    let Some(players) = &args.players else {
        check_ladder(rules, "--players")?;
        return Ok(Session::ladder(args.name.clone(), play::rolls(args))?);
    };
    let seat = |text: &String| match lab::policy_file(text) {
        Some(path) => Ok(Seat::pig_table(lab::file_seat_name(path), lab::read_table(rules, path)?)),
        None => Ok::<_, Failure>(Seat::for_pig(text)?),
    };
    let [first, second] = &play::split_players(players)[..] else {
        return Err(Failure::usage("Pig is for two players, as in --players Ada,optimal"));
    };
    Ok(Session::pig(Game::new(rules), [seat(first)?, seat(second)?], play::rolls(args))?)
}

fn solve(rules: Rules, args: &SolveArgs) -> Result<Answer, Failure> {
    let solution = args.threads.with_bar("Solving", |options| Solution::solve(rules, options))?;
    if let Some(path) = &args.export {
        store::write_whole(path, solution.to_csv().as_bytes())?;
    }
    chart::write(args.chart.as_deref(), || chart::pig::draw(&solution))?;
    let what = format!("Pig to {} with a {}-sided die", Grouped(rules.goal()), rules.sides());
    Ok(crate::lab::solved(what, solution.first_player_wins(), solution.residual()))
}
