//! Filling the tables of a game in which a turn can end back at 0.
//!
//! Given what a wipe-out is worth against each score, scores only rise, and one pass fills the
//! tables. Those then say what a wipe-out is worth. Anderson's method finds the fixed point.

use super::contest::Work;
use super::{LANES, Sweep};
use crate::Error;

const TOLERANCE: f64 = 5e-12;
/// A game that has not settled by now is taken never to end.
const MOST_PASSES: usize = 400;
/// How many of the latest steps the next guess is made from.
const MOST_STEPS: usize = 24;

/// The changes from one pass to the next, in the error and in the result. Those in the error are
/// kept orthonormal.
#[derive(Default)]
struct Anderson {
    steps: Vec<[Vec<f64>; 2]>,
    latest: Option<[Vec<f64>; 2]>,
}

impl Anderson {
    /// Takes from an error, and from its result, all that the steps explain.
    fn reduce(&self, [mut error, mut result]: [Vec<f64>; 2]) -> [Vec<f64>; 2] {
        for [in_error, in_result] in &self.steps {
            let share: f64 = in_error.iter().zip(&error).map(|(a, b)| a * b).sum();
            error.iter_mut().zip(in_error).for_each(|(it, step)| *it -= share * step);
            result.iter_mut().zip(in_result).for_each(|(it, step)| *it -= share * step);
        }
        [error, result]
    }

    fn next_guess(&mut self, pass: [Vec<f64>; 2]) -> Vec<f64> {
        if let Some(before) = self.latest.replace(pass.clone()) {
            let change = |it: usize| pass[it].iter().zip(&before[it]).map(|(a, b)| a - b).collect();
            if self.steps.len() == MOST_STEPS {
                self.steps.clear();
            }
            let mut step = self.reduce([change(0), change(1)]);
            let length = step[0].iter().map(|it| it * it).sum::<f64>().sqrt();
            step.iter_mut().flatten().for_each(|it| *it /= length);
            self.steps.extend(length.is_normal().then_some(step));
        }
        let [_, guess] = self.reduce(pass);
        guess
    }
}

impl<G: Sweep> Work<'_, G> {
    pub(super) fn settle_wipe_outs(&mut self) -> Result<(), Error> {
        let goal = self.solved.layout.goal;
        // Against a score, someone with nothing is behind by about its share of the goal.
        let first = (0..goal).map(|opponent| 0.5 * (1.0 - opponent as f64 / goal as f64));
        let mut guess = Vec::from_iter(first).repeat(self.solved.tables.len());
        let (mut anderson, mut change) = (Anderson::default(), 1.0_f64);

        for _ in 0..MOST_PASSES {
            for (worths, guess) in self.solved.wiped_out.iter_mut().zip(guess.chunks(goal)) {
                *worths = guess.iter().chain(&[0.0; LANES]).map(|it| it.clamp(0.0, 1.0)).collect();
            }
            self.solved.residual = 0.0;
            self.settle_rising((1e-4 * change).max(G::TOLERANCE), 0.0)?;
            let tables = self.solved.tables.iter();
            let result =
                Vec::from_iter(tables.flat_map(|it| (0..goal).map(|other| it.get(0, other))));
            let used = self.solved.wiped_out.iter().flat_map(|worths| &worths[..goal]);
            let error = Vec::from_iter(result.iter().zip(used).map(|(new, old)| new - old));
            change = error.iter().fold(0.0, |most, it| it.abs().max(most));
            self.options.report((change.ln() / TOLERANCE.ln()).clamp(0.0, 1.0))?;
            if change <= TOLERANCE {
                self.solved.residual = self.solved.residual.max(change);
                return Ok(());
            }
            guess = anderson.next_guess([error, result]);
        }
        Err(Error::Endless)
    }
}
