//! The `hotdice` commands.

use std::path::PathBuf;

use ::play::{GameKind, Rules, Seat, Session, TableCache};
use formats::Books;
use hotdice_core::{Position, Preset};
use report::batch::Fields;
use report::hotdice::{
    Advice, BankerTable, DiceList, HotDiceLab, Ranking, RuleSheet, Score, WinTable, read_patience,
    read_position,
};
use strategy::hotdice::{Solution, Solvers};

use crate::args::hotdice::{AdviseArgs, BestDiceArgs, Command, Query, RuleArgs};
use crate::args::{Format, PlayArgs, TableArgs, Threads};
use crate::failure::Failure;
use crate::output::{Outputs, note, print, say};
use crate::progress::{Doing, until_interrupted, with_bar};
use crate::{answers, play};

pub(crate) fn run(command: Command) -> Result<(), Failure> {
    let lab = |rules: &RuleArgs, players| {
        rules.read(players).map(|it| HotDiceLab::new(Solvers::new(it), players))
    };
    match &command {
        Command::Play { play, table, rules } => {
            let files = rules.files();
            let files = Vec::from_iter(files.iter().map(PathBuf::as_path));
            play::run(play, (GameKind::HotDice, table), &files, || session(play, table, rules))
        }
        Command::Score(Query { own, rules, format }) => {
            print(*format, &Score::of(&rules.read(2)?, &own.roll.join(" "))?)
        }
        Command::Banker(Query { rules, format, .. }) => {
            let rules = rules.read(2)?;
            print(
                *format,
                &with_bar(Threads::default(), Doing::Solving, |o| BankerTable::of(&rules, o))?,
            )
        }
        Command::Dice(Query { rules, format, .. }) => {
            print(*format, &DiceList::of(rules.seat_dice()?))
        }
        Command::Wins { format } => print(*format, &WinTable::of(&store::Store::locate()?.read()?)),
        Command::BestDice(Query { own, rules, format }) => best_dice(rules, own, *format),
        Command::Rules(Query { own, rules, format }) => {
            let rules = rules.read(1 + rules.opponent_dice.len())?;
            if own.toml {
                say(rules.to_toml().trim_end())
            } else {
                print(*format, &RuleSheet(rules))
            }
        }
        Command::Solve(Query { own, rules, format }) if own.alone => {
            let rules = rules.read(1)?;
            print(
                *format,
                &with_bar(own.threads, Doing::Solving, |o| {
                    report::SolvedAlone::of_hotdice(&rules, o)
                })?,
            )
        }
        Command::Solve(Query { own, rules, format }) => {
            let (files, rules) = (rules.files(), rules.read(2)?);
            let files = Vec::from_iter(files.iter().map(PathBuf::as_path));
            answers::solve(own, &files, *format, |options| Solution::solve(&rules, options))
        }
        Command::Advise(Query { own, rules, format }) => advise(rules, own, *format),
        Command::Turn(Query { own, rules, format }) => answers::turn(&lab(rules, 2)?, own, *format),
        Command::Versus(Query { own, rules, format }) => {
            answers::versus(&lab(rules, 2)?, own, *format)
        }
        Command::Tournament(Query { own, rules, format }) => {
            let files = rules.files();
            let files = Vec::from_iter(files.iter().map(PathBuf::as_path));
            let outputs =
                Outputs::check(&files, &[own.export.as_deref(), own.chart.as_deref()], *format)?;
            answers::tournament(&lab(rules, 2)?, (&own.entries, |_: &str| None), own, outputs)
        }
        Command::Simulate(Query { own, rules, format }) => {
            let lab = lab(rules, own.seats.len())?;
            lab.caveat(&own.seats).into_iter().for_each(note);
            answers::simulate(&lab, &own.seats, &own.study, *format)
        }
    }
}

fn advise(rules: &RuleArgs, args: &AdviseArgs, format: Format) -> Result<(), Failure> {
    let (dice, cache) = (rules.seat_dice()?, TableCache::default());
    let usual = rules.read_fair(dice.has_kingdom_come_dice())?.to_builder();
    // With no --rules, a line of a batch may also choose `kingdom-come` by its dice.
    let switches = |asked: &Position| rules.rules.is_none() && asked.has_kingdom_come_dice();
    let rules_for = |asked: &Position| {
        if switches(asked) { rules.adjust(Preset::KingdomCome.builder()) } else { usual.clone() }
    };
    let advise = |question: &Fields, options: &_| {
        let (asked, solvers) = read_position(question, &dice, rules_for, &cache)?;
        let patience = read_patience(question)?.unwrap_or(args.patience.duration());
        let mut advice = Advice::of(&solvers, &asked, patience, options)?;
        advice.rules = switches(&asked).then(|| Preset::KingdomCome.name());
        Ok(advice)
    };
    if args.batch {
        return answers::batch(args.threads, advise);
    }
    print(
        format,
        &with_bar(args.threads, Doing::Solving, |options| advise(&Fields::of(args)?, options))?,
    )
}

fn best_dice(rules: &RuleArgs, args: &BestDiceArgs, format: Format) -> Result<(), Failure> {
    if rules.dice.is_some() || !rules.opponent_dice.is_empty() {
        let why = "best-dice ranks the sets in --own by points, and takes no seat's dice";
        return Err(Failure::usage(why));
    }
    let lists = args.own.iter().map(|list| store::read_dice(list));
    let owned = lists.collect::<Result<Vec<_>, _>>()?.concat();
    let rules = rules.read_fair(true)?;
    let rank = |options: &_| Ranking::of(&rules, &owned, args.top, options);
    print(format, &until_interrupted(args.threads, Doing::Searching, rank)?)
}

fn session(args: &PlayArgs, table: &TableArgs, rules: &RuleArgs) -> Result<Session, Failure> {
    let you = Seat::person(args.name.clone().unwrap_or_default());
    let seats = match &args.players {
        Some(players) => play::split_players(players)
            .iter()
            .map(|seat| Seat::for_hotdice(seat))
            .collect::<Result<_, _>>()?,
        None if table.score_pad => vec![you, Seat::for_hotdice("Player 2")?],
        None => vec![you, GameKind::HotDice.default_rival()],
    };
    let rules = rules.read(seats.len())?;
    play::start(args, table, Rules::HotDice(rules), seats)
}
