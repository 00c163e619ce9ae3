use hotdice_core::{Decision, Keep, Move, Then};

/// A legal move and what it is worth, in points or in chance, as the method that lists it says.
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

/// Every legal move: `chosen`, which settles ties, and then the rest by value.
pub(super) fn rank(
    decision: &Decision,
    chosen: Move,
    value: impl Fn(Keep, Then) -> f64,
) -> Vec<ValuedMove> {
    let all = decision.keeps().iter().flat_map(|&keep| [(keep, Then::Bank), (keep, Then::Roll)]);
    let legal = all.filter(|&(keep, then)| then == Then::Roll || decision.can_bank(keep));
    let mut moves: Vec<_> =
        legal.map(|(keep, then)| ValuedMove { keep, then, value: value(keep, then) }).collect();
    moves.sort_by(|a, b| {
        let is_chosen = |valued: &ValuedMove| valued.to_move() == chosen;
        is_chosen(b).cmp(&is_chosen(a)).then(b.value.total_cmp(&a.value))
    });
    moves
}

pub(super) fn bank_if(bank: bool, keep: Keep) -> Move {
    Move::new(keep.dice(), if bank { Then::Bank } else { Then::Roll })
}

/// The bank of all scoring dice, if that wins the game there and then.
pub(super) fn winning_bank(decision: &Decision) -> Option<Move> {
    let keep = decision.best_keep();
    decision.bank_wins(keep).then(|| Move::bank(keep.dice()))
}
