use pig_core::{Effect, Game, Move, Position};
use strategy::pig::{
    Alone, Policy, Solution, Values, expected_gain_at, points_after_rolling, reach_chance,
};
use text::{Grouped, Percent, capitalized, count};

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
    /// The position, with the leading rival as its opponent.
    pub position: Position,
    /// What the values are: chances of winning, unless the game is for one.
    pub objective: Objective,
    /// Whether they are estimates, as they are with three or more still playing.
    pub is_estimate: bool,
    /// The move with the better value.
    pub best: Move,
    /// The value of each move.
    pub values: Values,
    /// The points that one more roll adds on average, ignoring the goal.
    pub expected_gain: f64,
    /// The chance of reaching the goal in this turn, by never holding.
    pub finish_chance: f64,
}

impl PigAdvice {
    /// The advice of a solved game for two.
    pub fn new(solution: &Solution, position: &Position) -> Result<Self, strategy::Error> {
        Self::of(position, solution.values(position)?, solution.decide(position))
    }

    /// The same among any number of rivals. `None` once the game is over.
    pub(crate) fn at_table(
        solution: &Solution,
        game: &Game,
    ) -> Result<Option<Self>, strategy::Error> {
        let (Some(position), Some(values)) = (game.position(), solution.table_values(game)?) else {
            return Ok(None);
        };
        let best = if solution.hold_chance_in(game) > 0.5 { Move::Hold } else { Move::Roll };
        Ok(Some(Self {
            is_estimate: game.rivals().count() > 1,
            ..Self::of(&position, values, best)?
        }))
    }

    /// The same for someone who plays alone.
    pub fn alone(alone: &Alone, game: &Game) -> Result<Option<Self>, strategy::Error> {
        let Some(position) = game.position() else { return Ok(None) };
        let (Values { roll, hold, .. }, played) =
            (alone.values(&position)?, f64::from(game.turns()));
        let mut advice = Self::of(&position, alone.values(&position)?, alone.decide(&position))?;
        (advice.values.roll, advice.values.hold) = (roll - played, hold.map(|it| it - played));
        Ok(Some(Self { objective: Objective::Turns, ..advice }))
    }

    fn of(position: &Position, values: Values, best: Move) -> Result<Self, strategy::Error> {
        Ok(Self {
            position: *position,
            objective: Objective::Win,
            is_estimate: false,
            best,
            values,
            expected_gain: expected_gain_at(position),
            finish_chance: reach_chance(position.rules(), position.to_goal())?,
        })
    }

    /// The advice in words.
    pub fn hint(&self) -> Hint {
        let (Values { roll, hold, .. }, objective) = (self.values, self.objective);
        let worth = objective.worth(self.values.best(), self.is_estimate);
        let mut reasons = vec![match hold {
            None => "There is nothing to hold until you have rolled.".into(),
            Some(hold) => {
                let other = if self.best == Move::Roll { "Holding" } else { "Rolling" };
                let [worse, gap] =
                    [hold.min(roll), (hold - roll).abs()].map(|it| objective.show(it));
                match objective {
                    Objective::Turns => format!("{other} takes {worse}, which is {gap} more."),
                    _ => format!("{other} wins {worse}, which is {gap} behind."),
                }
            }
        }];
        reasons.extend(hold.map(|_| one_more_roll(&self.position)));
        let cause = if objective == Objective::Win {
            "the scores call"
        } else {
            "the way to the goal calls"
        };
        match (self.best, self.expected_gain) {
            (Move::Roll, gain) if gain < 0.0 && hold.is_some() => {
                reasons.push(format!("For points you would hold, but {cause} for the risk."));
            }
            (Move::Hold, gain) if gain > 0.0 => {
                reasons.push(format!("For points you would roll, but {cause} for safety."));
            }
            _ => {}
        }
        let finish = Percent(self.finish_chance);
        reasons.push(format!("Never holding reaches the goal in this turn {finish} of the time."));
        reasons.extend(
            self.is_estimate
                .then(|| "With three or more players, the chances are estimates.".into()),
        );
        Hint {
            best: action(self.best),
            headline: format!("{}: {worth}.", capitalized(self.best)),
            reasons,
        }
    }

    pub(crate) fn critique(&self, played: Move) -> Option<String> {
        let best = self.values.best();
        self.objective.critique(self.best, best, best - self.values.of(played)?, self.is_estimate)
    }
}

pub(crate) fn action(choice: Move) -> Option<Action> {
    (choice == Move::Hold).then_some(Action::Hold)
}

pub(crate) fn move_by_points(position: &Position) -> Move {
    let rolls = position.turn_total() == 0 || expected_gain_at(position) > 0.0;
    if rolls { Move::Roll } else { Move::Hold }
}

/// For a game whose table is past the solver's limit, or is not solved yet.
pub(crate) fn hint_by_points(position: &Position) -> Hint {
    let best = move_by_points(position);
    let headline = format!("{}, for the most points.", capitalized(best));
    Hint { best: action(best), headline, reasons: vec![one_more_roll(position)] }
}

pub(crate) fn critique_by_points(position: &Position, played: Move) -> Option<String> {
    let best = Some(move_by_points(position))
        .filter(|&best| best != played && position.turn_total() > 0)?;
    let (roll, hold) = (points_after_rolling(position), f64::from(position.turn_total()));
    Objective::Points.critique(best, roll.max(hold), (roll - hold).abs(), false)
}

fn one_more_roll(position: &Position) -> String {
    let gain = expected_gain_at(position);
    let on_average = match gain {
        0.0 => "breaks even".into(),
        ..0.0 => format!("loses {:.2}", -gain),
        _ => format!("gains {gain:.2}"),
    };
    let outcomes = position.rules().outcomes();
    let weight = |counts: fn(Effect) -> bool| {
        outcomes.iter().filter(|it| counts(it.0)).map(|it| it.1).sum::<u32>()
    };
    let all = weight(|_| true);
    let how_often = |weight| match weight {
        1 => format!("1 time in {}", Grouped(all)),
        _ => format!("{} of the time", Percent(f64::from(weight) / f64::from(all))),
    };
    let stake = count(position.turn_total(), "point", "points");
    let score = match weight(|it| it == Effect::WipeOut) {
        wipe_outs @ 1.. if position.me() > 0 => {
            format!(", risks your {} too {}", position.me(), how_often(wipe_outs))
        }
        _ => String::new(),
    };
    let ends = how_often(weight(|it| !matches!(it, Effect::Add(_))));
    format!("One more roll risks {stake} {ends}{score}, and {on_average} on average.")
}
