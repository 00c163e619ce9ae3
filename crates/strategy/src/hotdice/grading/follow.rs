//! Following one turn forwards, through every roll that it can bring.

use hotdice_core::{Decision, Game, Keep, Move, MoveError, Piggyback, PositionError, Rules, Then};

use crate::Error;
use crate::solver::Spread;

/// A turn is followed until less than this much of its probability is left.
pub(crate) const LEFT_OVER: f64 = 1e-15;
/// If turns bank less often than this, the part that was not followed would show in the sixth
/// digit.
pub(crate) const LEAST_PROGRESS: f64 = 1e-9;

/// Where a move leaves a turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Landing {
    /// The turn total, in steps.
    pub(crate) total: usize,
    /// Whether the turn ends there.
    pub(crate) banks: bool,
    pub(crate) node: usize,
}

impl Landing {
    #[inline]
    pub(crate) fn of(decision: &Decision, choice: Move) -> Result<Self, Error> {
        let keep = decision.check(choice).map_err(|reason| illegal(decision, choice, reason))?;
        Ok(Self::after(decision, keep, choice.then == Then::Bank || decision.lands(keep)))
    }

    #[inline]
    pub(crate) fn after(decision: &Decision, keep: Keep, banks: bool) -> Self {
        let total = decision.rules().steps(decision.total_after(keep));
        Self { total, banks, node: decision.node_after(keep) }
    }
}

#[cold]
pub(crate) fn illegal(decision: &Decision, choice: Move, reason: MoveError) -> Error {
    Error::IllegalMove { place: format!("({choice}) at {decision}"), reason }
}

/// The probability of a turn, as it moves up through the turn totals.
pub(crate) struct Flow {
    nodes: usize,
    /// A turn that gets past this total is taken never to end.
    most_total: usize,
    /// The chance of a roll, by turn total and then by node.
    rolls: Vec<f64>,
    /// The same of a bank.
    banks: Vec<f64>,
    /// By node, the chance that its roll wins at once.
    node_wins: Vec<f64>,
    /// By turn total, the chance of such a roll.
    wins: Vec<f64>,
    /// It is followed until less than this is left.
    pub(crate) left_over: f64,
}

impl Flow {
    /// For the dice of the seat to move.
    pub(crate) fn new(game: &Game) -> Self {
        let (rules, graph) = (game.rules(), game.dice().graph());
        // Dice that never bust are allowed where the goal ends a turn, but a policy may roll past
        // it.
        let far_past_goal =
            10 * (rules.steps(rules.goal() + rules.least_bank(false)) + graph.longest());
        let most_total = if graph.hot_dice_chance() > 0.9991 { far_past_goal } else { usize::MAX };
        Self {
            nodes: graph.nodes().len(),
            most_total,
            rolls: Vec::new(),
            banks: Vec::new(),
            node_wins: graph.nodes().iter().map(|node| node.win).collect(),
            wins: Vec::new(),
            left_over: LEFT_OVER,
        }
    }

    #[inline]
    pub(crate) fn send(&mut self, to: Landing, chance: f64) {
        let chances = if to.banks { &mut self.banks } else { &mut self.rolls };
        if to.total * self.nodes >= chances.len() {
            chances.resize((to.total + 1) * self.nodes, 0.0);
        }
        chances[to.total * self.nodes + to.node] += chance;
    }

