use std::convert::Infallible;

use crate::TurnGraph;

/// The last-turn table: the best chance of adding at least so many steps and banking them, or of
/// rolling a win.
///
/// ```
/// use hotdice_core::{Reach, Rules};
///
/// let rules = Rules::classic();
/// let reach = Reach::new(rules.fair_dice().graph(), 100, 0.0);
/// // One die makes 50 points with a 1 or a 5.
/// assert!((reach.chance(rules.steps(50), 0) - 1.0 / 3.0).abs() < 1e-15);
/// ```
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Reach {
    nodes: usize,
    /// By steps needed, and then by node.
    chances: Vec<f64>,
    /// Where a roll can win, the same table without those rolls.
    by_points: Option<Box<Self>>,
}

impl Reach {
    /// The longest table that is made.
    const MOST_STEPS: usize = 2_000_000;

    /// Solves the table as far as `steps`, or 2,000,000, or until no chance reaches `floor`.
    pub fn new(graph: &TurnGraph, steps: usize, floor: f64) -> Self {
        let Ok(reach) = Self::watched(graph, steps, floor, |_| Ok::<(), Infallible>(()));
        reach
    }

    /// As [`new`](Self::new), and tells `watch` the best chance in each row. Its error stops this.
    pub fn watched<E>(
        graph: &TurnGraph,
        steps: usize,
        floor: f64,
        mut watch: impl FnMut(f64) -> Result<(), E>,
    ) -> Result<Self, E> {
        let by_points = Self::solve(graph, 0.0, steps, floor, &mut watch)?;
        if graph.most_wins() == 0.0 {
            return Ok(by_points);
        }
        let with_wins = Self::solve(graph, 1.0, by_points.steps(), 0.0, |_| Ok(()))?;
        Ok(Self { by_points: Some(by_points.into()), ..with_wins })
    }

    /// `win` is what a roll that wins counts for.
    fn solve<E>(
        graph: &TurnGraph,
        win: f64,
        steps: usize,
        floor: f64,
        mut watch: impl FnMut(f64) -> Result<(), E>,
    ) -> Result<Self, E> {
        let (nodes, mut chances) = (graph.nodes().len(), graph.safety());
        for need in 1..=steps.min(Self::MOST_STEPS) {
            for node in graph.nodes() {
                let after = node.mean_of_best(|gain| {
                    chances[need.saturating_sub(gain.steps) * nodes + gain.node]
                });
                chances.push(after + win * node.win);
            }
            let best = chances[need * nodes..].iter().copied().fold(0.0, f64::max);
            if best < floor {
                chances.truncate(need * nodes);
                break;
            }
            watch(best)?;
        }
        Ok(Self { nodes, chances, by_points: None })
    }

    /// The best chance of making `steps` more from this node. Past the table's end, only a roll that
    /// wins will do.
    #[inline]
    pub fn chance(&self, steps: usize, node: usize) -> f64 {
        let steps = if self.by_points.is_some() { steps.min(self.steps()) } else { steps };
        self.row(steps).get(node).copied().unwrap_or(0.0)
    }

    /// The best chance of making them from any node, by points alone.
    pub fn best_chance(&self, steps: usize) -> f64 {
        self.by_points.as_deref().unwrap_or(self).row(steps).iter().copied().fold(0.0, f64::max)
    }

    #[inline]
    fn row(&self, steps: usize) -> &[f64] {
        self.chances.chunks_exact(self.nodes).nth(steps).unwrap_or_default()
    }

    /// The most steps that the table covers.
    pub fn steps(&self) -> usize {
        self.chances.len() / self.nodes - 1
    }
}
