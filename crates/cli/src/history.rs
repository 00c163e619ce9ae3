//! The commands about games that have been played: saves, the history, reviews and the Hall of Fame.

use std::path::Path;

use ::play::Tables;
use formats::Books;
use hall_of_fame::Name;
use report::{Fame, PastGames, Review, SavedGame, SavedGames};
use store::Store;

use crate::args::{Format, HistoryChange, Patience, Threads};
use crate::failure::Failure;
use crate::output::{Outputs, print, print_json, say};
use crate::progress::{Doing, with_bar};

pub(crate) fn saves(format: Format) -> Result<(), Failure> {
    let saves = Store::locate()?.saves()?.into_iter().map(|save| {
        SavedGame::new(save.id(), save.kind(), save.time(), save.is_in_use(), save.peek())
    });
    print(format, &SavedGames { saves: saves.collect() })
}

pub(crate) fn fame(top: Option<usize>, format: Format) -> Result<(), Failure> {
    let runs = top.unwrap_or(if format.json { usize::MAX } else { 10 });
    print(format, &Fame::top(&Store::locate()?.read()?, runs))
}

pub(crate) fn list(top: Option<usize>, format: Format) -> Result<(), Failure> {
    let games = top.unwrap_or(if format.json { usize::MAX } else { 20 });
    print(format, &PastGames::top(&Store::locate()?.history()?, games))
}

pub(crate) fn change(change: HistoryChange) -> Result<(), Failure> {
    let store = Store::locate()?;
    let (done, game, format) = match change {
        HistoryChange::Remove { id, format } => {
            let game = store.past_game(&id)?;
            store.remove(&game)?;
            ("Removed", game, format)
        }
        HistoryChange::Rename { id, old, new, format } => {
            // As in `--players`, an @ in front only says that this is a person.
            let plain = |name: Name| name.as_str().trim_start_matches('@').parse().unwrap_or(name);
            let (old, new) = (plain(old), plain(new));
            let game = store.past_game(&id)?;
            let seat = game.summary.players.iter().position(|name| name.key() == old.key());
            let seat = seat.ok_or_else(|| {
                Failure::Usage(format!("{old} is not in that game: {}", game.summary))
            })?;
            store.rename(&game, seat, new)?;
            ("Renamed", store.past_game(&id)?, format)
        }
    };
    match format.json {
        true => print_json(&PastGames::top(&[game], 1)),
        false => say(format_args!("{done}. {}.", PastGames::describe(&game))),
    }
}

/// `source` is a record's path, or else the id of a finished game.
pub(crate) fn review(
    source: &Path,
    chart: Option<&Path>,
    patience: Patience,
    threads: Threads,
    format: Format,
) -> Result<(), Failure> {
    let outputs = Outputs::check(&[source], &[chart], format)?;
    let id = source
        .to_str()
        .filter(|id| !source.exists() && id.chars().all(|it| it.is_ascii_hexdigit()));
    let record = match id {
        Some(id) => {
            let store = Store::locate()?;
            store.save_of(&store.past_game(id)?)?.peek()?.record()
        }
        None => store::read_record(source)?,
    };
    let tables = Tables::new(record.rules());
    let review = with_bar(threads, Doing::Reviewing, |options| {
        Review::of(record, &tables, patience.duration(), options)
    });
    let review = review.map_err(|error| Failure::in_file(source, error))?;
    outputs.write(chart, || review.chart())?;
    outputs.print(&review)
}
