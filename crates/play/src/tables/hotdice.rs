use hotdice_core::Game;
use strategy::hotdice::{NearPerfect, Solvers, ValuedMove};
use strategy::{Options, Theme};
use text::Grouped;

use super::{Aim, Verdict};
use crate::{Action, Error, Hint, HotDiceAdvice, PiggybackAdvice};

/// The best table that is solved. If none is, it solves the best that there is.
pub(super) fn table(solvers: &Solvers) -> Result<NearPerfect, strategy::Error> {
    solvers.solved().map_or_else(|| solvers.within(Aim::Exact.patience(), &Options::new()), Ok)
}

fn advice(solvers: &Solvers, game: &Game, aim: Aim) -> Result<Option<HotDiceAdvice>, Error> {
    let advice = game.decision().map(|decision| match aim {
        Aim::Points => HotDiceAdvice::as_expert(solvers.banker(&Options::new())?, &decision),
        _ if game.is_alone() => HotDiceAdvice::alone(solvers.alone(&Options::new())?, &decision),
        Aim::Win | Aim::Exact => {
            HotDiceAdvice::for_win(solvers, &decision, aim.patience(), &Options::new())
        }
    });
    Ok(advice.transpose()?)
}

fn offer_advice(
    solvers: &Solvers,
    game: &Game,
    aim: Aim,
) -> Result<Option<PiggybackAdvice>, Error> {
    let advice = game.piggyback().map(|_| match aim {
        Aim::Points => PiggybackAdvice::for_points(solvers.banker(&Options::new())?, game),
        Aim::Win | Aim::Exact => {
            PiggybackAdvice::for_win(&solvers.within(aim.patience(), &Options::new())?, game)
        }
    });
    advice.transpose()
}

pub(super) fn values(solvers: &Solvers, game: &Game) -> Result<Vec<f64>, strategy::Error> {
    if game.is_alone() {
        Ok(vec![solvers.alone(&Options::new())?.value(game)?])
    } else {
        table(solvers)?.chances(game)
    }
}

pub(super) fn verdicts(solvers: &Solvers, game: &Game) -> Result<Vec<Verdict>, Error> {
    if game.piggyback().is_some() {
        let advice = PiggybackAdvice::for_win(&table(solvers)?, game)?;
        let verdict = |takes: bool| Verdict {
            played: takes.then_some(Action::Piggyback),
            better: advice.best(),
            cost: advice.cost(takes),
            theme: Theme::Piggyback,
        };
        return Ok([advice.best().is_some(), advice.best().is_none()].map(verdict).into());
    }
    let Some(decision) = game.decision() else { return Ok(Vec::new()) };
    let moves = if game.is_alone() {
        solvers.alone(&Options::new())?.moves(&decision)
    } else {
        table(solvers)?.moves(&decision)
    }?;
    let banker = solvers.banker(&Options::new())?;
    let verdict = |made: &ValuedMove| Verdict {
        played: Some(Action::Move(made.to_move())),
        better: Some(Action::Move(moves[0].to_move())),
        cost: moves[0].value - made.value,
        theme: banker.theme(&decision, made.to_move(), moves[0].to_move()),
    };
    Ok(moves.iter().map(verdict).collect())
}

pub(super) fn hint(solvers: &Solvers, game: &Game, aim: Aim) -> Result<Hint, Error> {
    let hint = |game, aim| match offer_advice(solvers, game, aim)? {
        Some(advice) => Ok(advice.hint()),
        None => Ok(advice(solvers, game, aim)?.map_or_else(Hint::just_roll, |it| it.hint())),
    };
    // Rivals who can never land do not count, so long as the turn goes on without them.
    let rest = game.without_stranded();
    let goes_on = rest.winner().is_none() && rest.current() == game.current();
    match hint(if goes_on { &rest } else { game }, aim) {
        Err(Error::Strategy(strategy::Error::UnreachableScore(score))) => {
            let (mut hint, score) = (hint(game, Aim::Points)?, Grouped(score));
            hint.reasons.insert(
                0,
                format!("This goes by points, as play could not reach a score of {score}."),
            );
            Ok(hint)
        }
        hint => hint,
    }
}

pub(super) fn critique(
    solvers: &Solvers,
    game: &Game,
    aim: Aim,
    played: Option<Action>,
) -> Result<Option<String>, Error> {
    if let Some(advice) = offer_advice(solvers, game, aim)? {
        return Ok(advice.critique(played == Some(Action::Piggyback)));
    }
    let Some(Action::Move(played)) = played else { return Ok(None) };
    Ok(advice(solvers, game, aim)?.and_then(|advice| advice.critique(played)))
}
