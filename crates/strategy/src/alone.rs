//! What both games need to solve play alone.

use crate::Error;

const MOST_STEPS: usize = 200;

/// The number that `step` leaves as it is. `step` is a turn's value as a function of what a bust is
/// worth: it rises more slowly than its argument, and bends one way, so secant steps close in.
pub(crate) fn fixed_point(
    guess: f64,
    mut step: impl FnMut(f64) -> Result<f64, Error>,
) -> Result<f64, Error> {
    let (mut at, mut gap, mut slope) = (guess, step(guess)? - guess, -0.7);
    for _ in 0..MOST_STEPS {
        let shift = -gap / slope;
        if shift.abs() <= 1e-13 * at.abs().max(1.0) {
            return Ok(at + shift);
        }
        at += shift;
        let before = std::mem::replace(&mut gap, step(at)? - at);
        slope = ((gap - before) / shift).clamp(-1.0, -1e-6);
        if gap.abs() <= 1e-14 * at.abs().max(1.0) {
            return Ok(at);
        }
    }
    Err(Error::Endless)
}
