//! The solved tables that games, reviews and the adviser share.
//!
//! A long solve would hold up every other call, so the engine only names the table that is
//! [`Missing`]. The page has the solver work it out, and brings the bytes. Where the exact table is
//! slow, a quick one is missing first.

use std::time::Duration;

use play::{Rules, TableCache, Tables};
use serde::Serialize;
use strategy::{Options, Size};

use crate::refusal::Result;

/// A larger table is solved only once the player agrees. It takes four times its size on its way
/// from the solver, and a phone closes a page that takes over 200 MB or so.
const MOST_BYTES_UNASKED: usize = 40_000_000;

/// A table for the win that has yet to be solved.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Missing {
    /// Its rules and its kind, to pass to `solve` and `load`.
    key: String,
    /// Whether it takes only a moment. It is then solved before anyone needs it.
    is_brief: bool,
    /// Whether a quick table serves meanwhile.
    pub(crate) has_stand_in: bool,
    /// What to tell the player first, if it should be solved only when they say so.
    caution: Option<String>,
}

/// The table for the win that is to be solved next, if any is.
pub(crate) fn missing(cache: &TableCache, rules: Rules) -> Result<Option<Missing>> {
    let tables = cache.of(rules.clone());
    if tables.is_solved() {
        return Ok(None);
    }
    let (size, has_stand_in) = (tables.size(), tables.is_usable());
    let is_light = |size: &Size| size.time <= Size::BRIEF && size.bytes <= MOST_BYTES_UNASKED;
    if let (Tables::HotDice(solvers), false) =
        (&tables, has_stand_in || size.as_ref().is_ok_and(is_light))
        && solvers.rules().turns().is_none()
    {
        solvers.check_quick()?;
        let key = serde_json::to_string(&(rules, false))?;
        return Ok(Some(Missing { key, is_brief: true, has_stand_in, caution: None }));
    }
    let size = size?;
    let caution = match size {
        Size { bytes, .. } if bytes > MOST_BYTES_UNASKED => {
            let megabytes = text::Grouped(4 * bytes.div_ceil(1_000_000));
            Some(format!("An exact solve takes some {megabytes} MB, which a phone may not have."))
        }
        Size { time, .. } if time > Size::LONG => {
            Some(format!("An exact solve takes {} on a desktop computer.", text::about(time)))
        }
        _ => None,
    };
    let key = serde_json::to_string(&(rules, true))?;
    Ok(Some(Missing { key, is_brief: is_light(&size), has_stand_in, caution }))
}

/// A key's rules, and whether it is for the exact table.
fn read_key(key: &str) -> Result<(Rules, bool)> {
    Ok(serde_json::from_slice(key.as_bytes())?)
}

pub(crate) fn load(cache: &TableCache, key: &str, bytes: &[u8]) -> Result<()> {
    Ok(cache.of(read_key(key)?.0).load(bytes)?)
}

pub(crate) fn solve(key: &str, options: &Options) -> Result<Vec<u8>> {
    let (rules, is_exact) = read_key(key)?;
    let tables = Tables::new(rules);
    tables.solve_within(if is_exact { Duration::MAX } else { Duration::ZERO }, options)?;
    Ok(tables.to_bytes()?)
}
