//! The commands that read the same for both games.

use std::path::Path;

use report::Solve;
use report::batch::{Fields, Reply};
use report::lab::{Lab, Simulation, Standings, Turn, Versus};
use strategy::Options;
use text::count;

use crate::args::{Format, PolicyArgs, SolveArgs, StudyArgs, Threads, TournamentArgs, VersusArgs};
use crate::failure::Failure;
use crate::input::Lines;
use crate::output::{Outputs, print, print_json};
use crate::progress::{Doing, with_bar};

pub(crate) fn solve<S: Solve>(
    args: &SolveArgs,
    inputs: &[&Path],
    format: Format,
    solve: impl FnOnce(&Options) -> Result<S, strategy::Error>,
) -> Result<(), Failure> {
    let (export, chart) = (args.export.as_deref(), args.chart.as_deref());
    let outputs = Outputs::check(inputs, &[export, chart], format)?;
    let solution = with_bar(args.threads, Doing::Solving, solve)?;
    outputs.write(export, || with_bar(args.threads, Doing::Exporting, |o| solution.export(o)))?;
    outputs.write(chart, || solution.chart())?;
    outputs.print(&solution.summary()?)
}

pub(crate) fn turn(lab: &impl Lab, args: &PolicyArgs, format: Format) -> Result<(), Failure> {
    print(format, &with_bar(args.threads, Doing::Solving, |o| Turn::of(lab, &args.policy, o))?)
}

pub(crate) fn versus(lab: &impl Lab, args: &VersusArgs, format: Format) -> Result<(), Failure> {
    let grade = |options: &_| Versus::of(lab, [&args.a, &args.b], args.mistakes, options);
    print(format, &with_bar(args.threads, Doing::Grading, grade)?)
}

/// `fault` says why an entry's file could not be read.
pub(crate) fn tournament(
    lab: &impl Lab,
    (names, fault): (&[String], impl Fn(&str) -> Option<String>),
    args: &TournamentArgs,
    outputs: Outputs,
) -> Result<(), Failure> {
    let standings =
        with_bar(args.threads, Doing::Grading, |o| Standings::of(lab, names, &fault, o))?;
    outputs.write(args.export.as_deref(), || Ok(standings.export()))?;
    outputs.write(args.chart.as_deref(), || standings.chart())?;
    outputs.print(&standings)
}

pub(crate) fn simulate(
    lab: &impl Lab,
    names: &[String],
    args: &StudyArgs,
    format: Format,
) -> Result<(), Failure> {
    let (games, seed) = ((args.first_game, args.games), args.seed.unwrap_or_else(rand::random));
    print(
        format,
        &with_bar(args.threads, Doing::Playing, |o| {
            Simulation::of(lab, names, games, (seed, args.opener), o)
        })?,
    )
}

/// `advise --batch`: one position a line in, and one answer a line out. A bad line fails the
/// command, but only at the end.
pub(crate) fn batch<A: serde::Serialize>(
    threads: Threads,
    advise: impl Fn(&Fields, &Options) -> Result<A, report::Error>,
) -> Result<(), Failure> {
    let (mut number, mut refused, mut first) = (0_u64, 0_u64, None);
    let mut lines = Lines::default();
    while let Some(line) = lines.read()? {
        number += 1;
        let answer =
            |fields: &_| with_bar(threads, Doing::Solving, |options| advise(fields, options));
        let reply = match line {
            Ok(line) if line.is_empty() => continue,
            Ok(line) => Reply::to(&line, number, answer)?,
            Err(reason) => Reply::refusal(reason, number),
        };
        if let Some(reason) = reply.error() {
            refused += 1;
            first.get_or_insert_with(|| format!("line {number}: {reason}"));
        }
        print_json(&reply)?;
    }
    first.map_or(Ok(()), |first| {
        Err(Failure::Other(format!("{first} ({} refused)", count(refused, "line", "lines"))))
    })
}
