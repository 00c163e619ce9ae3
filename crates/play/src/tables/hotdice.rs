use dice_core::Dice;
use hotdice_core::{Game, Move};
use strategy::Options;
use strategy::hotdice::{NearPerfect, Solvers};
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

pub(super) fn verdict(
    solvers: &Solvers,
    game: &Game,
    action: Action,
) -> Result<Option<Verdict>, Error> {
    if game.piggyback().is_some() {
        let advice = PiggybackAdvice::for_win(&table(solvers)?, game)?;
        let played = Some(action).filter(|&action| action == Action::Piggyback);
        return Ok(Some(Verdict {
            played,
            better: advice.best(),
            cost: advice.cost(played.is_some()),
        }));
    }
    let Some(decision) = game.decision() else { return Ok(None) };
    let played = match action {
        // A keep that lands on the goal counts as a bank, even if the move said to roll on.
        Action::Move(choice) if decision.check(choice).is_ok_and(|keep| decision.lands(keep)) => {
            Move::bank(choice.keep)
        }
        Action::Move(choice) => choice,
        _ => Move::roll(Dice::NONE),
    };
    let moves = if game.is_alone() {
        solvers.alone(&Options::new())?.moves(&decision)
    } else {
        table(solvers)?.moves(&decision)
    }?;
    let made = moves.iter().find(|valued| decision.is_same_move(valued.to_move(), played));
    Ok(made.filter(|_| moves.len() > 1).map(|made| Verdict {
        played: Some(Action::Move(played)),
        better: Some(Action::Move(moves[0].to_move())),
        cost: moves[0].value - made.value,
    }))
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
