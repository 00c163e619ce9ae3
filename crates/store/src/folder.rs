use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use formats::Stored;
use hall_of_fame::{Date, Entry, FinishedGame, HallOfFame, WinBook};
use play::Rolls;
use text::Grouped;

use crate::files::write_locked;
use crate::lock::Lock;
use crate::saves::GATE;
use crate::{Error, Save, json};

/// The data folder. Nothing is made in it until something is stored.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

/// Where a run stands in the Hall of Fame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Its rank, from 1.
    pub rank: usize,
    /// The table with the run in it.
    pub hall: HallOfFame,
}

/// Reads `Place 3 of 12 in the Hall of Fame`.
impl fmt::Display for Placing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rank, runs] = [self.rank, self.hall.entries().len()].map(Grouped);
        write!(f, "Place {rank} of {runs} in the Hall of Fame")
    }
}

impl Store {
    /// The store in this folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// The store in `$PUSHLUCK_HOME`, or else in the platform's data folder, cleared of whatever
    /// killed programs left there.
    pub fn locate() -> Result<Self, Error> {
        Self::find().inspect(Self::clear_leftovers)
    }

    /// As [`locate`](Self::locate), but it changes nothing there.
    pub fn find() -> Result<Self, Error> {
        if let Some(home) = std::env::var_os("PUSHLUCK_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(home));
        }
        let platform =
            etcetera::base_strategy::choose_native_strategy().map_err(|_| Error::NoHome)?;
        Ok(Self::at(platform.data_dir().join("pushluck")))
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn hall_path(&self) -> PathBuf {
        self.folder.join("hall-of-fame.json")
    }

    fn wins_path(&self) -> PathBuf {
        self.folder.join("hotdice-wins.json")
    }

    pub(crate) fn saves_folder(&self) -> PathBuf {
        self.folder.join("saves")
    }

    /// The files that hold what players have stored.
    pub(crate) fn files(&self) -> impl Iterator<Item = PathBuf> {
        let saves = self.saves().unwrap_or_default().into_iter().map(|save| save.path().into());
        let rules = self.kept_rules_names().into_iter().filter_map(|name| self.kept_rules(&name));
        saves.chain(rules).chain([self.hall_path(), self.wins_path()])
    }

    /// Clears the locks and temporaries that no living program holds.
    pub fn clear_leftovers(&self) {
        let listings = [self.folder.clone(), self.saves_folder()].map(std::fs::read_dir);
        let paths = listings.into_iter().flatten().flatten().flatten().map(|file| file.path());
        let left =
            paths.filter(|path| path.extension().is_some_and(|it| it == "lock" || it == "tmp"));
        for data in left.map(|path| path.with_extension("json")) {
            let is_save = Save::name_parts(&data).is_some();
            if is_save
                || data == self.hall_path()
                || data == self.wins_path()
                || data.ends_with(GATE)
            {
                let _gate = Lock::wait_for(&self.saves_folder().join(GATE));
                Lock::clear_leftovers(&data);
            }
        }
    }

    /// The Hall of Fame, which is empty until its file exists.
    pub fn hall(&self) -> Result<HallOfFame, Error> {
        read_or_empty(&self.hall_path())
    }

    /// Enters a run, after any other program that is entering one.
    pub fn enter(&self, entry: Entry) -> Result<Option<Placing>, Error> {
        let entered = change(&self.hall_path(), |hall: &mut HallOfFame| hall.enter(entry))?;
        Ok(entered.map(|(rank, hall)| Placing { rank, hall }))
    }

    /// The finished games of Hot Dice, of which there are none until their file exists.
    pub fn win_book(&self) -> Result<WinBook, Error> {
        read_or_empty(&self.wins_path())
    }

    /// Enters a finished game, after any other program that is entering one.
    pub(crate) fn enter_game(&self, game: FinishedGame) -> Result<(), Error> {
        let enter = |book: &mut WinBook| {
            book.enter(game);
            Some(())
        };
        change(&self.wins_path(), enter).map(drop)
    }
}

fn read_or_empty<T: Stored + Default>(path: &Path) -> Result<T, Error> {
    match json::read(path) {
        Err(Error::Read(_, error)) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
        result => result,
    }
}

/// Reads a file under its lock, and writes it back if `edit` gives anything.
fn change<T: Stored + Default, R>(
    path: &Path,
    edit: impl FnOnce(&mut T) -> Option<R>,
) -> Result<Option<(R, T)>, Error> {
    let _lock = Lock::wait_for(path)?;
    let mut stored = read_or_empty(path)?;
    let Some(result) = edit(&mut stored) else { return Ok(None) };
    write_locked(path, &json::encode(path, &stored)?)?;
    Ok(Some((result, stored)))
}

/// Dice from the seed that the player chose, or else from a secret one of the system's.
pub fn fresh_rolls(chosen: Option<u64>) -> Rolls {
    chosen.map_or_else(|| Rolls::Secret(rand::random()), Rolls::Chosen)
}

/// The local day of a moment.
pub(crate) fn local_date(moment: std::time::SystemTime) -> Result<Date, play::Error> {
    let day = jiff::ZonedDateTime::try_from(moment).map_err(|_| hall_of_fame::Error::Date)?.date();
    Ok(day.to_string().parse()?)
}
