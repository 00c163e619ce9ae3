//! The people and the computers at a table.

mod computer;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::{fmt, str::FromStr};

use hall_of_fame::Name;
use strategy::{UnknownPolicy, hotdice, pig};

pub(crate) use computer::Computer;

use crate::tables::Aim;
use crate::{Action, Character, Error, Game, GameKind, NotNow, Tables};

/// Who played a seat, as a record tells it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Participant {
    /// The name at the table.
    pub name: Name,
    /// The policy's name; `None` for a person.
    pub policy: Option<Name>,
}

/// A person or a computer, to be seated in a [`Session`](crate::Session).
#[derive(Clone)]
pub struct Seat {
    pub(crate) name: Name,
    /// `None` for a person.
    pub(crate) computer: Option<Computer>,
}

impl Seat {
    /// A person.
    pub fn person(name: Name) -> Self {
        Self { name, computer: None }
    }

    /// A built-in Pig policy.
    pub fn pig_level(level: pig::Level) -> Self {
        // `hold-0` plays as `hold-1` does, but a save could not read its name back.
        let level = if level == pig::Level::Hold(0) { pig::Level::Hold(1) } else { level };
        Self::computer(level.to_string().parse().unwrap_or_default(), Computer::Pig(level))
    }

    /// A Pig policy from a table, which a save holds whole.
    pub fn pig_table(name: Name, table: pig::HoldTable) -> Self {
        Self::computer(name, Computer::PigTable(table.into()))
    }

    /// A Pig bot of your own. Clones of the session share it.
    pub fn pig_bot(name: Name, bot: impl pig::Player + Send + 'static) -> Self {
        Self::computer(name, Computer::PigBot(Arc::new(Mutex::new(bot))))
    }

    /// A built-in Hot Dice policy.
    pub fn hotdice_level(level: hotdice::Level) -> Self {
        // `bank-0` and below play as `bank-1` does, but a save could not read their names back.
        let level =
            if let hotdice::Level::Bank(..1) = level { hotdice::Level::Bank(1) } else { level };
        Self::computer(level.to_string().parse().unwrap_or_default(), Computer::HotDice(level))
    }

    /// A Hot Dice card, which a save holds whole.
    pub fn hotdice_card(name: Name, card: hotdice::Card) -> Self {
        Self::computer(name, Computer::HotDiceCard(card.into()))
    }

    /// A Hot Dice bot of your own. Clones of the session share it.
    pub fn hotdice_bot(name: Name, bot: impl hotdice::Player + Send + 'static) -> Self {
        Self::computer(name, Computer::HotDiceBot(Arc::new(Mutex::new(bot))))
    }

    pub(crate) fn computer(name: Name, computer: Computer) -> Self {
        Self { name, computer: Some(computer) }
    }

    /// Reads a Pig seat: a policy's name in any letter case, or else a person's.
    ///
    /// `@name` is always a person. A lower-case near miss of a policy's name is refused. So are
    /// the names of policies that cannot sit here, and anything with a `:`, which is kept for them.
    pub fn for_pig(text: &str) -> Result<Self, Error> {
        Self::read::<_, hotdice::Level>(text, Self::pig_level)
    }

    /// Reads a Hot Dice seat, as [`for_pig`](Self::for_pig) does.
    pub fn for_hotdice(text: &str) -> Result<Self, Error> {
        Self::read::<_, pig::Level>(text, Self::hotdice_level)
    }

    fn read<Level: FromStr<Err = UnknownPolicy>, OtherGame: FromStr>(
        text: &str,
        computer: fn(Level) -> Self,
    ) -> Result<Self, Error> {
        let text = text.trim();
        if let Some(name) = text.strip_prefix('@') {
            return Ok(Self::person(name.parse()?));
        }
        let unknown = match text.parse() {
            Ok(level) => return Ok(computer(level)),
            Err(unknown) => unknown,
        };
        let is_reserved = text.contains(':')
            || text.eq_ignore_ascii_case("best-response")
            || text.parse::<OtherGame>().is_ok();
        if is_reserved || unknown.resembles().is_some() && !text.contains(char::is_uppercase) {
            return Err(Error::NearMiss(unknown));
        }
        Ok(Self::person(text.parse()?))
    }

    /// The name at the table.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Whether a person sits here.
    pub fn is_person(&self) -> bool {
        self.computer.is_none()
    }

    /// What this computer would choose in a game, where `None` is a roll. A person is refused.
    pub fn choice(&self, game: &Game, tables: &Tables) -> Result<Option<Action>, Error> {
        let computer = self.computer.as_ref().ok_or(NotNow::NoComputerDue)?;
        computer.choose(
            game,
            tables,
            computer.aim(game).map_or(Aim::Points, |aim| aim.min(Aim::Win)),
        )
    }

    /// The name and the character under which a built-in policy is shown.
    pub fn character(&self) -> Option<Character> {
        self.computer.as_ref()?.character()
    }
}

impl GameKind {
    /// The computers to offer a player, weakest first.
    pub fn rivals(self) -> Vec<Seat> {
        use hotdice::Level::{Careful, Expert, NearPerfect, Perfect, Relaxed};
        use pig::Level::{Hold, Optimal, Race};
        match self {
            Self::Pig => [Hold(15), Hold(20), Race, Optimal].map(Seat::pig_level).into(),
            Self::HotDice => {
                [Relaxed, Careful, Expert, NearPerfect, Perfect].map(Seat::hotdice_level).into()
            }
        }
    }

    /// The computer to seat where a player names none.
    pub fn default_rival(self) -> Seat {
        match self {
            Self::Pig => Seat::pig_level(pig::Level::Hold(15)),
            Self::HotDice => Seat::hotdice_level(hotdice::Level::Expert),
        }
    }

    /// The built-in policy with this name.
    pub fn level(self, name: &str) -> Result<Seat, UnknownPolicy> {
        match self {
            Self::Pig => name.parse().map(Seat::pig_level),
            Self::HotDice => name.parse().map(Seat::hotdice_level),
        }
    }
}

/// Refuses two people of one name, whose turns and wins could not be told apart.
pub(crate) fn check_names(seats: &[Seat]) -> Result<(), Error> {
    let mut names = HashSet::new();
    let twin = seats.iter().find(|seat| seat.is_person() && !names.insert(seat.name.key()));
    twin.map_or(Ok(()), |seat| Err(Error::SameName(seat.name.clone())))
}

/// The seats as a record tells them.
pub(crate) fn participants(seats: &[Seat]) -> Vec<Participant> {
    let mut players: Vec<Participant> = Vec::new();
    for seat in seats {
        let is_taken = |name: &Name| {
            let given = seats.iter().map(Seat::name).filter(|_| *name != seat.name);
            players.iter().map(|player| &player.name).chain(given).any(|it| it.key() == name.key())
        };
        let name = numbered(&seat.name, is_taken);
        players.push(Participant { name, policy: (!seat.is_person()).then(|| seat.name.clone()) });
    }
    players
}

/// The name, with a number after it if it is already taken.
pub(crate) fn numbered(name: &Name, is_taken: impl Fn(&Name) -> bool) -> Name {
    let most = hotdice_core::Game::MAX_PLAYERS;
    let others = (2..=most).filter_map(|n| format!("{} {n}", name.as_str()).parse().ok());
    let free = [name.clone()].into_iter().chain(others).find(|name| !is_taken(name));
    free.unwrap_or_else(|| name.clone())
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Seat").field("name", &self.name).finish_non_exhaustive()
    }
}
