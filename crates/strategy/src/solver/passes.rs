//! Filling the tables of a game with a penalty, which leads to a lower sum.
//!
//! The tables start as those of the same game with no penalty, and are passed over until they stop
//! changing. Within a pair of scores, a bust leads to more busts in a row. So the planes are taken
//! with the most busts first, and only the penalty itself reads a value from the pass before.
//! Most pairs settle a pass or two before the slowest, and are not swept again.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::contest::Work;
use super::forecast::Forecast;
use super::{LANES, Layout, Line, Plane, Sweep};
use crate::{Error, workers};

/// The error that may be left, as estimated from how fast the passes' changes shrink.
const TOLERANCE: f64 = 2e-9;
/// Values have not settled if a pass changes them by more than this, whatever that estimate says.
const MOST_CHANGE: f64 = 2e-8;

/// The game with no penalty is only a start, so it is solved no further than this.
const FIRST_TOLERANCE: f64 = 1e-4;

/// A game that has not settled by now is taken never to end.
pub(crate) const MOST_PASSES: usize = 5000;
/// Nothing proves that forecasts help, so later passes do without.
const MOST_FORECASTS: usize = 12;

/// A change this small is rounding.
const ROUNDING: f64 = 1e-13;
/// The share of the work that the game with no penalty is taken to be.
const FIRST_SHARE: f64 = 0.03;

/// Every plane, in an order in which a bust that brings no penalty leads to an earlier one.
pub(crate) fn most_busts_first(layout: &Layout, roles: usize) -> Vec<Plane> {
    let mut planes: Vec<Plane> = layout.planes(roles).collect();
    planes.sort_by_key(|plane| Reverse((plane.busts + plane.their_busts, plane.busts)));
    planes
}

/// How far each block of best play is from settling.
#[derive(Default)]
struct Settling {
    /// What its latest sweep changed, and the sweep before, by plane, sum and place in the sum.
    changes: HashMap<(Plane, usize, usize), [f64; 2]>,
    /// The factor by which the changes shrink from pass to pass.
    shrink: f64,
    /// A change under this leaves no more error than the tolerance.
    below: f64,
}

impl Settling {
    fn note(&mut self, block: (Plane, usize, usize), change: f64) {
        let changes = self.changes.entry(block).or_insert([1.0; 2]);
        *changes = [change, changes[0]];
    }

    /// One change can be small by chance, so the one before must have been small too. Where the
    /// passes converge slowly, a block's own changes say too little, and none is left out.
    fn has_settled(&self, block: (Plane, usize, usize)) -> bool {
        self.shrink < 0.1
            && self
                .changes
                .get(&block)
                .is_some_and(|[last, before]| last.max(before * self.shrink) < self.below)
    }
}

