mod computer;
mod hints;
mod moves;
mod pad;

use std::fmt;

use dice_core::SeededDice;
use hall_of_fame::{Date, Entry, FinishedGame, Name, Run, WinBook};

pub use pad::PadTurn;

use crate::seat::{check_names, participants};
use crate::{Action, Error, GameRecord, NotNow, Record, Seat, Table, Tables};

/// Where a session's dice come from.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rolls {
    /// A seed that the player does not know.
    Secret(u64),
    /// A seed that the player chose, which marks a run in the Hall of Fame.
    Chosen(u64),
    /// Real dice, entered roll by roll. Such a run enters no Hall of Fame.
    Real,
}

impl Rolls {
    fn seed(self) -> Option<u64> {
        match self {
            Self::Secret(seed) | Self::Chosen(seed) => Some(seed),
            Self::Real => None,
        }
    }
}

/// Keeps a secret seed out of logs.
impl fmt::Debug for Rolls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Secret(_) => f.write_str("Secret(..)"),
            Self::Chosen(seed) => write!(f, "Chosen({seed})"),
            Self::Real => f.write_str("Real"),
        }
    }
}

/// What a session needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Waiting {
    /// A command from the person in this seat.
    Person(usize),
    /// The faces of real dice, rolled for this seat.
    Dice(usize),
    /// [`Session::advance`], to play one step for the computer in this seat.
    Computer(usize),
    /// [`Session::advance`], to begin the run's next match.
    NextMatch,
    /// Nothing: the game or the run has ended.
    Over,
}

/// A game or a ladder run in progress.
///
/// With the `serde` feature it serializes as the versioned save file. That holds the seed, so show
/// players the [`record`](Self::record) instead.
#[derive(Clone, Debug)]
pub struct Session {
    pub(crate) rolls: Rolls,
    pub(crate) hinted: bool,
    /// Whether a run's player has given a name.
    pub(crate) named: bool,
    pub(crate) seats: Vec<Seat>,
    run: Option<Run>,
    earlier: Vec<GameRecord>,
    game: GameRecord,
    /// Each seat's stream in this game; none with real dice.
    streams: Vec<SeededDice>,
    /// Whether a player who could have stopped has chosen to roll real dice.
    roll_asked: bool,
    tables: Tables,
    goes_on_by_points: bool,
    is_score_pad: bool,
    /// The game before each correction that has been made since the latest entry.
    before_corrections: Vec<GameRecord>,
}

impl Session {
    /// The newest version of the save file. A save is written in the oldest that can hold its rules.
    pub const VERSION: u32 = 3;

    /// A ladder run. The player has seat 0, and may give a name later.
    pub fn ladder(name: Option<Name>, rolls: Rolls) -> Result<Self, Error> {
        let (run, named) = (Run::new(), name.is_some());
        let seats = [Seat::person(name.unwrap_or_default()), Seat::pig_level(run.rival())];
        Ok(Self { run: Some(run), named, ..Self::pig(run.game(), seats, rolls)? })
    }

    /// One game of Pig, from any position.
    pub fn pig(game: pig_core::Game, seats: [Seat; 2], rolls: Rolls) -> Result<Self, Error> {
        check_names(&seats)?;
        Self::new(Table::Pig(game), seats.into(), rolls)
    }

    /// One game of Hot Dice, from any position.
    pub fn hotdice(
        game: hotdice_core::Game,
        seats: Vec<Seat>,
        rolls: Rolls,
    ) -> Result<Self, Error> {
        check_names(&seats)?;
        Self::new(Table::HotDice(game), seats, rolls)
    }

    pub(crate) fn new(table: Table, seats: Vec<Seat>, rolls: Rolls) -> Result<Self, Error> {
        let players = table.scores().len();
        if seats.len() != players {
            return Err(Error::Seats { seats: seats.len(), players });
        }
        seats.iter().try_for_each(|seat| computer::check_seat(seat, &table))?;
        Ok(Self {
            rolls,
            hinted: false,
            named: true,
            run: None,
            earlier: Vec::new(),
            streams: streams(rolls, 0, players),
            roll_asked: false,
            tables: Tables::new(&table),
            goes_on_by_points: false,
            is_score_pad: false,
            before_corrections: Vec::new(),
            game: GameRecord::new(participants(&seats), table)?,
            seats,
        })
    }

