use std::{fmt, sync::Arc};

use hotdice_core::{Ending, Game, Rules};

use crate::hotdice::Banker;
use crate::hotdice::points::banker::steps_until;
use crate::hotdice::sweep::backward::TurnSweep;
use crate::hotdice::sweep::duels::Duels;
use crate::hotdice::sweep::places::{Places, Start};
use crate::solver::{Contest, Solved, check_memory};
use crate::{Error, Size};

/// The game for two to a goal, solved.
#[derive(Clone)]
pub(crate) struct GoalSolution {
    /// By role: one for each seat if their dice differ. A best response has only the first seat's.
    pub(crate) sweeps: Arc<[TurnSweep]>,
    pub(crate) solved: Arc<Solved>,
}

impl GoalSolution {
    pub(super) fn size(rules: &Rules) -> Result<Size, Error> {
        let places = Places::new(rules)?;
        let (layout, roles) = (&places.layout, places.roles_by_dice());
        check_memory(layout.bytes(roles))?;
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
        let planes = landing
            * if rules.confirm() { 2.0 } else { 1.0 }
            * (0..roles).map(plane).sum::<f64>()
            * layout.seats as f64;
        Ok(Size::of(layout, roles, planes * passes * offers))
    }

    /// `tables` fills the tables, by solving them or by reading them.
    pub(super) fn with_tables(
        sweeps: Arc<[TurnSweep]>,
        tables: impl FnOnce(&Contest<TurnSweep>) -> Result<Solved, Error>,
    ) -> Result<Self, Error> {
        let solved = tables(&Contest::perfect(sweeps[0].model.layout(), &sweeps))?;
        Ok(Self { sweeps, solved: Arc::new(solved) })
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.banker().rules()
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
            1 => Err(Error::Alone),
            _ => Err(Error::TwoPlayersOnly),
        }
    }
}

impl Duels for GoalSolution {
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

impl fmt::Debug for GoalSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GoalSolution").field("rules", self.rules()).finish_non_exhaustive()
    }
}
