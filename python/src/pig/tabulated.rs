//! A Python policy for Pig, as its answer at every position.

use std::sync::Arc;

use pig_core::{Move, Position, Rules};
use pyo3::prelude::*;
use strategy::pig::Policy;

use crate::errors::refused;

/// An array of every position then has 27 million numbers.
const MOST_GOAL: u32 = 300;

pub(super) fn checked_goal(rules: Rules) -> PyResult<usize> {
    match rules.goal() {
        goal @ ..=MOST_GOAL => Ok(goal as usize),
        goal => Err(refused(format!(
            "a function or an array covers every position, so the goal may be at most \
             {MOST_GOAL}, not {goal}; a policy file or a level goes further"
        ))),
    }
}

/// The chances of holding are by the player's score, the opponent's and the turn total.
pub(crate) fn tabulated(rules: Rules, chances: &[f64]) -> PyResult<Arc<dyn Policy>> {
    let goal = checked_goal(rules)?;
    if chances.len() != goal.pow(3) {
        return Err(refused("the table is not for this goal"));
    }
    // Most policies leave nothing to chance, and a byte a position lets a whole class fit in memory.
    Ok(if chances.iter().all(|&chance| chance == 0.0 || chance == 1.0) {
        Arc::new(Tabulated { goal, chances: chances.iter().map(|&chance| chance as u8).collect() })
    } else {
        Arc::new(Tabulated { goal, chances: chances.to_vec() })
    })
}

struct Tabulated<T> {
    goal: usize,
    chances: Vec<T>,
}

impl<T: Copy + Into<f64> + Send + Sync> Policy for Tabulated<T> {
    fn decide(&self, position: &Position) -> Move {
        if self.hold_chance(position) > 0.5 { Move::Hold } else { Move::Roll }
    }

    fn hold_chance(&self, position: &Position) -> f64 {
        let pair = position.me() as usize * self.goal + position.opponent() as usize;
        let chance = self.chances.get(pair * self.goal + position.turn_total() as usize);
        chance.map_or(0.0, |&chance| chance.into())
    }
}
