use std::collections::VecDeque;

use pig_core::{Move, Position};
use strategy::pig::{Policy, Solution, Values, expected_gain, reach_chance};
use text::{Grouped, Percent, capitalized, count};

use super::hint::{COSTLY_CHANCE, COSTLY_SHARE, chance_gap};
use super::{Hint, Objective};
use crate::Action;

/// What to do in a position of Pig.
///
/// ```
/// use pig_core::{Move, Position, Rules};
/// use strategy::{Options, pig::Solution};
///
/// let solution = Solution::solve(Rules::STANDARD, &Options::new())?;
/// let advice = play::PigAdvice::new(&solution, &Position::new(Rules::STANDARD, 0, 95, 50)?)?;
/// assert_eq!(advice.hint().headline, "Roll: you win 10.02% of the time.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PigAdvice {
    /// The position.
    pub position: Position,
    /// The move with the better chance of winning.
    pub best: Move,
    /// The chance of winning after each move.
    pub values: Values,
    /// The points that one more roll adds on average, ignoring the goal.
    pub expected_gain: f64,
    /// The chance of reaching the goal in this turn, by never holding.
    pub finish_chance: f64,
}

impl PigAdvice {
    /// The advice of a solved game.
    pub fn new(solution: &Solution, position: &Position) -> Result<Self, strategy::Error> {
        Ok(Self {
            position: *position,
            values: solution.values(position)?,
            best: solution.decide(position),
            expected_gain: expected_gain(position.rules(), position.turn_total()),
            finish_chance: reach_chance(position.rules(), position.to_goal())?,
        })
    }

    /// The advice in words.
    pub fn hint(&self) -> Hint {
        let Values { roll, hold, .. } = self.values;
        let best = Percent(self.values.best());
        let headline = format!("{}: you win {best:.2} of the time.", capitalized(self.best));
        let mut reasons = vec![match hold {
            None => "There is nothing to hold until you have rolled.".into(),
            Some(hold) => {
                let other = if self.best == Move::Roll { "Holding" } else { "Rolling" };
                let (worse, gap) = (Percent(hold.min(roll)), chance_gap((hold - roll).abs()));
                format!("{other} wins {worse:.2}, which is {gap} behind.")
            }
        }];
        reasons.extend(hold.map(|_| one_more_roll(&self.position)));
        match (self.best, self.expected_gain) {
            (Move::Roll, gain) if gain < 0.0 => {
                reasons.push("For points you would hold, but the scores call for the risk.".into());
            }
            (Move::Hold, gain) if gain > 0.0 => {
                reasons.push("For points you would roll, but the scores call for safety.".into());
            }
            _ => {}
        }
        let finish = Percent(self.finish_chance);
        reasons.push(format!("Never holding reaches the goal in this turn {finish} of the time."));
        Hint { best: action(self.best), headline, reasons }
    }

    pub(crate) fn critique(&self, played: Move) -> Option<String> {
        let cost = self.values.best() - self.values.of(played)?;
        (cost >= COSTLY_CHANCE).then(|| {
            format!("Better: {}. That cost you {} of win chance.", self.best, chance_gap(cost))
        })
    }
}

fn action(choice: Move) -> Option<Action> {
    (choice == Move::Hold).then_some(Action::Hold)
}

pub(crate) fn move_by_points(position: &Position) -> Move {
    if expected_gain(position.rules(), position.turn_total()) > 0.0 {
        Move::Roll
    } else {
        Move::Hold
    }
}

/// For a game whose table is past the solver's limit, or is not solved yet.
pub(crate) fn hint_by_points(position: &Position) -> Hint {
    let best = move_by_points(position);
    let headline = format!("{}, for the most points.", capitalized(best));
    Hint { best: action(best), headline, reasons: vec![one_more_roll(position)] }
}

pub(crate) fn critique_by_points(position: &Position, played: Move) -> Option<String> {
    let best = move_by_points(position);
    if played == best || position.turn_total() == 0 {
        return None;
    }
    let (roll, hold) = (points_after_rolling(position), f64::from(position.turn_total()));
    let cost = (roll - hold).abs();
    (cost >= COSTLY_SHARE * roll.max(hold))
        .then(|| format!("Better: {best}. That cost you {}.", Objective::Points.amount(cost)))
}

/// The turn's expected points after one more roll and then play for points, ignoring the goal.
fn points_after_rolling(position: &Position) -> f64 {
    let (rules, total) = (position.rules(), position.turn_total());
    let (sides, hold_from) = (rules.sides(), rules.sides() * (rules.sides() + 1) / 2 - 1);
    if total >= hold_from {
        return f64::from(total) + expected_gain(rules, total);
    }
    // Work down from `hold_from`, where holding is best. `above` has the worth of the next `sides`
    // totals, and `safe_sum` adds up all but the first, as a 1 adds nothing to the total.
    let mut above: VecDeque<f64> = (hold_from..hold_from + sides).map(f64::from).collect();
    let mut safe_sum: f64 = above.iter().skip(1).sum();
    for _ in total..hold_from {
        above.push_front(safe_sum / f64::from(sides));
        safe_sum += above[1] - above.pop_back().unwrap_or_default();
    }
    above[0]
}

fn one_more_roll(position: &Position) -> String {
    let gain = expected_gain(position.rules(), position.turn_total());
    let on_average = match gain {
        0.0 => "breaks even".into(),
        ..0.0 => format!("loses {:.2}", -gain),
        _ => format!("gains {gain:.2}"),
    };
    let (stake, sides) =
        (count(position.turn_total(), "point", "points"), Grouped(position.rules().sides()));
    format!("One more roll risks {stake} 1 time in {sides}, and {on_average} on average.")
}
