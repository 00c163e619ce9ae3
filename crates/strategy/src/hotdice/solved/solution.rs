use std::{fmt, sync::Arc};

use hotdice_core::{Game, Rules};

use crate::hotdice::Banker;
use crate::hotdice::points::banker::steps_until;
use crate::hotdice::sweep::backward::TurnSweep;
use crate::hotdice::sweep::places::Places;
use crate::hotdice::sweep::seat_model::SeatModel;
use crate::solver::{Contest, Solved, check_memory};
use crate::workers::Workers;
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
            // With fair dice, a turn runs some 400 steps past the goal.
            let past_goal = match rules.ending().has_last_turns() {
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

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("rules", self.rules()).finish_non_exhaustive()
    }
}
