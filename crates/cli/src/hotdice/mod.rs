//! The `hotdice` commands.

mod advise;
mod lab;
mod tables;

use ::play::{Seat, Session};
use hotdice_core::{Game, Preset, Rules, RulesBuilder};
use store::GameKind;
use strategy::hotdice::{Level, Solution};
use text::Grouped;

use crate::args::hotdice::{Command, Query, RuleArgs};
use crate::args::{PlayArgs, SolveArgs};
use crate::failure::Failure;
use crate::output::Answer;
use crate::{chart, play};
use lab::HotDiceLab;

pub(crate) fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Play { play, rules } => {
            play::run(&play, GameKind::HotDice, || session(&play, read_rules(&rules)?))
        }
        Command::Score(query) => answer(query, tables::score),
        Command::Banker(query) => answer(query, |rules, _| tables::banker(&rules)),
        Command::Rules(query) => answer(query, |rules, args| Ok(tables::rules(&rules, args))),
        Command::Solve(query) => answer(query, solve),
        Command::Advise(query) if query.own.batch => {
            advise::batch(read_rules(&query.rules)?, &query.own)
        }
        Command::Advise(query) => answer(query, advise::single),
        Command::Turn(query) => {
            answer(query, |rules, args| crate::lab::turn(&HotDiceLab::new(rules), args))
        }
        Command::Versus(query) => {
            answer(query, |rules, args| crate::lab::versus(&HotDiceLab::new(rules), args))
        }
        Command::Simulate(query) => answer(query, |rules, args| {
            crate::lab::simulate(&HotDiceLab::new(rules), &args.seats, &args.study)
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
    let mut file = None;
    let mut rules = match &args.rules {
        None => Rules::builder(),
        Some(path) => match path.to_string_lossy().parse::<Preset>() {
            Ok(preset) => preset.builder(),
            // A bare word that names no file was meant for a preset.
            Err(unknown)
                if path.extension().is_none() && path.iter().count() < 2 && !path.exists() =>
            {
                return Err(Failure::Usage(format!("{unknown}; no file has that name either")));
            }
            Err(_) => {
                let bytes = store::read_limited(file.insert(path), RulesBuilder::MAX_FILE_BYTES)?;
                RulesBuilder::from_toml(bytes).map_err(|error| Failure::in_file(path, error))?
            }
        },
    };
    if let Some(goal) = args.goal {
        rules = rules.goal(goal);
    }
    if let Some(opening) = args.opening {
        rules = rules.opening(opening);
    }
    rules.build().map_err(|error| match file {
        Some(path) if args.goal.or(args.opening).is_none() => Failure::in_file(path, error),
        _ => Failure::usage(error),
    })
}

fn session(args: &PlayArgs, rules: Rules) -> Result<Session, Failure> {
    let seats = match &args.players {
        Some(players) => play::split_players(players)
            .iter()
            .map(|seat| Seat::for_hotdice(seat))
            .collect::<Result<_, _>>()?,
        None => vec![
            Seat::person(args.name.clone().unwrap_or_default()),
            Seat::hotdice_level(Level::Expert),
        ],
    };
    let game = Game::new(rules, seats.len()).map_err(Failure::usage)?;
    Ok(Session::hotdice(game, seats, play::rolls(args))?)
}

fn solve(rules: Rules, args: &SolveArgs) -> Result<Answer, Failure> {
    let solution = args.threads.with_bar("Solving", |options| Solution::solve(&rules, options))?;
    if let Some(path) = &args.export {
        store::write_whole(path, solution.to_csv().as_bytes())?;
    }
    chart::write(args.chart.as_deref(), || chart::hotdice::draw(&solution))?;
    let what = format!("Hot Dice to {}", Grouped(rules.goal()));
    Ok(crate::lab::solved(what, solution.first_player_wins(), solution.residual()))
}
