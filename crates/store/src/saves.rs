use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use hall_of_fame::{Date, Name};
use play::{Seat, Session, Waiting};

use crate::files::{lock_file, remove_if_there, write_locked};
use crate::folder::local_date;
use crate::{Error, Placing, Store, json};

/// Which game a save holds. The file's name says so, so a damaged one never blocks the other game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// Pig.
    Pig,
    /// Hot Dice.
    HotDice,
}

impl GameKind {
    fn prefix(self) -> &'static str {
        match self {
            Self::Pig => "pig-",
            Self::HotDice => "hotdice-",
        }
    }
}

/// A saved game on disk.
#[derive(Clone, Debug)]
pub struct Save {
    kind: GameKind,
    id: u64,
    path: PathBuf,
    modified: SystemTime,
}

impl Save {
    fn find(path: PathBuf) -> Option<Self> {
        let stem = path.file_name()?.to_str()?.strip_suffix(".json")?;
        let (kind, id) = [GameKind::Pig, GameKind::HotDice]
            .into_iter()
            .find_map(|kind| Some((kind, stem.strip_prefix(kind.prefix())?)))?;
        let id = u64::from_str_radix(id, 16).ok()?;
        Some(Self { kind, id, modified: path.metadata().ok()?.modified().ok()?, path })
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The day of its latest move.
    pub fn date(&self) -> Option<Date> {
        local_date(self.modified).ok()
    }

    /// The game, to look at.
    pub fn peek(&self) -> Result<Session, Error> {
        json::read(&self.path)
    }

    /// Whether another program is playing it.
    pub fn is_in_use(&self) -> bool {
        let lock = File::open(self.path.with_extension("lock"));
        lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    fn lock(&self) -> Result<File, Error> {
        let lock = lock_file(&self.path)?;
        // Another program's `is_in_use` holds the lock for a moment.
        for _ in 0..3 {
            match lock.try_lock() {
                Ok(()) => return Ok(lock),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
                Err(TryLockError::Error(error)) => {
                    return Err(Error::Write(self.path.clone(), error));
                }
            }
        }
        Err(Error::InUse(self.path.clone()))
    }

    fn write(&self, session: &Session) -> Result<(), Error> {
        write_locked(&self.path, &json::encode(&self.path, session)?)
    }

    fn remove(&self) -> Result<(), Error> {
        ["json", "tmp"]
            .into_iter()
            .try_for_each(|extension| remove_if_there(&self.path.with_extension(extension)))
            .map_err(|error| Error::Write(self.path.clone(), error))?;
        // A lock file that stays behind does no harm.
        let _ = fs::remove_file(self.path.with_extension("lock"));
        Ok(())
    }
}

impl Store {
    /// The saved games, newest first.
    pub fn saves(&self) -> Result<Vec<Save>, Error> {
        let folder = self.folder().join("saves");
        let files = match fs::read_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            files => files.map_err(|error| Error::Read(folder, error))?,
        };
        let mut saves: Vec<Save> = files.filter_map(|file| Save::find(file.ok()?.path())).collect();
        saves.sort_by_key(|save| std::cmp::Reverse(save.modified));
        Ok(saves)
    }

    /// Sits down to a new session, with a save of its own unless it plays itself.
    pub fn begin(&self, session: Session) -> Result<Sitting, Error> {
        if !session.has_real_dice() && !session.seats().iter().any(Seat::is_person) {
            return Ok(Sitting { store: self.clone(), session, save: None });
        }
        let kind =
            if session.table().as_pig().is_some() { GameKind::Pig } else { GameKind::HotDice };
        let id = rand::random();
        let path = self.folder().join("saves").join(format!("{}{id:016x}.json", kind.prefix()));
        let save = Save { kind, id, path, modified: SystemTime::now() };
        let lock = save.lock()?;
        save.write(&session).inspect_err(|_| drop(save.remove()))?;
        Ok(Sitting { store: self.clone(), session, save: Some((save, lock)) })
    }

    /// Sits down to a saved game, unless another program has.
    pub fn resume(&self, save: &Save) -> Result<Sitting, Error> {
        let lock = save.lock()?;
        Ok(Sitting { store: self.clone(), session: save.peek()?, save: Some((save.clone(), lock)) })
    }

    /// Sits down to the newest save of this game that is not in use.
    pub fn resume_newest(&self, kind: GameKind) -> Result<Sitting, Error> {
        for save in self.saves()?.iter().filter(|save| save.kind == kind) {
            match self.resume(save) {
                Err(Error::InUse(_)) => {}
                // Its player finished it a moment ago.
                Err(Error::Read(_, error)) if error.kind() == ErrorKind::NotFound => {}
                result => return result,
            }
        }
        Err(Error::NoSave)
    }

    /// Deletes a saved game, unless another program is playing it.
    pub fn discard(&self, save: &Save) -> Result<(), Error> {
        let _lock = save.lock()?;
        save.remove()
    }
}

/// A session that is saved after every change, and locked against other programs until dropped.
#[derive(Debug)]
pub struct Sitting {
    store: Store,
    session: Session,
    save: Option<(Save, File)>,
}

impl Sitting {
    /// The session, as saved.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The kind of its save, if there is one to come back to.
    pub fn saved(&self) -> Option<GameKind> {
        self.save.as_ref().map(|(save, _)| save.kind)
    }

    /// Changes the session and saves it. The result comes back only once it is on disk, so nothing
    /// is shown that a kill could undo. If the save fails, the session stays as it was.
    pub fn update<T>(
        &mut self,
        change: impl FnOnce(&mut Session) -> Result<T, play::Error>,
    ) -> Result<T, Error> {
        let Some((save, _)) = &self.save else { return Ok(change(&mut self.session)?) };
        let mut changed = self.session.clone();
        let result = change(&mut changed)?;
        save.write(&changed)?;
        self.session = changed;
        Ok(result)
    }

    /// Turns hints on, and saves that mark before any advice can be shown.
    pub fn allow_hints(&mut self) -> Result<(), Error> {
        if self.session.is_hinted() {
            return Ok(());
        }
        self.update(|session| {
            session.allow_hints();
            Ok(())
        })
    }

    /// Names a run's player, and saves that.
    pub fn set_name(&mut self, name: Name) -> Result<(), Error> {
        self.update(|session| {
            session.set_name(name);
            Ok(())
        })
    }

    /// Once play is over, enters a run in the Hall of Fame and then deletes the save. After a
    /// failure or a kill the save is still there, and finishing it again enters the run once.
    pub fn finish(&mut self) -> Result<Option<Placing>, Error> {
        let Some((save, _)) =
            self.save.as_ref().filter(|_| self.session.waiting() == Waiting::Over)
        else {
            return Ok(None);
        };
        let placing = match self.session.entry(save.id, local_date(SystemTime::now())?) {
            Some(entry) => self.store.enter(entry)?,
            None => None,
        };
        save.remove()?;
        self.save = None;
        Ok(placing)
    }
}
