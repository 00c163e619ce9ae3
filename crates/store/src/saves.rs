//! The saved games on disk.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use play::{GameKind, Session};

use crate::files::{remove_if_there, write_locked};
use crate::lock::Lock;
use crate::{Error, Store, json};

/// No file has this name: only its lock is used. That is held while a save's lock is taken or
/// cleared, since a program that is only clearing leftovers would otherwise look like one that is
/// playing.
pub(crate) const GATE: &str = "gate.json";

/// A saved game on disk. Its file's name gives its kind, so a damaged one never blocks another game.
#[derive(Clone, Debug)]
pub struct Save {
    kind: GameKind,
    pub(crate) id: u64,
    path: PathBuf,
    modified: SystemTime,
}

impl Save {
    pub(crate) fn new(store: &Store, kind: GameKind) -> Self {
        let id = rand::random();
        let path = store.saves_folder().join(format!("{}-{id:016x}.json", kind.key()));
        Self { kind, id, path, modified: SystemTime::now() }
    }

    /// The kind and the id in the name of a save's file.
    pub(crate) fn name_parts(path: &Path) -> Option<(GameKind, u64)> {
        let (key, id) = path.file_name()?.to_str()?.strip_suffix(".json")?.rsplit_once('-')?;
        let kind = GameKind::ALL.iter().find(|kind| kind.key() == key)?;
        Some((*kind, u64::from_str_radix(id, 16).ok()?))
    }

    fn find(path: PathBuf) -> Option<Self> {
        let (kind, id) = Self::name_parts(&path)?;
        Some(Self { kind, id, modified: path.metadata().ok()?.modified().ok()?, path })
    }

    /// Which game it holds.
    pub fn kind(&self) -> GameKind {
        self.kind
    }

    /// Its id, in sixteen hexadecimal digits.
    pub fn id(&self) -> String {
        format!("{:016x}", self.id)
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The local time of its latest move, as in `2026-12-25 14:30`.
    pub fn time(&self) -> String {
        let time = jiff::ZonedDateTime::try_from(self.modified);
        time.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
    }

    /// The game, to look at.
    pub fn peek(&self) -> Result<Session, Error> {
        json::read(&self.path)
    }

    /// Whether another program is playing it.
    pub fn is_in_use(&self) -> bool {
        Lock::is_taken(&self.path)
    }

    pub(crate) fn lock(&self) -> Result<Lock, Error> {
        let _gate = Lock::wait_for(&self.path.with_file_name(GATE))?;
        // Another program that only looks holds the lock for a moment.
        for _ in 0..3 {
            match Lock::take(&self.path) {
                Err(Error::InUse(_)) => std::thread::sleep(Duration::from_millis(5)),
                result => return result,
            }
        }
        Lock::take(&self.path)
    }

    pub(crate) fn write(&self, session: &Session) -> Result<(), Error> {
        write_locked(&self.path, &json::encode(&self.path, session)?)
    }

    pub(crate) fn remove(&self) -> Result<(), Error> {
        ["json", "tmp"]
            .into_iter()
            .try_for_each(|extension| remove_if_there(&self.path.with_extension(extension)))
            .map_err(|error| Error::Write(self.path.clone(), error))
    }
}

impl Store {
    /// The saved games, newest first.
    pub fn saves(&self) -> Result<Vec<Save>, Error> {
        let folder = self.saves_folder();
        let files = match fs::read_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            files => files.map_err(|error| Error::Read(folder, error))?,
        };
        let mut saves: Vec<Save> = files.filter_map(|file| Save::find(file.ok()?.path())).collect();
        saves.sort_by_key(|save| std::cmp::Reverse(save.modified));
        Ok(saves)
    }

    /// The one save of this game whose id starts like this.
    pub fn save_with_id(&self, kind: GameKind, start: &str) -> Result<Save, Error> {
        let (mut saves, lower) = (self.saves()?, start.trim().to_ascii_lowercase());
        saves.retain(|save| save.kind == kind && save.id().starts_with(&lower));
        saves.pop().filter(|_| saves.is_empty()).ok_or_else(|| Error::NoSuchSave(start.into()))
    }

    /// Deletes a saved game, unless another program is playing it.
    pub fn discard(&self, save: &Save) -> Result<(), Error> {
        let _lock = save.lock()?;
        save.remove()
    }
}
