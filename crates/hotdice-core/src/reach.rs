use alloc::{vec, vec::Vec};
use core::convert::Infallible;

use dice_core::Dice;

use crate::Rules;

/// The last-turn table: the best chance of adding at least so many steps to a turn total.
///
/// ```
/// use hotdice_core::{Reach, Rules};
///
/// let rules = Rules::classic();
/// let reach = Reach::new(&rules, 100, 0.0);
/// // One die makes 50 points with a 1 or a 5.
/// assert!((reach.chance(rules.steps(50), 1) - 1.0 / 3.0).abs() < 1e-15);
/// ```
#[derive(Clone, Debug)]
pub struct Reach {
    /// By steps needed, then by dice in hand less one.
    chances: Vec<[f64; Dice::MAX]>,
}

impl Reach {
    /// The longest table that is made.
    const MOST_STEPS: usize = 2_000_000;

    /// Solves the table as far as `steps`, or 2,000,000, or until no chance reaches `floor`.
    pub fn new(rules: &Rules, steps: usize, floor: f64) -> Self {
        let Ok(reach) = Self::watched(rules, steps, floor, |_| Ok::<(), Infallible>(()));
        reach
    }

    /// As [`new`](Self::new), and tells `watch` the best chance in each row. Its error stops this.
    pub fn watched<E>(
        rules: &Rules,
        steps: usize,
        floor: f64,
        mut watch: impl FnMut(f64) -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut chances = vec![[1.0; Dice::MAX]];
        for need in 1..=steps.min(Self::MOST_STEPS) {
            let row: [f64; Dice::MAX] = core::array::from_fn(|index| {
                rules.odds().mean_of_best(index + 1, |gain| {
                    chances[need.saturating_sub(gain.steps)][gain.dice_left - 1]
                })
            });
            let best = row.into_iter().fold(0.0, f64::max);
            if best < floor {
                break;
            }
            watch(best)?;
            chances.push(row);
        }
        Ok(Self { chances })
    }

    /// The best chance of making `steps` more with `dice` in hand; 0 past the table's end.
    #[inline]
    pub fn chance(&self, steps: usize, dice: usize) -> f64 {
        let chance = self.chances.get(steps).and_then(|row| row.get(dice.wrapping_sub(1)));
        chance.copied().unwrap_or(0.0)
    }

    /// The most steps that the table covers.
    pub fn steps(&self) -> usize {
        self.chances.len() - 1
    }
}
