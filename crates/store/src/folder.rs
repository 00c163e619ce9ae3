use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use hall_of_fame::{Date, Entry, HallOfFame};
use play::Rolls;

use crate::files::{lock_file, write_locked};
use crate::{Error, json};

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

impl Store {
    /// The store in this folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// The store in `$PUSHLUCK_HOME`, or else in the platform's data folder.
    pub fn locate() -> Result<Self, Error> {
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

    /// The Hall of Fame, which is empty until its file exists.
    pub fn hall(&self) -> Result<HallOfFame, Error> {
        match json::read(&self.hall_path()) {
            Err(Error::Read(_, error)) if error.kind() == ErrorKind::NotFound => {
                Ok(HallOfFame::new())
            }
            result => result,
        }
    }

    /// Enters a run, after any other program that is entering one.
    pub fn enter(&self, entry: Entry) -> Result<Option<Placing>, Error> {
        let path = self.hall_path();
        let lock = lock_file(&path)?;
        lock.lock().map_err(|error| Error::Write(path.clone(), error))?;
        let mut hall = self.hall()?;
        let Some(rank) = hall.enter(entry) else { return Ok(None) };
        write_locked(&path, &json::encode(&path, &hall)?)?;
        Ok(Some(Placing { rank, hall }))
    }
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
