use std::fmt;

use dice_core::DiceSource;

use crate::{Position, PositionError, Rules};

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
    /// This face was added to the turn total.
    Added(u32),
    /// A 1 wiped out this many points and ended the turn.
    Bust(u32),
    /// This many points were banked, which ended the turn.
    Held(u32),
    /// This face reached the goal.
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
    /// Pig has seats 0 and 1.
    #[error("there is no seat {0}; the seats are 0 and 1")]
    Seat(usize),
}

/// A game between seats 0 and 1. It holds no dice: each roll is an input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "StoredGame")
)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) scores: [u32; 2],
    pub(crate) current: usize,
    pub(crate) turn_total: u32,
    pub(crate) winner: Option<usize>,
}

impl Game {
    /// A new game, which seat 0 opens.
    pub fn new(rules: Rules) -> Self {
        Self { rules, scores: [0; 2], current: 0, turn_total: 0, winner: None }
    }

    /// A game in which `seat` is to move and sees `position`.
    pub fn from_position(position: Position, seat: usize) -> Result<Self, PositionError> {
        let Position { rules, me, opponent, turn_total } = position;
        let scores = match seat {
            0 => [me, opponent],
            1 => [opponent, me],
            _ => return Err(PositionError::Seat(seat)),
        };
        Ok(Self { rules, scores, current: seat, turn_total, winner: None })
    }

    /// The rules in play.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The banked scores, by seat. A winning turn is banked whole.
    pub fn scores(&self) -> [u32; 2] {
        self.scores
    }

    /// The seat to move, or the last to have moved once the game is over.
    #[inline]
    pub fn current(&self) -> usize {
        self.current
    }

    /// The points at risk in this turn.
    #[inline]
    pub fn turn_total(&self) -> u32 {
        self.turn_total
    }

    /// The seat that won, once the game is over.
    #[inline]
    pub fn winner(&self) -> Option<usize> {
        self.winner
    }

    /// What the player to move sees, until the game is over.
    #[inline]
    pub fn position(&self) -> Option<Position> {
        self.winner.is_none().then(|| Position {
            rules: self.rules,
            me: self.scores[self.current],
            opponent: self.scores[1 - self.current],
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
        self.apply_roll(dice.roll(self.rules.sides()))
    }

    /// Plays a roll made elsewhere, such as on a real table.
    #[inline]
    pub fn apply_roll(&mut self, face: u32) -> Result<Outcome, MoveError> {
        self.check_unfinished()?;
        let sides = self.rules.sides();
        if !(1..=sides).contains(&face) {
            return Err(MoveError::Face { face, sides });
        }
        if face == 1 {
            return Ok(Outcome::Bust(self.end_turn()));
        }
        self.turn_total += face;
        if self.scores[self.current] + self.turn_total < self.rules.goal() {
            return Ok(Outcome::Added(face));
        }
        self.scores[self.current] += std::mem::take(&mut self.turn_total);
        self.winner = Some(self.current);
        Ok(Outcome::Won(face))
    }

    /// Banks the turn total and ends the turn.
    #[inline]
    pub fn hold(&mut self) -> Result<Outcome, MoveError> {
        self.check_unfinished()?;
        if self.turn_total == 0 {
            return Err(MoveError::NothingToHold);
        }
        self.scores[self.current] += self.turn_total;
        Ok(Outcome::Held(self.end_turn()))
    }

    /// Gives the game to the other seat. Either player may resign, at any time.
    pub fn resign(&mut self, seat: usize) -> Result<(), MoveError> {
        self.check_unfinished()?;
        self.winner = Some(1_usize.checked_sub(seat).ok_or(MoveError::Seat(seat))?);
        self.turn_total = 0;
        Ok(())
    }

    #[inline]
    fn check_unfinished(&self) -> Result<(), MoveError> {
        if self.winner.is_some() { Err(MoveError::GameOver) } else { Ok(()) }
    }

    /// Passes the die, and returns the turn total that it clears.
    #[inline]
    fn end_turn(&mut self) -> u32 {
        self.current = 1 - self.current;
        std::mem::take(&mut self.turn_total)
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame {
    rules: Rules,
    scores: [u32; 2],
    current: usize,
    turn_total: u32,
    winner: Option<usize>,
}

#[cfg(feature = "serde")]
impl TryFrom<StoredGame> for Game {
    type Error = &'static str;

    fn try_from(stored: StoredGame) -> Result<Self, Self::Error> {
        let StoredGame { rules, scores, current, turn_total, winner } = stored;
        if current > 1 || winner.is_some_and(|seat| seat > 1) {
            return Err("a Pig game has seats 0 and 1");
        }
        let consistent = match winner {
            None => Position::new(rules, scores[current], scores[1 - current], turn_total).is_ok(),
            Some(seat) => {
                turn_total == 0
                    && scores[1 - seat] < rules.goal()
                    && scores[seat] < rules.goal() + rules.sides()
            }
        };
        if !consistent {
            return Err("the scores do not agree with the winner");
        }
        Ok(Self { rules, scores, current, turn_total, winner })
    }
}
