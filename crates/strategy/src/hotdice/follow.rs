//! Following one turn forwards, through every roll that it can bring.

use dice_core::Dice;
use hotdice_core::{Decision, Game, Move, MoveError, Rules, Then};

use crate::Error;
use crate::grading::Spread;

/// A turn is followed until less than this much of its probability is left.
pub(super) const LEFT_OVER: f64 = 1e-15;

/// Where a move leaves a turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Landing {
    /// The turn total, in steps.
    pub(super) total: usize,
    /// The dice to roll next; `None` after a bank.
    pub(super) dice: Option<usize>,
}

impl Landing {
    #[inline]
    pub(super) fn of(decision: &Decision, choice: Move) -> Result<Self, Error> {
        let keep = decision.check(choice).map_err(|reason| illegal(decision, choice, reason))?;
        Ok(Self {
            total: decision.rules().steps(decision.total_after(keep)),
            dice: (choice.then == Then::Roll).then(|| decision.dice_after(keep)),
        })
    }
}

#[cold]
pub(super) fn illegal(decision: &Decision, choice: Move, reason: MoveError) -> Error {
    Error::IllegalMove { place: format!("({choice}) at {decision}"), reason }
}

/// The probability of a turn, as it moves up through the turn totals.
#[derive(Default)]
pub(super) struct Flow {
    /// The chance of a roll at each total, by its dice less one.
    rolls: Vec<[f64; Dice::MAX]>,
    banks: Vec<f64>,
}

impl Flow {
    #[inline]
    pub(super) fn send(&mut self, to: Landing, chance: f64) {
        match to.dice {
            Some(dice) => grown(&mut self.rolls, to.total)[dice - 1] += chance,
            None => *grown(&mut self.banks, to.total) += chance,
        }
    }

    /// Calls `roll` with each turn total, number of dice and chance of a roll, in ascending order,
    /// to send that chance on.
    pub(super) fn walk(
        rules: &Rules,
        mut roll: impl FnMut(usize, usize, f64, &mut Self) -> Result<(), Error>,
    ) -> Result<Spread, Error> {
        let mut flow = Self::default();
        flow.send(Landing { total: 0, dice: Some(rules.dice()) }, 1.0);
        for total in 0.. {
            // The sum is long, and needed only once the nearest rolls are unlikely.
            let mut left = 0.0;
            let ends = flow.rolls[total..].iter().flatten().all(|chance| {
                left += chance;
                left < LEFT_OVER
            });
            if ends {
                return Ok(Spread { banks: flow.banks, unfollowed: left });
            }
            for (dice, chance) in (1..).zip(flow.rolls[total]).filter(|&(_, chance)| chance > 0.0) {
                roll(total, dice, chance, &mut flow)?;
            }
        }
        Err(Error::Endless)
    }
}

#[inline]
fn grown<T: Clone + Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if index >= list.len() {
        list.resize(index + 1, T::default());
    }
    &mut list[index]
}

/// Shows `visit` each scoring roll of this many dice at this turn total, with its chance.
#[inline]
pub(super) fn each_roll(
    game: &Game,
    total: usize,
    dice: usize,
    mut visit: impl FnMut(&Decision, f64) -> Result<(), Error>,
) -> Result<(), Error> {
    let rules = game.rules();
    let mut rolls = rules.odds().classes(dice).iter().flat_map(|class| class.rolls());
    rolls.try_for_each(|&(roll, chance)| {
        visit(&Decision::after_roll(game, total as i64 * rules.step(), roll)?, chance)
    })
}

/// The turn of the seat to move, if it plays as `decide` says.
pub(super) fn follow(game: &Game, decide: impl Fn(&Decision) -> Move) -> Result<Spread, Error> {
    follow_watched(game, decide, |_| Ok(()))
}

/// As [`follow`], and now and then tells `watch` how much of the turn's probability is left.
pub(super) fn follow_watched(
    game: &Game,
    decide: impl Fn(&Decision) -> Move,
    watch: impl Fn(f64) -> Result<(), Error>,
) -> Result<Spread, Error> {
    let mut rolls = 0_usize;
    Flow::walk(game.rules(), |total, dice, reached, flow| {
        rolls += 1;
        if rolls.is_multiple_of(1024) {
            watch(flow.rolls[total..].iter().flatten().sum())?;
        }
        each_roll(game, total, dice, |decision, chance| {
            flow.send(Landing::of(decision, decide(decision))?, reached * chance);
            Ok(())
        })
    })
}
