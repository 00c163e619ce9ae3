//! The `hotdice` commands.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ::coach::PrintedCard;
use ::play::{GameKind, Rules, Seat, Session, TableCache};
use formats::Books;
use hotdice_core::{Position, Preset};
use report::batch::Fields;
use report::hotdice::{
    Advice, BankerTable, DiceList, HotDiceLab, Ranking, RuleSheet, Score, WinTable, read_patience,
    read_position,
};
use report::lab::Lab;
use strategy::hotdice::{Card, Solution, Solvers};

use crate::args::hotdice::{AdviseArgs, BestDiceArgs, Command, Query, RuleArgs};
use crate::args::{Format, PlayArgs, TableArgs, Threads};
use crate::failure::Failure;
use crate::output::{Outputs, note, print, say};
use crate::policy_files::{policy_file, read_card, seat_name};
use crate::progress::{Doing, until_interrupted, with_bar};
use crate::{answers, coach, play};

pub(crate) fn run(command: Command) -> Result<(), Failure> {
    match &command {
        Command::Play { play, table, rules } => {
            let files = rules.files();
            let cards = play
                .players
                .iter()
                .flat_map(|list| play::split_players(list))
                .filter_map(policy_file);
            let files = Vec::from_iter(files.iter().map(PathBuf::as_path).chain(cards));
            play::run(play, (GameKind::HotDice, table), &files, || session(play, table, rules))
        }
        Command::Daily(pupil) => coach::daily(pupil),
        Command::Drill { drill, rules } => coach::drill(drill, Rules::HotDice(rules.read(2)?)),
        Command::Card(Query { own, rules, format }) => {
            let (files, solvers) = (rules.files(), Solvers::new(rules.read(2)?));
            let given = own.file.as_deref().map(|path| card(solvers.rules(), path)).transpose()?;
            let files = Vec::from_iter(files.iter().map(PathBuf::as_path));
            coach::card(own, &files, *format, |options| {
                PrintedCard::of_hotdice(
                    &given.map_or_else(|| Card::fit(&solvers, options), Ok)?,
                    &solvers,
                    options,
                )
            })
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
        Command::Turn(Query { own, rules, format }) => {
            answers::turn(&lab(rules, 2, [&own.policy])?, own, *format)
        }
        Command::Versus(Query { own, rules, format }) => {
            answers::versus(&lab(rules, 2, [&own.a, &own.b])?, own, *format)
        }
        Command::Tournament(Query { own, rules, format }) => {
            let files = rules.files();
            let cards = own.entries.iter().filter_map(|name| policy_file(name));
            let files = Vec::from_iter(files.iter().map(PathBuf::as_path).chain(cards));
            let outputs =
                Outputs::check(&files, &[own.export.as_deref(), own.chart.as_deref()], *format)?;
            answers::tournament(
                &lab(rules, 2, &own.entries)?,
                (&own.entries, |_: &str| None),
                own,
                outputs,
            )
        }
        Command::Simulate(Query { own, rules, format }) => {
            let lab = lab(rules, own.seats.len(), &own.seats)?;
            lab.caveat(&own.seats).into_iter().for_each(note);
            answers::simulate(&lab, &own.seats, &own.study, *format)
        }
    }
}

fn card(rules: &hotdice_core::Rules, path: &Path) -> Result<Card, Failure> {
    read_card(path, |file| Card::from_toml(rules, file))
}

/// The lab for a table of this many, with the cards among these names read into it.
fn lab<'a>(
    rules: &RuleArgs,
    players: usize,
    names: impl IntoIterator<Item = &'a String>,
) -> Result<HotDiceLab, Failure> {
    let rules = rules.read(players)?;
    let mut lab = HotDiceLab::new(Solvers::new(rules.clone()), players);
    for (name, path) in names.into_iter().filter_map(|name| Some((name, policy_file(name)?))) {
        lab.add(name, Arc::new(card(&rules, path)?));
    }
    Ok(lab)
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
    let players = args.players.as_deref().map(play::split_players);
    let rules = rules.read(players.as_ref().map_or(2, Vec::len))?;
    let seat = |text: &&str| match policy_file(text) {
        Some(path) => card(&rules, path).map(|card| Seat::hotdice_card(seat_name(path), card)),
        None => Ok(Seat::for_hotdice(text)?),
    };
    let seats = match players {
        Some(players) => players.iter().map(seat).collect::<Result<_, _>>()?,
        None if table.score_pad => vec![you, Seat::for_hotdice("Player 2")?],
        None => vec![you, GameKind::HotDice.default_rival()],
    };

    play::start(args, table, Rules::HotDice(rules), seats)
}
