use pig_core::{Game, Move, Position};
use strategy::Options;
use strategy::pig::{Solvers, theme};

use super::{Aim, Verdict};
use crate::advice::{pig_action, pig_critique_by_points, pig_hint_by_points};
use crate::{Action, Error, Hint, NotNow, PigAdvice};

fn position(game: &Game) -> Result<Position, Error> {
    Ok(game.position().ok_or(NotNow::GameOver)?)
}

impl PigAdvice {
    /// The advice for a game of any size. It solves what it needs.
    pub fn for_game(solvers: &Solvers, game: &Game, options: &Options) -> Result<Self, Error> {
        let advice = match game.scores().len() {
            1 => Self::alone(solvers.alone(options)?, game),
            _ => Self::at_table(solvers.solution(options)?, game),
        };
        Ok(advice?.ok_or(NotNow::GameOver)?)
    }
}

fn advice(solvers: &Solvers, game: &Game) -> Result<PigAdvice, Error> {
    PigAdvice::for_game(solvers, game, &Options::new())
}

pub(super) fn values(solvers: &Solvers, game: &Game) -> Result<Vec<f64>, Error> {
    Ok(match (game.scores().len(), game.winner()) {
        (1, Some(_)) => vec![-f64::from(game.turns())],
        (1, None) => vec![advice(solvers, game)?.values.best()],
        _ => solvers.solution(&Options::new())?.chances(game)?,
    })
}

pub(super) fn verdicts(solvers: &Solvers, game: &Game) -> Result<Vec<Verdict>, Error> {
    let PigAdvice { values, best, position, .. } = advice(solvers, game)?;
    let verdict = |played| {
        Some(Verdict {
            played: pig_action(played),
            better: pig_action(best),
            cost: values.best() - values.of(played)?,
            theme: theme(&position, played, game.scores().len() == 1),
        })
    };
    let other = if best == Move::Hold { Move::Roll } else { Move::Hold };
    Ok([best, other].into_iter().filter_map(verdict).collect())
}

pub(super) fn hint(solvers: &Solvers, game: &Game, aim: Aim) -> Result<Hint, Error> {
    Ok(match aim {
        Aim::Points => pig_hint_by_points(&position(game)?),
        Aim::Win | Aim::Exact => advice(solvers, game)?.hint(),
    })
}

pub(super) fn critique(
    solvers: &Solvers,
    game: &Game,
    aim: Aim,
    played: Option<Action>,
) -> Result<Option<String>, Error> {
    // Typing the face of a real die is a choice to roll.
    let played = if played == Some(Action::Hold) { Move::Hold } else { Move::Roll };
    Ok(match aim {
        Aim::Points => pig_critique_by_points(&position(game)?, played),
        Aim::Win | Aim::Exact => advice(solvers, game)?.critique(played),
    })
}
