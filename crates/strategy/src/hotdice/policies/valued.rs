use hotdice_core::{Decision, Game, Keep, Move, Then};

use crate::{Error, TIE};

/// A legal move and its value. The method that returns it says whether that is points or a chance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ValuedMove {
    /// The dice set aside, with their points.
    pub keep: Keep,
    /// What follows.
    pub then: Then,
    /// The move's worth.
    pub value: f64,
}

impl ValuedMove {
    /// The move, to play.
    pub fn to_move(self) -> Move {
        Move::new(self.keep.dice(), self.then)
    }
}

/// The value of each answer to a piggyback. The method that returns it says whether that is points
/// or a chance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PiggybackValues {
    /// Taking it.
    pub take: f64,
    /// Starting afresh, with all the dice.
    pub decline: f64,
}

impl PiggybackValues {
    /// Whether taking it is better. A tie starts afresh.
    pub fn favours_taking(self) -> bool {
        self.take > self.decline + TIE * self.decline.abs().max(1.0)
    }

    /// The worth of the better answer.
    pub fn best(self) -> f64 {
        self.take.max(self.decline)
    }
}

/// Every legal move: `chosen`, which settles ties, and then the rest by value.
pub(crate) fn rank(
    decision: &Decision,
    chosen: Move,
    value: impl Fn(Keep, Then) -> f64,
) -> Vec<ValuedMove> {
    let picks = decision.picks();
    // Which dice are left makes no difference to a bank, so it is listed once for its faces.
    let alike = picks.chunk_by(|a, b| a.looks_like(*b));
    let all = alike.flat_map(|picks| {
        [(picks[0], Then::Bank)].into_iter().chain(picks.iter().map(|&pick| (pick, Then::Roll)))
    });
    let legal = all.filter(|&(keep, then)| match then {
        Then::Roll => !decision.lands(keep),
        Then::Bank => decision.can_bank(keep),
    });
    let mut moves: Vec<_> =
        legal.map(|(keep, then)| ValuedMove { keep, then, value: value(keep, then) }).collect();
    moves.sort_by(|a, b| {
        let is_chosen = |valued: &ValuedMove| decision.is_same_move(valued.to_move(), chosen);
        is_chosen(b).cmp(&is_chosen(a)).then(b.value.total_cmp(&a.value))
    });
    moves
}

/// The value of an unfinished game to the player to move. It is the best of their `moves`, or the
/// value of rolling if they have no choice.
pub(crate) fn best_value(
    game: &Game,
    moves: impl Fn(&Decision) -> Result<Vec<ValuedMove>, Error>,
) -> Result<f64, Error> {
    let (decision, must_roll) = match game.decision() {
        Some(decision) => (decision, false),
        None => (Decision::after_keep(game, game.turn_total(), game.hand())?, true),
    };
    let open = moves(&decision)?.into_iter().filter(|it| !must_roll || it.then == Then::Roll);
    Ok(open.map(|valued| valued.value).fold(f64::NEG_INFINITY, f64::max))
}

pub(crate) fn bank_if(bank: bool, keep: Keep) -> Move {
    Move::new(keep.dice(), if bank { Then::Bank } else { Then::Roll })
}

/// The keep that lands on an exact goal, if there is one. None can pass it, so that is the largest.
pub(crate) fn landing(decision: &Decision) -> Option<Move> {
    let keep = decision.best_keep();
    decision.lands(keep).then(|| Move::bank(keep.dice()))
}

/// The largest bank, if that wins the game there and then.
#[inline]
pub(crate) fn winning_bank(decision: &Decision) -> Option<Move> {
    let win = decision
        .keeps()
        .iter()
        .take_while(|&&it| decision.may_end_game(it))
        .find(|&&it| decision.bank_wins(it));
    win.map(|keep| Move::bank(keep.dice()))
}
