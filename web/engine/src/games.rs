//! The games that are open, and their saves.

use std::collections::HashMap;

use formats::Stored;
use hall_of_fame::Name;
use play::{EventKind, Host, Record, Request, Session, Step, Summary, TableCache, View};
use serde::Serialize;
use strategy::Options;

use crate::dice;
use crate::refusal::Result;
use crate::setup::secret_rolls;
use crate::tables::{Missing, missing};

/// How much of a long name's start and end stand in a sentence on a phone.
const NAME_PARTS: [usize; 2] = [10, 4];

/// A game as it stands.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct GameState {
    view: View,
    /// The next of its tables to solve.
    missing: Option<Missing>,
    /// Whether an aid or a computer would use that table now.
    needs_table: bool,
    can_review: bool,
    is_daily: bool,
    /// In Hot Dice, the name of each die of the player to move.
    dice: Vec<String>,
}

/// What a request did.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Moved {
    /// If dice were rolled, the view while they tumble.
    in_the_air: Option<View>,
    /// What happened, a sentence each.
    told: Vec<String>,
    /// How the turn or the game has just ended, if that has a sound.
    ending: Option<Ending>,
    /// Whether the game must be saved before this is shown.
    changed: bool,
    /// At a shared table, what to ask of the server.
    request: Option<Request>,
}

impl Moved {
    pub(crate) fn of(step: Step) -> Self {
        let told = step.events.iter().map(ToString::to_string).collect();
        let ending = match step.events.last().map(|event| event.kind) {
            Some(EventKind::Bust { .. } | EventKind::PigBust { .. }) => Some(Ending::Bust),
            Some(
                EventKind::Won(_)
                | EventKind::Finished { .. }
                | EventKind::StreakGrew { .. }
                | EventKind::RunEnded(_),
            ) => Some(Ending::Win),
            _ => None,
        };
        Self {
            in_the_air: step.in_the_air,
            told,
            ending,
            changed: step.changed,
            request: step.request,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Ending {
    Bust,
    Win,
}

/// A saved game, for a list.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Saved {
    summary: Summary,
    /// Whether there is anything in it to lose.
    has_begun: bool,
    is_over: bool,
}

impl Saved {
    pub(crate) fn of(session: &Session) -> Self {
        let has_begun = session.has_person_moved() || session.mode() == play::Mode::ScorePad;
        Self { summary: session.summary(), has_begun, is_over: session.is_over() }
    }
}

pub(crate) fn read_record(record: &str) -> Result<Record> {
    Ok(Record::decode(record).map_err(|error| format!("the record {error}"))?)
}

pub(crate) fn read_save(save: &str) -> Result<Session> {
    Ok(Session::decode(save).map_err(|error| format!("this saved game {error}"))?)
}

pub(crate) fn write_save(session: &Session) -> Result<String> {
    Ok(session.encode().map_err(|error| format!("this game {error}"))?)
}

pub(crate) fn write_record(session: &Session) -> Result<String> {
    Ok(session.record().encode().map_err(|error| format!("this record {error}"))?)
}

fn short(name: &Name) -> Name {
    let (letters, [start, end]) = (Vec::from_iter(name.as_str().chars()), NAME_PARTS);
    let tail = letters.len().checked_sub(end).filter(|&tail| tail > start + 2);
    let parts = tail.map(|tail| [&letters[..start], &['…'], &letters[tail..]].concat());
    parts.and_then(|parts| String::from_iter(parts).parse().ok()).unwrap_or_else(|| name.clone())
}

/// The open games, by id.
#[derive(Default)]
pub(crate) struct Games(HashMap<String, Host>);

impl Games {
    pub(crate) fn host(&mut self, id: &str) -> Result<&mut Host> {
        Ok(self.0.get_mut(id).ok_or("this game is not open")?)
    }

    pub(crate) fn sit_down(
        &mut self,
        id: String,
        mut session: Session,
        tables: &TableCache,
        host: impl FnOnce(Session) -> Host,
    ) -> Result<()> {
        session.use_tables(&tables.of(session.game().rules()))?;
        let mut host = host(session);
        host.shorten_names(short);
        host.say_you();
        self.0.insert(id, host);
        Ok(())
    }

    pub(crate) fn rematch(&mut self, earlier: &str, id: String, secret: &str) -> Result<()> {
        let host = self.host(earlier)?.rematch(secret_rolls(secret)?)?;
        self.0.insert(id, host);
        Ok(())
    }

    pub(crate) fn close(&mut self, id: &str) {
        self.0.remove(id);
    }

    pub(crate) fn state(&mut self, id: &str, tables: &TableCache) -> Result<GameState> {
        let host = self.host(id)?;
        if let Some(for_points) = host.work().filter(|work| !work.is_for_win()) {
            for_points.run(&Options::new())?;
        }
        let (session, can_review) = (host.session(), host.session().has_chances());
        let (own, rules) = (session.tables(), session.game().rules());
        let missing =
            if can_review && !own.is_solved() { missing(tables, rules.clone())? } else { None };
        // This game's tables may have been dropped from the kept ones, and made anew since.
        let kept = tables.of(rules);
        if (kept.is_usable(), kept.is_solved()) > (own.is_usable(), own.is_solved()) {
            own.load(&kept.to_bytes()?)?;
        }
        let dice = session.game().as_hotdice().map(|game| dice::names(game.dice().dice()));
        Ok(GameState {
            dice: dice.unwrap_or_default(),
            is_daily: session.day().is_some(),
            view: host.view(),
            missing,
            needs_table: host.work().is_some(),
            can_review,
        })
    }
}
