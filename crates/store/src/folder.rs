use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use formats::{Book, Books, History, Notebook};
use hall_of_fame::{HallOfFame, WinBook};

use crate::files::write_locked;
use crate::lock::Lock;
use crate::{Error, json};

/// The data folder. Nothing is made in it until something is stored.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

pub(crate) fn chosen_home() -> Option<PathBuf> {
    std::env::var_os("PUSHLUCK_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}

impl Store {
    /// The store in this folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// The store in `$PUSHLUCK_HOME`, or else in the platform's data folder.
    pub fn find() -> Result<Self, Error> {
        if let Some(home) = chosen_home() {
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

    pub(crate) fn saves_folder(&self) -> PathBuf {
        self.folder.join("saves")
    }

    pub(crate) fn book_paths(&self) -> [PathBuf; 4] {
        [HallOfFame::FILE, WinBook::FILE, History::FILE, Notebook::FILE]
            .map(|name| self.folder.join(name))
    }
}

impl Books for Store {
    type Error = Error;

    fn read<B: Book>(&self) -> Result<B, Error> {
        match json::read(&self.folder.join(B::FILE)) {
            Err(Error::Read(_, error)) if error.kind() == ErrorKind::NotFound => Ok(B::default()),
            result => result,
        }
    }

    fn change<B: Book>(&self, edit: impl FnOnce(&mut B)) -> Result<(), Error> {
        let path = self.folder.join(B::FILE);
        let _lock = Lock::wait_for(&path)?;
        let before: B = self.read()?;
        let mut book = before.clone();
        edit(&mut book);
        if book == before { Ok(()) } else { write_locked(&path, &json::encode(&path, &book)?) }
    }
}
