//! The solved tables that games, reviews and the adviser share.
//!
//! A long solve would hold up every other call, so the engine only says that a table is [`Wanted`].
//! The page has the solver work it out, and brings the bytes.

use std::time::Duration;

use play::{Rules, TableCache, Tables};
use serde::Serialize;
use strategy::Options;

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
    /// Its rules, to pass to `solve` and `load`.
    key: String,
    /// Whether it is quick enough to solve before anyone needs it.
    is_brief: bool,
    /// What to tell the player first, if it should be solved only when they say so.
    caution: Option<String>,
}

/// Solves the table for the win if that takes no time, or else asks for it.
pub(crate) fn want(cache: &TableCache, rules: Rules) -> Result<Option<Wanted>> {
    let tables = cache.of(rules.clone());
    if tables.is_solved() {
        return Ok(None);
    }
    let size = tables.size()?;
    if size.time <= SOLVED_ON_THE_SPOT {
        return Ok(tables.solve(&Options::new()).map(|()| None)?);
    }
    let caution = (size.bytes > MOST_BYTES_UNASKED).then(|| {
        let megabytes = text::Grouped(3 * size.bytes.div_ceil(1_000_000));
        format!("Solving these rules takes some {megabytes} MB, which a phone may not have.")
    });
    let is_brief = size.time <= SOLVED_AHEAD && caution.is_none();
    Ok(Some(Wanted { key: serde_json::to_string(&rules)?, is_brief, caution }))
}

pub(crate) fn load(cache: &TableCache, key: &str, bytes: &[u8]) -> Result<()> {
    Ok(cache.of(serde_json::from_slice(key.as_bytes())?).load(bytes)?)
}

pub(crate) fn solve(key: &str, options: &Options) -> Result<Vec<u8>> {
    let tables = Tables::new(serde_json::from_slice(key.as_bytes())?);
    tables.solve(options)?;
    Ok(tables.to_bytes()?)
}
