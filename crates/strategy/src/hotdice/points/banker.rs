use std::fmt;
use std::sync::{Arc, OnceLock};

use dice_core::Hand;
use hotdice_core::{
    Decision, DiceSet, Game, Keep, Move, Piggyback, PointTables, Points, Reach, Rules, Standing,
};

use super::prospects::Prospects;
use crate::hotdice::PiggybackValues;
use crate::hotdice::policies::valued::ValuedMove;
use crate::memo::get_or_solve;
use crate::{Error, Options, TIE};

const MOST_ROWS: usize = 1_000_000;
const MOST_LAST_TURN_ENTRIES: usize = 2_000_000;
/// A chance this small is lost in rounding when added to 1, so the last-turn table ends there.
const LEAST_CHANCE: f64 = 1e-18;

/// The one-player tables of a set of rules: a turn's expected points from every turn total and
/// number of dice, and the best chance of passing the leader in a last turn.
///
/// With a penalty, the points are those of the long run, and there is a table for each count of
/// busts in a row. With dice that are not fair, a bank counts for no more than the player needs.
/// Its clones share the tables.
///
/// ```
/// let banker = strategy::hotdice::Banker::solve(&hotdice_core::Rules::classic())?;
/// assert_eq!(banker.bank_from(3, 0), Some(450));
/// assert!((banker.expected_turn() - 592.7).abs() < 0.1);
/// # Ok::<(), strategy::Error>(())
/// ```
#[derive(Clone)]
pub struct Banker {
    tables: Arc<Shared>,
    /// The seat for methods that take no game.
    seat: usize,
}

struct Shared {
    rules: Rules,
    fair: PointTables,
    /// By seat. Seats whose dice roll alike all use the first one's.
    last_turns: [OnceLock<Reach>; Game::MAX_PLAYERS],
}

/// Roughly the steps at which these dice's best chance in a last turn falls to `chance`.
pub(crate) fn steps_until(dice: &DiceSet, chance: f64) -> usize {
    let graph = dice.graph();
    (chance.ln() / graph.hot_dice_chance().ln() * 1.5 * graph.first_roll_steps()) as usize
}

impl Banker {
    /// The steps in the table of these rules, which may be at most 1,000,000. Dice that are not
    /// fair may need at most 2,000,000 entries for a last turn.
    pub fn size(rules: &Rules) -> Result<usize, Error> {
        let rows = PointTables::rows(rules.scoring(), rules.fair_dice().graph(), None);
        let way_round = "use rounder points, or play `relaxed` or `bank-N`";
        Error::check_size("the number of turn totals to solve", rows, MOST_ROWS, way_round)?;
        let sets = (0..Game::MAX_PLAYERS).map(|seat| rules.dice_of(seat));
        for dice in sets.filter(|it| !it.is_fair() && rules.ending().has_last_turns()) {
            let entries = steps_until(dice, LEAST_CHANCE) * dice.graph().nodes().len();
            let way_round = "these dice hardly ever bust, so play them with `first-to-goal`";
            let what = "the table of a last turn, in entries,";
            Error::check_size(what, entries, MOST_LAST_TURN_ENTRIES, way_round)?;
        }
        Ok(rows)
    }

    /// Solves the expected points, for rules within the limit of [`size`](Self::size). For
    /// progress and cancelling, use [`Solvers::banker`](crate::hotdice::Solvers::banker).
    pub fn solve(rules: &Rules) -> Result<Self, Error> {
        Self::solve_with(rules, &Options::new())
    }

    pub(crate) fn solve_with(rules: &Rules, options: &Options) -> Result<Self, Error> {
        let rows = Self::size(rules)?;
        let watch = |row| options.report_round(row, rows);
        let fair = PointTables::solve(rules.scoring(), rules.fair_dice().graph(), None, watch)?;
        let tables = Shared { rules: rules.clone(), fair, last_turns: Default::default() };
        Ok(Self { tables: Arc::new(tables), seat: 0 })
    }

