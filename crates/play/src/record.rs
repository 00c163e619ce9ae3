use dice_core::Dice;
use hall_of_fame::Name;

use crate::seat::numbered;
use crate::{Action, Error, Event, EventKind, Participant, Table};

const MOST_ACTIONS: usize = 1_000_000;

/// Everything that happened in a game or a run. It replays with no policy and no generator.
///
/// With the `serde` feature it serializes as the versioned record file, and deserializing replays
/// it, so that every record is one of legal play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) ladder: bool,
    pub(crate) hinted: bool,
    pub(crate) seed: Option<u64>,
    pub(crate) games: Vec<GameRecord>,
}

impl Record {
    /// The newest version of the file. A record is written in the oldest that can hold its rules.
    pub const VERSION: u32 = 3;

    /// The games in order: one, unless this is a ladder run.
    pub fn games(&self) -> &[GameRecord] {
        &self.games
    }

    /// Whether every roll and move of `earlier` is here too, as it is in the same game played on.
    pub fn continues(&self, earlier: &Self) -> bool {
        earlier.games.iter().enumerate().all(|(number, old)| {
            // A run's player may give a name at any time.
            let goes_on = |new: &GameRecord| {
                (self.ladder && earlier.ladder || new.players == old.players)
                    && new.start == old.start
                    && new.actions.starts_with(&old.actions)
            };
            old.actions.is_empty() || self.games.get(number).is_some_and(goes_on)
        })
    }

    /// Whether this is a ladder run.
    pub fn is_ladder(&self) -> bool {
        self.ladder
    }

    /// Whether hints were on.
    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// The seed, if play has ended and the dice were not real.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }
}

/// One game: its players, its rules and starting position, and every roll and move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub(crate) players: Vec<Participant>,
    start: Table,
    actions: Vec<Action>,
    end: Table,
}

impl GameRecord {
    pub(crate) fn new(players: Vec<Participant>, start: Table) -> Result<Self, Error> {
        match start.scores().len() {
            seats if seats != players.len() => {
                Err(Error::Seats { seats: players.len(), players: seats })
            }
            _ => Ok(Self { players, end: start.clone(), start, actions: Vec::new() }),
        }
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Participant] {
        &self.players
    }

    /// The players' names for display, by seat. A built-in policy goes by its character's.
    pub fn names(&self) -> Vec<Name> {
        let character = |player: &Participant| {
            self.start.game().level(player.policy.as_ref()?.as_str()).ok()?.character()
        };
        let mut names: Vec<Name> = Vec::new();
        for player in &self.players {
            let is_taken = |name: &Name| {
                let mut others = names.iter().chain(self.players.iter().map(|other| &other.name));
                others.any(|other| other.key() == name.key())
            };
            let shown = character(player).map(|character| numbered(&character.name, is_taken));
            names.push(shown.unwrap_or_else(|| player.name.clone()));
        }
        names
    }

    /// The game before its first action.
    pub fn start(&self) -> &Table {
        &self.start
    }

    /// Every roll and move. [`Table::apply`] replays them from the start.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The game after its last action.
    pub fn end(&self) -> &Table {
        &self.end
    }

    /// Everything that happened, in order.
    pub fn events(&self) -> Vec<Event> {
        let mut table = self.start.clone();
        let told = self.actions.iter().filter_map(|&action| table.narrate(action).ok()).flatten();
        told.map(|(seat, kind)| self.event(seat, kind)).collect()
    }

    /// The Hot Dice keeps that lie on the table: this turn's, since all the dice were last rolled.
    pub fn set_aside(&self) -> Vec<Dice> {
        let Some(game) = self.end.as_hotdice() else { return Vec::new() };
        let mut missing = game.rules().dice() - game.dice_in_hand();
        let mut keeps = Vec::new();
        for action in self.actions.iter().rev() {
            match action {
                Action::Piggyback => break,
                _ if missing == 0 => break,
                Action::Move(choice) if !choice.keep.is_empty() => {
                    missing = missing.saturating_sub(choice.keep.len());
                    keeps.insert(0, choice.keep);
                }
                _ => {}
            }
        }
        keeps
    }

    pub(crate) fn event(&self, seat: usize, kind: EventKind) -> Event {
        Event { seat, name: self.players[seat].name.clone(), kind }
    }

    pub(crate) fn push(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        if self.actions.len() >= MOST_ACTIONS {
            return Err(Error::TooLong);
        }
        let action = self.end.game().as_recorded(action);
        let told = self.end.narrate(action)?;
        self.actions.push(action);
        Ok(told.map(|(seat, kind)| self.event(seat, kind)).collect())
    }

    /// Each action with the game as it stood before it.
    pub(crate) fn replay(&self) -> impl Iterator<Item = (Table, Action)> {
        self.actions.iter().scan(self.start.clone(), |table, &action| {
            let before = table.clone();
            table.apply(action).ok().map(|()| (before, action))
        })
    }

    /// Goes back to the game before the action with this index.
    pub(crate) fn rewind(&mut self, index: usize) {
        let before = self.replay().nth(index);
        if let Some((before, _)) = before {
            self.end = before;
            self.actions.truncate(index);
        }
    }
}
