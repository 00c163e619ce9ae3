use std::{fmt, sync::Arc};

use hotdice_core::{Decision, Game, Keep, Move, Points, Rules, Then};

use super::board::Board;
use super::policy::Kind;
use super::sweep::{TurnSweep, TurnTable};
use super::valued::{ValuedMove, bank_if, rank, winning_bank};
use super::{Banker, ByTurn, Policy, Shape, Turn};
use crate::solver::{self, Block, LANES, Row, Solved};
use crate::{Error, Options, Size, TIE};

/// Two-player Hot Dice solved: the chance of winning from any position, and the `perfect`
/// [`Policy`].
///
/// Its clones share one table.
///
/// ```
/// use hotdice_core::{Decision, Game, Rules};
/// use strategy::{Options, hotdice::Solution};
///
/// let rules = Rules::builder().goal(2000).build()?;
/// let solution = Solution::solve(&rules, &Options::new())?;
/// let game = Game::from_scores(rules, &[1650, 1900], 0)?;
/// let moves = solution.moves(&Decision::after_roll(&game, 200, "1524".parse()?)?)?;
/// // Keeping the 5 as well would reach the goal, and hand over an easy last turn.
/// assert_eq!(moves[0].to_move().to_string(), "keep 1 and bank");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solution {
    pub(super) sweep: Arc<TurnSweep>,
    pub(super) solved: Arc<Solved>,
}

impl Solution {
    /// What solving these rules will take. Their goal, opening, minimum bank and best keep may
    /// each be at most 2,000 steps.
    pub fn size(rules: &Rules) -> Result<Size, Error> {
        let steps = Board::measure(rules)?;
        // A turn runs some 400 steps past the goal.
        Ok(Size::of(steps, 1.25e-8 * (steps * steps) as f64 * (steps + 400) as f64))
    }

    /// Solves the game to within 1e-10.
    pub fn solve(rules: &Rules, options: &Options) -> Result<Self, Error> {
        let sweep = TurnSweep::against_best(rules, options)?;
        let solved = solver::solve(sweep.board.goal, &sweep, options)?;
        Ok(Self { sweep: Arc::new(sweep), solved: Arc::new(solved) })
    }

    /// The table as bytes, for [`from_bytes`](Self::from_bytes) in another process that runs the
    /// same version. A best response is refused.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        self.solved.to_bytes(self.rules())
    }

    /// The solution whose table [`to_bytes`](Self::to_bytes) wrote, if it is for these rules.
    pub fn from_bytes(rules: &Rules, bytes: &[u8]) -> Result<Self, Error> {
        let solved = Solved::from_bytes(Self::size(rules)?.steps, rules, bytes)?;
        let sweep = TurnSweep::against_best(rules, &Options::new())?;
        Ok(Self { sweep: Arc::new(sweep), solved: Arc::new(solved) })
    }

    /// The rules that were solved.
    pub fn rules(&self) -> &Rules {
        self.sweep.board.rules()
    }

    /// The chance of winning when opening a game.
    pub fn first_player_wins(&self) -> f64 {
        self.turn(0, 0, 0).best(0, self.rules().dice())
    }

    /// The largest gap between the two sides of any of the game's equations, at the last sweep.
    pub fn residual(&self) -> f64 {
        self.solved.residual
    }

    /// The chance that the seat to move wins, at any moment of a two-player game, its end included.
    pub fn win_chance(&self, game: &Game) -> Result<f64, Error> {
        self.check(game)?;
        if let Some(winner) = game.winner() {
            return Ok(f64::from(u8::from(winner == game.current())));
        }
        if let Some(decision) = game.decision() {
            return Ok(self
                .moves(&decision)?
                .iter()
                .map(|valued| valued.value)
                .fold(0.0, f64::max));
        }
        let moves =
            self.moves(&Decision::after_keep(game, game.turn_total(), game.dice_in_hand())?)?;
        Ok(moves.iter().filter(|valued| valued.then == Then::Roll).map(|valued| valued.value).sum())
    }

    /// Every legal move with the mover's chance of winning after it. Best first; where chances tie
    /// within 1e-12, the first is the one with the most expected points.
    pub fn moves(&self, decision: &Decision) -> Result<Vec<ValuedMove>, Error> {
        self.check(decision.game())?;
        if decision.game().score_to_beat().is_some() {
            return self.banker().last_turn_moves(decision);
        }
        let [me, opponent, lowest] = self.place_of(decision);
        let turn = self.turn(me, opponent, lowest);
        let is_stalled = self.solved.stalled.contains(&(me, opponent));
        let chosen = if is_stalled { self.decide(decision) } else { turn.choose(decision) };
        Ok(rank(decision, chosen, |keep, then| turn.value(decision, keep, then)))
    }

    /// The chance of winning at the start of a turn, with these banked scores.
    pub fn start_of_turn(&self, me: Points, opponent: Points) -> Result<f64, Error> {
        let game = Game::from_scores(self.rules().clone(), &[me, opponent], 0)?;
        if game.score_to_beat().is_some() {
            return self.win_chance(&game);
        }
        Ok(self.solved.start_of_turn(self.rules().steps(me), self.rules().steps(opponent)))
    }

    /// The solved table as CSV: the chance of winning at the start of a turn, for each pair of
    /// banked scores below the goal.
    pub fn to_csv(&self) -> String {
        let (board, mut file) = (&self.sweep.board, String::from("me,opponent,win_chance\n"));
        for (me, opponent) in (0..board.goal).flat_map(|me| (0..board.goal).map(move |o| (me, o))) {
            let chance = self.solved.start_of_turn(me, opponent);
            file += &format!("{},{},{chance:?}\n", board.points(me), board.points(opponent));
        }
        file
    }

    pub(super) fn banker(&self) -> &Banker {
        &self.sweep.board.banker
    }

    fn check(&self, game: &Game) -> Result<(), Error> {
        self.banker().check_rules(game.rules())?;
        if game.scores().len() == 2 { Ok(()) } else { Err(Error::TwoPlayersOnly) }
    }

    /// Both scores and the least turn total after a keep, in steps.
    fn place_of(&self, decision: &Decision) -> [usize; 3] {
        let least_keep = decision.keeps().last().copied().unwrap_or(decision.best_keep());
        [decision.me(), decision.opponent(), decision.total_after(least_keep)]
            .map(|points| self.rules().steps(points))
    }

    /// The turn at these scores, from the turn total `lowest` up, all in steps.
    pub(super) fn turn(&self, me: usize, opponent: usize, lowest: usize) -> SolvedTurn<'_> {
        self.turn_with(me, opponent, lowest, self.solved.passed.get(me, opponent))
    }

    /// The same turn, with the values by which the policy chooses its moves.
    pub(super) fn turn_in_play(&self, me: usize, opponent: usize, lowest: usize) -> SolvedTurn<'_> {
        self.turn_with(me, opponent, lowest, self.solved.bust_in_play(me, opponent))
    }

    fn turn_with(&self, me: usize, opponent: usize, lowest: usize, bust: f64) -> SolvedTurn<'_> {
        let (passed, block) = (&self.solved.passed, Block::single(me, opponent));
        let mut table = TurnTable::default();
        self.sweep.fill(passed, block, &Row([bust; LANES]), lowest, &mut table);
        SolvedTurn { solution: self, me, opponent, bust, table }
    }
}

