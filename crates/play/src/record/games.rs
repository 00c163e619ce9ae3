use hall_of_fame::{Name, Run};

use crate::game::hotdice::as_recorded;
use crate::seat::numbered;
use crate::{Action, Error, Event, EventKind, Game, Participant, Rules};

const MOST_ACTIONS: usize = 1_000_000;

/// Everything that happened in a game or a run. It replays with no policy and no generator.
///
/// It serializes as the versioned record file, and deserializing replays
/// it, so that every record is one of legal play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) ladder: bool,
    pub(crate) hinted: bool,
    pub(crate) seed: Option<u64>,
    pub(crate) games: Vec<GameRecord>,
}

impl Record {
    /// The version of the file that is written.
    pub const VERSION: u32 = 3;

    /// The games in order: one, unless this is a ladder run.
    pub fn games(&self) -> &[GameRecord] {
        &self.games
    }

    /// The rules, which all its games share.
    pub fn rules(&self) -> Rules {
        self.games[0].start.rules()
    }

    /// Whether every roll and move of `earlier` is here too, as it is in the same game played on.
    pub fn continues(&self, earlier: &Self) -> bool {
        earlier.games.iter().enumerate().all(|(number, old)| {
            // A run's player may give a name at any time.
            let goes_on = |new: &GameRecord| {
                (self.ladder && earlier.ladder || new.players.starts_with(&old.players))
                    && (new.start == old.start
                        || old.start.with_seats(new.players.len()).as_ref() == Ok(&new.start))
                    && new.actions.starts_with(&old.actions)
            };
            old.actions.is_empty() || self.games.get(number).is_some_and(goes_on)
        })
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
    start: Game,
    actions: Vec<Action>,
    end: Game,
}

impl GameRecord {
    pub(crate) fn new(players: Vec<Participant>, start: Game) -> Result<Self, Error> {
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
            self.start.kind().level(player.policy.as_ref()?.as_str()).ok()?.character()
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
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// Every roll and move. [`Game::apply`] replays them from the start.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The game after its last action.
    pub fn end(&self) -> &Game {
        &self.end
    }

    /// Everything that happened, in order.
    pub fn events(&self) -> Vec<Event> {
        let mut game = self.start.clone();
        let told = self.actions.iter().filter_map(|&action| game.narrate(action).ok()).flatten();
        told.map(|(seat, kind)| self.event(seat, kind)).collect()
    }

    /// The run that these matches of Pig make.
    pub(crate) fn run<'a>(matches: impl IntoIterator<Item = &'a Self>) -> Run {
        let mut run = Run::new();
        for game in matches.into_iter().filter_map(|game| game.end.as_pig()) {
            // A result after the first loss does not count.
            let _ = match game.winner() {
                Some(0) => run.win(game.scores()[1]).map(drop),
                Some(_) => run.lose(),
                None => Ok(()),
            };
        }
        run
    }

    pub(crate) fn event(&self, seat: usize, kind: EventKind) -> Event {
        Event { seat, name: self.players[seat].name.clone(), kind }
    }

    pub(crate) fn push(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        if self.actions.len() >= MOST_ACTIONS {
            return Err(Error::TooLong);
        }
        let action = self.end.as_hotdice().map_or(action, |game| as_recorded(game, action));
        let told = self.end.narrate(action)?;
        self.actions.push(action);
        Ok(told.map(|(seat, kind)| self.event(seat, kind)).collect())
    }

    /// Each action with the game as it stood before it.
    pub(crate) fn replay(&self) -> impl Iterator<Item = (Game, Action)> {
        self.actions.iter().scan(self.start.clone(), |game, &action| {
            let before = game.clone();
            game.apply(action).ok().map(|()| (before, action))
        })
    }

    /// The same game with these players, of whom any new ones have yet to join.
    pub(crate) fn with_players(&self, players: Vec<Participant>) -> Result<Self, Error> {
        let start = self.start.with_seats(players.len())?;
        let mut game = Self::new(players, start)?;
        self.actions.iter().try_for_each(|&action| game.push(action).map(drop)).map(|()| game)
    }

    /// Whether this seat's player has left, or has yet to join.
    pub(crate) fn has_left(&self, seat: usize) -> bool {
        // Naming a winner puts everyone else out, though they have not left.
        let mut changes = self.actions.iter().rev().filter_map(|&action| match action {
            Action::Resign(it) | Action::Join(it) if it == seat => {
                Some(action == Action::Resign(it))
            }
            _ => None,
        });
        changes.next().unwrap_or(self.start.has_resigned(seat))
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
