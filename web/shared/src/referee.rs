//! The server's side of one table: who may do what, and what goes into the log.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use play::{Action, Command, NotNow, Pace, Request, Rolls, Session, Waiting};
use serde::{Deserialize, Serialize};

use crate::error::{Result, refusal, require};
use crate::log::Log;
use crate::rulebooks::Rulebook;
use crate::table::{OPENER, checked_name};
use crate::{Entry, Key, Member, Order, Rulebooks, Seed, Table};

/// A player who is connected counts as absent once their turn has waited this long.
const PATIENCE: Duration = Duration::from_secs(60);

const FOR_OPENER: &str = "only the person who opened the table can do that";
const STARTED: &str = "the game has already started";
const NOT_OVER: &str = "the game is not over";
const NO_SEAT: &str = "you have no seat at this table";

/// What is stored of a table beside its log, and is never sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secrets {
    /// By the hash of their tokens.
    members: BTreeMap<String, Member>,
    seed: Option<Seed>,
}

/// What an order may need from outside.
#[derive(Debug)]
pub struct Context<'a> {
    /// The rules in play on this server.
    pub rulebooks: &'a Rulebooks,
    /// A fresh seed, in case a game starts.
    pub seed: Seed,
    /// The members who are connected.
    pub present: &'a [Member],
    /// For how long the log has had no new entry.
    pub waited: Duration,
}

/// One table. Each method that changes it gives the log's new entries as JSON, and these must be
/// stored, with its [`secrets`](Self::secrets), before anyone sees them. A refusal changes nothing.
#[derive(Clone, Debug)]
pub struct Referee {
    table: Table,
    secrets: Secrets,
    game: Option<(Session, Arc<Rulebook>)>,
    log: Log,
}

impl Referee {
    /// A new table. It blocks while the rules are checked.
    pub fn open(
        token: &Key,
        mut table: Table,
        rulebooks: &Rulebooks,
    ) -> Result<(Self, Vec<String>)> {
        require(
            table.seats.iter().all(|it| it.member.is_none_or(|it| it == OPENER)),
            "that player has not joined",
        )?;
        require(table.hash.is_none(), STARTED)?;
        table.drop_dice();
        table.check_seats()?;
        rulebooks.of(&Table { seats: Vec::new(), ..table.clone() })?;
        let secrets = Secrets { members: [(token.hash(), OPENER)].into(), seed: None };
        let mut referee = Self { table: table.clone(), secrets, game: None, log: Log::default() };
        referee.write(vec![Entry::Table(table)]).map(|entries| (referee, entries))
    }

    /// A table from what was stored of it. It blocks while its rules are solved.
    pub fn restore(secrets: Secrets, log: &[String], rulebooks: &Rulebooks) -> Result<Self> {
        let read = |json: &String| {
            serde_json::from_str(json).map_err(|_| refusal("the table's log is damaged"))
        };
        let entries = log.iter().map(read).collect::<Result<Vec<Entry>>>()?;
        let Some(Entry::Table(table)) = entries.first().cloned() else {
            return Err("the table's log is damaged".into());
        };
        let mut referee = Self { table, secrets, game: None, log: Log::default() };
        entries.iter().zip(log).for_each(|(entry, json)| referee.count(entry, json));
        if let (Some(seed), [Entry::Table(start), played @ ..]) =
            (&referee.secrets.seed, &entries[referee.log.before_game as usize..])
        {
            let (mut session, rulebook) = deal(start, seed, rulebooks)?;
            for entry in played {
                if let Entry::Move(change) = entry {
                    session.follow(change)?;
                }
            }
            referee.game = Some((session, rulebook));
        }
        Ok(referee)
    }

    /// What must be stored beside the log.
    pub fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    /// How many entries the log has.
    pub fn entries(&self) -> u64 {
        self.log.entries
    }

    /// The entry at which the latest game or lobby starts.
    pub fn start_of_game(&self) -> u64 {
        self.log.before_game
    }

    /// The member who has the token with this hash, if any does.
    pub fn member(&self, token_hash: &str) -> Option<Member> {
        self.secrets.members.get(token_hash).copied()
    }