/// Every value in the turn at one pair of scores below the goal.
pub(super) struct SolvedTurn<'a> {
    solution: &'a Solution,
    me: usize,
    opponent: usize,
    bust: f64,
    table: TurnTable,
}

impl SolvedTurn<'_> {
    fn bank(&self, total: usize) -> f64 {
        let Solution { sweep, solved } = self.solution;
        sweep.closing.bank(&solved.passed, self.me + total, self.opponent)
    }

    pub(super) fn best(&self, total: usize, dice: usize) -> f64 {
        if total < self.table.horizon {
            self.table.best(total, dice).0[0]
        } else {
            self.bank(total)
        }
    }

    fn roll(&self, total: usize, dice: usize) -> f64 {
        let odds = self.solution.rules().odds();
        let scoring = odds.mean_of_best(dice, |gain| self.best(total + gain.steps, gain.dice_left));
        odds.bust(dice) * self.bust + scoring
    }

    fn total_after(&self, decision: &Decision, keep: Keep) -> usize {
        self.solution.rules().steps(decision.total_after(keep))
    }

    fn value(&self, decision: &Decision, keep: Keep, then: Then) -> f64 {
        let total = self.total_after(decision, keep);
        match then {
            Then::Bank => self.bank(total),
            Then::Roll => self.roll(total, decision.dice_after(keep)),
        }
    }

    /// The best move, and what a legal move loses against it.
    pub(super) fn judge(&self, decision: &Decision, played: Move) -> (Move, f64) {
        let better = self.choose(decision);
        let value = |choice: Move| {
            decision.check(choice).map_or(0.0, |keep| self.value(decision, keep, choice.then))
        };
        (better, if played == better { 0.0 } else { value(better) - value(played) })
    }

    /// The best move. A tie goes to expected points, or to a bank that closes the game.
    pub(super) fn choose(&self, decision: &Decision) -> Move {
        if let Some(win) = winning_bank(decision) {
            return win;
        }
        let (banker, turn) = (self.solution.banker(), Turn::new(decision));
        let keeps = decision.keeps().iter().copied();
        let worth = |keep| self.best(self.total_after(decision, keep), decision.dice_after(keep));
        let best = keeps.clone().map(worth).fold(0.0, f64::max);
        let keep = banker.best_of(&turn, keeps.filter(|&keep| worth(keep) >= best - TIE));

        let total = self.total_after(decision, keep);
        let (points, dice) = (decision.total_after(keep), decision.dice_after(keep));
        let closes = self.me + total >= self.solution.sweep.board.goal;
        let banks = decision.can_bank(keep)
            && worth(keep) <= self.bank(total) + TIE
            && (closes
                || banker.banks(turn.opened(), points, dice, 1.0)
                || self.roll(total, dice) < self.bank(total) - TIE);
        bank_if(banks, keep)
    }
}

/// With more than two players, or under other rules than its own, it plays as `expert`.
impl Policy for Solution {
    fn decide(&self, decision: &Decision) -> Move {
        let game = decision.game();
        if self.check(game).is_err() || game.score_to_beat().is_some() {
            return ByTurn::expert(self.banker()).decide(decision);
        }
        let [me, opponent, lowest] = self.place_of(decision);
        self.turn_in_play(me, opponent, lowest).choose(decision)
    }

    fn shape(&self) -> Shape<'_> {
        Shape(Kind::Solved(self))
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("rules", self.rules()).finish_non_exhaustive()
    }
}
