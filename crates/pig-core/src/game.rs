use std::fmt;

use dice_core::{DiceSource, MOST_PLAYERS, Seats};

use crate::{Effect, Pieces, Position, PositionError, Rules};

/// A player's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Move {
    /// Roll the die.
    Roll,
    /// Bank the turn total and end the turn.
    Hold,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Roll => "roll",
            Self::Hold => "hold",
        })
    }
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// These points were added to the turn total.
    Added(u32),
    /// This turn total was lost, which ended the turn.
    Bust(u32),
    /// This many points were lost, the banked ones with the turn total, which ended the turn.
    WipedOut(u32),
    /// This many points were banked, which ended the turn.
    Held(u32),
    /// These points reached the goal.
    Won(u32),
}

/// Why a move was refused. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has a winner.
    #[error("the game is over")]
    GameOver,
    /// A hold before the turn's first roll.
    #[error("there is nothing to hold yet; roll first")]
    NothingToHold,
    /// A face that the die does not have.
    #[error("the die shows 1 to {sides}, not {face}")]
    #[non_exhaustive]
    Face {
        /// The face given.
        face: u32,
        /// The sides of the die.
        sides: u32,
    },
    /// A roll that is not two faces, each from 1 to this.
    #[error("give both faces, each from 1 to {0}, as in 35")]
    Faces(u32),
    /// A seat that is not at the table, or has resigned.
    #[error("seat {0} is not in the game")]
    Seat(usize),
    /// The only player was to resign.
    #[error("there is nobody to resign to")]
    Alone,
    /// A score that was written by hand is out of range.
    #[error("a score in Pig is from 0 to 1,000,000,000")]
    Score,
}

/// A game for one to eight players. It holds no dice: each roll is an input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) seats: Seats<u32>,
    pub(crate) turn_total: u32,
}

impl Game {
    /// A new game for two, which seat 0 opens.
    pub fn new(rules: Rules) -> Self {
        Self { rules, seats: Seats::new(&[0; 2], 0, 0), turn_total: 0 }
    }

    /// A game with these banked scores, at the start of the turn of seat `current`.
    pub fn from_scores(
        rules: Rules,
        scores: &[u32],
        current: usize,
    ) -> Result<Self, PositionError> {
        if !(1..=MOST_PLAYERS).contains(&scores.len()) {
            return Err(PositionError::Players(scores.len()));
        }
        scores.get(current).ok_or(PositionError::Seat(current))?;
        Position::new(rules, 0, scores.iter().copied().fold(0, u32::max), 0)?;
        Ok(Self { rules, seats: Seats::new(scores, current, 0), turn_total: 0 })
    }

    /// A game for two in which `seat` is to move and sees `position`.
    pub fn from_position(position: Position, seat: usize) -> Result<Self, PositionError> {
        let Position { rules, me, opponent, turn_total } = position;
        let scores = if seat == 0 { [me, opponent] } else { [opponent, me] };
        Self::from_scores(rules, &scores, seat)?.with_turn(turn_total)
    }

    /// This game with this turn total.
    pub fn with_turn(self, turn_total: u32) -> Result<Self, PositionError> {
        let rival = self.seats.best_rival().unwrap_or(0);
        Position::new(self.rules, self.scores()[self.current()], rival, turn_total)?;
        Ok(Self { turn_total: if self.seats.over { 0 } else { turn_total }, ..self })
    }

    /// The rules in play.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The banked scores, by seat. A winning turn is banked whole.
    #[inline]
    pub fn scores(&self) -> &[u32] {
        &self.seats.scores[..self.seats.players]
    }

    /// The seat to move, or the last to have moved once the game is over.
    #[inline]
    pub fn current(&self) -> usize {
        self.seats.current
    }

    /// The other seats that are still playing, in the order of play after the seat to move.
    pub fn rivals(&self) -> impl Iterator<Item = usize> {
        self.seats.rivals()
    }

    /// Whether this seat has resigned.
    pub fn has_resigned(&self, seat: usize) -> bool {
        self.seats.resigned.get(seat) == Some(&true)
    }

    /// For someone who plays alone, the turns that they have finished. Otherwise 0.
    pub fn turns(&self) -> u32 {
        self.seats.turns
    }

    /// The points at risk in this turn.
    #[inline]
    pub fn turn_total(&self) -> u32 {
        self.turn_total
    }