    /// `offered` has the chance of each piggyback, by turn total and then by node. Those that
    /// `takes` accepts join the flow as rolls, and their total chance is returned.
    pub(crate) fn send_taken(
        &mut self,
        rules: &Rules,
        offered: &[f64],
        mut takes: impl FnMut(Piggyback, f64) -> bool,
    ) -> f64 {
        let mut taken = 0.0;
        for (index, &chance) in offered.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            let (total, node) = (index / self.nodes, index % self.nodes);
            let dice = rules.fair_dice().graph().nodes()[node].hand.len();
            if takes(Piggyback::new(total as i64 * rules.step(), dice), chance) {
                self.send(Landing { total, banks: false, node }, chance);
                taken += chance;
            }
        }
        taken
    }

    /// Calls `roll` with each turn total, node and chance of a roll, in ascending order, to send
    /// that chance on. It stops once less than `least` is left, and returns how much that is.
    pub(crate) fn run(
        &mut self,
        least: f64,
        mut roll: impl FnMut(usize, usize, f64, &mut Self) -> Result<(), Error>,
    ) -> Result<f64, Error> {
        for total in 0..self.most_total {
            // The sum is long, and needed only once the nearest rolls are unlikely.
            let mut left = 0.0;
            let ends = self.rolls.iter().skip(total * self.nodes).all(|chance| {
                left += chance;
                left < least
            });
            if ends {
                return Ok(left);
            }
            for node in 0..self.nodes {
                let chance = self.rolls[total * self.nodes + node];
                if chance > 0.0 {
                    roll(total, node, chance, self)?;
                }
                if chance * self.node_wins[node] > 0.0 {
                    self.wins.resize(total + 1, 0.0);
                    self.wins[total] += chance * self.node_wins[node];
                }
            }
        }
        Err(Error::Endless)
    }

    /// Runs a fresh turn to its end.
    pub(crate) fn walk(
        game: &Game,
        roll: impl FnMut(usize, usize, f64, &mut Self) -> Result<(), Error>,
    ) -> Result<Spread, Error> {
        Self::fresh(game).finish(game.rules(), roll)
    }

    /// A turn that is about to begin.
    pub(crate) fn fresh(game: &Game) -> Self {
        let mut flow = Self::new(game);
        flow.send(Landing { total: 0, banks: false, node: game.dice().graph().start() }, 1.0);
        flow
    }

    /// Runs whatever has been sent to its end.
    pub(crate) fn finish(
        mut self,
        rules: &Rules,
        roll: impl FnMut(usize, usize, f64, &mut Self) -> Result<(), Error>,
    ) -> Result<Spread, Error> {
        let (unfollowed, flow) = (self.run(self.left_over, roll)?, self);
        let banks = flow.banks.chunks_exact(flow.nodes).map(|nodes| nodes.iter().sum()).collect();
        let by_node = if rules.flow().piggyback { flow.banks } else { Vec::new() };
        Ok(Spread { wipe_outs: 0.0, wins: flow.wins, banks, by_node, unfollowed })
    }
}

/// Shows `visit` each roll of this node that has a legal keep at this turn total, with its chance.
/// `by_class` lets one roll stand for its whole class.
#[inline]
pub(crate) fn each_roll(
    game: &Game,
    (total, node): (usize, usize),
    by_class: bool,
    mut visit: impl FnMut(&Decision, f64) -> Result<(), Error>,
) -> Result<(), Error> {
    let turn_total = total as i64 * game.rules().step();
    let mut show = |roll, chance| match Decision::after_roll(game, turn_total, roll) {
        Err(PositionError::Bust(_)) => Ok(()),
        decision => visit(&decision?, chance),
    };
    game.dice().graph().nodes()[node].classes.iter().try_for_each(|class| match by_class {
        true => show(class.rolls[0].0, class.chance),
        false => class.rolls.iter().try_for_each(|&(roll, chance)| show(roll, chance)),
    })
}

/// A fresh turn for the seat to move, played by `decide`.
pub(crate) fn follow(game: &Game, decide: impl Fn(&Decision) -> Move) -> Result<Spread, Error> {
    follow_watched(game, decide, |_| Ok(()))
}

/// As [`follow`], and now and then tells `watch` how much of the turn's probability is left.
pub(crate) fn follow_watched(
    game: &Game,
    decide: impl Fn(&Decision) -> Move,
    watch: impl Fn(f64) -> Result<(), Error>,
) -> Result<Spread, Error> {
    let mut rolls = 0_usize;
    Flow::walk(game, |total, node, reached, flow| {
        rolls += 1;
        if rolls.is_multiple_of(1024) {
            watch(flow.rolls[total * flow.nodes..].iter().sum())?;
        }
        each_roll(game, (total, node), false, |decision, chance| {
            flow.send(Landing::of(decision, decide(decision))?, reached * chance);
            Ok(())
        })
    })
}
