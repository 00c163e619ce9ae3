use std::fmt;
use std::sync::{Arc, OnceLock};

use dice_core::Dice;
use hotdice_core::{Decision, Gain, Keep, Move, Points, Reach, Rules, Then};

use super::valued::{ValuedMove, bank_if, rank};
use super::{ByTurn, Policy, Turn};
use crate::memo::get_or_solve;
use crate::{Error, Options, TIE};

const MOST_ROWS: usize = 1_000_000;
/// A chance this small leaves no trace beside 1, so the last-turn table ends there.
const LEAST_CHANCE: f64 = 1e-18;

/// One number for each count of dice in hand, from one up.
type ByDice = [f64; Dice::MAX];

/// The one-player tables of a set of rules: a turn's expected points from every turn total and
/// number of dice, and the best chance of passing the leader in a last turn.
///
/// Its clones share the tables.
///
/// ```
/// let banker = strategy::hotdice::Banker::solve(&hotdice_core::Rules::classic())?;
/// assert_eq!(banker.bank_from(3), Some(450));
/// assert!((banker.expected_turn() - 592.7).abs() < 0.1);
/// # Ok::<(), strategy::Error>(())
/// ```
#[derive(Clone)]
pub struct Banker(Arc<Tables>);

struct Tables {
    rules: Rules,
    /// The mean of a roll's best keep, in steps.
    mean_gain: ByDice,
    /// The expected steps of rolling on, by turn total, up to where banking always wins.
    opened: Vec<ByDice>,
    /// The same before opening, for the turn totals below the first bank.
    unopened: Vec<ByDice>,
    last_turn: OnceLock<Reach>,
}

fn mean_gain(rules: &Rules) -> ByDice {
    std::array::from_fn(|index| rules.odds().mean_of_best(index + 1, |gain| gain.steps as f64))
}

impl Banker {
    /// The steps in the table of these rules, which may be at most 1,000,000.
    pub fn size(rules: &Rules) -> Result<usize, Error> {
        let (odds, mean_gain) = (rules.odds(), mean_gain(rules));
        // Once one more roll loses on average with any dice, it does so at every higher total.
        let break_even = (1..=rules.dice()).map(|dice| mean_gain[dice - 1] / odds.bust(dice));
        let first_bank = rules.steps(rules.least_bank(false));
        let rows = (break_even.fold(0.0, f64::max).ceil() as usize).max(first_bank);
        let way_round = "use rounder points, or play `relaxed` or `bank-N`";
        Error::check_size("the banker's table, in steps,", rows, MOST_ROWS, way_round)?;
        Ok(rows)
    }

    /// Solves the expected points, for rules within the limit of [`size`](Self::size).
    pub fn solve(rules: &Rules) -> Result<Self, Error> {
        Self::solve_with(rules, &Options::new())
    }

    /// As [`solve`](Self::solve), with progress and cancelling.
    pub fn solve_with(rules: &Rules, options: &Options) -> Result<Self, Error> {
        let (odds, rows, mean_gain) = (rules.odds(), Self::size(rules)?, mean_gain(rules));
        let least_bank = |opened| rules.steps(rules.least_bank(opened));

        // The better of banking and rolling, which both tables share from the first bank up.
        let mut best = vec![ByDice::default(); rows];
        let mut fill = |len: usize, least_bank: usize| {
            let mut rolls = vec![ByDice::default(); len];
            for total in (0..len).rev() {
                options.report_round(len - total, len)?;
                let after = |gain: Gain| match best.get(total + gain.steps) {
                    Some(row) => row[gain.dice_left - 1],
                    None => (total + gain.steps) as f64,
                };
                rolls[total] = std::array::from_fn(|index| odds.mean_of_best(index + 1, after));
                let bank = if total < least_bank { 0.0 } else { total as f64 };
                best[total] = rolls[total].map(|roll| roll.max(bank));
            }
            Ok::<_, Error>(rolls)
        };
        let opened = fill(rows, least_bank(true))?;
        let unopened = fill(least_bank(false), least_bank(false))?;
        let (rules, last_turn) = (rules.clone(), OnceLock::new());
        Ok(Self(Arc::new(Tables { rules, mean_gain, opened, unopened, last_turn })))
    }

    /// The rules that were solved.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// The expected points of a turn, for a player who has opened.
    pub fn expected_turn(&self) -> f64 {
        self.roll_on(true, 0, self.rules().dice())
    }

    /// The expected points of a turn, for a player who has yet to open.
    pub fn expected_opening_turn(&self) -> f64 {
        self.roll_on(false, 0, self.rules().dice())
    }

    /// The least turn total at which an opened `expert` may and does bank with this many dice
    /// left; `None` for a number of dice that is not in play.
    pub fn bank_from(&self, dice_left: usize) -> Option<Points> {
        let rules = self.rules();
        let first = rules.steps(rules.least_bank(true));
        let mut totals = (first..=self.0.opened.len()).map(|steps| steps as Points * rules.step());
        let in_play = (1..=rules.dice()).contains(&dice_left);
        totals.find(|&total| in_play && self.banks(true, total, dice_left, 1.0))
    }

