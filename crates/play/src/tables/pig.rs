use pig_core::{Game, Move, Position};
use strategy::Options;
use strategy::pig::{Policy, Solvers};

use super::{Aim, Verdict};
use crate::advice::{pig_critique_by_points, pig_hint_by_points};
use crate::{Action, Error, Hint, NotNow, PigAdvice};

fn position(game: &Game) -> Result<Position, Error> {
    Ok(game.position().ok_or(NotNow::GameOver)?)
}

fn advice(solvers: &Solvers, game: &Game) -> Result<PigAdvice, Error> {
    Ok(PigAdvice::new(solvers.solution(&Options::new())?, &position(game)?)?)
}

pub(super) fn chances(solvers: &Solvers, game: &Game) -> Result<Vec<f64>, Error> {
    let mover = solvers.solution(&Options::new())?.win_chance(game)?;
    Ok((0..2).map(|seat| if seat == game.current() { mover } else { 1.0 - mover }).collect())
}

pub(super) fn verdict(
    solvers: &Solvers,
    game: &Game,
    action: Action,
) -> Result<Option<Verdict>, Error> {
    let (solution, position) = (solvers.solution(&Options::new())?, position(game)?);
    let values = solution.values(&position)?;
    Ok(values.hold.map(|hold| {
        let played = Some(action).filter(|&action| action == Action::Hold);
        let better = (solution.decide(&position) == Move::Hold).then_some(Action::Hold);
        Verdict { played, better, cost: values.best() - played.map_or(values.roll, |_| hold) }
    }))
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
