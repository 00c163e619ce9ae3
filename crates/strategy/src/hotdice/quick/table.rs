use std::{fmt, sync::Arc};

use hotdice_core::Standing;

use super::coarse::{CoarseSweep, longest_turn};
use super::grid::Grid;
use crate::hotdice::Banker;
use crate::hotdice::sweep::backward::TurnSweep;
use crate::hotdice::sweep::duels::Duels;
use crate::hotdice::sweep::places::Start;
use crate::hotdice::sweep::seat_model::SeatModel;
use crate::solver::{Contest, Layout, Plane, Solved};
use crate::workers::Workers;
use crate::{Error, Options};

/// The work that a quick table may take: pairs of scores, times turn totals, times keeps.
const MOST_WORK: f64 = 3e9;
/// The fewest and the most scores in its grid.
const SIZES: (usize, usize) = (24, 128);

pub(crate) struct QuickTable {
    sweeps: Arc<[TurnSweep]>,
    grid: Grid,
    coarse: Solved,
    /// By role and then by busts in a row, the share of a penalty that those busts will cost.
    debts: Vec<Vec<f64>>,
}

impl QuickTable {
    pub(crate) fn solve(banker: &Banker, options: &Options) -> Result<Self, Error> {
        Self::with_tables(banker, options, |contest| {
            Workers::run(options, |workers| contest.solve(workers, options))
        })
    }

    pub(crate) fn read(banker: &Banker, bytes: &[u8]) -> Result<Self, Error> {
        Self::with_tables(banker, &Options::new(), |contest| {
            contest.read(&("quick", banker.rules()), bytes)
        })
    }

    pub(crate) fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        self.coarse.to_bytes(&("quick", self.model().rules()))
    }

    fn with_tables(
        banker: &Banker,
        options: &Options,
        tables: impl FnOnce(&Contest<CoarseSweep>) -> Result<Solved, Error>,
    ) -> Result<Self, Error> {
        let sweeps = TurnSweep::by_role(banker, options)?;
        let (models, real) = (|| sweeps.iter().map(|it| &it.model), sweeps[0].model.layout());
        let work = |model: &SeatModel| {
            (longest_turn(model).min(2 * real.goal) * model.graph().gains() * real.seats) as f64
        };
        let size = (MOST_WORK / models().map(work).sum::<f64>()).sqrt() as usize;
        let grid = Grid::new(real.goal, size.clamp(SIZES.0, SIZES.1));
        let layout = Layout { seats: real.seats, ..Layout::plain(grid.places.len()) };
        let coarse = Vec::from_iter(sweeps.iter().map(|real| CoarseSweep { real, grid: &grid }));
        let coarse = tables(&Contest::perfect(&layout, &coarse))?;
        Ok(Self { debts: models().map(debts).collect(), sweeps, grid, coarse })
    }

    /// A player's place, less what their busts in a row will cost them.
    fn in_effect(&self, role: usize, busts: usize, place: usize) -> f64 {
        let penalized = self.model().layout().after_bust.last().map_or(place, |it| it[place].1);
        place as f64 - self.debts[role][busts] * (place - penalized) as f64
    }

    /// As [`Duels::passed`], if the opponent has this many steps more.
    fn passed_with(&self, (plane, (me, opponent)): Start, head_start: f64) -> f64 {
        let me = self.in_effect(plane.role, plane.busts, me);
        let opponent =
            self.in_effect(self.sweeps.len() - 1 - plane.role, plane.their_busts, opponent);
        let table = self.coarse.table(Plane { busts: 0, their_busts: 0, ..plane });
        self.grid.between(me, |me| self.grid.between(opponent + head_start, |it| table.get(me, it)))
    }
}

/// By busts in a row, what they cost in the long run, as a share of the penalty.
fn debts(model: &SeatModel) -> Vec<f64> {
    let bust = |busts| model.banker.blind(Standing::new(0).opened().with_busts(busts)).table.bust();
    let last = model.layout().bust_counts() - 1;
    let shares = (0..last).map(|busts| (bust(busts) / bust(last)).clamp(0.0, 1.0));
    [0.0].into_iter().chain(shares).collect()
}

impl Duels for QuickTable {
    fn sweeps(&self) -> &[TurnSweep] {
        &self.sweeps
    }

    fn passed(&self, after: Start) -> f64 {
        self.passed_with(after, 0.0)
    }

    fn offered(&self, (plane, (me, opponent)): Start, total: usize, node: usize) -> f64 {
        let (model, layout) = (self.model(), self.model().layout());
        let is_offered = layout.offer_nodes > 0 && total < layout.offers_below[opponent];
        let gain = is_offered.then(|| {
            let taker = model.banker.blind(model.places.standing(opponent, plane.their_busts));
            taker.table.roll(total, node) - taker.table.roll(0, model.graph().start())
        });
        let after = (plane.after_bank(), (layout.base(me) + total, opponent));
        self.passed_with(after, gain.unwrap_or(0.0).max(0.0))
    }
}

impl fmt::Debug for QuickTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("QuickTable").field("rules", self.model().rules()).finish_non_exhaustive()
    }
}
