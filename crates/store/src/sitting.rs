//! A game in hand, saved as it goes.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::SystemTime;

use hall_of_fame::Name;
use play::{GameKind, Host, Request, Rolls, Session, Step, Waiting};

use crate::folder::local_date;
use crate::lock::Lock;
use crate::recorder::{Recorder, UnsentRecord};
use crate::{Error, Placing, Save, Store, fresh_rolls};

/// A [`Host`] whose session is saved after every change, and locked against other programs.
#[derive(Debug)]
pub struct Sitting {
    store: Store,
    host: Host,
    /// `None` for a game that plays itself, and once a game is finished.
    save: Option<(Save, Lock)>,
    recorder: Option<Recorder>,
}

impl Store {
    /// Sits down to a new session. It gets a save with its first move, unless it plays itself.
    pub fn begin(&self, session: Session) -> Result<Sitting, Error> {
        self.seat(Host::new(session))
    }

    fn seat(&self, host: Host) -> Result<Sitting, Error> {
        let session = host.session();
        session.check_playable()?;
        let save = session.is_attended().then(|| Save::new(self, session.table().kind()));
        let save = save.map(|save| save.lock().map(|lock| (save, lock))).transpose()?;
        let sitting = Sitting { store: self.clone(), host, save, recorder: None };
        sitting.write(sitting.session())?;
        Ok(sitting)
    }

    /// Sits down to a saved game, unless another program has.
    pub fn resume(&self, save: &Save) -> Result<Sitting, Error> {
        let (lock, host) = (save.lock()?, Host::new(save.peek()?));
        Ok(Sitting { store: self.clone(), host, save: Some((save.clone(), lock)), recorder: None })
    }

    /// Sits down to the newest save of this game that is wanted, and not in use. One in which no
    /// person has moved comes last. Also returns why any newer ones could not be opened.
    pub fn resume_newest(
        &self,
        kind: GameKind,
        is_wanted: impl Fn(&Session) -> bool,
    ) -> Result<(Sitting, Vec<Error>), Error> {
        let (mut untouched, mut faults) = (None, Vec::new());
        for save in self.saves()?.iter().filter(|save| save.kind() == kind) {
            match self.resume(save) {
                Ok(sitting) if !is_wanted(sitting.session()) => {}
                Ok(sitting) if sitting.session().has_person_moved() => {
                    return Ok((sitting, faults));
                }
                Ok(sitting) => untouched = untouched.or(Some(sitting)),
                Err(Error::InUse(_)) => {}
                // Its player finished it a moment ago.
                Err(Error::Read(_, error)) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => faults.push(error),
            }
        }
        match untouched {
            Some(sitting) => Ok((sitting, faults)),
            None => Err(faults.into_iter().next().unwrap_or(Error::NoSave)),
        }
    }
}

impl Sitting {
    /// The host, as saved.
    pub fn host(&self) -> &Host {
        &self.host
    }

    /// The session, as saved.
    pub fn session(&self) -> &Session {
        self.host.session()
    }

    /// See [`Host::shorten_names`].
    pub fn shorten_names(&mut self, shorten: fn(&Name) -> Name) {
        self.host.shorten_names(shorten);
    }

    /// Its save, if there is one to come back to.
    pub fn saved(&self) -> Option<&Save> {
        self.save.as_ref().map(|(save, _)| save).filter(|save| save.path().exists())
    }

    /// Keeps a record here from now on. A file is rewritten with every move that a person sees, so
    /// that it is there however the program ends. A stream gets the record once, from `close`.
    pub fn record_to(&mut self, path: PathBuf) -> Result<(), Error> {
        self.recorder = Some(Recorder::start(path, self.session().record())?);
        Ok(())
    }

    /// The record that a stream has yet to get, to send if the program must end before `close`.
    pub fn unsent_record(&self) -> Option<UnsentRecord> {
        self.recorder.as_ref()?.unsent().cloned()
    }

    /// Passes a request to the host, and saves what it changes. The step comes back only once that
    /// is on disk, so nothing is shown that a kill could undo. If the save fails, nothing changes.
    pub fn send(&mut self, request: Request) -> Result<Step, Error> {
        let step = if self.save.is_some() {
            let mut changed = self.host.clone();
            let step = changed.send(request)?;
            if step.changed {
                self.write(changed.session())?;
            }
            self.host = changed;
            step
        } else {
            self.host.send(request)?
        };
        if step.changed && (self.save.is_some() || self.is_over()) {
            // The game is safe in its save, and `close` reports a record that cannot be written.
            let _ = self.update_record();
        }
        Ok(step)
    }

    /// The same game or run again, with new dice and a save of its own.
    pub fn rematch(&self) -> Result<Self, Error> {
        let rolls = if self.session().has_real_dice() { Rolls::Real } else { fresh_rolls(None) };
        self.store.seat(self.host.rematch(rolls)?)
    }

    /// Once play is over, enters a run in the Hall of Fame or a game of Hot Dice among the wins, and
    /// then deletes the save. After a failure or a kill the save is still there, and finishing it
    /// again enters it once.
    pub fn finish(&mut self) -> Result<Option<Placing>, Error> {
        let Some(save) = self.save.as_ref().filter(|_| self.is_over()).map(|it| it.0.clone())
        else {
            return Ok(None);
        };
        self.update_record()?;
        let today = local_date(SystemTime::now())?;
        if let Some(game) = self.session().finished_game(save.id, today) {
            self.store.enter_game(game)?;
        }
        let entry = self.session().entry(save.id, today);
        let placing = entry.map(|entry| self.store.enter(entry)).transpose()?.flatten();
        save.remove()?;
        self.save = None;
        Ok(placing)
    }

    /// The wins that the people at this table will have once it is finished, as a sentence. It is
    /// `None` unless a game of Hot Dice is over and has yet to be finished.
    pub fn wins_to_come(&self) -> Option<String> {
        let today = local_date(SystemTime::now()).ok()?;
        let game = self.session().finished_game(self.save.as_ref()?.0.id, today)?;
        let mut book = self.store.win_book().ok()?;
        book.enter(game);
        self.session().wins_in(&book)
    }

    /// Writes the record for the last time.
    pub fn close(&mut self) -> Result<(), Error> {
        self.recorder.take().map_or(Ok(()), |recorder| recorder.close(self.session().record()))
    }

    fn is_over(&self) -> bool {
        self.session().waiting() == Waiting::Over
    }

    /// Saves the session, once it has a move. Saves with none would only crowd out the games that
    /// are worth resuming.
    fn write(&self, session: &Session) -> Result<(), Error> {
        let is_due = session.has_begun() || self.saved().is_some();
        self.save.as_ref().filter(|_| is_due).map_or(Ok(()), |(save, _)| save.write(session))
    }

    fn update_record(&mut self) -> Result<(), Error> {
        let session = self.host.session();
        self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.update(session.record()))
    }
}
