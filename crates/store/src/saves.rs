//! The saved games on disk.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use formats::{Books, GameId, History};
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
    id: GameId,
    path: PathBuf,
    modified: SystemTime,
}

/// The kind and the id in the name of a save's file.
pub(crate) fn name_parts(path: &Path) -> Option<(GameKind, GameId)> {
    let (key, id) = path.file_name()?.to_str()?.strip_suffix(".json")?.rsplit_once('-')?;
    Some((*GameKind::ALL.iter().find(|kind| kind.key() == key)?, id.parse().ok()?))
}

impl Save {
    pub(crate) fn new(store: &Store, kind: GameKind, id: GameId) -> Self {
        let path = store.saves_folder().join(format!("{}-{id}.json", kind.key()));
        Self { kind, id, path, modified: SystemTime::now() }
    }

    fn found((kind, id, path): (GameKind, GameId, PathBuf)) -> Option<Self> {
        Some(Self { kind, id, modified: path.metadata().ok()?.modified().ok()?, path })
    }

    /// Which game it holds.
    pub fn kind(&self) -> GameKind {
        self.kind
    }

    /// Its id.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The local time of its latest move, as in `2026-12-25 14:30`.
    pub fn time(&self) -> String {
        self.moved_at().strftime("%Y-%m-%d %H:%M").to_string()
    }

    pub(crate) fn moved_at(&self) -> jiff::civil::DateTime {
        jiff::ZonedDateTime::try_from(self.modified).map(|time| time.datetime()).unwrap_or_default()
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
    /// Every save's file, finished or not.
    pub(crate) fn save_files(&self) -> Result<Vec<(GameKind, GameId, PathBuf)>, Error> {
        let folder = self.saves_folder();
        let files = match fs::read_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            files => files.map_err(|error| Error::Read(folder, error))?,
        };
        let named = |path: PathBuf| name_parts(&path).map(|(kind, id)| (kind, id, path));
        Ok(files.filter_map(|file| named(file.ok()?.path())).collect())
    }

    /// The saved games that are not in the history, newest first. If the history cannot be read,
    /// that is all of them.
    pub fn saves(&self) -> Result<Vec<Save>, Error> {
        let finished = self.read::<History>().unwrap_or_default().ids();
        let files = self.save_files()?.into_iter().filter(|(_, id, _)| !finished.contains(id));
        let mut saves = Vec::from_iter(files.filter_map(Save::found));
        saves.sort_by_key(|save| std::cmp::Reverse(save.modified));
        Ok(saves)
    }

    /// The one save of this game whose id starts like this. It may be of a finished game, if no
    /// unfinished one fits.
    pub fn save_with_id(&self, kind: GameKind, start: &str) -> Result<Save, Error> {
        let mut saves = self.saves()?;
        saves.retain(|save| save.kind == kind && save.id.starts_with(start));
        if saves.is_empty() {
            let files =
                self.save_files()?.into_iter().filter(|it| it.0 == kind && it.1.starts_with(start));
            saves.extend(files.filter_map(Save::found));
        }
        saves
            .pop()
            .filter(|_| saves.is_empty())
            .ok_or_else(|| Error::NoSuchSave(kind, start.into()))
    }

    /// Deletes an unfinished game, unless another program is playing it.
    pub fn discard(&self, save: &Save) -> Result<(), Error> {
        let _lock = save.lock()?;
        save.remove()
    }
}
