//! `play`, for both games: sitting down, and choosing the front end.

mod lines;
mod prompt;

use ::play::{Rolls, Session};
use hall_of_fame::Name;
use store::{GameKind, Sitting, Store};

use crate::args::PlayArgs;
use crate::failure::Failure;
use crate::output::say;
use crate::{input, screen};

pub(crate) fn run(
    args: &PlayArgs,
    kind: GameKind,
    new_session: impl FnOnce() -> Result<Session, Failure>,
) -> Result<(), Failure> {
    let (store, on_screen) = (Store::locate()?, !args.plain && input::has_screen());
    // A record that cannot be written should say so before the game, not after it.
    args.record.as_deref().map_or(Ok(()), store::check_record_path)?;
    let sitting = if args.resume {
        resume(&store, kind, args.name.clone())?
    } else {
        let session = new_session()?;
        if !on_screen {
            // Rules that a computer cannot play should leave no save behind.
            args.threads.with_bar("Solving", |options| session.prepare_computers(options))?;
        }
        store.begin(session)?
    };
    if on_screen {
        screen::play(store, sitting, args.hints, args.record.clone(), args.threads)
    } else {
        lines::play(sitting, args.hints, args.record.clone(), args.threads)
    }
}

fn resume(store: &Store, kind: GameKind, name: Option<Name>) -> Result<Sitting, Failure> {
    let mut sitting = store.resume_newest(kind)?;
    if let Some(name) = name {
        if sitting.session().run().is_none() {
            return Err(Failure::usage("a saved game keeps its players; only a run takes --name"));
        }
        sitting.set_name(name)?;
    }
    Ok(sitting)
}

pub(crate) fn say_how_to_resume(saved: Option<GameKind>) -> Result<(), Failure> {
    let game = match saved {
        None => return Ok(()),
        Some(GameKind::Pig) => "pig",
        Some(GameKind::HotDice) => "hotdice",
    };
    say(format_args!("Saved. Go on with `pushluck {game} play --resume`."))
}

pub(crate) fn rolls(args: &PlayArgs) -> Rolls {
    if args.real_dice { Rolls::Real } else { store::fresh_rolls(args.seed) }
}

/// The seats of `--players`. The comma in `bank-1,000` belongs to its number.
pub(crate) fn split_players(list: &str) -> Vec<String> {
    let mut seats: Vec<String> = Vec::new();
    for part in list.split(',') {
        let is_thousands = part.len() == 3 && part.bytes().all(|byte| byte.is_ascii_digit());
        match seats.last_mut() {
            Some(last)
                if is_thousands && last.contains('-') && last.ends_with(char::is_numeric) =>
            {
                *last += &format!(",{part}");
            }
            _ => seats.push(part.into()),
        }
    }
    seats
}
