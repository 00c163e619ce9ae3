//! The best set of dice among those that a player owns. `docs/solvers.md` has the method.

mod chances;
mod collection;
mod plan;

use std::sync::OnceLock;

use fearless_simd::dispatch;
use hotdice_core::{Die, Ending, HotDice, Rules};

use crate::solver::{InstructionSet, LANES};
use crate::workers::{self, Workers};
use crate::{Error, Options};
use collection::{Collection, Set, expected_steps};
use plan::{Plan, Scratch};

const MOST_LISTED: usize = 1000;
/// Sets are screened this many at a time, against the best that were known before.
const LONGEST_ROUND: usize = 16_384;
/// A set is ruled out only if its bound falls short by this many steps, to allow for rounding.
const MARGIN: f64 = 1e-9;

/// The outcome of [`best_dice`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BestDice {
    /// The best sets, best first.
    pub sets: Vec<RankedSet>,
    /// The sets that were valued, or proved to be worse than these.
    pub examined: u64,
    /// The different sets that the dice can make.
    pub possible: u64,
}

impl BestDice {
    /// Whether every set was examined, as it is unless the search was cancelled.
    pub fn is_proved(&self) -> bool {
        self.examined == self.possible
    }
}

/// One set of dice, and what it is worth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RankedSet {
    /// The dice, with any fair ones last.
    pub dice: Vec<Die>,
    /// The expected points of a turn, if a bank counts for no more than the goal.
    pub expected_turn: f64,
}

/// The `top` sets, up to 1,000, with the most expected points a turn, from these dice and any
/// number of fair ones. There may be 64 kinds of die. The dice that the rules give to seats play no
/// part, and a set that is too strong for a game to end is left out.
///
/// If it is cancelled, it returns the best sets so far.
///
/// ```
/// use hotdice_core::{Die, Preset};
///
/// let owned = Die::read_list("3 weighted, 2 even")?;
/// let best = strategy::hotdice::best_dice(&Preset::KingdomCome.rules(), &owned, 1, &strategy::Options::new())?;
/// assert_eq!(Die::write_list(&best.sets[0].dice), "3 Weighted die, 3 fair");
/// assert!(best.is_proved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn best_dice(
    rules: &Rules,
    owned: &[Die],
    top: usize,
    options: &Options,
) -> Result<BestDice, Error> {
    Error::check_size("the number of sets to list", top, MOST_LISTED, "ask for fewer")?;
    if rules.confirm() || rules.fair_dice().graph().most_wins() > 0.0 {
        return Err(Error::Untaught(
            "dice cannot be ranked where sets must be confirmed, or where a roll wins at once",
        ));
    }
    let rules = &rules.for_trials(owned)?;
    let (collection, instructions) = (Collection::new(rules, owned)?, options.instructions()?);
    Workers::run(options, |workers| {
        let valuer =
            Valuer { rules, collection: &collection, instructions, plans: Default::default() };
        let mut search = Search { valuer, scratch: workers.scratch(), top, best: Vec::new() };
        let (mut sets, possible) = (collection.sets(), collection.count());
        let (mut examined, mut round) = (0, LANES);
        while examined < possible {
            let batch = Vec::from_iter(sets.by_ref().take(round));
            // The first round is never cut short, so that there is always something to show.
            let watched = if examined == 0 { &Options::new() } else { options };
            match search.examine(&batch, watched) {
                Err(Error::Cancelled) => break,
                examination => examination?,
            }
            (examined, round) = (examined + batch.len() as u64, LONGEST_ROUND.min(2 * round));
            if options.report(examined as f64 / possible as f64).is_err() {
                break;
            }
        }
        let ranked = |&(steps, set): &(f64, Set)| RankedSet {
            dice: collection.dice(set),
            expected_turn: steps * rules.step() as f64,
        };
        Ok(BestDice { sets: search.best.iter().map(ranked).collect(), examined, possible })
    })
}

