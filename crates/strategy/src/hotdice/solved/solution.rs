use std::{fmt, sync::Arc};

use hotdice_core::{Decision, Game, Move, Points, Rules};

use super::GoalSolution;
use crate::hotdice::policies::policy::Kind;
use crate::hotdice::rounds::{Leads, Rounds};
use crate::hotdice::sweep::backward::TurnSweep;
use crate::hotdice::{Banker, ByTurn, PiggybackValues, Policy, Shape, ValuedMove};
use crate::solver::Numbers;
use crate::{Error, Options, Size};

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
pub struct Solution(pub(crate) Table);

#[derive(Clone)]
pub(crate) enum Table {
    Goal(GoalSolution),
    Rounds(Arc<Rounds>),
}

impl Solution {
    /// What solving these rules will take. The way from the lowest score to the goal, the opening,
    /// the minimum bank and the best keep may each be at most 2,000 steps, and the tables 1,000 MB.
    /// A fixed number of turns cannot be solved together with piggybacks.
    pub fn size(rules: &Rules) -> Result<Size, Error> {
        if rules.turns().is_some() { Rounds::size(rules) } else { GoalSolution::size(rules) }
    }

    /// Solves the game to within 1e-10, or 1e-8 if it has a penalty.
    pub fn solve(rules: &Rules, options: &Options) -> Result<Self, Error> {
        Self::size(rules)?;
        Self::cached_or_solved(
            &Banker::solve_with(rules, &options.without_progress())?,
            true,
            options,
        )
    }

    /// The solution from the options' cache, or else if it `may_solve`, a fresh one.
    pub(crate) fn cached_or_solved(
        banker: &Banker,
        may_solve: bool,
        options: &Options,
    ) -> Result<Self, Error> {
        let (rules, size) = (banker.rules(), Self::size(banker.rules())?);
        let sweeps = TurnSweep::by_role(banker, options)?;
        if rules.turns().is_none() {
            let solved = GoalSolution::with_tables(sweeps, |it| {
                it.cached_or_solved((rules, size), may_solve, options)
            });
            return Ok(Self(Table::Goal(solved?)));
        }
        let solve = may_solve.then_some(|| Leads::solve(&sweeps, options));
        let leads = Leads::cached_or(|| Ok(Leads::empty(&sweeps)), (rules, size), options, solve)?;
        Ok(Self(Table::Rounds(Rounds { sweeps, leads }.into())))
    }

    pub(crate) fn read(banker: &Banker, bytes: &[u8]) -> Result<Self, Error> {
        let (rules, sweeps) = (banker.rules(), TurnSweep::by_role(banker, &Options::new())?);
        if rules.turns().is_none() {
            return Ok(Self(Table::Goal(GoalSolution::with_tables(sweeps, |it| {
                it.read(rules, bytes)
            })?)));
        }
        let leads = Leads::read(|| Self::size(rules).map(|_| Leads::empty(&sweeps)), rules, bytes)?;
        Ok(Self(Table::Rounds(Rounds { sweeps, leads }.into())))
    }

