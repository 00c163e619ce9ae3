//! Finding, renaming and removing finished games.

use formats::{Books, History, PastGame};
use hall_of_fame::Name;

use crate::{Error, Save, Store};

impl Store {
    /// Every finished game, newest first. Any that is still among the saves, as after a kill or once
    /// a damaged history has been moved away, is entered now.
    pub fn history(&self) -> Result<Vec<PastGame>, Error> {
        self.read::<History>()?;
        for save in self.saves()?.iter().rev() {
            if save.peek().is_ok_and(|session| session.is_over())
                && let Ok(_lock) = save.lock()
            {
                // It stays among the saves if that fails, and resuming it says why.
                let _ = save
                    .peek()
                    .and_then(|session| self.settle(save.id(), &session, save.moved_at()));
            }
        }
        self.past_games()
    }

    /// The one finished game whose id starts like this.
    pub fn past_game(&self, start: &str) -> Result<PastGame, Error> {
        let mut games = self.history()?;
        games.retain(|game| game.id.starts_with(start));
        games.pop().filter(|_| games.is_empty()).ok_or_else(|| Error::NoSuchGame(start.into()))
    }

    /// The save of a finished game, to review or to reopen.
    pub fn save_of(&self, game: &PastGame) -> Result<Save, Error> {
        game.has_moves()
            .then(|| Save::new(self, game.summary.game, game.id))
            .ok_or(Error::OnlyResult)
    }

    /// Gives a person in a finished game another name, there and in the books.
    pub fn rename(&self, game: &PastGame, seat: usize, name: Name) -> Result<(), Error> {
        let Ok(save) = self.save_of(game) else { return self.rename_result(game, seat, name) };
        let (_lock, mut session) = (save.lock()?, save.peek()?);
        session.rename(seat, name)?;
        save.write(&session)?;
        self.settle(game.id, &session, game.time)
    }

    /// Deletes a finished game with its result, unless another program has it open.
    pub fn remove(&self, game: &PastGame) -> Result<(), Error> {
        let save = Save::new(self, game.summary.game, game.id);
        let _lock = save.lock()?;
        self.erase(game.id, game.summary.game)?;
        save.remove()
    }
}
