//! The `pig` commands.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use ::coach::PrintedCard;
use ::play::{GameKind, Seat, Session};
use pig_core::Rules;
use report::SolvedAlone;
use report::batch::Fields;
use report::lab::Lab;
use report::pig::{Advice, Ladder, Odds, PigLab};
use strategy::pig::{Card, Solution, Solvers};

use crate::args::pig::{Command, Query, RuleArgs};
use crate::args::{Format, PlayArgs, TableArgs, TournamentArgs};
use crate::failure::Failure;
use crate::output::{Outputs, print, warn};
use crate::policy_files::{entries, file_name, policy_file, read_card, read_table, seat_name};
use crate::progress::{Doing, with_bar};
use crate::{answers, coach, play};

pub(crate) fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Play { play, table, rules } => {
            let players = play.players.as_deref().map(play::split_players).unwrap_or_default();
            let files: Vec<&Path> = players.iter().filter_map(|seat| policy_file(seat)).collect();
            play::run(&play, (GameKind::Pig, &table), &files, || {
                session(&play, &table, &players, read_rules(&rules)?)
            })
        }
        Command::Drill { drill, rules } => {
            coach::drill(&drill, ::play::Rules::Pig(read_rules(&rules)?))
        }
        Command::Card(Query { own, rules, format }) => {
            let solvers = Solvers::new(read_rules(&rules)?);
            let given = own
                .file
                .as_deref()
                .map(|path| read_card(path, |file| Card::from_toml(solvers.rules(), file)))
                .transpose()?;
            coach::card(&own, &[], format, |options| {
                PrintedCard::of_pig(
                    &given.map_or_else(|| Card::fit(&solvers, options), Ok)?,
                    &solvers,
                    options,
                )
            })
        }
        Command::Solve(Query { own, rules, format }) if own.alone => print(
            format,
            &SolvedAlone::of_pig(&Solvers::new(read_rules(&rules)?), &own.threads.options())?,
        ),
        Command::Solve(Query { own, rules, format }) => {
            let rules = read_rules(&rules)?;
            answers::solve(&own, &[], format, |options| Solution::solve(rules, options))
        }
        Command::Advise(Query { own, rules, format }) => {
            let solvers = Solvers::new(read_rules(&rules)?);
            Solution::size(solvers.rules())?;
            if own.batch {
                return answers::batch(own.threads, |line, options| {
                    Advice::of(&solvers, line, options)
                });
            }
            let question = Fields::of(&own)?;
            print(
                format,
                &with_bar(own.threads, Doing::Solving, |o| Advice::of(&solvers, &question, o))?,
            )
        }
        Command::Odds(Query { own, rules, format }) => {
            print(format, &Odds::of(read_rules(&rules)?, own.rolls, own.need)?)
        }
        Command::Ladder(Query { own, rules, format }) => {
            check_ladder(read_rules(&rules)?, "`pig versus`")?;
            let lab = lab(&rules, [&own.policy])?;
            print(format, &Ladder::of(&lab, &own.policy, &own.threads.options())?)
        }
        Command::Turn(Query { own, rules, format }) => {
            answers::turn(&lab(&rules, [&own.policy])?, &own, format)
        }
        Command::Versus(Query { own, rules, format }) => {
            answers::versus(&lab(&rules, [&own.a, &own.b])?, &own, format)
        }
        Command::Tournament(Query { own, rules, format }) => {
            tournament(read_rules(&rules)?, &own, format)
        }
        Command::Simulate(Query { own, rules, format }) => {
            answers::simulate(&lab(&rules, &own.seats)?, &own.seats, &own.study, format)
        }
    }
}

fn read_rules(args: &RuleArgs) -> Result<Rules, Failure> {
    let preset = args.rules.unwrap_or_default();
    let rules = preset.with_goal(args.goal.unwrap_or(preset.goal()));
    let rules = rules.and_then(|rules| rules.with_sides(args.sides.unwrap_or(preset.sides())));
    rules.and_then(|rules| rules.with_bad_face(args.bad_face.unwrap_or(1))).map_err(Failure::usage)
}

fn tournament(rules: Rules, args: &TournamentArgs, format: Format) -> Result<(), Failure> {
    Solution::size(rules)?;
    let (entries, passed_over) = entries(&args.entries)?;
    let (names, files): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
    let inputs = Vec::from_iter(files.iter().flatten().map(|file| file.as_path()));
    let outputs =
        Outputs::check(&inputs, &[args.export.as_deref(), args.chart.as_deref()], format)?;
    for name in passed_over.iter().map(|file| file_name(file)) {
        warn(format!("{} is passed over, as it is no .csv or .toml file", text::printable(&name)));
    }
    let (mut lab, mut faults) = (PigLab::new(Solvers::new(rules)), HashMap::new());
    for (name, file) in names.iter().zip(&files) {
        match file.as_ref().map(|file| read_table(rules, file)) {
            Some(Ok(table)) => lab.add(name, Arc::new(table)),
            Some(Err(Failure::Other(why) | Failure::Usage(why))) => {
                drop(faults.insert(name.as_str(), why))
            }
            _ => {}
        }
    }
    answers::tournament(&lab, (&names, |name: &str| faults.get(name).cloned()), args, outputs)
}

/// The lab, with the policy files among these names read into it.
fn lab<'a>(
    rules: &RuleArgs,
    names: impl IntoIterator<Item = &'a String>,
) -> Result<PigLab, Failure> {
    let rules = read_rules(rules)?;
    let mut lab = PigLab::new(Solvers::new(rules));
    for (name, path) in names.into_iter().filter_map(|name| Some((name, policy_file(name)?))) {
        lab.add(name, Arc::new(read_table(rules, path)?));
    }
    Ok(lab)
}

fn check_ladder(rules: Rules, instead: &str) -> Result<(), Failure> {
    if rules == Rules::STANDARD {
        return Ok(());
    }
    Err(Failure::Usage(format!(
        "the ladder is standard Pig, to 100 with one die; for other rules, use {instead}"
    )))
}

fn session(
    args: &PlayArgs,
    table: &TableArgs,
    players: &[&str],
    rules: Rules,
) -> Result<Session, Failure> {
    let seat = |text: &str| -> Result<Seat, Failure> {
        let Some(path) = policy_file(text) else { return Ok(Seat::for_pig(text)?) };
        Ok(Seat::pig_table(seat_name(path), read_table(rules, path)?))
    };
    let you = Seat::person(args.name.clone().unwrap_or_default());
    let seats = match players {
        [] if table.score_pad => vec![you, Seat::for_pig("Player 2")?],
        [] if table.scores.is_some() => {
            return Err(Failure::usage("a run starts from 0, so --scores needs --players"));
        }
        [] => {
            check_ladder(rules, "--players")?;
            return Ok(Session::ladder(args.name.clone(), play::rolls(args))?);
        }
        _ => players.iter().map(|text| seat(text)).collect::<Result<_, _>>()?,
    };
    play::start(args, table, ::play::Rules::Pig(rules), seats)
}
