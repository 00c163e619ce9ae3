//! A game in hand, saved as it goes.

use std::io::ErrorKind;
use std::path::PathBuf;

use formats::{Books, GameId, History, Placing};
use hall_of_fame::Name;
use jiff::civil::DateTime;
use play::{GameKind, Host, Request, Rolls, Session, Step};

use crate::lock::Lock;
use crate::recorder::{Recorder, UnsentRecord};
use crate::{Error, Save, Store};

/// Dice from the seed that the player chose, or else from a secret one of the system's.
pub fn fresh_rolls(chosen: Option<u64>) -> Rolls {
    chosen.map_or_else(|| Rolls::Secret(rand::random()), Rolls::Chosen)
}

/// A [`Host`] whose session is saved after every change, and locked against other programs.
#[derive(Debug)]
pub struct Sitting {
    store: Store,
    host: Host,
    /// `None` for a game that plays itself.
    save: Option<(Save, Lock)>,
    /// When the game ended, while it is in the history.
    entered: Option<DateTime>,
    recorder: Option<Recorder>,
}

impl Store {
    /// Sits down to a new session. It gets a save with its first move, unless it plays itself.
    pub fn begin(&self, session: Session) -> Result<Sitting, Error> {
        self.seat(Host::new(session), GameId(rand::random()))
    }

    pub(crate) fn seat(&self, host: Host, id: GameId) -> Result<Sitting, Error> {
        let session = host.session();
        let save = session.is_attended().then(|| Save::new(self, session.game().kind(), id));
        let save = save.map(|save| save.lock().map(|lock| (save, lock))).transpose()?;
        let sitting = Sitting { store: self.clone(), host, save, entered: None, recorder: None };
        sitting.write(sitting.session())?;
        Ok(sitting)
    }

    /// Sits down to a saved game or a finished one, unless another program has.
    pub fn resume(&self, save: &Save) -> Result<Sitting, Error> {
        let (lock, host) = (save.lock()?, Host::new(save.peek()?));
        let history = host.session().is_over().then(|| self.read::<History>().ok()).flatten();
        let entered = history.and_then(|history| history.time_of(save.id()));
        Ok(Sitting {
            store: self.clone(),
            host,
            save: Some((save.clone(), lock)),
            entered,
            recorder: None,
        })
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
                Ok(sitting) if sitting.entered.is_some() || !is_wanted(sitting.session()) => {}
                Ok(sitting) if sitting.session().has_person_moved() => {
                    return Ok((sitting, faults));
                }
                Ok(sitting) => untouched = untouched.or(Some(sitting)),
                Err(Error::InUse(_)) => {}
                // Its player deleted it a moment ago.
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
        self.save
            .as_ref()
            .map(|(save, _)| save)
            .filter(|save| self.entered.is_none() && save.path().exists())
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
        let Some((save, _)) = &self.save else {
            let step = self.host.send(request)?;
            if step.changed && self.session().is_over() {
                let _ = self.update_record();
            }
            return Ok(step);
        };
        let mut host = self.host.clone();
        let step = host.send(request)?;
        if !step.changed {
            self.host = host;
            return Ok(step);
        }
        // A game leaves the books before its save changes. So a kill leaves no wrong result there,
        // only a game among the saves, which is entered when it is resumed.
        let ended = self.entered;
        if self.session().is_over() {
            let withdrawn = self.store.withdraw(save.id(), save.kind());
            // A book that would not take the game need not give it back.
            ended.map_or(Ok(()), |_| withdrawn)?;
            self.entered = None;
        }
        let written = self.write(host.session()).map(|()| self.host = host);
        // The game is safe in its save. `finish` and `close` report what cannot be written.
        let _ = (self.enter(ended), self.update_record());
        written.map(|()| step)
    }

    /// The same game or run again, with new dice and a save of its own.
    pub fn rematch(&self) -> Result<Self, Error> {
        let rolls = if self.session().has_real_dice() { Rolls::Real } else { fresh_rolls(None) };
        self.store.seat(self.host.rematch(rolls)?, GameId(rand::random()))
    }

    /// Once play is over, makes sure that the game is in the books, and gives a run's place. After a
    /// failure the save is still there, and finishing it again enters it once.
    pub fn finish(&mut self) -> Result<Option<Placing>, Error> {
        self.enter(None)?;
        self.save
            .as_ref()
            .map_or(Ok(None), |(save, _)| self.store.placing(save.id(), self.session()))
    }

    /// After a game of Hot Dice, the wins of the people who played it, as a sentence.
    pub fn wins(&self) -> Option<String> {
        self.entered.and_then(|_| self.store.wins_at(self.session()).ok()?)
    }

    /// Enters the game if it is over. One that was corrected keeps the time at which it first ended.
    fn enter(&mut self, ended: Option<DateTime>) -> Result<(), Error> {
        if let Some((save, _)) =
            self.save.as_ref().filter(|_| self.entered.is_none() && self.session().is_over())
        {
            let time = ended.unwrap_or_else(|| jiff::ZonedDateTime::now().datetime());
            self.store.settle(save.id(), self.session(), time)?;
            self.entered = Some(time);
        }
        Ok(())
    }

    /// Writes the record for the last time.
    pub fn close(&mut self) -> Result<(), Error> {
        self.recorder.take().map_or(Ok(()), |recorder| recorder.close(self.session().record()))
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
