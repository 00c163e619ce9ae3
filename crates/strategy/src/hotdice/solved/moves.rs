//! The chances and the moves that a solved game gives.

use hotdice_core::{Decision, Game, Move, Points};

use super::GoalSolution;
use super::solved_turn::{SolvedTurn, lowest_total};
use crate::Error;
use crate::hotdice::policies::policy::Kind;
use crate::hotdice::policies::valued::{ValuedMove, best_value};
use crate::hotdice::{ByTurn, PiggybackValues, Policy, Shape};
use crate::solver::Plane;

impl GoalSolution {
    pub(crate) fn first_player_wins(&self) -> f64 {
        let start = (Plane::FIRST, (self.solved.layout.start, self.solved.layout.start));
        SolvedTurn::new(self, start, 0).best(0, self.sweeps[0].model.graph().start())
    }

    pub(crate) fn win_chance(&self, game: &Game) -> Result<f64, Error> {
        self.check(game)?;
        if let Some(winner) = game.winner() {
            return Ok(f64::from(u8::from(winner == game.current())));
        }
        if let Some(values) = self.piggyback(game)? {
            return Ok(values.best());
        }
        best_value(game, |decision| self.moves(decision))
    }

    pub(crate) fn moves(&self, decision: &Decision) -> Result<Vec<ValuedMove>, Error> {
        self.check(decision.game())?;
        self.places().check(decision.game())?;
        if decision.game().score_to_beat().is_some() {
            return self.banker().last_turn_moves(decision);
        }
        let start = self.places().start_of(decision.game());
        let turn = SolvedTurn::new(self, start, lowest_total(decision));
        let is_stalled = self.solved.is_stalled(start.0, start.1);
        let chosen = if is_stalled { self.decide(decision) } else { turn.choose(decision) };
        Ok(turn.ranked(decision, chosen))
    }

    pub(crate) fn piggyback(&self, game: &Game) -> Result<Option<PiggybackValues>, Error> {
        self.check(game)?;
        self.places().check(game)?;
        let turn = || SolvedTurn::new(self, self.places().start_of(game), 0);
        Ok(game.piggyback().map(|offer| turn().piggyback(offer)))
    }

    pub(crate) fn start_of_turn(&self, me: Points, opponent: Points) -> Result<f64, Error> {
        let game = Game::from_scores(self.rules().clone(), &[me, opponent], 0)?;
        if game.score_to_beat().is_some() {
            return self.win_chance(&game);
        }
        let (plane, scores) = self.places().start_of(&game);
        Ok(self.solved.start_of_turn(plane, scores))
    }
}

impl Policy for GoalSolution {
    fn decide(&self, decision: &Decision) -> Move {
        let game = decision.game();
        if self.check(game).is_err() || game.score_to_beat().is_some() {
            return ByTurn::expert(self.banker()).decide(decision);
        }
        SolvedTurn::in_play(self, game, lowest_total(decision)).choose(decision)
    }

    fn takes_piggyback(&self, game: &Game) -> bool {
        match (game.piggyback(), self.check(game)) {
            (Some(offer), Ok(())) => {
                SolvedTurn::in_play(self, game, 0).piggyback(offer).favours_taking()
            }
            _ => ByTurn::expert(self.banker()).takes_piggyback(game),
        }
    }

    fn shape(&self) -> Shape<'_> {
        Shape(Kind::Solved { solution: self, for_any_table: false })
    }
}
