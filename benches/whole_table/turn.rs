//! One turn, played for the mover's own win, with what it brings each of three players.

use pushluck::hotdice::{Gain, TurnGraph};

/// Three players' chances of winning: the mover's, the next player's and the last's.
pub(crate) type Shares = [f64; 3];

/// The shares that the turn's banks bring, and then its chance of a bust.
pub(crate) type Outcome = [f64; 4];

/// The turn total that reaches the goal, or passes the leader.
#[derive(Clone, Copy)]
pub(crate) struct Need {
    pub(crate) total: usize,
    /// Whether a keep that would pass it is illegal.
    pub(crate) is_exact: bool,
}

pub(crate) struct Turn {
    nodes: usize,
    /// By turn total and then by node: the mover's chance, at the better of rolling and banking.
    own: Vec<f64>,
    outcomes: Vec<Outcome>,
    /// The mover's chance after a bust.
    bust: f64,
}

impl Turn {
    /// `bank` gives the shares after a bank of a total that leaves a node, where one is worth
    /// making. From the total that is needed up, the mover's own never falls, unless that is exact.
    pub(crate) fn solve(
        graph: &TurnGraph,
        need: Need,
        bust: f64,
        bank: impl Fn(usize, usize) -> Option<Shares>,
    ) -> Self {
        let nodes = graph.nodes().len();
        let roll_at_most = 1.0 - graph.nodes()[graph.start()].bust * (1.0 - bust);
        let banks_for_good =
            |&total: &usize| bank(total, 0).is_some_and(|it| it[0] >= roll_at_most);
        let horizon = (need.total..).find(banks_for_good).unwrap();
        // Where the first bank that is good for good wins, one more row stands for all the rest.
        let wins = bank(horizon, 0).is_some_and(|it| it[0] == 1.0);
        let rows = horizon + if wins { 2 } else { graph.longest() };
        let cells = rows * nodes;
        let mut turn = Self { nodes, own: vec![0.0; cells], outcomes: vec![[0.0; 4]; cells], bust };
        let mut last_rolls = vec![1.0; nodes];
        // A keep with this worth is chosen only from a roll that has no legal one.
        let illegal = (-1.0, [0.0, 0.0, 0.0, 1.0]);
        for total in (0..rows).rev() {
            let banked = |node| match bank(total, node) {
                Some([a, b, c]) if !need.is_exact || total <= need.total => (a, [a, b, c, 0.0]),
                _ => illegal,
            };
            let past_goal = (total >= need.total).then(|| banked(0));
            for (node, last_roll) in last_rolls.iter_mut().enumerate() {
                let mut best = past_goal.unwrap_or_else(|| banked(node));
                // Where more points are never worse, a roll is worth no more than the last one.
                if total < need.total || total < horizon && *last_roll > best.0 {
                    let roll = turn.roll(graph, total, node);
                    *last_roll = roll.0;
                    best = if roll.0 > best.0 { roll } else { best };
                }
                (turn.own[total * nodes + node], turn.outcomes[total * nodes + node]) = best;
            }
        }
        turn
    }

    /// The mover's chance after rolling on, and what comes of it.
    pub(crate) fn roll(&self, graph: &TurnGraph, total: usize, node: usize) -> (f64, Outcome) {
        let (node, last) = (&graph.nodes()[node], self.own.len() - self.nodes);
        let cell = |gain: &Gain| ((total + gain.steps) * self.nodes).min(last) + gain.node;
        let mut sum = [0.0, 0.0, 0.0, node.bust];
        for class in &node.classes {
            let cells = class.gains.iter().map(cell);
            let best = cells.reduce(|a, b| if self.own[b] >= self.own[a] { b } else { a }).unwrap();
            sum = std::array::from_fn(|at| sum[at] + class.chance * self.outcomes[best][at]);
        }
        (sum[0] + sum[3] * self.bust, sum)
    }

    /// What comes of the whole turn.
    pub(crate) fn outcome(&self) -> Outcome {
        self.outcomes[self.nodes - 1]
    }
}

/// The shares of an outcome, if a bust leads to these.
pub(crate) fn shares(outcome: Outcome, after_bust: Shares) -> Shares {
    std::array::from_fn(|at| outcome[at] + outcome[3] * after_bust[at])
}
