use std::sync::{Arc, Mutex};
use std::{fmt, str::FromStr};

use hall_of_fame::Name;
use strategy::{UnknownPolicy, hotdice, pig};

use crate::Error;

/// Who played a seat, as a record tells it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Participant {
    /// The name at the table.
    pub name: Name,
    /// The policy's name; `None` for a person.
    pub policy: Option<Name>,
}

/// What makes a seat's moves.
#[derive(Clone)]
pub(crate) enum Brain {
    Person,
    PigLevel(pig::Level),
    PigTable(pig::HoldTable),
    PigBot(Arc<Mutex<dyn pig::Player + Send>>),
    HotDiceLevel(hotdice::Level),
    HotDiceBot(Arc<Mutex<dyn hotdice::Player + Send>>),
    /// A bot, which no save can hold.
    #[cfg(feature = "serde")]
    Missing,
}

/// A person or a computer, to be seated in a [`Session`](crate::Session).
#[derive(Clone)]
pub struct Seat {
    pub(crate) name: Name,
    pub(crate) brain: Brain,
}

impl Seat {
    /// A person.
    pub fn person(name: Name) -> Self {
        Self { name, brain: Brain::Person }
    }

    /// A built-in Pig policy.
    pub fn pig_level(level: pig::Level) -> Self {
        // These play alike, and a save needs a name that it can read.
        let level = if level == pig::Level::Hold(0) { pig::Level::Hold(1) } else { level };
        Self { name: level.to_string().parse().unwrap_or_default(), brain: Brain::PigLevel(level) }
    }

    /// A Pig policy from a table, which a save holds whole.
    pub fn pig_table(name: Name, table: pig::HoldTable) -> Self {
        Self { name, brain: Brain::PigTable(table) }
    }

    /// A Pig bot of your own. Clones of the session share it.
    pub fn pig_bot(name: Name, bot: impl pig::Player + Send + 'static) -> Self {
        Self { name, brain: Brain::PigBot(Arc::new(Mutex::new(bot))) }
    }

    /// A built-in Hot Dice policy.
    pub fn hotdice_level(level: hotdice::Level) -> Self {
        let level =
            if let hotdice::Level::Bank(..1) = level { hotdice::Level::Bank(1) } else { level };
        let name = level.to_string().parse().unwrap_or_default();
        Self { name, brain: Brain::HotDiceLevel(level) }
    }

    /// A Hot Dice bot of your own. Clones of the session share it.
    pub fn hotdice_bot(name: Name, bot: impl hotdice::Player + Send + 'static) -> Self {
        Self { name, brain: Brain::HotDiceBot(Arc::new(Mutex::new(bot))) }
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
        matches!(self.brain, Brain::Person)
    }

    /// How a built-in policy plays, in a few words that follow its name.
    pub fn describe(&self) -> Option<String> {
        match self.brain {
            Brain::PigLevel(level) => Some(level.describe()),
            Brain::HotDiceLevel(level) => Some(level.describe()),
            _ => None,
        }
    }
}

/// The seats as a record tells them, with a number after each name that is already taken.
pub(crate) fn participants(seats: &[Seat]) -> Vec<Participant> {
    let mut players: Vec<Participant> = Vec::new();
    for seat in seats {
        let numbered = (2..=seats.len()).filter_map(|n| format!("{} {n}", seat.name).parse().ok());
        let mut names = [seat.name.clone()].into_iter().chain(numbered);
        let free = names.find(|name| players.iter().all(|player| player.name != *name));
        let policy = (!seat.is_person()).then(|| seat.name.clone());
        players.push(Participant { name: free.unwrap_or_else(|| seat.name.clone()), policy });
    }
    players
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Seat").field("name", &self.name).finish_non_exhaustive()
    }
}
