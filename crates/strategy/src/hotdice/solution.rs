use std::{fmt, sync::Arc};

use hotdice_core::{Decision, Game, Move, Points, Rules};

use super::banker::steps_until;
use super::places::Places;
use super::policy::Kind;
use super::seat_model::SeatModel;
use super::solved_turn::{SolvedTurn, lowest_total};
use super::sweep::TurnSweep;
use super::valued::{ValuedMove, best_value};
use super::{Banker, ByTurn, PiggybackValues, Policy, Shape};
use crate::solver::{Contest, Plane, Solved, check_memory};
use crate::workers::Workers;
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
pub struct Solution {
    /// By role: one for each seat if their dice differ. A best response has only the first seat's.
    pub(super) sweeps: Arc<[TurnSweep]>,
    pub(super) solved: Arc<Solved>,
}

impl Solution {
    /// What solving these rules will take. The way from the lowest score to the goal, the opening,
    /// the minimum bank and the best keep may each be at most 2,000 steps, and the tables 1,000 MB.
    pub fn size(rules: &Rules) -> Result<Size, Error> {
        let places = Places::new(rules)?;
        let (layout, roles) = (&places.layout, places.roles_by_dice());
        check_memory(layout, roles)?;
        let plane = |role| {
            let (own, theirs) = (rules.dice_of(role), rules.dice_of(1 - role));
            // With fair dice, a turn runs some 400 steps past the goal.
            let past_goal = match rules.flow().finish.has_last_turns() {
                _ if own.is_fair() && theirs.is_fair() => 400,
                true => steps_until(theirs, own.bust(own.all()).max(1e-13) / 10.0).max(400),
                false => 0,
            };
            // Strong dice are rolled on so often that few keeps can be ruled out.
            let work = own.graph().gains() as f64 / rules.fair_dice().graph().gains() as f64;
            let work = if own.is_fair() { 1.0 } else { 8.0 * work };
            1.25e-8 * work * (layout.goal * layout.goal) as f64 * (layout.goal + past_goal) as f64
        };
        if !(rules.dice_of(0).is_fair() && rules.dice_of(1).is_fair()) {
            Banker::size(rules)?;
        }
        let passes = if layout.after_bust.is_empty() { 1.0 } else { 15.0 };
        let offers = if layout.offer_nodes > 0 { 6.0 } else { 1.0 };
        let planes = (0..roles).map(plane).sum::<f64>() * layout.seats as f64;
        Ok(Size::of(layout, roles, planes * passes * offers))
    }

    /// Solves the game to within 1e-10, or 1e-8 if it has a penalty.
    pub fn solve(rules: &Rules, options: &Options) -> Result<Self, Error> {
        Self::with_tables(rules, options, |contest| {
            Workers::run(options, |workers| contest.solve(workers, options))
        })
    }

    fn with_tables(
        rules: &Rules,
        options: &Options,
        tables: impl FnOnce(&Contest<TurnSweep>) -> Result<Solved, Error>,
    ) -> Result<Self, Error> {
        let (models, instructions) = (SeatModel::pair(rules, 1, options)?, options.instructions()?);
        let roles = models[0].places.roles_by_dice();
        let sweeps =
            models.into_iter().take(roles).map(|model| TurnSweep::new(model, instructions));
        let sweeps: Arc<[TurnSweep]> = sweeps.collect();
        let solved = tables(&Contest::perfect(sweeps[0].model.layout(), &sweeps))?;
        Ok(Self { sweeps, solved: Arc::new(solved) })
    }

