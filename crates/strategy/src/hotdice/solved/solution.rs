use std::{fmt, sync::Arc};

use hotdice_core::{Ending, Game, Rules};

use crate::hotdice::Banker;
use crate::hotdice::points::banker::steps_until;
use crate::hotdice::sweep::backward::TurnSweep;
use crate::hotdice::sweep::duels::Duels;
use crate::hotdice::sweep::places::{Places, Start};
use crate::solver::{Contest, Solved, check_memory};
use crate::{Error, Options, Size};

/// Two-player Hot Dice solved: the chance of winning from any position, and the `perfect`
/// [`Policy`](crate::hotdice::Policy).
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
    pub(crate) sweeps: Arc<[TurnSweep]>,
    pub(crate) solved: Arc<Solved>,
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
            // A turn runs on past the goal until the safest roll that can bust is not worth its risk.
            let risk = own
                .graph()
                .nodes()
                .iter()
                .map(|node| node.bust)
                .filter(|&it| it > 0.0)
                .fold(1.0, f64::min);
            // A step is usually an eighth of a first roll. With finer ones, fewer keeps are ruled out.
            let fineness = (rules.fair_dice().graph().first_roll_steps() / 8.5).max(1.0);
            let past_goal = match rules.ending().has_last_turns() {
                _ if own.is_fair() && theirs.is_fair() => 400.0 * fineness,
                true => steps_until(theirs, risk / 10.0).max(400) as f64,
                false => 0.0,
            };
            // Strong dice are rolled on so often that few keeps can be ruled out.
            let work = own.graph().gains() as f64 / rules.fair_dice().graph().gains() as f64;
            let work = if own.is_fair() { 1.0 } else { 6.0 * work };
            1.05e-8
                * work
                * (layout.goal * layout.goal) as f64
                * (layout.goal as f64 * fineness.sqrt() + past_goal)
        };
        if !(rules.dice_of(0).is_fair() && rules.dice_of(1).is_fair()) {
            Banker::size(rules)?;
        }
        // A penalty has a plane for each two counts of busts, but with more it takes fewer passes.
        let passes = if layout.after_bust.is_empty() {
            1.0
        } else {
            6.0 + 1.1 * layout.bust_counts().pow(2) as f64
        };
        let offers = if layout.offer_nodes > 0 { 6.0 } else { 1.0 };
        // Near an exact goal more points can be worse, so there too few keeps are ruled out.
        let landing = if rules.ending() == Ending::Exact { 3.0 } else { 1.0 };
        let planes = landing * (0..roles).map(plane).sum::<f64>() * layout.seats as f64;
        Ok(Size::of(layout, roles, planes * passes * offers))
    }

    /// Solves the game to within 1e-10, or 1e-8 if it has a penalty.
    pub fn solve(rules: &Rules, options: &Options) -> Result<Self, Error> {
        Self::size(rules)?;
        Self::solve_with(&Banker::solve_with(rules, &options.without_progress())?, options)
    }

    pub(crate) fn solve_with(banker: &Banker, options: &Options) -> Result<Self, Error> {
        let (rules, size) = (banker.rules(), Self::size(banker.rules())?);
        Self::with_tables(banker, options, |contest| contest.cached_or_solved(rules, size, options))
    }

    /// The solution from the options' cache, if that has it.
    pub(crate) fn cached(banker: &Banker, options: &Options) -> Option<Self> {
        let (rules, size) = (banker.rules(), Self::size(banker.rules()).ok()?);
        let read =
            |contest: &Contest<_>| contest.cached(rules, size, options).ok_or(Error::NotATable);
        options.cache.as_ref().and_then(|_| Self::with_tables(banker, options, read).ok())
    }

    pub(crate) fn read(banker: &Banker, bytes: &[u8]) -> Result<Self, Error> {
        Self::with_tables(banker, &Options::new(), |contest| contest.read(banker.rules(), bytes))
    }

    fn with_tables(
        banker: &Banker,
        options: &Options,
        tables: impl FnOnce(&Contest<TurnSweep>) -> Result<Solved, Error>,
    ) -> Result<Self, Error> {
        let sweeps = TurnSweep::by_role(banker, options)?;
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
        Self::size(rules)?;
        Self::read(&Banker::solve(rules)?, bytes)
    }

    /// The rules that were solved.
    pub fn rules(&self) -> &Rules {
        self.banker().rules()
    }

    /// The largest gap between the two sides of any of the game's equations, at the last sweep.
    pub fn residual(&self) -> f64 {
        self.solved.residual
    }

    pub(crate) fn banker(&self) -> &Banker {
        &self.sweeps[0].model.banker
    }

    pub(crate) fn places(&self) -> &Places {
        &self.sweeps[0].model.places
    }

    /// The sweep with which this seat plays. A best response has none for other dice than its own.
    pub(crate) fn sweep_for(&self, seat: usize) -> Result<&TurnSweep, Error> {
        self.sweeps.get(seat % self.places().roles_by_dice()).ok_or(Error::OtherRules)
    }

    pub(crate) fn check(&self, game: &Game) -> Result<(), Error> {
        self.banker().check_rules(game.rules())?;
        match game.scores().len() {
            2 => self.sweep_for(game.current()).map(drop),
            _ => Err(Error::TwoPlayersOnly),
        }
    }
}

impl Duels for Solution {
    fn sweeps(&self) -> &[TurnSweep] {
        &self.sweeps
    }

    fn passed(&self, (plane, (me, opponent)): Start) -> f64 {
        self.solved.table(plane).get(me, opponent)
    }

    fn offered(&self, (plane, scores): Start, total: usize, node: usize) -> f64 {
        self.solved.banks(plane).worth(scores, total, node)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("rules", self.rules()).finish_non_exhaustive()
    }
}
