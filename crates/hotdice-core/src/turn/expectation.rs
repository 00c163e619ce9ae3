//! A turn's expected points, when it is played to maximize them. Everything here is in steps.

use crate::{Gain, Node, TurnGraph};

/// Slopes this close are the same.
const ROUNDING: f64 = 1e-12;

/// The worth of a move as a straight line in the turn total: `slope * total + extra`. It holds for
/// large turn totals, if a bust is worth nothing.
#[derive(Clone, Copy, Debug)]
struct Line {
    /// The chance that the turn total is banked, and not lost to a bust.
    slope: f64,
    /// The expected steps that later keeps add to the bank.
    extra: f64,
}

impl Line {
    const BANK: Self = Self { slope: 1.0, extra: 0.0 };

    /// The line of a keep that scores these steps, and then goes on as this one does.
    fn after(self, steps: usize) -> Self {
        Self { extra: self.extra + self.slope * steps as f64, ..self }
    }

    /// The line that is higher once the turn total is large enough.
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
#[doc(hidden)]
pub struct Expectation {
    /// What a bust is worth: 0, or less where it brings on a penalty.
    bust: f64,
    /// The most steps that a bank counts for.
    cap: f64,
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
        rolls[index] = node.classes.iter().fold(
            Line { slope: node.win, extra: node.win * graph.win_steps() as f64 },
            |sum, class| {
                let Line { slope, extra } = choice(&best, &class.gains);
                Line {
                    slope: sum.slope + class.chance * slope,
                    extra: sum.extra + class.chance * extra,
                }
            },
        );
        let extra =
            if node.may_bank { Line::BANK.better(rolls[index]) } else { rolls[index] }.extra;
        extra - std::mem::replace(&mut best[index].extra, extra)
    });
    let banks = graph.nodes().iter().zip(&rolls).filter(|(node, _)| node.may_bank);
    let keeps = graph.nodes().iter().flat_map(|node| &node.classes).flat_map(|class| {
        let (safest, best) = (choice(&best, &class.gains), &best);
        class.gains.iter().map(move |gain| safest.overtakes(best[gain.node].after(gain.steps)))
    });
    let from = banks.map(|(_, &roll)| Line::BANK.overtakes(roll)).chain(keeps).fold(0.0, f64::max);
    (rolls, from)
}

/// By node, the line of rolling on once the turn total has reached the cap. Further points count
/// for nothing there, so only the chance of banking matters.
fn capped_tail(graph: &TurnGraph) -> Vec<Line> {
    let safety = graph.safety();
    let slopes =
        graph.nodes().iter().map(|node| node.win + node.mean_of_best(|gain| safety[gain.node]));
    slopes.map(|slope| Line { slope: slope.min(1.0), extra: 0.0 }).collect()
}

/// A faster [`Node::mean_of_best`]. `offsets` has, for each of the node's gains in order, its
/// distance in the table from the current row.
#[inline]
fn mean_of_best(node: &Node, mut offsets: &[usize], value: impl Fn(usize) -> f64) -> f64 {
    let mut mean = 0.0;
    for class in &node.classes {
        let gains;
        (gains, offsets) = offsets.split_at(class.gains.len());
        let values = gains.iter().map(|&offset| value(offset));
        mean += class.chance * values.fold(f64::MIN, |best, it| if best > it { best } else { it });
    }
    mean
}

/// What all the tables of one turn graph have in common.
#[derive(Clone, Copy)]
pub(crate) struct Extent<'a> {
    pub(crate) graph: &'a TurnGraph,
    /// The turn totals in a table.
    pub(crate) rows: usize,
    /// The most steps that a bank counts for, if there is a limit.
    pub(crate) cap: Option<f64>,
}

impl Expectation {
    /// The turn total from which the safest play is best, if banks count in full.
    pub(crate) fn safest_from(graph: &TurnGraph) -> usize {
        let from = tail(graph).1;
        (from as usize).saturating_add(usize::from((from as usize as f64) < from))
    }

    /// Solves a table, from the highest turn total down. `watch` is told of each row, and its error
    /// stops the work.
    pub(crate) fn solve<E>(
        Extent { graph, rows, cap }: Extent,
        least_bank: usize,
        bust: f64,
        mut watch: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        let nodes = graph.nodes().len();
        let tail = if cap.is_some() { capped_tail(graph) } else { tail(graph).0 };
        let mut table = Self { bust, cap: cap.unwrap_or(f64::INFINITY), tail, rolls: Vec::new() };
        let or_bank = |roll: f64, total: usize, node: usize| {
            let may_bank = total >= least_bank && graph.nodes()[node].may_bank;
            if may_bank { roll.max(table.bank(total)) } else { roll }
        };
        // Keeps lead past the table's last row, so rows beyond it are filled in from the tail. That
        // at most doubles the table, and `far` works out any total that lies further still.
        let filled = rows + graph.longest().min(rows);
        let mut best = vec![0.0; filled * nodes];
        for (place, best) in best.iter_mut().enumerate().skip(rows * nodes) {
            let (total, node) = (place / nodes, place % nodes);
            *best = or_bank(table.roll(total, node), total, node);
        }
        let offsets = Vec::from_iter(graph.nodes().iter().map(|node| {
            let gains = node.classes.iter().flat_map(|class| &class.gains);
            Vec::from_iter(
                gains.map(|gain| gain.steps.saturating_mul(nodes).saturating_add(gain.node)),
            )
        }));
        let mut rolls = vec![0.0; rows * nodes];
        for total in (0..rows).rev() {
            watch(rows - total)?;
            for (index, node) in graph.nodes().iter().enumerate() {
                let above = &best[total * nodes..];
                let far = |offset: usize| {
                    let (total, node) = (total + offset / nodes, offset % nodes);
                    or_bank(table.roll(total, node), total, node)
                };
                let scoring = match node.longest <= rows {
                    true => mean_of_best(node, &offsets[index], |offset| above[offset]),
                    false => mean_of_best(node, &offsets[index], |offset| {
                        above.get(offset).copied().unwrap_or_else(|| far(offset))
                    }),
                };
                let place = total * nodes + index;
                rolls[place] =
                    node.bust * bust + node.win * table.bank(total + graph.win_steps()) + scoring;
                best[place] = or_bank(rolls[place], total, index);
            }
        }
        table.rolls = rolls;
        Ok(table)
    }

    /// What a bust is worth: 0, or less where it brings on a penalty.
    pub fn bust(&self) -> f64 {
        self.bust
    }

    /// The most steps that a bank counts for, which may be infinite.
    #[inline]
    pub fn cap(&self) -> f64 {
        self.cap
    }

    #[inline]
    fn bank(&self, total: usize) -> f64 {
        if (total as f64) < self.cap { total as f64 } else { self.cap }
    }

    /// The expected steps of rolling on.
    #[inline]
    pub fn roll(&self, total: usize, node: usize) -> f64 {
        let index = total.saturating_mul(self.tail.len()).saturating_add(node);
        self.rolls.get(index).copied().unwrap_or_else(|| {
            let Line { slope, extra } = self.tail[node];
            self.bust + slope * (self.bank(total) - self.bust) + extra
        })
    }
}
