//! Any Hot Dice policy as a side of an exact match-up.

use hotdice_core::{Decision, Ending, Move};

use super::Policy;
use super::board::Board;
use super::follow::{LEFT_OVER, follow};
use super::policy::Kind;
use super::solved_side::{Scratch, SolvedSide};
use super::tabulated::{Tabulated, closing_against_most_points};
use crate::grading::{Side, Spread};
use crate::solver::{Block, Closing};
use crate::workers::{self, Workers};
use crate::{Error, Options};

enum Turns<'a> {
    Full,
    Tabulated(Tabulated),
    Solved(SolvedSide<'a>),
}

pub(super) struct HotDiceSide<'a> {
    board: &'a Board,
    policy: &'a dyn Policy,
    turns: Turns<'a>,
    /// What closing the game is worth to the other side.
    pub(super) closing_against: Closing,
}

impl<'a> HotDiceSide<'a> {
    pub(super) fn new(
        board: &'a Board,
        policy: &'a dyn Policy,
        workers: Workers,
        options: &Options,
    ) -> Result<Self, Error> {
        policy.shape().check(board.rules(), 2)?;
        let (turns, closing_against) = match policy.shape().0 {
            Kind::Full => (Turns::Full, closing_against_full(board, policy, workers, options)?),
            Kind::Solved(solution) => {
                (Turns::Solved(SolvedSide::new(solution)), board.best_closing.clone())
            }
            Kind::ByTurn(by_turn) => {
                let closing = match by_turn.banker {
                    Some(_) => board.best_closing.clone(),
                    None => closing_against_most_points(board),
                };
                (Turns::Tabulated(Tabulated::new(board, by_turn)?), closing)
            }
        };
        Ok(Self { board, policy, turns, closing_against })
    }
}

/// The policy's moves through one turn. A solved policy sweeps that turn once, not once a move.
pub(super) fn decider<'a>(
    policy: &'a dyn Policy,
    me: usize,
    opponent: usize,
) -> impl Fn(&Decision) -> Move + 'a {
    let turn = match policy.shape().0 {
        Kind::Solved(solution) if opponent < solution.sweep.board.goal => {
            Some(solution.turn_in_play(me, opponent, 0))
        }
        _ => None,
    };
    move |decision| {
        turn.as_ref().map_or_else(|| policy.decide(decision), |turn| turn.choose(decision))
    }
}

/// Follows the policy's last turn against every leading score that has any weight.
fn closing_against_full(
    board: &Board,
    policy: &dyn Policy,
    workers: Workers,
    options: &Options,
) -> Result<Closing, Error> {
    if board.rules().ending() != Ending::FinalRound {
        return Ok(Closing::default());
    }
    let reach = |steps| board.banker.last_turn().chance(steps, board.rules().dice());
    let (mut rows, mut scratch) = (Vec::new(), workers.scratch::<()>());
    for me in 0..board.goal {
        // A leader must first make its score, and then be caught.
        let has_weight =
            |&leader: &usize| reach(leader - board.goal) * reach(leader - me) >= LEFT_OVER;
        let mut jobs: Vec<_> =
            (board.goal..).take_while(has_weight).map(|at| (at, Ok(0.0))).collect();
        workers::each(&mut jobs, &mut scratch, |(leader, holds), ()| {
            *holds = options.check_cancelled().and_then(|()| {
                let spread = follow(&board.game(me, *leader)?, |decision| policy.decide(decision))?;
                Ok(1.0 - spread.banks.iter().skip(*leader - me + 1).sum::<f64>())
            });
        });
        rows.push(jobs.into_iter().map(|(_, holds)| holds).collect::<Result<_, _>>()?);
        options.report((me + 1) as f64 / board.goal as f64)?;
    }
    Ok(Closing::from_rows(rows))
}

impl Side for HotDiceSide<'_> {
    type Scratch = Scratch;

    /// Below this, the part of a turn that was not followed would show in the sixth digit.
    const LEAST_PROGRESS: f64 = 1e-9;

    fn spreads(
        &self,
        block: Block,
        scratch: &mut Scratch,
        visit: &mut dyn FnMut(&Spread),
    ) -> Result<(), Error> {
        let pairs = (0..block.len).map(|lane| block.scores(lane));
        match &self.turns {
            Turns::Solved(side) => side.spreads(block, scratch, visit),
            Turns::Tabulated(table) => pairs.for_each(|(me, _)| visit(table.spread(me))),
            Turns::Full => {
                for (me, opponent) in pairs {
                    let game = self.board.game(me, opponent)?;
                    visit(&follow(&game, |decision| self.policy.decide(decision))?);
                }
            }
        }
        Ok(())
    }
}
