//! The `pushluck` binary: arguments, output and line play.

mod answers;
mod args;
mod coach;
mod failure;
mod history;
mod hotdice;
mod input;
mod manual;
mod output;
mod pig;
mod play;
mod policy_files;
mod progress;
mod rules;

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
        None if input::has_screen() => play::menu(),
        None => manual::help(),
        Some(Command::Pig(command)) => pig::run(command),
        Some(Command::Hotdice(command)) => hotdice::run(command),
        Some(Command::Review { file, chart, patience, threads, format }) => {
            history::review(&file, chart.as_deref(), patience, threads, format)
        }
        Some(Command::Progress { name, game, chart, threads, format }) => {
            coach::progress(name, game, chart.as_deref(), threads, format)
        }
        Some(Command::Fame { top, format }) => history::fame(top, format),
        Some(Command::Saves { format }) => history::saves(format),
        Some(Command::History { change: Some(change), .. }) => history::change(change),
        Some(Command::History { change: None, top, format }) => history::list(top, format),
        Some(Command::Completions { shell, format }) => manual::completions(shell, format),
        Some(Command::Man { format }) => manual::man_page(format),
    }
}
