//! Pig at a table of any size. With three or more still playing, the values are estimates.

use pig_core::Game;

use super::{Solution, Values};
use crate::Error;
use crate::many_players::{against_all, shared_out};
use crate::solver::Plane;

impl Solution {
    /// The mover's chance of winning after each move, among any number of rivals. `None` once the
    /// game is over.
    pub fn table_values(&self, game: &Game) -> Result<Option<Values>, Error> {
        self.check_table(game)?;
        let Some(position) = game.position() else { return Ok(None) };
        if game.rivals().count() == 1 {
            return self.values(&position).map(Some);
        }
        let passed = |score| {
            against_all(
                game.rivals().map(|seat| self.passed(score, game, seat)),
                [],
                self.sprint(score),
            )
        };
        let (me, total) = (position.me() as usize, position.turn_total() as usize);
        Ok(Some(self.roll.turn(me, total, 1.0, passed)[0]))
    }

    /// Each seat's chance of winning, at any moment of a game. They add up to 1.
    pub fn chances(&self, game: &Game) -> Result<Vec<f64>, Error> {
        let seats = game.scores().len();
        let Some(values) = self.table_values(game)? else {
            return Ok(shared_out(seats, (game.winner().unwrap_or(0), 1.0), Vec::new()));
        };
        let order = Vec::from_iter([game.current()].into_iter().chain(game.rivals()));
        let weights = (1..order.len()).map(|place| {
            let (own, score) = (order[place], game.scores()[order[place]] as usize);
            let before = order[..place].iter().map(|&seat| self.passed(score, game, seat));
            let fresh = |&seat: &usize| 1.0 - self.passed(game.scores()[seat] as usize, game, own);
            (own, against_all(before, order[place + 1..].iter().map(fresh), self.sprint(score)))
        });
        Ok(shared_out(seats, (game.current(), values.best()), weights.collect()))
    }

    fn check_table(&self, game: &Game) -> Result<(), Error> {
        match game.scores().len() {
            _ if game.rules() != self.rules() => Err(Error::OtherRules),
            1 => Err(Error::Alone),
            _ => Ok(()),
        }
    }

    /// In a game for two, the chance of a player on this score when this seat is to move.
    fn passed(&self, score: usize, game: &Game, seat: usize) -> f64 {
        self.solved.table(Plane::FIRST).get(score, game.scores()[seat] as usize)
    }

    /// The square of the chance of winning in one turn from this score. Far from the goal few turns try
    /// for the win, and of the powers tried against the exact game for three, the square played best.
    fn sprint(&self, score: usize) -> f64 {
        let goal = self.rules().goal() as usize;
        self.sprints.get_or_init(|| self.roll.reach_chances(goal))[goal - score].powi(2)
    }
}
