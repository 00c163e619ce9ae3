use std::fmt;
use std::sync::{Arc, OnceLock};

use hotdice_core::{
    Decision, Expectation, Game, Keep, LongRun, Move, Piggyback, Points, Reach, Rules, Standing,
    Then,
};

use super::valued::{ValuedMove, bank_if, landing, rank};
use super::{ByTurn, PiggybackValues, Policy, Turn};
use crate::memo::get_or_solve;
use crate::{Error, Options, TIE};

const MOST_ROWS: usize = 1_000_000;
/// A chance this small leaves no trace beside 1, so the last-turn table ends there.
const LEAST_CHANCE: f64 = 1e-18;

/// The one-player tables of a set of rules: a turn's expected points from every turn total and
/// number of dice, and the best chance of passing the leader in a last turn.
///
/// With a penalty, the points are those of the long run, and there is a table for each count of
/// busts in a row. Its clones share the tables.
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
    /// The turn totals in each table.
    rows: usize,
    opened: LongRun,
    /// The table of a player who has yet to open, if that is any different.
    unopened: Option<Expectation>,
    last_turn: OnceLock<Reach>,
}

impl Banker {
    /// The steps in the table of these rules, which may be at most 1,000,000.
    pub fn size(rules: &Rules) -> Result<usize, Error> {
        let rows = Expectation::rows(rules);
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
        let rows = Self::size(rules)?;
        let watch = |row| options.report_round(row, rows);
        let opened = LongRun::solve(rules, rows, watch)?;
        let first_bank = rules.steps(rules.least_bank(false));
        let unopened = (rules.opening() > 0)
            .then(|| Expectation::solve(rules.graph(), rows, first_bank, 0.0, watch))
            .transpose()?;
        let (rules, last_turn) = (rules.clone(), OnceLock::new());
        Ok(Self(Arc::new(Tables { rules, rows, opened, unopened, last_turn })))
    }

    /// The rules that were solved.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// The expected points of a turn, for a player who has opened. With a penalty, this is the mean
    /// of the long run, less the penalties, if the floor is left aside.
    pub fn expected_turn(&self) -> f64 {
        self.0.opened.mean * self.rules().step() as f64
    }

    /// The expected points of a turn, for a player who has yet to open.
    pub fn expected_opening_turn(&self) -> f64 {
        match self.0.unopened {
            Some(_) => self.roll_on(Standing::new(0), 0, self.rules().graph().start()),
            None => self.expected_turn(),
        }
    }

    /// The least turn total at which an opened `expert` may and does bank with this many dice
    /// left; `None` if it never does, or for a number of dice that is not in play.
    pub fn bank_from(&self, dice_left: usize) -> Option<Points> {
        self.bank_from_after(dice_left, 0)
    }

    /// As [`bank_from`](Self::bank_from), after this many busts in a row.
    pub fn bank_from_after(&self, dice_left: usize, busts: usize) -> Option<Points> {
        let (rules, (player, node)) = (self.rules(), self.opened_at(dice_left, busts)?);
        let first = rules.steps(rules.least_bank(true));
        let mut totals = (first..=self.rows()).map(|steps| steps as Points * rules.step());
        let may_bank = rules.graph().nodes()[node].may_bank;
        totals.find(|&total| may_bank && self.banks(player, total, node, 1.0))
    }

    /// Every legal move with the turn's expected points after it, whatever the score. Best first.
    /// With a penalty, a bust counts for what it costs in the long run.
    pub fn moves(&self, decision: &Decision) -> Result<Vec<ValuedMove>, Error> {
        self.check_rules(decision.rules())?;
        let turn = Turn::new(decision);
        let chosen = landing(decision).unwrap_or_else(|| self.choose(&turn, 1.0));
        Ok(rank(decision, chosen, |keep, then| match then {
            Then::Bank => turn.total_after(keep) as f64,
            Then::Roll => {
                self.roll_on(turn.player(), turn.total_after(keep), turn.node_after(keep))
            }
        }))
    }

    /// The turn's expected points after each answer to the piggyback on offer, if there is one.
    pub fn piggyback(&self, game: &Game) -> Result<Option<PiggybackValues>, Error> {
        self.check_rules(game.rules())?;
        Ok(game.piggyback().and_then(|offer| self.piggyback_after(offer, game.mover().busts)))
    }