    /// The table as bytes, for [`from_bytes`](Self::from_bytes) in another process that runs the
    /// same version. A best response is refused.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        match &self.0 {
            Table::Goal(it) => it.solved.to_bytes(self.rules()),
            Table::Rounds(it) => it.leads.bytes(self.rules()),
        }
    }

    /// The solution whose table [`to_bytes`](Self::to_bytes) wrote, if it is for these rules.
    pub fn from_bytes(rules: &Rules, bytes: &[u8]) -> Result<Self, Error> {
        Self::size(rules)?;
        Self::read(&Banker::solve(rules)?, bytes)
    }

    /// The rules that were solved.
    pub fn rules(&self) -> &Rules {
        self.banker().rules()
    }

    /// The largest gap between the two sides of any of the game's equations, at the last sweep. With
    /// a fixed number of turns, it is the most that a chance still moves at the table's widest leads.
    pub fn residual(&self) -> f64 {
        match &self.0 {
            Table::Goal(it) => it.solved.residual,
            Table::Rounds(it) => {
                it.leads.residual(1 + self.banker().dice().graph().first_roll_steps() as usize)
            }
        }
    }

    /// The chance of winning when opening a game, with the dice of seat 0.
    pub fn first_player_wins(&self) -> f64 {
        match &self.0 {
            Table::Goal(it) => it.first_player_wins(),
            Table::Rounds(_) => self.start_of_turn(0, 0).unwrap_or_default(),
        }
    }

    /// The chance of seat 0 when each seat opens half of the games. It is a half if their dice are alike.
    pub fn par(&self) -> Result<f64, Error> {
        let answering = Game::from_scores(self.rules().clone(), &[0, 0], 1)?;
        Ok((self.first_player_wins() + 1.0 - self.win_chance(&answering)?) / 2.0)
    }

    /// The chance that the seat to move wins, at any moment of a two-player game, its end included.
    pub fn win_chance(&self, game: &Game) -> Result<f64, Error> {
        match self.for_two(game)? {
            Table::Goal(it) => it.win_chance(game),
            Table::Rounds(it) => Ok(it.chances(game)?[game.current()]),
        }
    }

    /// Every legal move with the mover's chance of winning after it. Best first; where chances tie
    /// within 1e-12, the first is the one with the most expected points.
    pub fn moves(&self, decision: &Decision) -> Result<Vec<ValuedMove>, Error> {
        match self.for_two(decision.game())? {
            Table::Goal(it) => it.moves(decision),
            Table::Rounds(it) => it.moves(decision),
        }
    }

    /// The mover's chance of winning after each answer to the piggyback on offer, if there is one.
    pub fn piggyback(&self, game: &Game) -> Result<Option<PiggybackValues>, Error> {
        match self.for_two(game)? {
            Table::Goal(it) => it.piggyback(game),
            Table::Rounds(_) => Ok(None),
        }
    }

    /// The chance of winning at the start of a turn, with these banked scores, in the position
    /// that [`Game::from_scores`] makes of them.
    pub fn start_of_turn(&self, me: Points, opponent: Points) -> Result<f64, Error> {
        match &self.0 {
            Table::Goal(it) => it.start_of_turn(me, opponent),
            Table::Rounds(_) => {
                self.win_chance(&Game::from_scores(self.rules().clone(), &[me, opponent], 0)?)
            }
        }
    }

    /// The head start that brings the first player's chance nearest to a half: both starting scores, of which
    /// one is 0, and that chance.
    pub fn fairest_start(&self) -> Result<([Points; 2], f64), Error> {
        let (rules, is_first_ahead) = (self.rules(), self.first_player_wins() > 0.5);
        let most = if rules.turns().is_some() { 2000 } else { rules.steps(rules.goal()) };
        let starts = (0..most as Points)
            .map(|steps| steps * rules.step())
            .filter(|&it| it == 0 || it >= rules.least_bank(false));
        let starts = starts.map(|points| if is_first_ahead { [0, points] } else { [points, 0] });
        crate::head_start::fairest(starts, |[first, second]| self.start_of_turn(first, second))
    }

    /// The solved table as CSV: the chance of winning at the start of a fresh turn, for each pair
    /// of banked scores below the goal. Where the rules add to a position, so do the columns:
    /// `seat`; `busts` and `opponent_busts`; `opened` and `opponent_opened`; and where the seats'
    /// dice differ, `mover`, which is 1 for the first seat and 2 for the second.
    ///
    /// With a fixed number of turns, the scores give way to `turns_left`, `seat`, `lead` and `ahead`,
    /// which says who wins a tie.
    pub fn to_csv(&self) -> String {
        match &self.0 {
            Table::Goal(it) => it.to_csv(),
            Table::Rounds(it) => it.to_csv(),
        }
    }

    pub(crate) fn banker(&self) -> &Banker {
        match &self.0 {
            Table::Goal(it) => it.banker(),
            Table::Rounds(it) => it.banker(),
        }
    }

    /// Refuses a best response.
    pub(crate) fn check_perfect(&self) -> Result<(), Error> {
        if let Table::Goal(it) = &self.0 { it.solved.check_perfect() } else { Ok(()) }
    }

    fn for_two(&self, game: &Game) -> Result<&Table, Error> {
        self.banker().check_rules(game.rules())?;
        if game.scores().len() > 2 { Err(Error::TwoPlayersOnly) } else { Ok(&self.0) }
    }
}

/// Unless it has one rival, and the rules that it was solved for, it plays as `expert`.
impl Policy for Solution {
    fn decide(&self, decision: &Decision) -> Move {
        match self.for_two(decision.game()) {
            Ok(Table::Goal(it)) => it.decide(decision),
            Ok(Table::Rounds(it)) => it.decide(decision),
            Err(_) => ByTurn::expert(self.banker()).decide(decision),
        }
    }

    fn takes_piggyback(&self, game: &Game) -> bool {
        match &self.0 {
            Table::Goal(it) => it.takes_piggyback(game),
            Table::Rounds(_) => ByTurn::expert(self.banker()).takes_piggyback(game),
        }
    }

    fn shape(&self) -> Shape<'_> {
        match &self.0 {
            Table::Goal(it) => it.shape(),
            Table::Rounds(rounds) => Shape(Kind::Rounds { rounds, for_any_table: false }),
        }
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("rules", self.rules()).finish_non_exhaustive()
    }
}
