//! The rules in play on a server, with the tables that its computers need. Their size is worked
//! out before any is solved, so no choice of rules costs much time or memory.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use hotdice_core::{DiceSet, Game, PointTables, Preset};
use play::Tables;
use strategy::hotdice::{Level, Solvers};
use strategy::{Options, Size};

use crate::error::{Error, Result, require};
use crate::{Rules, Table};

/// What all the light rules in play may take together, by the estimates below, and the same for the
/// heavy ones. So a few heavy ones cannot crowd out the rest.
const MOST_BYTES: usize = 100_000_000;
const MOST_LIGHT_BYTES: usize = 1_000_000;
/// Checking rules sweeps each turn total over each keep of each roll, several times with a penalty.
const MOST_CHECKED: usize = 100_000_000;
/// The different handfuls that all the weighted dice at a table may make. Six dice that all differ
/// make 64, and each takes a table of its rolls.
const MOST_HANDS: usize = 160;
/// The turn totals that a table for points may have. The usual rules have 364.
const MOST_ROWS: usize = 2_000;
/// The largest exact table.
const MOST_EXACT: (Duration, usize) = (Size::BRIEF, 8_000_000);
/// The steps to the goal that a quick table may have. The usual rules have 200.
const MOST_QUICK_STEPS: usize = 400;

const TOO_LARGE: &str =
    "these rules are too large for a shared table, so use rounder points or fewer kinds of dice";

/// What the computers at a table need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Need {
    Nothing,
    Points,
    Win,
    Exact,
}

impl Need {
    pub(crate) fn of(table: &Table) -> Self {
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
        require(hands(table) <= MOST_HANDS, TOO_LARGE)?;
        let _turn = lock(&self.solving);
        if let Some(found) = find() {
            return Ok(found);
        }
        // Nothing is solved for rules that will surely be heavy, if those have no room.
        self.check_room(&key.0, key.1 >= Need::Win || hands(table) > 0)?;
        let made = Arc::new(match &key.0 {
            Rules::Pig(rules) => pig(*rules, key.1),
            Rules::HotDice(rules) => {
                rules.clone().build_if(check_size).and_then(|it| hotdice(it, key.1))
            }
        }?);
        self.check_room(&key.0, made.bytes > MOST_LIGHT_BYTES)?;
        lock(&self.live).insert(key, Arc::downgrade(&made));
        Ok(made)
    }

    /// The presets are few, so they always have room.
    fn check_room(&self, rules: &Rules, is_heavy: bool) -> Result<()> {
        let is_preset = match rules {
            Rules::Pig(rules) => (rules.goal(), rules.sides()) == (100, 6),
            Rules::HotDice(rules) => Preset::ALL.iter().any(|it| it.builder() == **rules),
        };
        let mut live = lock(&self.live);
        live.retain(|_, it| it.strong_count() > 0);
        let sizes = live.values().filter_map(Weak::upgrade).map(|it| it.bytes);
        let used: usize = sizes.filter(|&bytes| is_heavy == (bytes > MOST_LIGHT_BYTES)).sum();
        require(
            is_preset || used < MOST_BYTES,
            "the server has no room for these house rules now, so try again later",
        )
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

fn hands(table: &Table) -> usize {
    let hands = |named: &Vec<String>| {
        let copies = |name| named.iter().filter(|&it| it == name).count();
        let kinds = HashSet::<_>::from_iter(named).into_iter().map(copies);
        kinds
            .chain([6_usize.saturating_sub(named.len())])
            .map(|copies| copies + 1)
            .product::<usize>()
    };
    let sets = table.seats.iter().map(|seat| &seat.dice).filter(|named| !named.is_empty());
    HashSet::<_>::from_iter(sets).into_iter().map(hands).sum()
}

/// Fair dice, and each seat's that are not.
fn sets(rules: &hotdice_core::Rules) -> impl Iterator<Item = &DiceSet> {
    let own = (0..Game::MAX_PLAYERS).map(|seat| rules.dice_of(seat));
    [rules.fair_dice()].into_iter().chain(own.filter(|dice| !dice.is_fair()))
}

fn rows(rules: &hotdice_core::Rules, dice: &DiceSet) -> usize {
    let (graph, cap) = (dice.graph(), (!dice.is_fair()).then(|| rules.goal()));
    PointTables::rows(rules.scoring(), graph, cap)
}

fn counts_of_busts(rules: &hotdice_core::Rules) -> usize {
    rules.penalty().map_or(1, |penalty| penalty.busts)
}

/// What the rules take with no computer, at most. Choosing between weighted dice that show the same
/// face takes a table for each score, which is solved in the middle of a game.
fn own_bytes(rules: &hotdice_core::Rules) -> usize {
    let bytes = |dice: &DiceSet| {
        let (graph, scores) = (dice.graph(), if dice.is_fair() { 0 } else { rows(rules, dice) });
        let classes = graph.nodes().iter().flat_map(|node| &node.classes);
        let rolls: usize = classes.map(|class| class.rolls.len()).sum();
        50 * graph.gains()
            + 40 * rolls
            + 4 * scores.pow(2) * graph.nodes().len() * (counts_of_busts(rules) + 1)
    };
    400_000 + sets(rules).map(bytes).sum::<usize>()
}

fn check_size(rules: &hotdice_core::Rules) -> Result<()> {
    // With few keeps, the time is small but the rows still take memory.
    let work = |dice| {
        rows(rules, dice)
            .saturating_mul(counts_of_busts(rules).pow(2) * DiceSet::graph(dice).gains().max(1_000))
    };
    let work = sets(rules).map(work).fold(0, usize::saturating_add);
    require(work <= MOST_CHECKED && own_bytes(rules) <= MOST_BYTES / 2, TOO_LARGE)
}

fn hotdice(rules: hotdice_core::Rules, need: Need) -> Result<Rulebook> {
    let (solvers, options) = (Solvers::new(rules.clone()), &Options::new());
    let (rows, mut bytes) = (rows(&rules, rules.fair_dice()), own_bytes(&rules));

    let graph = rules.fair_dice().graph();
    // A last turn's table has up to 62 times this many rows.
    let turn = (graph.first_roll_steps() / (1.0 - graph.hot_dice_chance())) as usize;
    let has_points = rows.max(turn).max(graph.longest()) <= MOST_ROWS && sets(&rules).count() == 1;
    if has_points {
        solvers.policy(Level::Expert, options).map_err(play::Error::from)?;
        bytes += 16 * graph.nodes().len() * (rows * (counts_of_busts(&rules) + 1) + 100 * turn);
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