    #[inline]
    pub(super) fn piggyback_after(
        &self,
        offer: Piggyback,
        busts: usize,
    ) -> Option<PiggybackValues> {
        let (player, node) = self.opened_at(offer.dice, busts)?;
        let decline = self.roll_on(player, 0, self.rules().graph().start());
        Some(PiggybackValues { take: self.roll_on(player, offer.turn_total, node), decline })
    }

    /// An opened player with these busts, and the node of these dice, if the rules have both.
    #[inline]
    fn opened_at(&self, dice: usize, busts: usize) -> Option<(Standing, usize)> {
        let in_play =
            (1..=self.rules().dice()).contains(&dice) && busts < self.0.opened.tables.len();
        let player = Standing::new(0).opened().with_busts(busts);
        in_play.then(|| (player, self.rules().graph().node_of(dice)))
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

    /// The turn total, in steps, from which the best play for points stays the same.
    pub(super) fn rows(&self) -> usize {
        self.0.rows
    }

    pub(super) fn last_turn(&self) -> &Reach {
        self.0.last_turn.get_or_init(|| Reach::new(self.rules().graph(), usize::MAX, LEAST_CHANCE))
    }

    pub(super) fn has_last_turn(&self) -> bool {
        self.0.last_turn.get().is_some()
    }

    /// Solves the last-turn table now, with progress and cancelling.
    pub(super) fn prepare_last_turn(&self, options: &Options) -> Result<&Reach, Error> {
        // The chances fall by about the same factor from each row to the next.
        let watch = |chance: f64| options.report(chance.ln().abs() / LEAST_CHANCE.ln().abs());
        get_or_solve(&self.0.last_turn, || {
            Reach::watched(self.rules().graph(), usize::MAX, LEAST_CHANCE, watch)
        })
    }

    /// The expected points of rolling on.
    #[inline]
    fn roll_on(&self, player: Standing, total: Points, node: usize) -> f64 {
        let Tables { rules, opened, unopened, .. } = &*self.0;
        let early = unopened.as_ref().filter(|_| !player.opened);
        let table = early.unwrap_or(&opened.tables[player.busts.min(opened.tables.len() - 1)]);
        table.roll(rules.steps(total), node) * rules.step() as f64
    }

    /// Whether the total is at least `nerve` times the worth of rolling on.
    #[inline]
    pub(super) fn banks(&self, player: Standing, total: Points, node: usize, nerve: f64) -> bool {
        total as f64 >= nerve * self.roll_on(player, total, node) * (1.0 - TIE)
    }

    /// The expected points of the turn from here, at best.
    #[inline]
    pub(super) fn worth(&self, player: Standing, total: Points, node: usize) -> f64 {
        let (rules, roll) = (self.rules(), self.roll_on(player, total, node));
        let may_bank =
            total >= rules.least_bank(player.opened) && rules.graph().nodes()[node].may_bank;
        if may_bank { roll.max(total as f64) } else { roll }
    }

    /// The first of the keeps with the most expected points.
    #[inline]
    pub(super) fn best_of(&self, turn: &Turn, keeps: impl Iterator<Item = Keep>) -> Keep {
        let (player, mut best, mut to_beat) = (turn.player(), turn.best_keep(), f64::NEG_INFINITY);
        for keep in keeps {
            let worth = self.worth(player, turn.total_after(keep), turn.node_after(keep));
            if worth > to_beat {
                (best, to_beat) = (keep, worth + worth.abs() * TIE);
            }
        }
        best
    }

    /// The move for the most expected points, banking at `nerve` times the worth of rolling on.
    pub(super) fn choose(&self, turn: &Turn, nerve: f64) -> Move {
        let keep = self.best_of(turn, turn.keeps().iter().copied());
        let banks = self.banks(turn.player(), turn.total_after(keep), turn.node_after(keep), nerve);
        bank_if(banks && turn.can_bank(keep), keep)
    }

    /// The best chance of passing the leader by rolling on after this keep.
    fn chance_to_pass(&self, decision: &Decision, keep: Keep) -> f64 {
        let game = decision.game();
        let lead = game.score_to_beat().unwrap_or(0) - decision.me();
        let need = (lead + 1).max(game.least_bank()) - decision.total_after(keep);
        self.last_turn().chance(self.rules().steps(need.max(1)), decision.node_after(keep))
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
