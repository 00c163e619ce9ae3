//! What is written on a score pad: whole turns, scores, late players and the winner.

use crate::{Game, MoveError, PositionError};

pub(crate) const MOST_POINTS: u32 = 1_000_000_000;

fn checked(score: i64) -> Result<u32, MoveError> {
    score.try_into().ok().filter(|&score| score <= MOST_POINTS).ok_or(MoveError::Score)
}

impl Game {
    /// Ends the turn of the player to move with these points: 0 for a bust, or minus their score for
    /// a wipe-out.
    pub fn enter_turn(&mut self, points: i64) -> Result<(), MoveError> {
        self.check_unfinished()?;
        self.end_turn(checked(points.saturating_add(self.scores()[self.current()].into()))?);
        Ok(())
    }

    /// Gives a seat this score, for a rule that is not modelled. The turn stays where it is, and a
    /// score at the goal wins.
    pub fn set_score(&mut self, seat: usize, score: i64) -> Result<(), MoveError> {
        self.check_unfinished().and(self.check_playing(seat))?;
        self.seats.scores[seat] = checked(score)?;
        (self.seats.over, self.turn_total) = (score >= self.rules.goal().into(), 0);
        Ok(())
    }

    /// Ends the game with this seat as its winner, whatever the scores, and even if it had another.
    pub fn name_winner(&mut self, winner: usize) -> Result<(), MoveError> {
        self.check_playing(winner)?;
        self.seats.name_winner(winner);
        self.turn_total = 0;
        Ok(())
    }

    /// Brings a seat that is out into the game.
    pub fn join(&mut self, seat: usize) -> Result<(), MoveError> {
        self.check_unfinished()?;
        self.has_resigned(seat)
            .then(|| self.seats.resigned[seat] = false)
            .ok_or(MoveError::Seat(seat))
    }

    /// This game with so many seats. New ones are out until they [`join`](Self::join), and only seats
    /// that are out can be dropped.
    #[doc(hidden)]
    pub fn with_seats(mut self, seats: usize) -> Result<Self, PositionError> {
        self.seats.resize(seats).then_some(self).ok_or(PositionError::Players(seats))
    }
}