    /// Whether this order, or with none a computer's step, may block for a solve.
    pub fn may_solve(&self, order: Option<&Order>) -> bool {
        matches!(order, Some(Order::Start | Order::Rematch))
            || self.table.seats.iter().any(|it| !it.dice.is_empty())
    }

    /// Carries out an order from whoever has the token with this hash, and had seen `after` entries.
    pub fn order(
        &mut self,
        token_hash: &str,
        after: u64,
        order: Order,
        context: Context,
    ) -> Result<Vec<String>> {
        self.log.check_current(after, &order, self.table.is_pad)?;
        let (member, mut table) = (self.member(token_hash), self.table.clone());
        let (seat, is_opener) = (member.and_then(|it| table.seat_of(it)), member == Some(OPENER));
        let is_lobby = self.game.is_none();
        match order {
            Order::Play(request) => return self.play(request, seat, is_opener),
            Order::Join(name) => {
                require(seat.is_none(), "you already have a seat")?;
                let member = member.unwrap_or(self.log.entries);
                table.join(member, &name)?;
                self.log.check_room_to_join()?;
                self.secrets.members.insert(token_hash.into(), member);
            }
            Order::Leave if table.is_pad && !is_lobby => {
                table.seats[seat.ok_or(NO_SEAT)?].member = None
            }
            Order::Leave => {
                require(is_lobby, STARTED)?;
                table.seats.remove(seat.ok_or(NO_SEAT)?);
            }
            Order::Arrange(seats) => {
                require(is_opener, FOR_OPENER).and(require(is_lobby, STARTED))?;
                table.arrange(seats)?;
            }
            Order::Start => {
                require(is_opener, FOR_OPENER).and(require(is_lobby, STARTED))?;
                table.close_lobby()?;
                return self.start(table, context);
            }
            Order::Rematch => {
                require(member.is_some(), NO_SEAT)?;
                require(self.waiting() == Some(Waiting::Over), NOT_OVER)?;
                table.clear_game(context.present);
                return self.start(table, context);
            }
            Order::Reseat => {
                require(is_opener, FOR_OPENER)
                    .and(require(self.waiting() == Some(Waiting::Over), NOT_OVER))?;
                self.log.check_room()?;
                table.reopen_lobby();
                (self.game, self.secrets.seed) = (None, None);
            }
            Order::HandOver(index) => {
                let is_late =
                    self.waiting() == Some(Waiting::Person(index)) && context.waited >= PATIENCE;
                let absent = table.seats.get_mut(index).filter(|it| !it.has_stand_in && !is_lobby);
                let (theirs, absent) = absent
                    .and_then(|it| Some((it.member?, it)))
                    .ok_or("that seat cannot be handed over")?;
                // Otherwise one flat battery would stop the game for everyone.
                let stands_for_opener = seat.is_some()
                    && !self.table.is_pad
                    && (theirs == OPENER || !context.present.contains(&OPENER));
                require(is_opener || stands_for_opener, FOR_OPENER)?;
                let why = "that player is connected, so give them a minute to move first";
                require(
                    Some(theirs) != member && (is_late || !context.present.contains(&theirs)),
                    why,
                )?;
                match self.table.is_pad {
                    true => absent.member = None,
                    false => absent.has_stand_in = true,
                }
            }
            Order::TakeBack => {
                let own = &mut table.seats[seat.ok_or(NO_SEAT)?];
                require(std::mem::take(&mut own.has_stand_in), "the seat is already yours")?;
            }
        }
        self.log.check_room()?;
        self.write(vec![Entry::Table(table)])
    }

    /// If a computer is to move, how long to wait before its [`step`](Self::step).
    pub fn pause(&self) -> Option<Duration> {
        let is_due = match self.waiting()? {
            Waiting::Computer(_) => true,
            Waiting::Person(seat) => self.table.seats.get(seat)?.has_stand_in,
            Waiting::Dice(_) | Waiting::NextMatch | Waiting::Over => false,
        };
        let ms = match self.table.pace {
            Pace::Slow => 2_600,
            Pace::Normal => 1_400,
            Pace::Fast => 650,
        };
        (is_due && self.log.check_room().is_ok()).then(|| Duration::from_millis(ms))
    }