/// Values many sets at once, ignoring any penalty.
struct Valuer<'a> {
    rules: &'a Rules,
    collection: &'a Collection,
    instructions: InstructionSet,
    /// By the number of wild dice in a set, and then of jokers among them.
    plans: [[OnceLock<Plan>; 7]; 7],
}

impl Valuer<'_> {
    /// Each set with its expected steps. Given a `bar`, it returns a cheaper bound instead. If the
    /// bound is under the bar, so are the expected steps.
    fn value(
        &self,
        mut sets: Vec<Set>,
        bar: Option<f64>,
        scratch: &mut [Scratch],
    ) -> Result<Vec<(f64, Set)>, Error> {
        let wilds = |set: &Set| self.collection.wilds(*set);
        sets.sort_by_cached_key(wilds);
        let mut batches = Vec::new();
        for alike in sets.chunk_by(|a, b| wilds(a) == wilds(b)) {
            let [wilds, jokers] = wilds(&alike[0]);
            let compile = || Plan::new(self.rules, wilds, jokers);
            let plan = crate::memo::get_or_solve(&self.plans[wilds][jokers], compile)?;
            batches.extend(alike.chunks(LANES).map(|batch| (plan, batch)));
        }
        let values = workers::map(batches.into_iter(), scratch, |(plan, batch), scratch| {
            let sides = self.collection.sides(batch);
            let values =
                dispatch!(self.instructions, simd => plan.value(simd, &sides, bar, scratch));
            Ok(values.0.into_iter().zip(batch.iter().copied()))
        })?;
        Ok(values.into_iter().flatten().collect())
    }
}

struct Search<'a> {
    valuer: Valuer<'a>,
    /// One for each thread.
    scratch: Vec<Scratch>,
    top: usize,
    /// The best sets so far with their expected steps, best first.
    best: Vec<(f64, Set)>,
}

impl Search<'_> {
    /// The steps under which a set cannot be listed, once the list is full.
    fn bar(&self) -> Option<f64> {
        let last = self.best.last().map_or(f64::MAX, |&(steps, _)| steps - MARGIN);
        (self.best.len() == self.top).then_some(last)
    }

    /// Lists any of these sets that are good enough. Most are ruled out by their bounds alone.
    fn examine(&mut self, sets: &[Set], options: &Options) -> Result<(), Error> {
        let mut hopeful = sets.to_vec();
        if let Some(bar) = self.bar() {
            let bounds = self.valuer.value(hopeful, Some(bar), &mut self.scratch)?;
            hopeful =
                bounds.into_iter().filter(|&(bound, _)| bound >= bar).map(|it| it.1).collect();
        }
        for sets in hopeful.chunks(8 * LANES) {
            options.check_cancelled()?;
            let mut valued = self.valuer.value(sets.to_vec(), None, &mut self.scratch)?;
            valued.sort_by(|a, b| b.0.total_cmp(&a.0));
            for (steps, set) in valued {
                options.check_cancelled()?;
                self.offer(steps, set)?;
            }
        }
        Ok(())
    }

    /// Lists a set if it is good enough, given its steps with no penalty, which can only lower
    /// them.
    fn offer(&mut self, steps: f64, set: Set) -> Result<(), Error> {
        if self.bar().is_some_and(|bar| steps < bar) {
            return Ok(());
        }
        let Valuer { rules, collection, .. } = self.valuer;
        // Where a bank at the goal always wins, any set that scores can be played.
        let may_be_endless =
            rules.ending() != Ending::FirstToGoal || rules.hot_dice() == HotDice::MustRoll;
        let seated = || rules.to_builder().fair_dice().seat_dice(0, collection.dice(set)).build();
        if may_be_endless && seated().is_err() {
            return Ok(());
        }
        let steps = match rules.penalty() {
            Some(_) => expected_steps(rules, &collection.dice(set))?,
            None => steps,
        };
        // Of equal sets, the one with the stronger kinds of die comes first.
        let place = self.best.partition_point(|&(other, its)| (other, set) > (steps, its));
        self.best.insert(place, (steps, set));
        self.best.truncate(self.top);
        Ok(())
    }
}
