use hotdice_core::Decision;
use pig_core::Position;

use crate::{hotdice, pig};

/// A closure that keeps state, as a `Player` of either game. A closure with none needs no wrapper.
///
/// ```
/// use pig_core::{Move, Position, Rules};
/// use strategy::{PlayerFn, pig::Player};
///
/// let mut asked = 0;
/// let mut every_third = PlayerFn(move |_: &Position| {
///     asked += 1;
///     if asked % 3 == 0 { Move::Hold } else { Move::Roll }
/// });
/// let position = Position::new(Rules::STANDARD, 0, 0, 5)?;
/// assert_eq!([(); 3].map(|()| every_third.play(&position)), [Move::Roll, Move::Roll, Move::Hold]);
/// # Ok::<(), pig_core::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PlayerFn<F>(pub F);

impl<F: FnMut(&Position) -> pig_core::Move> pig::Player for PlayerFn<F> {
    fn play(&mut self, position: &Position) -> pig_core::Move {
        (self.0)(position)
    }
}

impl<F: FnMut(&Decision) -> hotdice_core::Move> hotdice::Player for PlayerFn<F> {
    fn play(&mut self, decision: &Decision) -> hotdice_core::Move {
        (self.0)(decision)
    }
}
