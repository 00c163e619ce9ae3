//! `progress`, `drill`, `daily` and `card`.

use std::path::Path;

use ::coach::{PrintedCard, Question};
use ::play::{GameKind, Rules, TableCache};
use formats::Coach;
use hall_of_fame::Name;
use store::Store;
use strategy::Options;

use crate::args::{CardArgs, DrillArgs, Format, PupilArgs, Threads};
use crate::failure::Failure;
use crate::input::{self, Lines};
use crate::output::{Outputs, Voice, say};
use crate::play;
use crate::progress::{Doing, with_bar};

pub(crate) fn progress(
    name: Option<Name>,
    game: Option<String>,
    chart: Option<&Path>,
    threads: Threads,
    format: Format,
) -> Result<(), Failure> {
    let (outputs, store) = (Outputs::check(&[], &[chart], format)?, Store::locate()?);
    let name = with_bar(threads, Doing::Reviewing, |options| {
        store.pupil(name, &TableCache::default(), options)
    })?;
    let game = GameKind::ALL
        .iter()
        .copied()
        .find(|kind| game.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(kind.key())));
    let progress = store.progress(&name, game)?;
    outputs.write(chart, || report::progress_chart(&progress))?;
    outputs.print(&progress)
}

/// `inputs` are the files that the rules came from.
pub(crate) fn card(
    args: &CardArgs,
    inputs: &[&Path],
    format: Format,
    print: impl FnOnce(&Options) -> Result<PrintedCard, strategy::Error>,
) -> Result<(), Failure> {
    let (export, chart) = (args.export.as_deref(), args.chart.as_deref());
    let outputs = Outputs::check(
        &[inputs, args.file.as_deref().as_slice()].concat(),
        &[export, chart],
        format,
    )?;
    let card = with_bar(args.threads, Doing::Fitting, print)?;
    outputs.write(export, || Ok(card.file.clone()))?;
    outputs.write(chart, || report::card_chart(&card))?;
    outputs.print(&card)
}

pub(crate) fn daily(PupilArgs { name, plain, threads }: &PupilArgs) -> Result<(), Failure> {
    let store = Store::locate()?;
    let name = with_bar(*threads, Doing::Reviewing, |options| {
        store.pupil(name.clone(), &TableCache::default(), options)
    })?;
    play::sit(store.daily(name)?, store, (*plain, *threads), Vec::new())
}

pub(crate) fn drill(DrillArgs { pupil, seed }: &DrillArgs, rules: Rules) -> Result<(), Failure> {
    let (store, name) = (Store::locate()?, pupil.name.clone());
    if !pupil.plain && input::has_screen() {
        return play::full_screen(store, tui::Start::Drill(name, rules, *seed), pupil.threads);
    }
    let drill = with_bar(pupil.threads, Doing::Solving, |options| {
        store.todays_drill(name, rules, *seed, options)
    })?;
    let (mut input, mut answers) = (Lines::default(), Vec::new());
    say("Type the number of a move, or the move itself. q stops.")?;
    for (number, (question, source)) in (1..).zip(&drill) {
        let whose = if source.is_some() { " From one of your games." } else { "" };
        say(format_args!("\n{number} of {}.{whose} {}", drill.len(), question.position()))?;
        Voice::Output.say_all(
            (1..).zip(question.choices()).map(|(key, it)| format!("  {key}  {}", it.words)),
        )?;
        let Some(answer) = answer(question, &mut input)? else { break };
        source.map_or(Ok(()), |source| store.note_answer(source, answer.is_right))?;
        Voice::Output.say_all(&answer.feedback)?;
        answers.push(answer.is_right);
    }
    say(format_args!("\n{} right of {}.", answers.iter().filter(|&&it| it).count(), answers.len()))
}

/// `None` if the player leaves.
fn answer(question: &Question, input: &mut Lines) -> Result<Option<::coach::Choice>, Failure> {
    while let Some(line) = input.read()? {
        let line = line.unwrap_or_else(|_| "?".into()).to_lowercase();
        match question.read(&line) {
            None if line.is_empty() => {}
            None if play::QUIT.contains(&line.as_str()) => break,
            None => say(format_args!(
                "Not done: type a number from 1 to {}, or a legal move.",
                question.choices().len()
            ))?,
            answer => return Ok(answer),
        }
    }
    Ok(None)
}