    /// The table as bytes, for [`from_bytes`](Self::from_bytes) in another process that runs the
    /// same version. A best response is refused.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        self.solved.to_bytes(self.rules())
    }

    /// The solution whose table [`to_bytes`](Self::to_bytes) wrote, if it is for these rules.
    pub fn from_bytes(rules: &Rules, bytes: &[u8]) -> Result<Self, Error> {
        Self::with_tables(rules, &Options::new(), |contest| {
            Solved::from_bytes(contest, rules, bytes)
        })
    }

    /// The rules that were solved.
    pub fn rules(&self) -> &Rules {
        self.banker().rules()
    }

    /// The chance of winning when opening a game, with the dice of seat 0.
    pub fn first_player_wins(&self) -> f64 {
        let start = (Plane::FIRST, (self.solved.layout.start, self.solved.layout.start));
        SolvedTurn::new(self, start, 0).best(0, self.sweeps[0].model.graph().start())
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
        if let Some(values) = self.piggyback(game)? {
            return Ok(values.best());
        }
        best_value(game, |decision| self.moves(decision))
    }

    /// Every legal move with the mover's chance of winning after it. Best first; where chances tie
    /// within 1e-12, the first is the one with the most expected points.
    pub fn moves(&self, decision: &Decision) -> Result<Vec<ValuedMove>, Error> {
        self.check(decision.game())?;
        self.places().check(decision.game())?;
        if decision.game().score_to_beat().is_some() {
            return self.banker().last_turn_moves(decision);
        }
        let start = self.places().start_of(decision.game());
        let turn = SolvedTurn::new(self, start, lowest_total(decision));
        let is_stalled = self.solved.is_stalled(start.0, start.1);
        let chosen = if is_stalled { self.decide(decision) } else { turn.choose(decision) };
        Ok(turn.ranked(decision, chosen))
    }

    /// The mover's chance of winning after each answer to the piggyback on offer, if there is one.
    pub fn piggyback(&self, game: &Game) -> Result<Option<PiggybackValues>, Error> {
        self.check(game)?;
        self.places().check(game)?;
        let turn = || SolvedTurn::new(self, self.places().start_of(game), 0);
        Ok(game.piggyback().map(|offer| turn().piggyback(offer)))
    }

    /// The chance of winning at the start of a turn, with these banked scores, in the position
    /// that [`Game::from_scores`] makes of them.
    pub fn start_of_turn(&self, me: Points, opponent: Points) -> Result<f64, Error> {
        let game = Game::from_scores(self.rules().clone(), &[me, opponent], 0)?;
        if game.score_to_beat().is_some() {
            return self.win_chance(&game);
        }
        let (plane, scores) = self.places().start_of(&game);
        Ok(self.solved.start_of_turn(plane, scores))
    }

    pub(super) fn banker(&self) -> &Banker {
        &self.sweeps[0].model.banker
    }

    pub(super) fn places(&self) -> &Places {
        &self.sweeps[0].model.places
    }

    /// The sweep with which this seat plays. A best response has none for other dice than its own.
    pub(super) fn sweep_for(&self, seat: usize) -> Result<&TurnSweep, Error> {
        self.sweeps.get(seat % self.places().roles_by_dice()).ok_or(Error::OtherRules)
    }

    pub(super) fn check(&self, game: &Game) -> Result<(), Error> {
        self.banker().check_rules(game.rules())?;
        match game.scores().len() {
            2 => self.sweep_for(game.current()).map(drop),
            _ => Err(Error::TwoPlayersOnly),
        }
    }
}

/// With more than two players, or under other rules than its own, it plays as `expert`.
impl Policy for Solution {
    fn decide(&self, decision: &Decision) -> Move {
        let game = decision.game();
        if self.check(game).is_err() || game.score_to_beat().is_some() {
            return ByTurn::expert(self.banker()).decide(decision);
        }
        SolvedTurn::in_play(self, game, lowest_total(decision)).choose(decision)
    }

    fn takes_piggyback(&self, game: &Game) -> bool {
        match (game.piggyback(), self.check(game)) {
            (Some(offer), Ok(())) => {
                SolvedTurn::in_play(self, game, 0).piggyback(offer).favours_taking()
            }
            _ => ByTurn::expert(self.banker()).takes_piggyback(game),
        }
    }

    fn shape(&self) -> Shape<'_> {
        Shape(Kind::Solved { solution: self, for_any_table: false })
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("rules", self.rules()).finish_non_exhaustive()
    }
}
