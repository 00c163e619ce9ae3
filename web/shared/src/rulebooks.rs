//! The rules in play on a server, with the tables that its computers need. Their size is worked
//! out before any is solved, so no choice of rules costs much time or memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use hotdice_core::{DiceSet, Game, PointTables};
use play::Tables;
use strategy::hotdice::{Level, Solvers};
use strategy::{Options, Size};

use crate::error::{Error, Result, require};
use crate::{Rules, Table};

/// What all the rules in play may take together, by the estimates below.
const MOST_BYTES: usize = 150_000_000;
/// Checking rules sweeps each turn total over each keep of each roll, for each count of busts.
const MOST_CHECKED: usize = 100_000_000;
/// The turn totals that a table for points may have. The usual rules have 364.
const MOST_ROWS: usize = 2_000;
/// The largest exact table.
const MOST_EXACT: (Duration, usize) = (Size::BRIEF, 8_000_000);
/// The steps to the goal that a quick table may have. The usual rules have 200.
const MOST_QUICK_STEPS: usize = 400;

/// What the computers at a table need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Need {
    Nothing,
    Points,
    Win,
    Exact,
}

impl Need {
    fn of(table: &Table) -> Self {
        let need = |level: &str| match (level.parse(), level.parse()) {
            (Ok(strategy::pig::Level::Optimal), _) | (_, Ok(Level::Perfect)) => Self::Exact,
            (_, Ok(Level::NearPerfect)) => Self::Win,
            (_, Ok(Level::Careful | Level::Expert)) => Self::Points,
            _ => Self::Nothing,
        };
        let levels = table.seats.iter().filter_map(|seat| seat.level.as_deref());
        levels.map(need).max().unwrap_or(Self::Nothing)
    }
}

/// Checked rules, with all that their computers need already solved.
#[derive(Debug)]
pub(crate) struct Rulebook {
    pub(crate) tables: Tables,
    /// The computer that plays for an absent person.
    pub(crate) stand_in: play::Seat,
    bytes: usize,
}

/// Tables that play by the same rules share one copy of them, for as long as any is in memory.
#[derive(Debug, Default)]
pub struct Rulebooks {
    live: Mutex<HashMap<(Rules, Need), Weak<Rulebook>>>,
    /// Held during a solve, so that solves never take more than one core.
    solving: Mutex<()>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Rulebooks {
    /// This may block for a solve.
    pub(crate) fn of(&self, table: &Table) -> Result<Arc<Rulebook>> {
        let key = (table.rules.clone(), Need::of(table));
        let find = || lock(&self.live).get(&key).and_then(Weak::upgrade);
        if let Some(found) = find() {
            return Ok(found);
        }
        let _turn = lock(&self.solving);
        if let Some(found) = find() {
            return Ok(found);
        }
        lock(&self.live).retain(|_, it| it.strong_count() > 0);
        let used: usize =
            lock(&self.live).values().filter_map(Weak::upgrade).map(|it| it.bytes).sum();
        require(
            used < MOST_BYTES,
            "the server has no room for more house rules now, so try again later",
        )?;
        let made = Arc::new(match &key.0 {
            Rules::Pig(rules) => pig(*rules, key.1),
            Rules::HotDice(rules) => {
                rules.clone().build_if(check_size).and_then(|it| hotdice(it, key.1))
            }
        }?);
        lock(&self.live).insert(key, Arc::downgrade(&made));
        Ok(made)
    }
}

fn is_small(size: &Size) -> bool {
    size.time <= MOST_EXACT.0 && size.bytes <= MOST_EXACT.1
}

fn too_large(most: &str) -> Error {
    Error::Table(format!(
        "the server does not solve rules this large, so seat no computer stronger than {most}"
    ))
}

fn pig(rules: pig_core::Rules, need: Need) -> Result<Rulebook> {
    let (tables, mut bytes) = (Tables::new(play::Rules::Pig(rules)), 1_000);
    if need == Need::Exact {
        let size = tables.size().ok().filter(is_small).ok_or_else(|| too_large("“race”"))?;
        tables.solve(&Options::new())?;
        bytes += 100_000 + 2 * size.bytes;
    }
    Ok(Rulebook { tables, stand_in: play::Seat::pig_level(strategy::pig::Level::Race), bytes })
}

/// Fair dice, and each seat's that are not.
fn sets(rules: &hotdice_core::Rules) -> impl Iterator<Item = &DiceSet> {
    let own = (0..Game::MAX_PLAYERS).map(|seat| rules.dice_of(seat));
    [rules.fair_dice()].into_iter().chain(own.filter(|dice| !dice.is_fair()))
}

fn rows(rules: &hotdice_core::Rules, dice: &DiceSet) -> usize {
    PointTables::rows(rules.scoring(), dice.graph(), (!dice.is_fair()).then(|| rules.goal()))
}

fn check_size(rules: &hotdice_core::Rules) -> Result<()> {
    let counts = rules.penalty().map_or(1, |penalty| penalty.busts);
    let work = |dice| rows(rules, dice).saturating_mul(counts * DiceSet::graph(dice).gains());
    let why = "these rules are too large for a shared table, so use rounder points or fewer kinds of dice";
    require(sets(rules).map(work).fold(0, usize::saturating_add) <= MOST_CHECKED, why)
}

fn hotdice(rules: hotdice_core::Rules, need: Need) -> Result<Rulebook> {
    let (solvers, options) = (Solvers::new(rules.clone()), &Options::new());
    let (rows, gains) =
        (rows(&rules, rules.fair_dice()), sets(&rules).map(|it| it.graph().gains()));
    let mut bytes = 300_000 + 100 * gains.sum::<usize>();
    // Dice that are not fair need a table for each score, which is solved in the middle of a game.
    let has_points = rows <= MOST_ROWS && sets(&rules).count() == 1;
    if has_points {
        solvers.policy(Level::Expert, options).map_err(play::Error::from)?;
        bytes += 2_000 * rows;
    }
    let exact = solvers.size().ok().filter(is_small);
    let floor = rules.penalty().map_or(0, |penalty| penalty.floor);
    let steps = rules.steps(rules.goal() - floor).max(rules.fair_dice().graph().longest());
    let has_quick = steps <= MOST_QUICK_STEPS && rules.turns().is_none();
    let solved = match (need, exact) {
        (Need::Nothing, _) => Ok(0),
        _ if !has_points => return Err(too_large("“relaxed”")),
        (Need::Points, _) => Ok(0),
        (_, Some(size)) => solvers.solution(options).map(|_| 1_000_000 + 2 * size.bytes),
        (Need::Win, None) if has_quick => solvers.quick(options).map(|_| 4_000_000),
        _ => return Err(too_large(if has_quick { "“near-perfect”" } else { "“expert”" })),
    };
    Ok(Rulebook {
        bytes: bytes + solved.map_err(play::Error::from)?,
        tables: Tables::HotDice(solvers),
        stand_in: play::Seat::hotdice_level(if has_points {
            Level::Expert
        } else {
            Level::Relaxed
        }),
    })
}