    /// The seat that won, once the game is over.
    #[inline]
    pub fn winner(&self) -> Option<usize> {
        self.seats.winner()
    }

    /// What the player to move sees, until the game is over.
    #[inline(always)]
    pub fn position(&self) -> Option<Position> {
        (!self.seats.over).then(|| Position {
            rules: self.rules,
            me: self.seats.scores[self.current()],
            opponent: self.seats.best_rival().unwrap_or(0),
            turn_total: self.turn_total,
        })
    }

    /// Makes a move, rolling from `dice` if it is a roll.
    #[inline]
    pub fn play(
        &mut self,
        choice: Move,
        dice: &mut (impl DiceSource + ?Sized),
    ) -> Result<Outcome, MoveError> {
        match choice {
            Move::Roll => self.roll(dice),
            Move::Hold => self.hold(),
        }
    }

    /// Rolls from `dice`.
    #[inline]
    pub fn roll(&mut self, dice: &mut (impl DiceSource + ?Sized)) -> Result<Outcome, MoveError> {
        self.check_unfinished()?;
        self.apply_roll(self.rules.roll(dice))
    }

    /// Plays a [roll](Pieces) made elsewhere, such as on a real table.
    #[inline]
    pub fn apply_roll(&mut self, roll: u32) -> Result<Outcome, MoveError> {
        self.check_unfinished()?;
        let reached = self.seats.scores[self.current()] + self.turn_total;
        match self.rules.effect(roll) {
            Some(Effect::Add(points)) if reached + points < self.rules.goal() => {
                self.turn_total += points;
                Ok(Outcome::Added(points))
            }
            Some(Effect::Bust) => Ok(Outcome::Bust(self.end_turn(reached - self.turn_total))),
            _ => self.apply_rare_roll(roll),
        }
    }

    /// A win, a wipe-out or a face that is not there. Out of line, it spares the usual rolls a jump table.
    #[inline(never)]
    fn apply_rare_roll(&mut self, roll: u32) -> Result<Outcome, MoveError> {
        let (sides, score) = (self.rules.sides(), self.seats.scores[self.current()]);
        Ok(match self.rules.effect(roll) {
            Some(Effect::Add(points)) => {
                self.end_turn(score + self.turn_total + points);
                Outcome::Won(points)
            }
            Some(_) => Outcome::WipedOut(score + self.end_turn(0)),
            None if self.rules.pieces() == Pieces::Die => {
                return Err(MoveError::Face { face: roll, sides });
            }
            None => return Err(MoveError::Faces(sides)),
        })
    }

    /// Banks the turn total and ends the turn.
    #[inline]
    pub fn hold(&mut self) -> Result<Outcome, MoveError> {
        self.check_unfinished()?;
        if self.turn_total == 0 {
            return Err(MoveError::NothingToHold);
        }
        Ok(Outcome::Held(self.end_turn(self.seats.scores[self.current()] + self.turn_total)))
    }

    /// Takes a seat out of the game, at any time. The last player left wins.
    pub fn resign(&mut self, seat: usize) -> Result<(), MoveError> {
        self.check_unfinished()?;
        self.check_playing(seat)?;
        self.rivals().next().ok_or(MoveError::Alone)?;
        self.seats.resign(seat);
        if self.seats.over || seat == self.current() {
            self.turn_total = 0;
        }
        if !self.seats.over && seat == self.current() {
            self.seats.current = self.seats.next();
        }
        Ok(())
    }

    pub(crate) fn check_playing(&self, seat: usize) -> Result<(), MoveError> {
        if self.seats.is_playing(seat) { Ok(()) } else { Err(MoveError::Seat(seat)) }
    }

    #[inline]
    pub(crate) fn check_unfinished(&self) -> Result<(), MoveError> {
        if self.seats.over { Err(MoveError::GameOver) } else { Ok(()) }
    }

    /// Leaves the mover on this score, and returns the turn total that it clears.
    #[inline]
    pub(crate) fn end_turn(&mut self, score: u32) -> u32 {
        let seats = &mut self.seats;
        (seats.scores[seats.current], seats.over) = (score, score >= self.rules.goal());
        seats.turns = seats.turns.saturating_add(u32::from(seats.players == 1));
        if !seats.over {
            seats.current = seats.next();
        }
        std::mem::take(&mut self.turn_total)
    }
}
