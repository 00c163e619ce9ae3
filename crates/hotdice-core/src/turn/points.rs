//! All the tables with which one set of dice is played for points. Everything here is in steps.

use std::convert::Infallible;

use super::expectation::Extent;
use super::{Expectation, Scoring, TurnGraph};
use crate::{Points, Standing};

/// The tables of a player who plays for the most steps a turn, in the long run.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct PointTables {
    /// Once the player has opened, by the number of busts in a row so far.
    opened: Vec<Expectation>,
    /// Before that, if it is any different.
    unopened: Option<Expectation>,
    /// The mean steps a turn once the player has opened, less penalties. Every penalty counts in
    /// full, as if scores had no floor.
    pub mean: f64,
    /// The turn total from which the best play stays the same.
    pub rows: usize,
}

impl PointTables {
    /// The turn totals that each table must cover, if a bank counts for `cap` points at most.
    pub fn rows(scoring: &Scoring, graph: &TurnGraph, cap: Option<Points>) -> usize {
        let steady_from =
            cap.map_or_else(|| Expectation::safest_from(graph), |it| scoring.steps(it));
        steady_from.max(scoring.steps(scoring.flow.least_bank[0]))
    }

    /// Solves the tables. `watch` is told of each row, and its error stops the work.
    pub fn solve<E>(
        scoring: &Scoring,
        graph: &TurnGraph,
        cap: Option<Points>,
        mut watch: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        let extent = extent(scoring, graph, cap);
        let (opened, mean) = long_run(scoring, extent, &mut watch)?;
        let first_bank = scoring.steps(scoring.flow.least_bank[0]);
        let unopened = (scoring.settings.opening > 0)
            .then(|| Expectation::solve(extent, first_bank, 0.0, watch));
        Ok(Self { opened, unopened: unopened.transpose()?, mean, rows: extent.rows })
    }

    /// The same for a player with a fixed number of turns: by the turns that follow the one in hand.
    /// Each `mean` is then that of all the turns left, for a player who has opened and has no busts.
    pub fn for_turns<E>(
        scoring: &Scoring,
        graph: &TurnGraph,
        cap: Option<Points>,
        mut watch: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Vec<Self>, E> {
        let (extent, mut all) = (extent(scoring, graph, cap), Vec::<Self>::new());
        let [first_bank, least_bank] = scoring.flow.least_bank.map(|points| scoring.steps(points));
        let (counts, points) = scoring.flow.penalty.map_or((1, 0), |it| (it.busts, it.points));
        for _ in 0..scoring.flow.turns.unwrap_or(0) {
            let later = all.last();
            // What the later turns bring this player, beyond what they would after a bank.
            let behind = |player| {
                later.map_or(0.0, |it| it.fresh(player, graph) - it.fresh(Standing::new(1), graph))
            };
            let bust = |busts| match busts + 1 {
                busts if busts < counts => behind(Standing::new(1).with_busts(busts)),
                _ => -(scoring.steps(points) as f64),
            };
            let opened = (0..counts)
                .map(|busts| Expectation::solve(extent, least_bank, bust(busts), &mut watch));
            let opened = opened.collect::<Result<Vec<_>, _>>()?;
            // Staying out can be worth more than opening, if that brings penalties on.
            let waiting = behind(Standing::new(0));
            let longer = Extent { rows: extent.rows + waiting.max(0.0).ceil() as usize, ..extent };
            let unopened = (scoring.settings.opening > 0)
                .then(|| Expectation::solve(longer, first_bank, waiting, &mut watch));
            let mean = later.map_or(0.0, |it| it.mean) + opened[0].roll(0, graph.start());
            all.push(Self { opened, unopened: unopened.transpose()?, mean, rows: extent.rows });
        }
        Ok(all)
    }

    fn fresh(&self, player: Standing, graph: &TurnGraph) -> f64 {
        self.of(player).roll(0, graph.start())
    }

    /// The table for a player with this standing.
    #[inline]
    pub fn of(&self, player: Standing) -> &Expectation {
        let early = self.unopened.as_ref().filter(|_| !player.opened);
        early.unwrap_or(&self.opened[player.busts.min(self.opened.len() - 1)])
    }
}

fn extent<'a>(scoring: &Scoring, graph: &'a TurnGraph, cap: Option<Points>) -> Extent<'a> {
    let in_steps = |cap: Points| cap as f64 / scoring.step() as f64;
    Extent { graph, rows: PointTables::rows(scoring, graph, cap), cap: cap.map(in_steps) }
}

/// Whether the best play gains more points than penalties take away. The tables that decide this
/// are cut to `most_rows`.
pub(crate) fn gains_points(
    scoring: &Scoring,
    graph: &TurnGraph,
    cap: Option<Points>,
    most_rows: usize,
) -> bool {
    let mut extent = extent(scoring, graph, cap);
    extent.rows = extent.rows.min(most_rows);
    let Ok((_, surplus)) = solve_with_charge::<Infallible>(scoring, extent, 0.0, &mut |_| Ok(()));
    surplus > 0.0
}

/// A table for each count of busts, and the mean steps a turn.
fn long_run<E>(
    scoring: &Scoring,
    extent: Extent,
    watch: &mut impl FnMut(usize) -> Result<(), E>,
) -> Result<(Vec<Expectation>, f64), E> {
    let (mut tables, mut surplus) = solve_with_charge(scoring, extent, 0.0, watch)?;
    if tables.len() == 1 {
        return Ok((tables, surplus));
    }
    // The true mean is the charge that leaves no surplus. The surplus is convex and falls as the
    // charge rises, so secant steps close in on it.
    let (mut mean, mut slope) = (0.0_f64, -1.0);
    for _ in 0..50 {
        let step = -surplus / slope;
        if step.abs() <= 1e-14 * (1.0 + mean.abs()) {
            break;
        }
        mean += step;
        let before = surplus;
        (tables, surplus) = solve_with_charge(scoring, extent, mean, watch)?;
        slope = ((surplus - before) / step).min(-1.0);
    }
    Ok((tables, mean))
}

/// A table for each count of busts, if every turn is charged `mean` steps. Also returns the
/// *surplus*: what a player with no busts gains, net of charges, until the count resets.
fn solve_with_charge<E>(
    scoring: &Scoring,
    extent: Extent,
    mean: f64,
    watch: &mut impl FnMut(usize) -> Result<(), E>,
) -> Result<(Vec<Expectation>, f64), E> {
    let least_bank = scoring.steps(scoring.flow.least_bank[1]);
    let (counts, points) = scoring.flow.penalty.map_or((1, 0), |it| (it.busts, it.points));
    let (mut tables, mut worth) = (Vec::new(), -(scoring.steps(points) as f64));
    for _ in 0..counts {
        // Work from the most busts down. At the most, a bust costs the penalty. With fewer, it is
        // worth the next turn, which is played with one more bust.
        let table = Expectation::solve(extent, least_bank, worth, &mut *watch)?;
        worth = table.roll(0, extent.graph.start()) - mean;
        tables.insert(0, table);
    }
    Ok((tables, worth))
}
