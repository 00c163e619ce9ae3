//! The `pushluck` binary: arguments, output and line play.

mod args;
mod batch;
mod chart;
mod choice;
mod failure;
mod fame;
mod hotdice;
mod input;
mod lab;
mod manual;
mod output;
mod pig;
mod play;
mod progress;
mod review;
mod screen;

use std::process::ExitCode;

use args::{Cli, Command};
use failure::Failure;

fn main() -> ExitCode {
    let result = match Cli::read() {
        Ok(cli) => run(cli.command),
        Err(error) => failure::from_clap(&error),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(command: Option<Command>) -> Result<(), Failure> {
    match command {
        None if input::has_screen() => screen::menu(),
        None => manual::help(),
        Some(Command::Pig(command)) => pig::run(command),
        Some(Command::Hotdice(command)) => hotdice::run(command),
        Some(Command::Review { file, chart, threads, format }) => {
            format.print(&review::run(&file, chart.as_deref(), threads)?)
        }
        Some(Command::Fame { top, format }) => format.print(&fame::run(top, format)?),
        Some(Command::Completions { shell, format }) => format.print(&manual::completions(shell)),
        Some(Command::Man { format }) => format.print(&manual::man_page()?),
    }
}
