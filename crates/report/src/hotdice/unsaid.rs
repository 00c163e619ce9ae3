//! What a question leaves unsaid: the answer either names what it assumed, or asks.

use hotdice_core::{Decision, Ending, Game, Position, Rules};
use text::Grouped;

use crate::Error;

/// What the answer takes for granted, a sentence each.
pub(super) fn assumptions(asked: &Position, rules: &Rules, dice_in_hand: usize) -> Vec<String> {
    let opening = Grouped(rules.least_bank(false));
    let counts_busts = rules.penalty().is_some_and(|penalty| penalty.busts > 1);
    let assumptions = [
        (
            asked.me.is_none()
                && asked.opened.is_none()
                && rules.least_bank(false) > rules.least_bank(true),
            format!(
                "This assumes that you have opened. If not, a bank needs {opening}: give your score as 0."
            ),
        ),
        (
            asked.turn.is_none() && dice_in_hand < rules.dice(),
            "This assumes that no points are set aside yet. If any are, give the turn total."
                .into(),
        ),
        (
            rules.confirm() && asked.roll.is_none() && asked.turn.is_some() && !asked.offer,
            "This assumes that your latest keep had a single 1 or 5, so that you may bank.".into(),
        ),
        (
            asked.alone && asked.turns_left.is_none() && rules.turns().is_some(),
            "This assumes that it is your first turn. If not, give the turns left.".into(),
        ),
        (
            rules.turns().is_some()
                && asked.opponent.iter().any(|&score| score != 0 && Some(score) == asked.me),
            "This assumes that a tie goes to whoever sits earlier in the round.".into(),
        ),
        (
            counts_busts && asked.busts.is_none(),
            "This assumes that you have no busts in a row.".into(),
        ),
        (
            counts_busts && !asked.opponent.is_empty() && asked.opponent_busts.is_empty(),
            "This assumes that no rival has any busts in a row.".into(),
        ),
    ];
    assumptions.into_iter().filter_map(|(applies, words)| applies.then_some(words)).collect()
}

/// Refuses to advise for points where the player's own score shows that the ending decides.
/// `worth` is the best move's points.
pub(super) fn check_needs_no_rivals(
    asked: &Position,
    decision: &Decision,
    worth: f64,
) -> Result<(), Error> {
    let Some(me) = asked.me.filter(|_| asked.opponent.is_empty() && !asked.alone) else {
        return Ok(());
    };
    let (rules, keeps) = (decision.rules(), || decision.keeps().iter().copied());
    let need = rules.goal() - me;
    let why = match rules.ending() {
        Ending::FinalRound | Ending::EqualTurns
            if keeps()
                .any(|keep| decision.can_bank(keep) && decision.total_after(keep) >= need) =>
        {
            "a bank here would reach the goal and start the last turns"
        }
        Ending::Exact if worth > need as f64 && !decision.lands(decision.best_keep()) => {
            "playing for points would pass the exact goal"
        }
        _ => return Ok(()),
    };
    Err(Error::Question(format!(
        "{why}, so the best move depends on your rivals' scores; give each one as `opponent`"
    )))
}

/// The game from each place in the round that the player may have. Only a game with rounds has more
/// than one, and only if the question is about the win and names no seat.
pub(super) fn possible_games(asked: &Position, game: Game) -> Vec<Game> {
    if asked.seat.is_some() || game.place_in_round().is_none() || asked.opponent.is_empty() {
        return vec![game];
    }
    let places = 1..=game.scores().len();
    places.filter_map(|place| game.clone().with_place_in_round(place).ok()).collect()
}
