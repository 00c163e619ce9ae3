//! The solved tables that games, reviews and the adviser share.
//!
//! A long solve would hold up every other call, so the engine only says that a table is [`Wanted`].
//! The page has the solver work it out, and brings the bytes.

use std::time::Duration;

use play::{Table, Tables};
use report::hotdice::KeptSolvers;
use serde::{Deserialize, Serialize};
use strategy::{Options, Size, hotdice, pig};

use crate::refusal::Result;

/// A solve up to this long is done within the call. Both limits are held against the solver's own
/// estimate, which is for a desktop computer and not a phone.
const SOLVED_ON_THE_SPOT: Duration = Duration::from_millis(5);
/// A solve up to this long is started before anyone needs it.
const SOLVED_AHEAD: Duration = Duration::from_secs(1);
/// A larger table is solved only once the player agrees. It takes three times its size on its way
/// from the solver, and a phone closes a page that takes much memory.
const MOST_BYTES_UNASKED: usize = 32 << 20;

/// A table for the win that has yet to be solved.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Wanted {
    /// What to pass to `solve` and `load`.
    key: String,
    /// Whether it is quick enough to solve before anyone needs it.
    is_brief: bool,
    /// What to tell the player first, if it should be solved only when they say so.
    caution: Option<String>,
}

/// The rules of a table.
#[derive(Serialize, Deserialize)]
enum Key {
    Pig(pig_core::Rules),
    HotDice(hotdice_core::Rules),
}

impl Key {
    fn of(table: &Table) -> Result<Self> {
        let pig = table.as_pig().map(|game| Self::Pig(game.rules()));
        let hotdice = table.as_hotdice().map(|game| Self::HotDice(game.rules().clone()));
        Ok(pig.or(hotdice).ok_or(play::Error::OtherGame)?)
    }

    fn size(&self) -> Result<Size> {
        Ok(match self {
            Self::Pig(rules) => pig::Solution::size(*rules)?,
            Self::HotDice(rules) => hotdice::Solution::size(rules)?,
        })
    }

    fn new_game(self) -> Result<Table> {
        Ok(match self {
            Self::Pig(rules) => Table::Pig(pig_core::Game::new(rules)),
            Self::HotDice(rules) => Table::HotDice(hotdice_core::Game::new(rules, 2)?),
        })
    }
}

#[derive(Default)]
pub(crate) struct KeptTables {
    pig: Vec<pig::Solvers>,
    pub(crate) hotdice: KeptSolvers,
}

impl KeptTables {
    pub(crate) fn pig(&mut self, rules: pig_core::Rules) -> pig::Solvers {
        let kept = self.pig.iter().find(|solvers| solvers.rules() == rules).cloned();
        kept.unwrap_or_else(|| {
            self.pig.truncate(3);
            self.pig.insert(0, pig::Solvers::new(rules));
            self.pig[0].clone()
        })
    }

    /// The tables of this game's rules.
    pub(crate) fn of(&mut self, table: &Table) -> Result<Tables> {
        Ok(match Key::of(table)? {
            Key::Pig(rules) => self.pig(rules).into(),
            Key::HotDice(rules) => self.hotdice.of(rules.to_builder())?.into(),
        })
    }

    /// Solves this game's table for the win if that takes no time, or else asks for it.
    pub(crate) fn want(&mut self, table: &Table) -> Result<Option<Wanted>> {
        let (tables, key) = (self.of(table)?, Key::of(table)?);
        if tables.is_solved() {
            return Ok(None);
        }
        let size = key.size()?;
        if size.time <= SOLVED_ON_THE_SPOT {
            return Ok(tables.solve(table, &Options::new()).map(|()| None)?);
        }
        let caution = (size.bytes > MOST_BYTES_UNASKED).then(|| {
            let megabytes = text::Grouped(3 * size.bytes.div_ceil(1_000_000));
            format!("Solving these rules takes some {megabytes} MB, which a phone may not have.")
        });
        let is_brief = size.time <= SOLVED_AHEAD && caution.is_none();
        Ok(Some(Wanted { key: serde_json::to_string(&key)?, is_brief, caution }))
    }

    pub(crate) fn load(&mut self, key: &str, bytes: &[u8]) -> Result<()> {
        Ok(self.of(&serde_json::from_slice::<Key>(key.as_bytes())?.new_game()?)?.load(bytes)?)
    }
}

pub(crate) fn solve(key: &str, options: &Options) -> Result<Vec<u8>> {
    let table = serde_json::from_slice::<Key>(key.as_bytes())?.new_game()?;
    let tables = Tables::new(&table);
    tables.solve(&table, options)?;
    Ok(tables.to_bytes()?)
}
