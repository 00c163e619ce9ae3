//! A turn's expected points under the best play for them. Everything here is in steps.

use alloc::{vec, vec::Vec};

use crate::{Gain, Rules, TurnGraph};

/// Slopes this close are the same.
const ROUNDING: f64 = 1e-12;

/// What something is worth at any large turn total, if a bust is worth nothing.
#[derive(Clone, Copy, Debug)]
struct Line {
    /// The chance of keeping the turn total.
    slope: f64,
    /// The steps still to be added.
    extra: f64,
}

impl Line {
    const BANK: Self = Self { slope: 1.0, extra: 0.0 };

    fn after(self, steps: usize) -> Self {
        Self { extra: self.extra + self.slope * steps as f64, ..self }
    }

    /// The line that is higher in the end.
    fn better(self, other: Self) -> Self {
        let is_level = (other.slope - self.slope).abs() <= ROUNDING;
        let is_higher = if is_level { other.extra > self.extra } else { other.slope > self.slope };
        if is_higher { other } else { self }
    }

    /// The turn total from which this line stays above a flatter one.
    fn overtakes(self, other: Self) -> f64 {
        let steeper = self.slope - other.slope;
        if steeper > ROUNDING { (other.extra - self.extra) / steeper } else { 0.0 }
    }
}

/// The worth of rolling on, by turn total and node.
///
/// With enough at stake, the best play is the safest, and stays so at every higher total. From
/// there on each node's worth is a straight line, and the table covers the totals below.
#[derive(Clone, Debug)]
pub struct Expectation {
    /// What a bust is worth: 0, or less where it brings on a penalty.
    bust: f64,
    tail: Vec<Line>,
    /// By turn total, and then by node.
    rolls: Vec<f64>,
}

/// By node, the line of rolling on; and the turn total from which those lines hold.
fn tail(graph: &TurnGraph) -> (Vec<Line>, f64) {
    let mut best: Vec<Line> =
        graph.safety().iter().map(|&slope| Line { slope, extra: 0.0 }).collect();
    let mut rolls = best.clone();
    let choice = |best: &[Line], gains: &[Gain]| {
        let lines = gains.iter().map(|gain| best[gain.node].after(gain.steps));
        lines.reduce(Line::better).unwrap_or(Line::BANK)
    };
    graph.settle(|index, node| {
        rolls[index] = node.classes.iter().fold(Line { slope: 0.0, extra: 0.0 }, |sum, class| {
            let Line { slope, extra } = choice(&best, &class.gains);
            Line {
                slope: sum.slope + class.chance * slope,
                extra: sum.extra + class.chance * extra,
            }
        });
        let extra =
            if node.may_bank { Line::BANK.better(rolls[index]) } else { rolls[index] }.extra;
        extra - core::mem::replace(&mut best[index].extra, extra)
    });
    let banks = graph.nodes().iter().zip(&rolls).filter(|(node, _)| node.may_bank);
    let keeps = graph.nodes().iter().flat_map(|node| &node.classes).flat_map(|class| {
        let (safest, best) = (choice(&best, &class.gains), &best);
        class.gains.iter().map(move |gain| safest.overtakes(best[gain.node].after(gain.steps)))
    });
    let from = banks.map(|(_, &roll)| Line::BANK.overtakes(roll)).chain(keeps).fold(0.0, f64::max);
    (rolls, from)
}

impl Expectation {
    /// The turn totals that a table must cover under these rules.
    pub fn rows(rules: &Rules) -> usize {
        let from = tail(rules.graph()).1;
        let whole = from as usize;
        whole
            .saturating_add(usize::from((whole as f64) < from))
            .max(rules.steps(rules.least_bank(false)))
    }

    /// Solves a table of this many rows. `watch` is told of each, and its error stops the work.
    pub fn solve<E>(
        graph: &TurnGraph,
        rows: usize,
        least_bank: usize,
        bust: f64,
        mut watch: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        let nodes = graph.nodes().len();
        let mut table = Self { bust, tail: tail(graph).0, rolls: Vec::new() };
        let or_bank = |roll: f64, total: usize, node: usize| {
            let may_bank = total >= least_bank && graph.nodes()[node].may_bank;
            if may_bank { roll.max(total as f64) } else { roll }
        };
        let (mut rolls, mut best) = (vec![0.0; rows * nodes], vec![0.0; rows * nodes]);
        for total in (0..rows).rev() {
            watch(rows - total)?;
            for (index, node) in graph.nodes().iter().enumerate() {
                let scoring = node.mean_of_best(|Gain { steps, node }| match total + steps {
                    total if total < rows => best[total * nodes + node],
                    total => or_bank(table.roll(total, node), total, node),
                });
                let place = total * nodes + index;
                rolls[place] = node.bust * bust + scoring;
                best[place] = or_bank(rolls[place], total, index);
            }
        }
        table.rolls = rolls;
        Ok(table)
    }

    /// The expected steps of rolling on.
    #[inline]
    pub fn roll(&self, total: usize, node: usize) -> f64 {
        let index = total.saturating_mul(self.tail.len()).saturating_add(node);
        self.rolls.get(index).copied().unwrap_or_else(|| {
            let Line { slope, extra } = self.tail[node];
            self.bust + slope * (total as f64 - self.bust) + extra
        })
    }
}

/// The tables of a player who has opened, and plays for the most steps a turn in the long run.
#[derive(Clone, Debug)]
pub struct LongRun {
    /// By the number of busts in a row so far.
    pub tables: Vec<Expectation>,
    /// The steps a turn, less penalties, if the floor is left aside.
    pub mean: f64,
}

impl LongRun {
    /// Solves the tables, each of this many rows.
    pub fn solve<E>(
        rules: &Rules,
        rows: usize,
        mut watch: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        let (tables, mut surplus) = Self::supposing(rules, rows, 0.0, &mut watch)?;
        if tables.len() == 1 {
            return Ok(Self { tables, mean: surplus });
        }
        // The surplus is convex in the mean and falls, so secant steps close in on its zero.
        let (mut solved, mut slope) = (Self { tables, mean: 0.0 }, -1.0);
        for _ in 0..50 {
            let step = -surplus / slope;
            if step.abs() <= 1e-14 * (1.0 + solved.mean.abs()) {
                break;
            }
            let mean = solved.mean + step;
            let (tables, next) = Self::supposing(rules, rows, mean, &mut watch)?;
            slope = ((next - surplus) / step).min(-1.0);
            (solved, surplus) = (Self { tables, mean }, next);
        }
        Ok(solved)
    }

    /// The tables if each turn is charged `mean`, and what a player with no busts then has over.
    pub(crate) fn supposing<E>(
        rules: &Rules,
        rows: usize,
        mean: f64,
        watch: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(Vec<Expectation>, f64), E> {
        let (graph, least_bank) = (rules.graph(), rules.steps(rules.least_bank(true)));
        let (counts, points) = rules.penalty().map_or((1, 0), |it| (it.busts, it.points));
        let (mut tables, mut worth) = (Vec::new(), -(rules.steps(points) as f64));
        for _ in 0..counts {
            // A bust is worth what the next count of busts is, and the last is the penalty.
            let table = Expectation::solve(graph, rows, least_bank, worth, &mut *watch)?;
            worth = table.roll(0, graph.start()) - mean;
            tables.insert(0, table);
        }
        Ok((tables, worth))
    }
}
