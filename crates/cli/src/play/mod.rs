//! `play`, for both games: sitting down, and choosing the front end.

mod lines;
mod prompt;
#[cfg(unix)]
mod signals;

use std::path::Path;

use ::play::{GameKind, Mode, NewGame, Request, Rolls, Rules, Seat, Session};
use store::{Save, Sitting, Store};

use crate::args::{PlayArgs, TableArgs, Threads};
use crate::failure::Failure;
use crate::input;
use crate::output::{Voice, warn};
pub(crate) use lines::QUIT;

/// Starts or resumes a game, and plays it. `inputs` are the files that `new_session` reads, which
/// the record must not overwrite.
pub(crate) fn run(
    args: &PlayArgs,
    (kind, table): (GameKind, &TableArgs),
    inputs: &[&Path],
    new_session: impl FnOnce() -> Result<Session, Failure>,
) -> Result<(), Failure> {
    let store = Store::locate()?;
    // A record that cannot be written should say so before the game, not after it.
    if let Some(record) = &args.record {
        store::check_outputs(inputs, &[record])?;
    }
    let mut warnings = Vec::new();
    let mut sitting = match &args.resume {
        None => store.begin(new_session()?)?,
        Some(Some(id)) => store.resume(&store.save_with_id(kind, id)?)?,
        Some(None) => {
            let is_wanted = |saved: &Session| saved.mode() == Mode::ScorePad || !table.score_pad;
            let (sitting, passed_over) = store.resume_newest(kind, is_wanted)?;
            warnings
                .extend(passed_over.iter().map(|fault| format!("{fault}; this is an older game")));
            sitting
        }
    };
    if let Some(name) = args.name.clone().filter(|_| args.resume.is_some()) {
        if sitting.session().run().is_none() {
            return Err(Failure::usage("a saved game keeps its players; only a run takes --name"));
        }
        sitting.send(Request::Name(name))?;
    }
    if args.hints {
        warnings
            .extend(sitting.send(Request::AlwaysHint).err().map(|why| format!("no hints: {why}")));
    }
    args.record.clone().map_or(Ok(()), |path| sitting.record_to(path))?;
    let records_to_output = args.record.as_deref().is_some_and(store::is_standard_output);
    if records_to_output {
        return in_lines(sitting, args.threads, warnings, Voice::Error);
    }
    sit(sitting, store, (args.plain, args.threads), warnings)
}

/// Plays on the full screen if there is one, unless it is to be plain.
pub(crate) fn sit(
    sitting: Sitting,
    store: Store,
    (is_plain, threads): (bool, Threads),
    warnings: Vec<String>,
) -> Result<(), Failure> {
    match is_plain || !input::has_screen() {
        true => in_lines(sitting, threads, warnings, Voice::Output),
        false => full_screen(store, tui::Start::Game(sitting.into(), warnings), threads),
    }
}

fn in_lines(
    sitting: Sitting,
    threads: Threads,
    warnings: Vec<String>,
    voice: Voice,
) -> Result<(), Failure> {
    warnings.into_iter().for_each(warn);
    #[cfg(unix)]
    if let Some(Err(error)) = sitting.unsent_record().map(signals::send_before_ending) {
        warn(format_args!("a signal would lose the record: {error}"));
    }
    say_how_to_resume(lines::play(sitting, threads, voice)?, voice)
}

pub(crate) fn menu() -> Result<(), Failure> {
    full_screen(Store::locate()?, tui::Start::Menu, Threads::default())
}

pub(crate) fn full_screen(
    store: Store,
    start: tui::Start,
    threads: Threads,
) -> Result<(), Failure> {
    match tui::run(store, start, threads.options()) {
        Ok(saved) => say_how_to_resume(saved, Voice::Output),
        Err(tui::Error::Store(error)) => Err(error.into()),
        Err(error) => Err(Failure::Other(error.to_string())),
    }
}

fn say_how_to_resume(saved: Option<Save>, voice: Voice) -> Result<(), Failure> {
    let Some(save) = saved else { return Ok(()) };
    voice.say(format_args!(
        "Saved. Go on with `{}`.",
        report::resume_command(save.kind(), save.id())
    ))
}

/// A single game, or a score pad.
pub(crate) fn start(
    args: &PlayArgs,
    table: &TableArgs,
    rules: Rules,
    seats: Vec<Seat>,
) -> Result<Session, Failure> {
    let scores = report::hotdice::read_scores(table.scores.as_deref(), seats.len(), rules.step())?;
    let (mode, rolls) = match table.score_pad {
        true => (Mode::ScorePad, store::fresh_rolls(args.seed)),
        false => (Mode::Match, rolls(args)),
    };
    Ok(NewGame { mode, rules, seats, scores, rolls }.start()?)
}

pub(crate) fn rolls(args: &PlayArgs) -> Rolls {
    if args.real_dice { Rolls::Real } else { store::fresh_rolls(args.seed) }
}

/// The seats of `--players`. The comma in `bank-1,500` belongs to its number.
pub(crate) fn split_players(list: &str) -> Vec<&str> {
    text::split_list(list, |seat| !seat.contains('-'))
}
