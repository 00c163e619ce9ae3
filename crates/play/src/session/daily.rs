//! The daily game: ten turns of classic Hot Dice alone, with the date as its seed.

use hall_of_fame::Date;
use hotdice_core::{Rules, RulesBuilder};

use super::{Mode, Rolls, Session};
use crate::{Error, Game, Seat};

fn rules() -> RulesBuilder {
    Rules::builder().turns(10)
}

impl Session {
    /// The daily game of this date, which has the same dice for everyone. Its seed is the date, as in 20261231.
    pub fn daily(date: Date, seat: Seat) -> Result<Self, Error> {
        let seed = [date.year(), date.month().into(), date.day().into()]
            .into_iter()
            .fold(0, |seed, part| 100 * seed + u64::from(part.unsigned_abs()));
        let game = hotdice_core::Game::new(rules().build().map_err(strategy::Error::from)?, 1)?;
        Self::new(Mode::Match, Game::HotDice(game), vec![seat], Rolls::Chosen(seed))
    }

    /// The date whose daily game this is, if it is one.
    pub fn day(&self) -> Option<Date> {
        let (Rolls::Chosen(seed @ 20_000_000..100_000_000), Some(start)) =
            (self.rolls, self.game.start().as_hotdice())
        else {
            return None;
        };
        let is_daily =
            start.scores() == [0] && start.turns() == 0 && start.rules().to_builder() == rules();
        Date::new((seed / 10_000) as i16, (seed / 100 % 100) as i8, (seed % 100) as i8)
            .ok()
            .filter(|_| is_daily)
    }
}