impl<G: Sweep> Work<'_, G> {
    pub(super) fn settle_in_passes(&mut self) -> Result<(), Error> {
        self.start_without_penalty()?;
        let planes = most_busts_first(self.contest.layout, self.solved.roles);
        let (mut last_change, mut shrink, mut done) = (1.0, 0.1_f64, FIRST_SHARE);
        let (mut last_shrink, mut settling) = (0.0, Settling::default());
        let first_rolls = Vec::from_iter(self.contest.best.iter().map(G::first_roll_steps));
        // A forecast needs best play, and two counts of busts.
        let forecasts = self.contest.fixed.is_empty() && self.contest.layout.bust_counts() > 1;
        for pass in 0..MOST_PASSES {
            let forecast =
                (forecasts && pass < MOST_FORECASTS).then(|| Forecast::before_pass(&self.solved));
            let passes_left = (TOLERANCE / last_change).ln() / shrink.min(0.99).ln();
            let share = (1.0 - done) / (passes_left.max(0.0) + 1.0);
            let mut change: f64 = 0.0;
            for sum in self.solved.tables[0].sums().rev() {
                change = change.max(self.improve_sum(&planes, sum, &mut settling)?);
                self.options.report(done + share * self.solved.tables[0].share_done(sum))?;
            }
            // The changes may shrink fast and slowly in alternate passes, so use the slower of the
            // last two.
            let latest = change / last_change;
            (shrink, last_shrink) = (latest.max(last_shrink), latest);
            if pass > 1 {
                settling.shrink = shrink;
                settling.below = (TOLERANCE * (1.0 - shrink) / shrink).min(MOST_CHANGE);
            }
            if change <= ROUNDING.max(settling.below) {
                self.solved.residual = change * shrink.min(1.0);
                return self.options.report(1.0);
            }
            if let Some(forecast) = forecast {
                forecast.apply(&mut self.solved, &planes, &first_rolls);
            }
            (last_change, done) = (change, done + share);
        }
        Err(Error::Endless)
    }

    fn start_without_penalty(&mut self) -> Result<(), Error> {
        let penalty = self.solved.layout.after_bust.clone();
        for (busts, by_place) in self.solved.layout.after_bust.iter_mut().enumerate() {
            *by_place = (0..by_place.len()).map(|place| (busts, place)).collect();
        }
        self.settle_rising(FIRST_TOLERANCE, FIRST_SHARE)?;
        self.solved.layout.after_bust = penalty;
        self.solved.stalled.clear();
        for plane in self.contest.layout.planes(self.solved.roles) {
            let table = self.solved.table(Plane { busts: 0, their_busts: 0, ..plane }).clone();
            *self.solved.table_mut(plane) = table;
        }
        Ok(())
    }

    /// Values the turns of one sum again, and returns the largest change.
    fn improve_sum(
        &mut self,
        planes: &[Plane],
        sum: usize,
        settling: &mut Settling,
    ) -> Result<f64, Error> {
        // Where a penalty can lower neither score, busts lead round in a circle.
        let layout = self.contest.layout;
        let stays =
            |place: usize| layout.after_bust.iter().all(|by_place| by_place[place].1 == place);
        let opponents = self.solved.tables[0].opponents(sum);
        let is_circle = opponents.into_iter().any(|place| stays(place) && stays(sum - place));
        // Banks too rare to end a match would keep a circle from settling.
        let least = if is_circle { self.least_progress() } else { 0.0 };
        let mut largest: f64 = 0.0;
        for _ in 0..MOST_PASSES {
            let mut change: f64 = 0.0;
            for &plane in planes {
                let (blocks, mirror) =
                    (self.turn_values(plane, sum, least, settling)?, self.solved.mirror(plane));
                let cells = self.solved.table_mut(mirror).layer_mut(sum).rchunks_mut(LANES);
                for (index, (cells, values)) in cells.zip(blocks).enumerate() {
                    let is_swept = !values.is_empty();
                    let changes = cells.iter_mut().rev().zip(values).map(|(cell, value)| {
                        (1.0 - value - std::mem::replace(cell, 1.0 - value)).abs()
                    });
                    let most = changes.fold(0.0, f64::max);
                    if is_swept && !is_circle {
                        settling.note((plane, sum, index), most);
                    }
                    change = change.max(most);
                }
            }
            largest = largest.max(change);
            if !is_circle || change <= ROUNDING.max(largest * 1e-4) {
                break;
            }
        }
        planes.iter().try_for_each(|&plane| self.price_offers(plane, sum))?;
        Ok(largest)
    }

    /// The mover's chance in each pair, block by block, or none for a block that has settled. A turn
    /// that banks no more often than `least` counts as a bust.
    fn turn_values(
        &mut self,
        plane: Plane,
        sum: usize,
        least: f64,
        settling: &Settling,
    ) -> Result<Vec<Vec<f64>>, Error> {
        let lines = self.lines(plane, sum)?;
        let (solved, banks) = (&self.solved, self.solved.banks(plane));
        let (game, first) = (self.contest.best.get(plane.role), banks.table.opponents(sum).start);
        // Handing a policy's lines to other threads would take longer than reading them.
        let threads = if game.is_some() { self.scratch.len() } else { 1 };
        workers::map(banks.table.blocks(sum), &mut self.scratch[..threads], |block, scratch| {
            let (place, busts) = (block.first - first, solved.busts(plane, block));
            let value =
                |(line, bust): (&Line, _)| if line.banks > least { line.at(bust) } else { bust };
            Ok(match game {
                None => lines[place..].iter().zip(busts.0).map(value).collect(),
                Some(_) if settling.has_settled((plane, sum, place / LANES)) => Vec::new(),
                Some(game) => game.sweep(&banks, block, &busts, scratch).0[..block.len].into(),
            })
        })
    }
}