    /// Every legal move with the turn's expected points after it, whatever the score. Best first.
    pub fn moves(&self, decision: &Decision) -> Result<Vec<ValuedMove>, Error> {
        self.check_rules(decision.rules())?;
        let turn = Turn::new(decision);
        Ok(rank(decision, self.choose(&turn, 1.0), |keep, then| match then {
            Then::Bank => turn.total_after(keep) as f64,
            Then::Roll => {
                self.roll_on(turn.opened(), turn.total_after(keep), turn.dice_after(keep))
            }
        }))
    }

    /// In a last turn, every legal move with the best chance of passing the leader after it, and
    /// `expert`'s choice first. Empty in any other turn.
    pub fn last_turn_moves(&self, decision: &Decision) -> Result<Vec<ValuedMove>, Error> {
        self.check_rules(decision.rules())?;
        if decision.game().score_to_beat().is_none() {
            return Ok(Vec::new());
        }
        let chosen = ByTurn::expert(self).decide(decision);
        Ok(rank(decision, chosen, |keep, then| match then {
            Then::Bank => f64::from(u8::from(!decision.falls_short(keep))),
            Then::Roll => self.chance_to_pass(decision, keep),
        }))
    }

    pub(super) fn check_rules(&self, rules: &Rules) -> Result<(), Error> {
        if rules == self.rules() { Ok(()) } else { Err(Error::OtherRules) }
    }

    /// The turn total, in steps, from which banking has the most points with any dice.
    pub(super) fn rows(&self) -> usize {
        self.0.opened.len()
    }

    pub(super) fn last_turn(&self) -> &Reach {
        self.0.last_turn.get_or_init(|| Reach::new(self.rules(), usize::MAX, LEAST_CHANCE))
    }

    pub(super) fn has_last_turn(&self) -> bool {
        self.0.last_turn.get().is_some()
    }

    /// Solves the last-turn table now, with progress and cancelling.
    pub(super) fn prepare_last_turn(&self, options: &Options) -> Result<&Reach, Error> {
        // The chances fall by about the same factor from each row to the next.
        let watch = |chance: f64| options.report(chance.ln().abs() / LEAST_CHANCE.ln().abs());
        get_or_solve(&self.0.last_turn, || {
            Reach::watched(self.rules(), usize::MAX, LEAST_CHANCE, watch)
        })
    }

    /// The expected points of rolling on.
    #[inline]
    fn roll_on(&self, opened: bool, total: Points, dice: usize) -> f64 {
        let Tables { rules, mean_gain, .. } = &*self.0;
        let steps = rules.steps(total);
        let early = self.0.unopened.get(steps).filter(|_| !opened);
        let expected = match early.or(self.0.opened.get(steps)) {
            Some(row) => row[dice - 1],
            None => (1.0 - rules.odds().bust(dice)) * steps as f64 + mean_gain[dice - 1],
        };
        expected * rules.step() as f64
    }

    /// Whether the total is at least `nerve` times the worth of rolling on.
    #[inline]
    pub(super) fn banks(&self, opened: bool, total: Points, dice: usize, nerve: f64) -> bool {
        total as f64 >= nerve * self.roll_on(opened, total, dice) * (1.0 - TIE)
    }

    /// The expected points of the turn from here, at best.
    #[inline]
    pub(super) fn worth(&self, opened: bool, total: Points, dice: usize) -> f64 {
        let bank = if total < self.rules().least_bank(opened) { 0 } else { total };
        self.roll_on(opened, total, dice).max(bank as f64)
    }

    /// The first of the keeps with the most expected points.
    #[inline]
    pub(super) fn best_of(&self, turn: &Turn, keeps: impl Iterator<Item = Keep>) -> Keep {
        let mut best = (turn.best_keep(), -1.0);
        for keep in keeps {
            let worth = self.worth(turn.opened(), turn.total_after(keep), turn.dice_after(keep));
            if worth > best.1 * (1.0 + TIE) {
                best = (keep, worth);
            }
        }
        best.0
    }

    /// The move for the most expected points, banking at `nerve` times the worth of rolling on.
    pub(super) fn choose(&self, turn: &Turn, nerve: f64) -> Move {
        let keep = self.best_of(turn, turn.keeps().iter().copied());
        let banks = self.banks(turn.opened(), turn.total_after(keep), turn.dice_after(keep), nerve);
        bank_if(banks && turn.can_bank(keep), keep)
    }

    /// The best chance of passing the leader by rolling on after this keep.
    fn chance_to_pass(&self, decision: &Decision, keep: Keep) -> f64 {
        let game = decision.game();
        let lead = game.score_to_beat().unwrap_or(0) - decision.me();
        let need = (lead + 1).max(game.least_bank()) - decision.total_after(keep);
        self.last_turn().chance(self.rules().steps(need.max(1)), decision.dice_after(keep))
    }

    /// The move with the best chance of passing the leader, where no keep passes yet.
    pub(super) fn chase(&self, decision: &Decision) -> Move {
        let keeps = decision.keeps().iter().copied();
        let chance = |keep| self.chance_to_pass(decision, keep);
        let best = keeps.clone().map(chance).fold(0.0, f64::max);
        let likeliest = keeps.filter(|&keep| chance(keep) >= best * (1.0 - TIE));
        Move::roll(self.best_of(&Turn::new(decision), likeliest).dice())
    }
}

impl fmt::Debug for Banker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Banker").field("rules", self.rules()).finish_non_exhaustive()
    }
}
