use dice_core::SeededDice;
use hall_of_fame::{Name, Run};
use serde::{Deserialize, Serialize};

use super::Rolls;
use crate::seat::participants;
use crate::{Error, Game, GameRecord, NotNow, Record, Seat, Summary, Tables};

/// What kind of session it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Mode {
    /// One game, played roll by roll.
    #[default]
    Match,
    /// A ladder run: matches of Pig against ever smarter rivals, until the first loss.
    Run,
    /// One game at a real table, entered a whole turn at a time.
    ScorePad,
    /// One game of Hot Dice at a real table. Seat 0 enters each roll, and the rivals' turns may be
    /// entered whole.
    Adviser,
    /// The same for a player who keeps no rival's score. The rivals' turns pass by themselves.
    PointsAdviser,
}

/// What a session needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
/// It serializes as the save file. That holds the seed, so show players the
/// [`record`](Self::record) instead.
#[derive(Clone, Debug)]
pub struct Session {
    pub(super) mode: Mode,
    pub(super) rolls: Rolls,
    pub(super) hinted: bool,
    /// Whether a run's player has given a name.
    pub(super) named: bool,
    pub(super) seats: Vec<Seat>,
    /// A run's earlier matches.
    pub(super) earlier: Vec<GameRecord>,
    pub(super) game: GameRecord,
    /// The game before each correction that has been made since the latest entry.
    pub(super) before_corrections: Vec<GameRecord>,
    pub(super) moves: u64,
    /// Each seat's stream in this game.
    pub(super) streams: Vec<SeededDice>,
    /// Whether a player who could have stopped has chosen to roll real dice.
    pub(super) roll_asked: bool,
    pub(super) tables: Tables,
    /// Whether the table for the win may be solved when it is first needed.
    pub(super) may_solve: bool,
    pub(super) never_waits: bool,
}

impl Session {
    /// The version of the save file that is written.
    pub const VERSION: u32 = 3;

    pub(super) fn new(
        mode: Mode,
        game: Game,
        seats: Vec<Seat>,
        rolls: Rolls,
    ) -> Result<Self, Error> {
        let (tables, record) =
            (Tables::new(game.rules()), GameRecord::new(participants(&seats), game)?);
        let game = record.start();
        let mut computers = seats.iter().filter_map(|seat| seat.computer.as_ref());
        computers.try_for_each(|computer| computer.check(game, &tables))?;
        let hinted = match mode {
            Mode::Match | Mode::Run => false,
            Mode::ScorePad if game.is_alone() => return Err(Error::PadAlone),
            Mode::Adviser | Mode::PointsAdviser if game.as_hotdice().is_none() => {
                return Err(Error::OtherGame);
            }
            Mode::ScorePad if game.has_choice() || game.turn_total() > 0 => {
                return Err(NotNow::WholeTurnsOnly.into());
            }
            Mode::ScorePad if rolls.seed().is_none() && !seats.iter().all(Seat::is_person) => {
                return Err(NotNow::NoSeed.into());
            }
            Mode::ScorePad | Mode::Adviser | Mode::PointsAdviser => true,
        };
        Ok(Self {
            mode,
            rolls,
            hinted,
            named: true,
            streams: rolls.streams(0, seats.len()),
            seats,
            earlier: Vec::new(),
            game: record,
            before_corrections: Vec::new(),
            moves: 0,
            roll_asked: false,
            tables,
            may_solve: true,
            never_waits: false,
        })
    }

    /// What kind of session it is.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.game.end()
    }

    /// The record of that game.
    pub fn game_record(&self) -> &GameRecord {
        &self.game
    }

    /// The seats of that game.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The players' names for display, by seat.
    pub fn names(&self) -> Vec<Name> {
        self.game.names()
    }

    /// How many commands and computers' steps have been carried out. It only ever grows, even with
    /// an undo, so it tells one moment of the session from every other.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The ladder run, if this is one. It counts a match as soon as that ends.
    pub fn run(&self) -> Option<Run> {
        (self.mode == Mode::Run).then(|| GameRecord::run(self.earlier.iter().chain([&self.game])))
    }

    /// Whether anyone has yet rolled or moved.
    pub fn has_begun(&self) -> bool {
        !self.earlier.is_empty() || !self.game.actions().is_empty()
    }

    /// Whether a person has yet rolled or moved, or entered real dice for anyone.
    #[doc(hidden)]
    pub fn has_person_moved(&self) -> bool {
        let mut movers = self.game.replay().map(|(before, action)| action.seat_in(&before));
        !self.earlier.is_empty()
            || movers.any(|seat| self.has_real_dice() || self.seats[seat].is_person())
    }

    /// Whether a person is at the table, to play or to roll real dice.
    #[doc(hidden)]
    pub fn is_attended(&self) -> bool {
        self.has_real_dice() || self.seats.iter().any(Seat::is_person)
    }

    /// The kind of game, for people: `Pig run`, `Pig`, `Hot Dice` or `Hot Dice score pad`.
    pub fn title(&self) -> String {
        let mode = match self.mode {
            Mode::Match if self.day().is_some() => " daily game",
            Mode::Match if self.game().is_alone() => " alone",
            Mode::Match => "",
            Mode::Run => " run",
            Mode::ScorePad => " score pad",
            Mode::Adviser | Mode::PointsAdviser => " adviser",
        };
        format!("{}{mode}", self.game().kind().title())
    }

    /// The session in brief, for a list.
    pub fn summary(&self) -> Summary {
        Summary::new(self.title(), &self.game, self.run(), self.is_practice())
    }

    /// Whether the dice are real, and entered roll by roll.
    pub fn has_real_dice(&self) -> bool {
        self.rolls == Rolls::Real && self.mode != Mode::ScorePad
    }

    /// Whether a server rolls the dice and plays the computers.
    pub(crate) fn is_remote(&self) -> bool {
        self.rolls == Rolls::Remote
    }

    pub(crate) fn has_chosen_seed(&self) -> bool {
        matches!(self.rolls, Rolls::Chosen(_))
    }

    /// Whether entries can be taken back, as with real dice and on a score pad.
    pub fn has_undo(&self) -> bool {
        self.rolls == Rolls::Real || self.mode == Mode::ScorePad
    }

    /// What is needed next.
    pub fn waiting(&self) -> Waiting {
        let (game, seat) = (self.game(), self.game().current());
        match game.winner() {
            Some(0) if self.mode == Mode::Run => Waiting::NextMatch,
            Some(_) => Waiting::Over,
            _ if self.has_real_dice() && (self.roll_asked || !game.has_choice()) => {
                Waiting::Dice(seat)
            }
            _ if self.seats[seat].is_person() => Waiting::Person(seat),
            _ => Waiting::Computer(seat),
        }
    }

    /// Whether the game or the run has ended.
    pub fn is_over(&self) -> bool {
        self.waiting() == Waiting::Over
    }

    /// The seed, once play has ended.
    pub fn seed(&self) -> Option<u64> {
        let has_rolled = self.mode != Mode::ScorePad || !self.seats.iter().all(Seat::is_person);
        self.rolls.seed().filter(|_| has_rolled && self.is_over())
    }

    /// The record so far.
    pub fn record(&self) -> Record {
        let games = self.earlier.iter().chain([&self.game]).cloned().collect();
        Record { ladder: self.mode == Mode::Run, hinted: self.hinted, seed: self.seed(), games }
    }
}
