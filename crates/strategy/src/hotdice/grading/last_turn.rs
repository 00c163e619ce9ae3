//! What reaching the goal is worth against a policy whose last turn is not the best.

use std::cmp::Reverse;

use hotdice_core::{Gain, Node, RollClass};

use super::follow::{LEFT_OVER, follow};
use crate::hotdice::Policy;
use crate::hotdice::sweep::seat_model::SeatModel;
use crate::solver::{GoalBanks, Plane};
use crate::workers::{self, Workers};
use crate::{Error, Options};

/// As [`reach_with`], for a last turn that keeps the most points.
pub(crate) fn reach_with_most_points(model: &SeatModel) -> (Vec<f64>, f64) {
    let (nodes, start) = (model.graph().nodes(), model.graph().start());
    // Of the gains with the most points: hot dice, the fewest dice left, and the safest.
    reach_with(model, |&Gain { steps, node }| {
        (steps, nodes[node].hand == nodes[start].hand, Reverse(nodes[node].hand.len()), node)
    })
}

/// By the steps needed, the chance of a last turn that keeps the gain with the highest `order` until it can
/// bank enough. The last number is its chance where no points are enough.
pub(crate) fn reach_with<K: Ord>(model: &SeatModel, order: impl Fn(&Gain) -> K) -> (Vec<f64>, f64) {
    let (nodes, start) = (model.graph().nodes(), model.graph().start());
    let mut reach = vec![vec![1.0; nodes.len()]];
    while reach.len() <= model.last_turn().steps() {
        let need = reach.len();
        reach.push(vec![0.0; nodes.len()]);
        let after = |class: &RollClass, reach: &[Vec<f64>]| {
            let is_enough = |gain: &Gain| gain.steps >= need && nodes[gain.node].may_bank;
            match class.gains.iter().max_by_key(|it| order(it)) {
                Some(most) if !class.gains.iter().any(is_enough) => {
                    reach[need.saturating_sub(most.steps).max(1)][most.node]
                }
                _ => 1.0,
            }
        };
        // Dice that must be rolled lead from the first row back to itself.
        loop {
            let chance = |node: &Node| {
                node.win + node.classes.iter().map(|it| it.chance * after(it, &reach)).sum::<f64>()
            };
            let row: Vec<f64> = nodes.iter().map(chance).collect();
            let has_risen = row.iter().zip(&reach[need]).any(|(now, before)| now > before);
            reach[need] = row;
            if need > 1 || !has_risen {
                break;
            }
        }
    }
    let upset = if model.most_wins > 0.0 { reach[reach.len() - 1][start] } else { 0.0 };
    (reach.into_iter().map(|by_node| by_node[start]).collect(), upset)
}

/// Follows the last turn that a policy takes in this plane, against every leading score that has
/// any weight.
pub(crate) fn goal_banks_against_any(
    model: &SeatModel,
    policy: &dyn Policy,
    plane: Plane,
    workers: Workers,
    options: &Options,
) -> Result<GoalBanks, Error> {
    let (own, theirs) = (model.last_turn(), model.banker.last_turn(1 - model.role));
    let (goal, mut scratch, mut rows) = (model.layout().goal, workers.scratch::<()>(), Vec::new());
    // A piggyback can start a leader's turn with nearly the whole way to the goal.
    let head_start = if model.layout().offer_nodes > 0 { goal } else { 0 };
    for me in 0..goal {
        let lead = |leader: usize| leader - model.layout().base(me);
        // A leader must first make its score, and then be caught.
        let has_weight = |&leader: &usize| {
            theirs.best_chance((leader - goal).saturating_sub(head_start))
                * own.chance(lead(leader), model.graph().start())
                >= LEFT_OVER
        };
        let leaders: Vec<usize> = (goal..).take_while(has_weight).collect();
        rows.push(workers::map(leaders.into_iter(), &mut scratch, |leader, ()| {
            options.check_cancelled()?;
            let game = model.places.game((plane, (me, leader)))?;
            let spread = follow(&game, |decision| policy.decide(decision))?;
            Ok(1.0 - spread.banks.iter().skip(lead(leader) + 1).chain(&spread.wins).sum::<f64>())
        })?);
        options.report((me + 1) as f64 / goal as f64)?;
    }
    Ok(GoalBanks::from_rows(rows))
}
