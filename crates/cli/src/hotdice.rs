//! The `hotdice` commands.

use std::path::PathBuf;

use ::play::{GameKind, Seat, Session};
use hotdice_core::{Game, Preset, Rules, RulesBuilder};
use report::hotdice::{Adviser, BankerTable, HotDiceLab, Question, RuleSheet, Score};
use strategy::hotdice::Solution;

use crate::args::hotdice::{AdviseArgs, Command, Query, RuleArgs};
use crate::args::{Format, PlayArgs, Threads};
use crate::failure::Failure;
use crate::output::{print, say, warn};
use crate::progress::with_bar;
use crate::{answers, play};

pub(crate) fn run(command: Command) -> Result<(), Failure> {
    let lab = |rules| read_rules(rules).map(HotDiceLab::new);
    match &command {
        Command::Play { play, rules } => {
            let file = rule_file(rules);
            play::run(play, GameKind::HotDice, file.as_deref().as_slice(), |warnings| {
                session(play, read_rules_noting(rules, warnings)?)
            })
        }
        Command::Score(Query { own, rules, format }) => {
            print(*format, &Score::of(&read_rules(rules)?, &own.dice.join(" "))?)
        }
        Command::Banker(Query { rules, format, .. }) => {
            let rules = read_rules(rules)?;
            print(
                *format,
                &with_bar(Threads::default(), "Solving", |o| BankerTable::of(&rules, o))?,
            )
        }
        Command::Rules(Query { own, rules, .. }) if own.toml => {
            say(read_rules(rules)?.to_toml().trim_end())
        }
        Command::Rules(Query { rules, format, .. }) => {
            print(*format, &RuleSheet(read_rules(rules)?))
        }
        Command::Solve(Query { own, rules, format }) => {
            let (file, rules) = (rule_file(rules), read_rules(rules)?);
            answers::solve(own, file.as_deref().as_slice(), *format, |options| {
                Solution::solve(&rules, options)
            })
        }
        Command::Advise(Query { own, rules, format }) => advise(read_rules(rules)?, own, *format),
        Command::Turn(Query { own, rules, format }) => answers::turn(&lab(rules)?, own, *format),
        Command::Versus(Query { own, rules, format }) => {
            answers::versus(&lab(rules)?, own, *format)
        }
        Command::Simulate(Query { own, rules, format }) => {
            answers::simulate(&lab(rules)?, &own.seats, &own.study, *format)
        }
    }
}

fn advise(rules: Rules, args: &AdviseArgs, format: Format) -> Result<(), Failure> {
    let (adviser, threads) = (Adviser::new(rules)?, args.threads);
    if args.batch {
        return answers::batch(threads, |line, o| adviser.advise(&Question::read(line)?, o));
    }
    let question = Question {
        turn: args.turn,
        roll: args.roll.as_ref().map(|faces| faces.join(" ")),
        left: args.left,
        me: args.me,
        opponents: args.opponent.clone(),
        busts: args.busts,
        opponent_busts: args.opponent_busts.clone(),
        opened: args.opened,
        opponent_opened: args.opponent_opened,
        seat: args.seat,
        offer: args.offer,
    };
    let advice = with_bar(threads, "Solving", |options| adviser.advise(&question, options))?;
    advice.warning.iter().for_each(warn);
    print(format, &advice)
}

/// The file that `--rules` names. A preset comes first, then a path, and then kept rules.
fn rule_file(args: &RuleArgs) -> Option<PathBuf> {
    let path = args.rules.as_ref().filter(|it| it.to_string_lossy().parse::<Preset>().is_err())?;
    let kept = || store::Store::find().ok()?.kept_rules(path.to_str()?);
    Some(if path.exists() { path.clone() } else { kept().unwrap_or_else(|| path.clone()) })
}

fn read_rules(args: &RuleArgs) -> Result<Rules, Failure> {
    let mut warnings = Vec::new();
    let rules = read_rules_noting(args, &mut warnings);
    warnings.into_iter().for_each(warn);
    rules
}

fn read_rules_noting(args: &RuleArgs, warnings: &mut Vec<String>) -> Result<Rules, Failure> {
    let named = rule_file(args).or(args.rules.clone());
    let mut rules = match named.as_ref().map(|path| (path, path.to_string_lossy().parse())) {
        None => Rules::builder(),
        Some((_, Ok(preset))) => Preset::builder(preset),
        // A bare word that names no file was meant for a preset.
        Some((path, Err(unknown)))
            if path.extension().is_none() && path.iter().count() < 2 && !path.exists() =>
        {
            return Err(Failure::Usage(format!(
                "{unknown}; no file or kept rules have that name either"
            )));
        }
        Some((path, Err(_))) => {
            let bytes = store::read_limited(path, RulesBuilder::MAX_FILE_BYTES)?;
            let read = RulesBuilder::from_toml_with_warnings(bytes);
            let (rules, found) = read.map_err(|error| Failure::in_file(path, error))?;
            warnings.extend(found.iter().map(|warning| format!("{}: {warning}", path.display())));
            rules
        }
    };
    if let Some(goal) = args.goal {
        rules = rules.goal(goal);
    }
    if let Some(opening) = args.opening {
        rules = rules.opening(opening);
    }
    rules.build().map_err(|error| match rule_file(args) {
        Some(path) if args.goal.or(args.opening).is_none() => Failure::in_file(&path, error),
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
            GameKind::HotDice.default_rival(),
        ],
    };
    let game = Game::new(rules, seats.len()).map_err(Failure::usage)?;
    Ok(Session::hotdice(game, seats, play::rolls(args))?)
}
