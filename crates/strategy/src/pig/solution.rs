use std::sync::{Arc, OnceLock};
use std::{fmt, ops::RangeInclusive};

use pig_core::{Game, Move, Position, Rules};

use super::policy::hold_if;
use super::roll::Roll;
use super::sweep::PigSweep;
use super::{Policy, expected_gain_at};
use crate::solver::{Contest, Layout, MOST_STEPS, Plane, Solved};
use crate::workers::{self, Workers};
use crate::{Error, Options, Size, TIE};

/// The mover's chance of winning after each move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Values {
    /// After a roll.
    pub roll: f64,
    /// After a hold; `None` before the turn's first roll.
    pub hold: Option<f64>,
}

impl Values {
    /// After the better move.
    pub fn best(self) -> f64 {
        self.hold.map_or(self.roll, |hold| hold.max(self.roll))
    }

    /// After this move, if it is legal.
    pub fn of(self, choice: Move) -> Option<f64> {
        match choice {
            Move::Roll => Some(self.roll),
            Move::Hold => self.hold,
        }
    }
}

/// The turn totals at which to hold, for one pair of scores.
pub(super) type Holds = Box<[RangeInclusive<u32>]>;
type HoldsByOpponent = Box<[OnceLock<Holds>]>;

/// Pig solved: the chance of winning from any position, and the `optimal` [`Policy`].
///
/// Its clones share one table.
///
/// ```
/// use pig_core::{Move, Position, Rules};
/// use strategy::Options;
/// use strategy::pig::{Policy, Solution};
///
/// let solution = Solution::solve(Rules::STANDARD, &Options::new())?;
/// let position = Position::new(Rules::STANDARD, 41, 49, 27)?;
/// assert_eq!(solution.decide(&position), Move::Roll);
/// assert!((solution.values(&position)?.roll - 0.6556).abs() < 1e-4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solution {
    rules: Rules,
    pub(super) roll: Arc<Roll>,
    pub(super) solved: Arc<Solved>,
    /// By the points needed, the chance of making them in one turn.
    pub(super) sprints: Arc<OnceLock<Vec<f64>>>,
    /// By the mover's and the opponent's scores. Each pair costs a sweep when first asked about.
    holds: Arc<[OnceLock<HoldsByOpponent>]>,
}

impl Solution {
    /// What solving these rules will take. The goal may be at most 2,000.
    pub fn size(rules: Rules) -> Result<Size, Error> {
        let goal = rules.goal() as usize;
        let way_round = "`hold-N` and `race` still play and simulate at any goal";
        Error::check_size("the goal to solve or grade", goal, MOST_STEPS, way_round)?;
        // Only the usual die's sweep has ceilings, which keep its turns short.
        let turn = match (rules.bad_face(), rules.sides()) {
            (Some(1), 6) => goal.min(150),
            (Some(1), _) => goal,
            _ => {
                let roll = Roll::of(rules);
                goal * roll.adds.len().div_ceil(6) * if roll.wipe_out > 0.0 { 12 } else { 1 }
            }
        };
        Ok(Size::of(&Layout::plain(goal), 1, 5e-10 * (goal * goal) as f64 * turn as f64))
    }

    /// Solves the game to within 1e-12, or 1e-10 if it has wipe-outs.
    pub fn solve(rules: Rules, options: &Options) -> Result<Self, Error> {
        let size = Self::size(rules)?;
        let goal = size.steps;
        // Below this, handing work to another thread takes longer than doing it.
        let least = if (rules.bad_face(), rules.sides()) == (Some(1), 6) { 1500 } else { 400 };
        let alone = (goal < least).then(|| options.clone().threads(1));
        let options = alone.as_ref().unwrap_or(options);
        let (layout, sweep) = (Roll::of(rules).layout(), PigSweep::new(rules, options)?);
        let contest = Contest::perfect(&layout, std::slice::from_ref(&sweep));
        Ok(Self::new(rules, contest.cached_or_solved((&rules, size), true, options)?))
    }

    pub(super) fn new(rules: Rules, solved: Solved) -> Self {
        let holds = (0..rules.goal()).map(|_| OnceLock::new()).collect();
        Self {
            rules,
            roll: Roll::of(rules).into(),
            solved: Arc::new(solved),
            sprints: Arc::default(),
            holds,
        }
    }