    /// The same game or run from its start, with the same players and with hints off. It shares
    /// the tables that are already solved.
    pub fn rematch(&self, rolls: Rolls) -> Result<Self, Error> {
        let fresh = match self.run {
            Some(_) => Self::ladder(self.named.then(|| self.seats[0].name.clone()), rolls)?,
            // A score pad starts again from 0: any scores that it began with were the last game's.
            None => match self.game.start().as_hotdice().filter(|_| self.is_score_pad) {
                Some(game) => {
                    let fresh = hotdice_core::Game::new(game.rules().clone(), self.seats.len())?;
                    Self::new(Table::HotDice(fresh), self.seats.clone(), rolls)?.into_score_pad()?
                }
                None => Self::new(self.game.start().clone(), self.seats.clone(), rolls)?,
            },
        };
        Ok(Self { tables: self.tables.clone(), goes_on_by_points: self.goes_on_by_points, ..fresh })
    }

    /// The game as it stands.
    pub fn table(&self) -> &Table {
        self.game.end()
    }

    /// The record of the game in hand, with its players' names.
    pub fn game(&self) -> &GameRecord {
        &self.game
    }

    /// The seats of the game in hand.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The ladder run, if this is one. It counts a match as soon as that ends.
    pub fn run(&self) -> Option<Run> {
        self.run
    }

    /// Whether anyone has yet rolled or moved.
    pub fn has_begun(&self) -> bool {
        !self.earlier.is_empty() || !self.game.actions().is_empty()
    }

    /// Whether a person has yet rolled or moved, or entered real dice for anyone.
    pub fn has_person_moved(&self) -> bool {
        let is_persons = |(before, action): (Table, Action)| {
            let seat = if let Action::Resign(seat) = action { seat } else { before.current() };
            self.has_real_dice() || self.seats.get(seat).is_some_and(Seat::is_person)
        };
        !self.earlier.is_empty() || self.game.replay().any(is_persons)
    }

    /// Whether a person is at the table, to play or to roll real dice.
    pub fn is_attended(&self) -> bool {
        self.has_real_dice() || self.seats.iter().any(Seat::is_person)
    }

    /// The kind of game, for people: `Pig run`, `Pig`, `Hot Dice` or `Hot Dice score pad`.
    pub fn title(&self) -> String {
        let kind = match self.run {
            Some(_) => " run",
            None if self.is_score_pad => " score pad",
            None => "",
        };
        format!("{}{kind}", self.table().kind().title())
    }

    /// Whether the dice are real, and entered roll by roll.
    pub fn has_real_dice(&self) -> bool {
        self.rolls == Rolls::Real && !self.is_score_pad
    }

    /// Whether entries can be taken back, as with real dice and on a score pad, even the last of a game.
    pub fn has_undo(&self) -> bool {
        self.has_real_dice() || self.is_score_pad
    }

    /// What is needed next.
    pub fn waiting(&self) -> Waiting {
        let (table, seat) = (self.table(), self.table().current());
        match (table.winner(), self.run) {
            (Some(_), Some(run)) if !run.is_over() => Waiting::NextMatch,
            (Some(_), _) => Waiting::Over,
            _ if self.has_real_dice() && (self.roll_asked || !table.has_choice()) => {
                Waiting::Dice(seat)
            }
            _ if self.seats[seat].is_person() => Waiting::Person(seat),
            _ => Waiting::Computer(seat),
        }
    }

    /// The seed, once play has ended.
    pub fn seed(&self) -> Option<u64> {
        let has_rolled = !self.is_score_pad || self.seats.iter().any(|seat| !seat.is_person());
        self.rolls.seed().filter(|_| has_rolled && self.waiting() == Waiting::Over)
    }