    /// Plays one step for the computer or the stand-in that is to move.
    pub fn step(&mut self) -> Result<Vec<String>> {
        let (session, rulebook) =
            self.game.as_ref().filter(|_| self.pause().is_some()).ok_or(NotNow::NoComputerDue)?;
        let request = match session.waiting() {
            Waiting::Person(_) => rulebook
                .stand_in
                .choice(session.game(), &rulebook.tables)?
                .map_or(Request::Roll, Request::Play),
            _ => Request::Advance,
        };
        self.relay(request.into())
    }

    fn waiting(&self) -> Option<Waiting> {
        self.game.as_ref().map(|(session, _)| session.waiting())
    }

    fn start(&mut self, mut table: Table, context: Context) -> Result<Vec<String>> {
        self.log.check_room_to_start()?;
        table.hash = Some(context.seed.hash());
        self.game = Some(deal(&table, &context.seed, context.rulebooks)?);
        self.secrets.seed = Some(context.seed);
        self.write(vec![Entry::Table(table)])
    }

    fn play(
        &mut self,
        request: Request,
        seat: Option<usize>,
        is_opener: bool,
    ) -> Result<Vec<String>> {
        let (session, _) = self.game.as_ref().ok_or("the game has not started")?;
        self.log.check_room_for(&request, self.table.is_pad.then(|| session.moves()))?;
        if let Request::Join(name) = &request {
            checked_name(name.as_str())?;
        }
        if self.table.is_pad && is_opener {
            return self.relay(request.into());
        }
        let seat = seat.ok_or(NO_SEAT)?;
        require(!self.table.seats[seat].has_stand_in, "take your seat back first")?;
        let is_own = match request {
            Request::Play(Action::Score { .. } | Action::Join(_) | Action::Winner(_)) => false,
            Request::Roll
            | Request::Stop
            | Request::Play(_)
            | Request::Undo
            | Request::Correct { .. } => true,
            _ => false,
        };
        require(is_own, NotNow::OutOfTurn)?;
        self.relay(Command { seat: Some(seat), ..request.into() })
    }

    fn relay(&mut self, command: Command) -> Result<Vec<String>> {
        let (session, _) = self.game.as_mut().ok_or(NotNow::NoComputerDue)?;
        let mut entries = vec![Entry::Move(session.relay(command)?)];
        if session.seats().len() != self.table.seats.len() {
            let mut table = self.table.clone();
            table.match_seats(session);
            entries.push(Entry::Table(table));
        }
        if session.is_over() && !self.table.is_pad {
            entries.extend(self.secrets.seed.clone().map(Entry::Seed));
        }
        self.write(entries)
    }

    fn write(&mut self, entries: Vec<Entry>) -> Result<Vec<String>> {
        let json = entries.iter().map(|it| serde_json::to_string(it).map_err(refusal));
        let json = json.collect::<Result<Vec<_>>>()?;
        entries.iter().zip(&json).for_each(|(entry, json)| self.count(entry, json));
        let table = &self.table;
        self.secrets.members.retain(|_, &mut it| it == OPENER || table.seat_of(it).is_some());
        Ok(json)
    }

    /// Takes note of an entry, whether it is new or is read back.
    fn count(&mut self, entry: &Entry, json: &str) {
        let is_new_game = matches!(entry, Entry::Table(table) if table.hash != self.table.hash);
        self.log.count(entry, json.len(), is_new_game);
        if let Entry::Table(table) = entry {
            self.table = table.clone();
        }
    }
}

/// The server's own session of a game that starts at this table.
fn deal(table: &Table, seed: &Seed, rulebooks: &Rulebooks) -> Result<(Session, Arc<Rulebook>)> {
    let number = table
        .hash
        .as_deref()
        .and_then(|hash| seed.behind(hash))
        .ok_or("the table's seed is damaged")?;
    let rulebook = rulebooks.of(table)?;
    let mut session = table.session(rulebook.tables.rules(), Rolls::Secret(number))?;
    session.use_tables(&rulebook.tables)?;
    session.never_wait();
    Ok((session, rulebook))
}