    /// The table as bytes, for [`from_bytes`](Self::from_bytes) in another process that runs the
    /// same version. A best response is refused.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        self.solved.to_bytes(&self.rules)
    }

    /// The solution whose table [`to_bytes`](Self::to_bytes) wrote, if it is for these rules.
    pub fn from_bytes(rules: Rules, bytes: &[u8]) -> Result<Self, Error> {
        let layout = Layout::plain(Self::size(rules)?.steps);
        let sweep = PigSweep::new(rules, &Options::new())?;
        Ok(Self::new(
            rules,
            Contest::perfect(&layout, std::slice::from_ref(&sweep)).read(&rules, bytes)?,
        ))
    }

    /// The rules that were solved.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The chance of winning when opening a game.
    pub fn first_player_wins(&self) -> f64 {
        self.values_at(0, 0, 0).roll
    }

    /// The head start for the second player that brings the first's chance nearest to a half: both starting
    /// scores, and that chance.
    pub fn fairest_start(&self) -> Result<([u32; 2], f64), Error> {
        crate::head_start::fairest((0..self.rules.goal()).map(|it| [0, it]), |[first, second]| {
            Ok(self.values_at(first, second, 0).roll)
        })
    }

    /// The largest gap between the two sides of any of the game's equations, at the last sweep.
    pub fn residual(&self) -> f64 {
        self.solved.residual
    }

    /// The mover's chance of winning after each move.
    pub fn values(&self, position: &Position) -> Result<Values, Error> {
        if position.rules() != self.rules {
            return Err(Error::OtherRules);
        }
        Ok(self.values_at(position.me(), position.opponent(), position.turn_total()))
    }

    /// The mover's chance of winning before the first roll of a turn, if both scores are below the
    /// goal.
    pub fn start_of_turn(&self, me: u32, opponent: u32) -> Option<f64> {
        let scores = (me as usize, opponent as usize);
        (me.max(opponent) < self.rules.goal())
            .then(|| self.solved.start_of_turn(Default::default(), scores))
    }

    /// The values through a whole turn at these banked scores, by turn total. It is empty if either
    /// score has reached the goal.
    pub fn turn_values(&self, me: u32, opponent: u32) -> Vec<Values> {
        if me.max(opponent) < self.rules.goal() { self.turn(me, opponent, 0) } else { Vec::new() }
    }

    /// The chance that the seat to move wins, at any moment of a game, its end included.
    pub fn win_chance(&self, game: &Game) -> Result<f64, Error> {
        Ok(self.chances(game)?[game.current()])
    }

    /// The turn totals at which it holds with these banked scores, ascending. There may be several
    /// ranges, or none.
    #[inline]
    pub fn hold_ranges(&self, me: u32, opponent: u32) -> &[RangeInclusive<u32>] {
        let empty_row = || (0..self.rules.goal()).map(|_| OnceLock::new()).collect();
        let row = self.holds.get(me as usize).map(|row| row.get_or_init(empty_row));
        let Some(pair) = row.and_then(|row| row.get(opponent as usize)) else { return &[] };
        pair.get_or_init(|| {
            let turn = self.turn(me, opponent, 0);
            let holds =
                (0..).zip(turn).filter(|&(total, values)| self.prefers_hold(me, total, values));
            ranges(holds.map(|(total, _)| total))
        })
    }

    /// Works out every pair's [`hold_ranges`](Self::hold_ranges) now, with threads, progress and
    /// cancelling. At a large goal, that is nearly all the work of [`to_csv`](Self::to_csv).
    pub fn prepare_holds(&self, options: &Options) -> Result<(), Error> {
        let goal = self.rules.goal();
        Workers::run(options, |workers| {
            let mut scratch = workers.scratch();
            (0..goal).try_for_each(|me| {
                workers::each(0..goal, &mut scratch, |opponent, ()| {
                    self.hold_ranges(me, opponent);
                });
                options.report(share_through(me, goal))
            })
        })
    }

    fn values_at(&self, me: u32, opponent: u32, turn_total: u32) -> Values {
        self.turn(me, opponent, turn_total)[0]
    }

    /// The values at each turn total from `lowest` up to the goal.
    pub(super) fn turn(&self, me: u32, opponent: u32, lowest: u32) -> Vec<Values> {
        let table = self.solved.table(Plane::FIRST);
        self.roll
            .turn(me as usize, lowest as usize, 1.0, |score| table.get(score, opponent as usize))
    }

    fn prefers_hold(&self, me: u32, turn_total: u32, values: Values) -> bool {
        match values.hold {
            Some(hold) if (hold - values.roll).abs() > TIE => hold > values.roll,
            Some(_) => self.roll.gain(me, turn_total) <= 0.0,
            None => false,
        }
    }
}

/// The share of all positions in which the mover has this score or less.
pub(super) fn share_through(me: u32, goal: u32) -> f64 {
    1.0 - (f64::from(goal - me - 1) / f64::from(goal)).powi(2)
}

/// Ascending numbers as runs.
pub(super) fn ranges(numbers: impl Iterator<Item = u32>) -> Holds {
    let mut runs: Vec<RangeInclusive<u32>> = Vec::new();
    for number in numbers {
        match runs.last_mut() {
            Some(run) if run.end() + 1 == number => *run = *run.start()..=number,
            _ => runs.push(number..=number),
        }
    }
    runs.into()
}

#[inline]
pub(super) fn is_within(ranges: &[RangeInclusive<u32>], total: u32) -> bool {
    ranges.iter().fold(false, |within, range| within | range.contains(&total))
}

/// Under rules that it was not solved for, it plays for points.
impl Policy for Solution {
    #[inline]
    fn decide(&self, position: &Position) -> Move {
        let total = position.turn_total();
        hold_if(if position.rules() == self.rules {
            is_within(self.hold_ranges(position.me(), position.opponent()), total)
        } else {
            expected_gain_at(position) <= 0.0
        })
    }

    fn hold_chance_in(&self, game: &Game) -> f64 {
        let (me, total) = (game.scores()[game.current()], game.turn_total());
        match self.table_values(game) {
            Ok(Some(values)) => u8::from(self.prefers_hold(me, total, values)).into(),
            _ => game.position().map_or(0.0, |position| self.hold_chance(&position)),
        }
    }

    fn fits(&self, rules: Rules) -> bool {
        rules == self.rules
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("rules", &self.rules).finish_non_exhaustive()
    }
}