    /// The same tables, but methods that take no game use this seat's dice instead of seat 0's.
    #[must_use]
    pub fn for_seat(&self, seat: usize) -> Self {
        Self { seat: seat.min(Game::MAX_PLAYERS - 1), ..self.clone() }
    }

    /// The rules that were solved.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.tables.rules
    }

    #[inline]
    pub(crate) fn dice(&self) -> &DiceSet {
        self.rules().dice_of(self.seat)
    }

    /// The expected points of a turn, for a player who has opened. With a penalty, this is the
    /// long-run mean after penalties, ignoring the floor.
    pub fn expected_turn(&self) -> f64 {
        self.own_tables().mean * self.rules().step() as f64
    }

    /// The expected points of a turn, for a player who has yet to open.
    pub fn expected_opening_turn(&self) -> f64 {
        match self.rules().opening() {
            0 => self.expected_turn(),
            _ => self.blind(Standing::new(0)).roll_on(0, self.dice().graph().start()),
        }
    }

    /// The dice of this number with which a turn expects the most points; `None` for a number that
    /// is not in play.
    pub fn best_dice_left(&self, dice_left: usize) -> Option<Hand> {
        let prospects = self.blind(Standing::new(0).opened());
        let nodes = self.dice().graph().nodes().iter().enumerate();
        let worth = |index| prospects.roll_on(0, index);
        let of_number = nodes.filter(|(_, node)| node.hand.len() == dice_left);
        of_number.max_by(|a, b| worth(a.0).total_cmp(&worth(b.0))).map(|(_, node)| node.hand)
    }

    /// The least turn total at which `expert` banks, once opened, with this many dice left and this
    /// many busts in a row. If the dice differ, it assumes the [best](Self::best_dice_left) are
    /// left. `None` if it never banks, or if that number of dice is not in play.
    pub fn bank_from(&self, dice_left: usize, busts: usize) -> Option<Points> {
        let (rules, graph) = (self.rules(), self.dice().graph());
        let (prospects, node) =
            (self.opened(busts)?, graph.node_of(self.best_dice_left(dice_left)?));
        let first = rules.steps(rules.least_bank(true));
        let mut totals = (first..=self.rows()).map(|steps| steps as Points * rules.step());
        totals.find(|&total| graph.nodes()[node].may_bank && prospects.banks(total, node, 1.0))
    }

    /// Every legal move with the turn's expected points after it. Best first. With a penalty, a
    /// bust counts for what it costs in the long run.
    pub fn moves(&self, decision: &Decision) -> Result<Vec<ValuedMove>, Error> {
        self.check_rules(decision.rules())?;
        Ok(self.prospects(decision.game()).moves(decision))
    }

    /// The turn's expected points after each answer to the piggyback on offer, if there is one.
    pub fn piggyback(&self, game: &Game) -> Result<Option<PiggybackValues>, Error> {
        self.check_rules(game.rules())?;
        Ok(game.piggyback().and_then(|offer| self.piggyback_after(offer, game.mover().busts)))
    }

    #[inline]
    pub(crate) fn piggyback_after(
        &self,
        offer: Piggyback,
        busts: usize,
    ) -> Option<PiggybackValues> {
        let (prospects, graph) = (self.opened(busts)?, self.dice().graph());
        let take = prospects.roll_on(offer.turn_total, graph.node_of(Hand::first(offer.dice)));
        Some(PiggybackValues { take, decline: prospects.roll_on(0, graph.start()) })
    }

    pub(crate) fn check_rules(&self, rules: &Rules) -> Result<(), Error> {
        if rules == self.rules() { Ok(()) } else { Err(Error::OtherRules) }
    }

    /// This seat's tables for a player with no score.
    fn own_tables(&self) -> &PointTables {
        self.dice().capped_points(self.rules().scoring(), 0).unwrap_or(&self.tables.fair)
    }

    /// The turn total, in steps, from which the best play for points stays the same.
    pub(crate) fn rows(&self) -> usize {
        self.own_tables().rows
    }

    /// The prospects of the player to move.
    #[inline]
    pub(crate) fn prospects<'a>(&'a self, game: &'a Game) -> Prospects<'a> {
        let (dice, player) = (game.dice(), game.mover());
        let (rules, dice, tables) = match dice.capped_points(game.rules().scoring(), player.score) {
            Some(tables) => (game.rules(), dice, tables),
            None => (self.rules(), self.rules().fair_dice(), &self.tables.fair),
        };
        Prospects { rules, graph: dice.graph(), table: tables.of(player), player }
    }

    /// The prospects of this seat's player, ignoring their score.
    #[inline]
    pub(crate) fn blind(&self, player: Standing) -> Prospects<'_> {
        let table = self.own_tables().of(player);
        Prospects { rules: self.rules(), graph: self.dice().graph(), table, player }
    }

    /// The prospects of an opened player with this many busts in a row, if the rules allow so many.
    #[inline]
    fn opened(&self, busts: usize) -> Option<Prospects<'_>> {
        let counts = self.rules().penalty().map_or(1, |penalty| penalty.busts);
        (busts < counts).then(|| self.blind(Standing::new(0).opened().with_busts(busts)))
    }

    fn last_turn_cell(&self, seat: usize) -> &OnceLock<Reach> {
        let dice = |seat| self.rules().dice_of(seat);
        let first_alike = (0..seat).find(|&other| dice(other).rolls_like(dice(seat)));
        &self.tables.last_turns[first_alike.unwrap_or(seat)]
    }

    /// The last-turn table of this seat's dice.
    pub(crate) fn last_turn(&self, seat: usize) -> &Reach {
        let graph = self.rules().dice_of(seat).graph();
        self.last_turn_cell(seat).get_or_init(|| Reach::new(graph, usize::MAX, LEAST_CHANCE))
    }

    pub(crate) fn has_last_turns(&self) -> bool {
        (0..Game::MAX_PLAYERS).all(|seat| self.last_turn_cell(seat).get().is_some())
    }

    /// Solves every seat's last-turn table now, with progress and cancelling.
    pub(crate) fn prepare_last_turns(&self, options: &Options) -> Result<(), Error> {
        // The chances fall by about the same factor from each row to the next.
        let watch = |chance: f64| options.report(chance.ln().abs() / LEAST_CHANCE.ln().abs());
        (0..Game::MAX_PLAYERS).try_for_each(|seat| {
            let graph = self.rules().dice_of(seat).graph();
            let solve = || Reach::watched(graph, usize::MAX, LEAST_CHANCE, watch);
            get_or_solve(self.last_turn_cell(seat), solve).map(drop)
        })
    }

    /// The best chance of passing the leader by rolling on after this keep.
    pub(crate) fn chance_to_pass(&self, decision: &Decision, keep: Keep) -> f64 {
        let game = decision.game();
        let lead = game.score_to_beat().unwrap_or(0) - decision.me();
        let need = (lead + 1).max(game.least_bank()) - decision.total_after(keep);
        let steps = self.rules().steps(need.max(1));
        self.last_turn(game.current()).chance(steps, decision.node_after(keep))
    }

    /// The move with the best chance of passing the leader, where no keep passes yet.
    pub(crate) fn chase(&self, decision: &Decision) -> Move {
        let picks = decision.picks();
        let chance = |&pick: &Keep| self.chance_to_pass(decision, pick);
        let best = picks.iter().map(chance).fold(0.0, f64::max);
        let likeliest = picks.iter().copied().filter(|pick| chance(pick) >= best * (1.0 - TIE));
        Move::roll(self.prospects(decision.game()).best_of(decision, likeliest).dice())
    }
}

impl fmt::Debug for Banker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Banker").field("rules", self.rules()).finish_non_exhaustive()
    }
}
