//! A policy in one game. A solved one sweeps each turn once, and not once a move.

use hotdice_core::{Decision, Game, Move, Points};

use crate::hotdice::policies::policy::Kind;
use crate::hotdice::rounds::Rounds;
use crate::hotdice::solved::solved_turn::{SolvedTurn, lowest_total};
use crate::hotdice::{NearPerfect, Player, Policy, solved::GoalSolution};

pub(crate) struct Seated<'a> {
    policy: &'a dyn Policy,
    /// The tables from which it plays this game, if it does.
    solution: Option<&'a GoalSolution>,
    rounds: Option<&'a Rounds>,
    /// The turn in hand, and its total at the latest move.
    turn: Option<(SolvedTurn<'a>, Points)>,
}

impl<'a> Seated<'a> {
    /// For a policy whose shape has been checked against this game.
    pub(crate) fn new(policy: &'a dyn Policy, game: &Game) -> Self {
        let has_rivals = !game.is_alone() && NearPerfect::check_dice(game).is_ok();
        let (solution, rounds) = match policy.shape().0 {
            Kind::Solved { solution, .. } if has_rivals => (Some(solution), None),
            Kind::Rounds { rounds, .. } if has_rivals => (None, Some(rounds)),
            _ => (None, None),
        };
        Self { policy, solution, rounds, turn: None }
    }
}

impl Player for Seated<'_> {
    #[inline]
    fn play(&mut self, decision: &Decision) -> Move {
        let game = decision.game();
        let has_sweep =
            |it: &&GoalSolution| !game.is_final_turn() && it.sweep_for(game.current()).is_ok();
        let (earlier, lowest) = (self.turn.take(), || lowest_total(decision));
        let turn = match (earlier, self.solution.filter(has_sweep), self.rounds) {
            (_, None, None) => return self.policy.decide(decision),
            // A turn's total rises with every move, and only a piggyback starts one above 0.
            (Some((turn, total)), ..) if decision.turn_total() > total => turn,
            (earlier, Some(solution), _) => {
                SolvedTurn::in_play_after(earlier.map(|it| it.0), solution, game, lowest())
            }
            (earlier, _, Some(rounds)) => rounds.turn_in(
                game,
                lowest(),
                earlier.map(|it| it.0.into_scratch()).unwrap_or_default(),
            ),
        };
        self.turn.insert((turn, decision.turn_total())).0.choose(decision)
    }

    fn piggybacks(&mut self, game: &Game) -> bool {
        self.turn = None;
        self.policy.takes_piggyback(game)
    }
}
