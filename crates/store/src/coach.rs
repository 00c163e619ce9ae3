//! The coach, on the data folder and by the clock.

use formats::{Books, Coach, Drill, GameId, Notebook, Source};
use hall_of_fame::{Date, Name};
use play::{GameKind, Host, Rules, Seat, Session, TableCache};
use strategy::Options;

use crate::{Error, Save, Sitting, Store};

fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

impl Coach for Store {
    fn save(&self, id: GameId, game: GameKind) -> Option<Session> {
        Save::new(self, game, id).peek().ok()
    }
}

impl Store {
    /// Reviews any finished games that are new. It gives the name that is asked for, or else that of whoever
    /// played last.
    pub fn pupil(
        &self,
        asked: Option<Name>,
        tables: &TableCache,
        options: &Options,
    ) -> Result<Name, Error> {
        self.history()?;
        self.catch_up(tables, options)?;
        Ok(asked.or(self.players()?.into_iter().next()).unwrap_or_default())
    }

    /// Today's drill for that player.
    pub fn todays_drill(
        &self,
        asked: Option<Name>,
        rules: Rules,
        seed: Option<u64>,
        options: &Options,
    ) -> Result<Drill, Error> {
        let tables = TableCache::default();
        let name = self.pupil(asked, &tables, options)?;
        self.drill((&name, today()), (rules, seed.unwrap_or_else(rand::random)), &tables, options)
    }

    /// Notes an answer to a mistake of the player's own, which decides when it comes back.
    pub fn note_answer(&self, source: Source, is_right: bool) -> Result<(), Error> {
        self.change(|notebook: &mut Notebook| notebook.note(source, is_right, today()))
    }

    /// Sits down to this name's daily game, where it stands.
    pub fn daily(&self, name: Name) -> Result<Sitting, Error> {
        let (today, kind) = (today(), GameKind::HotDice);
        let save = Save::new(self, kind, self.daily_id(today, &name));
        match save.path().exists() {
            true => self.resume(&save),
            false => self.seat(Host::new(Session::daily(today, Seat::person(name))?), save.id()),
        }
    }
}