    /// The record so far.
    pub fn record(&self) -> Record {
        let games = self.earlier.iter().chain([&self.game]).cloned().collect();
        Record { ladder: self.run.is_some(), hinted: self.hinted, seed: self.seed(), games }
    }

    /// Whether a finished run is due a place in the Hall of Fame, and its player has given no name.
    pub fn needs_name(&self) -> bool {
        !self.named && self.ranked_run().is_some()
    }

    /// Names a run's player, in the record too. Any other session stays as it is.
    pub fn set_name(&mut self, name: Name) {
        if self.run.is_some() {
            for game in self.earlier.iter_mut().chain([&mut self.game]) {
                game.players[0].name = name.clone();
            }
            (self.seats[0].name, self.named) = (name, true);
        }
    }

    /// The Hall of Fame entry of a finished run with a win and without real dice.
    pub fn entry(&self, id: u64, date: Date) -> Option<Entry> {
        let mut entry = Entry::new(id, self.seats[0].name.clone(), self.ranked_run()?, date);
        (entry.hinted, entry.seeded) = (self.hinted, matches!(self.rolls, Rolls::Chosen(_)));
        Some(entry)
    }

    /// The entry of a finished game of Hot Dice in the record of wins. It is practice if it had
    /// hints or did not start from 0. A score pad never is: it keeps the score of a real table.
    pub fn finished_game(&self, id: u64, date: Date) -> Option<FinishedGame> {
        let names = self.game.players().iter().map(|player| player.name.clone());
        let game =
            FinishedGame::new(id, date, names.collect(), self.table().as_hotdice()?.winner()?)?;
        let start = self.game.start();
        let has_head_start =
            start.scores().iter().any(|&score| score != 0) || start.turn_total() > 0;
        let is_practice = !self.is_score_pad && (self.hinted || has_head_start);
        Some(if is_practice { game.as_practice() } else { game })
    }

    /// The wins that a book gives the people at this table, as a sentence, if it has any of them.
    pub fn wins_in(&self, book: &WinBook) -> Option<String> {
        let all = book.wins();
        let people = self.game.players().iter().filter(|player| player.policy.is_none());
        let wins = people.filter_map(|player| all.iter().find(|it| it.are_of(&player.name)));
        let wins = wins.map(|it| {
            let practice = format!(" (and {} in practice)", it.practice);
            let practice = if it.practice.games > 0 { &practice } else { "" };
            format!("{} {}{practice}", it.name, it.plain)
        });
        Some(format!("Games won: {}.", wins.reduce(|all, next| all + ", " + &next)?))
    }

    fn ranked_run(&self) -> Option<Run> {
        self.run.filter(|run| run.is_over() && run.streak() > 0 && !self.has_real_dice())
    }

    /// Replays an action from a save. A roll also draws from the seat's stream, which brings the
    /// dice back to where they were.
    #[cfg(feature = "serde")]
    pub(crate) fn redo(&mut self, action: Action) -> Result<(), Error> {
        match (action, self.is_score_pad) {
            (Action::Resign(_), _) | (Action::Turn(_), true) => {}
            (Action::Turn(_), false) => return Err(NotNow::NoScorePad.into()),
            (_, true) => return Err(NotNow::WholeTurnsOnly.into()),
            _ => {}
        }
        if matches!(action, Action::Face(_) | Action::Roll(_)) && !self.has_real_dice() {
            self.draw()?;
        }
        self.push(action).map(drop)
    }

    /// The next roll from the stream of the seat to move.
    fn draw(&mut self) -> Result<Action, Error> {
        let table = self.game.end();
        let stream = self.streams.get_mut(table.current()).ok_or(NotNow::NoComputerDue)?;
        table.game().roll(stream)
    }
}

fn streams(rolls: Rolls, game: usize, players: usize) -> Vec<SeededDice> {
    let stream = |seat| rolls.seed().map(|seed| SeededDice::for_seat(seed, game as u64, seat));
    (0..players).filter_map(stream).collect()
}
