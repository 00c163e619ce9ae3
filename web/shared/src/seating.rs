//! Who sits where.

use std::collections::HashSet;

use hotdice_core::{Die, Game};
use play::Session;
use strategy::hotdice::Level;

use crate::error::{Result, refusal, require};
use crate::rulebooks::Need;
use crate::table::checked_name;
use crate::{Member, Rules, Seat, Table};

impl Table {
    /// Refuses seats that no game could start from, except for there being too few.
    pub(crate) fn check_seats(&self) -> Result<()> {
        require(self.seats.len() <= Game::MAX_PLAYERS, "all eight seats are taken")?;
        let (mut names, mut members, mut is_weighted) = (HashSet::new(), HashSet::new(), false);
        for seat in &self.seats {
            let player = seat.player(self.rules.kind())?;
            let is_sound = match (player.is_person(), seat.member) {
                (true, Some(member)) => members.insert(member),
                (true, None) => self.is_pad,
                (false, member) => !self.is_pad && member.is_none() && seat.name.is_empty(),
            };
            require(is_sound && !seat.has_stand_in, "this table has no such seat")?;
            if player.is_person() && !names.insert(player.name().key()) {
                return Err(play::Error::SameName(player.name().clone()).into());
            }
            require(
                seat.score()? == 0 || self.is_pad,
                "only a score pad starts from other scores",
            )?;
            require(seat.dice.len() <= 6, "a player has six dice at most")?;
            is_weighted |= !seat.dice()?.iter().all(Die::is_fair);
        }
        let why = "with weighted dice, the only computer that the server plays is “relaxed”";
        require(!is_weighted || Need::of(self) == Need::Nothing, why)
    }

    /// Seats a newcomer, or on a pad gives them the seat that has their name.
    pub(crate) fn join(&mut self, member: Member, name: &str) -> Result<()> {
        let seat = Seat { name: name.trim().into(), member: Some(member), ..Seat::default() };
        let key = checked_name(name)?.key();
        let is_theirs = |it: &&mut Seat| {
            it.member.is_none() && checked_name(&it.name).is_ok_and(|it| it.key() == key)
        };
        if let Some(free) = self.seats.iter_mut().find(is_theirs) {
            free.member = Some(member);
            return Ok(());
        }
        require(self.hash.is_none(), "the game has started, so you can only watch")?;
        self.seats.push(seat);
        self.check_seats()
    }

    /// Nobody can be seated or renamed this way, if they have a device of their own.
    pub(crate) fn arrange(&mut self, seats: Vec<Seat>) -> Result<()> {
        let is_known = |new: &Seat| {
            self.seats.iter().any(|old| (old.member, &old.name) == (new.member, &new.name))
        };
        require(
            seats.iter().all(|it| it.member.is_none() || is_known(it)),
            "that player has not joined",
        )?;
        self.seats = seats;
        self.check_seats()
    }

    /// Readies a game. Its rules hold the dice themselves, whatever a name may come to mean.
    pub(crate) fn close_lobby(&mut self) -> Result<()> {
        let has_person = self.seats.iter().any(|seat| seat.level.is_none());
        require(self.seats.len() > 1, "a game needs two players or more")?;
        require(has_person, "a game needs a person among its players")?;
        // The session would say the same, but only after a solve.
        let has_perfect = self
            .seats
            .iter()
            .any(|it| it.level.as_ref().is_some_and(|it| it.parse() == Ok(Level::Perfect)));
        require(self.seats.len() == 2 || !has_perfect, refusal(strategy::Error::TwoPlayersOnly))?;
        if let Rules::HotDice(rules) = &mut self.rules {
            for (index, seat) in self.seats.iter().enumerate() {
                **rules = rules.clone().seat_dice(index, seat.dice()?);
            }
        }
        Ok(())
    }

    /// Readies a rematch, in which whoever is connected plays for themselves.
    pub(crate) fn clear_game(&mut self, present: &[Member]) {
        for seat in &mut self.seats {
            seat.score.clear();
            seat.has_stand_in &= seat.member.is_some_and(|it| !present.contains(&it));
        }
    }

    pub(crate) fn reopen_lobby(&mut self) {
        self.clear_game(&Vec::from_iter(self.seats.iter().filter_map(|seat| seat.member)));
        self.hash = None;
        self.drop_dice();
    }

    /// In a lobby, only the seats say what the dice are.
    pub(crate) fn drop_dice(&mut self) {
        if let Rules::HotDice(rules) = &mut self.rules {
            **rules = rules.clone().fair_dice();
        }
    }

    /// Takes in a pad's late players, and drops those whose joining was taken back.
    pub(crate) fn match_seats(&mut self, session: &Session) {
        self.seats.truncate(session.seats().len());
        let late = session.seats()[self.seats.len()..].iter();
        self.seats
            .extend(late.map(|it| Seat { name: it.name().as_str().into(), ..Seat::default() }));
    }
}

impl Seat {
    fn dice(&self) -> Result<Vec<Die>> {
        self.dice.iter().map(|name| name.parse().map_err(refusal)).collect()
    }
}
