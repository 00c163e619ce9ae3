//! One turn, played for the mover's own win, with what it brings each of three players.

use pushluck::hotdice::{Gain, TurnGraph};

/// Three players' chances of winning: the mover's, the next player's and the last's.
pub(crate) type Shares = [f64; 3];

/// The shares that the turn's banks bring, and then its chance of a bust.
pub(crate) type Outcome = [f64; 4];

pub(crate) struct Turn {
    nodes: usize,
    /// By turn total and then by node: the mover's chance, at the better of rolling and banking.
    own: Vec<f64>,
    outcomes: Vec<Outcome>,
    /// The mover's chance after a bust.
    bust: f64,
}

impl Turn {
    /// `bank` gives the shares after a bank, where one is worth making. From the turn total `need`
    /// up, the mover's own never falls.
    pub(crate) fn solve(
        graph: &TurnGraph,
        need: usize,
        bust: f64,
        bank: impl Fn(usize) -> Option<Shares>,
    ) -> Self {
        let nodes = graph.nodes().len();
        let roll_at_most = 1.0 - graph.nodes()[graph.start()].bust * (1.0 - bust);
        let banks_for_good = |&total: &usize| bank(total).is_some_and(|it| it[0] >= roll_at_most);
        let horizon = (need..).find(banks_for_good).unwrap();
        let cells = (horizon + graph.longest()) * nodes;
        let mut turn = Self { nodes, own: vec![0.0; cells], outcomes: vec![[0.0; 4]; cells], bust };
        let mut last_rolls = vec![1.0; nodes];
        for total in (0..horizon + graph.longest()).rev() {
            let bank = bank(total).map_or((-1.0, [0.0; 4]), |[a, b, c]| (a, [a, b, c, 0.0]));
            for (node, last_roll) in last_rolls.iter_mut().enumerate() {
                let mut best = bank;
                // Where more points are never worse, a roll is worth no more than the last one.
                if total < need || total < horizon && *last_roll > bank.0 {
                    let roll = turn.roll(graph, total, node);
                    *last_roll = roll.0;
                    best = if roll.0 > bank.0 { roll } else { bank };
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
