use dice_core::{Dice, DiceError, Hand};
use text::{Grouped, count};

use crate::{Die, Points};

/// Why a move was refused. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has a winner.
    #[error("the game is over")]
    GameOver,
    /// A keep or a bank where a roll is due.
    #[error("there is nothing to keep or bank yet; roll first")]
    RollFirst,
    /// A roll, or a move with no dice, where a keep is due.
    #[error("set aside at least one scoring die first")]
    KeepFirst,
    /// A dice source gave a bad face.
    #[error(transparent)]
    Dice(#[from] DiceError),
    /// A roll of the wrong number of dice; this many are in hand.
    #[error("this roll is of {}", count(.0, "die", "dice"))]
    DiceInHand(usize),
    /// These dice are not all in the roll.
    #[error("the roll does not have {0}")]
    NotRolled(Dice),
    /// These dice of the keep score nothing.
    #[error("every kept die must score, and {0} {verb} not", verb = if .0.len() == 1 { "does" } else { "do" })]
    DoesNotScore(Dice),
    /// A first bank below the opening, which is this many points.
    #[error("a first bank needs a turn total of {}", Grouped(.0))]
    BelowOpening(Points),
    /// A bank below the minimum, which is this many points.
    #[error("a bank needs a turn total of {}", Grouped(.0))]
    BelowMinimum(Points),
    /// A seat that is not at the table, or has resigned.
    #[error("seat {0} is not in the game")]
    Seat(usize),
    /// A bank on hot dice, where they must be rolled.
    #[error("hot dice must be rolled")]
    MustRoll,
    /// A bank after a keep with no single 1 or 5, where sets must be confirmed.
    #[error("a bank needs a single 1 or 5 in its keep, so these must be rolled on")]
    Unconfirmed,
    /// The only player was to resign.
    #[error("there is nobody to resign to")]
    Alone,
    /// A keep that leaves out scoring dice, when all must be kept. These are the dice to keep.
    #[error("you must keep all that score, which is {0}")]
    KeepAll(Dice),
    /// A keep that would pass the goal, which is this many points away.
    #[error("that would pass the goal, which needs exactly {} more", Grouped(.0))]
    PassesGoal(Points),
    /// A piggyback was taken where none is on offer.
    #[error("no piggyback is on offer")]
    NoPiggyback,
    /// A whole turn whose points are not a multiple of this step.
    #[error("under these rules points come in steps of {0}")]
    BetweenSteps(Points),
    /// A whole turn with negative points.
    #[error("under these rules no turn scores less than 0")]
    BelowZero,
    /// A whole turn that would take a score past its limit.
    #[error("a score may be at most 1,000,000,000,000 either way")]
    TooManyPoints,
    /// A score at the goal was set for a player who has a turn to come.
    #[error("that player has a turn to come, so enter the points that reach the goal as that turn")]
    TurnToCome,
    /// A player was to join during the last turns.
    #[error("the last turns have begun, so it is too late to join")]
    TooLateToJoin,
    /// The roll has these faces, but not in these places.
    #[error("the roll does not have {0:#}: other dice show those faces")]
    NotThere(Dice),
    /// A roll that the player's dice could not have made.
    #[error(transparent)]
    Roll(#[from] RollError),
}

/// Why a roll, or some dice in hand, do not fit a player's own dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RollError {
    /// A face that its die does not have, or that has no weight.
    #[error("die {} {}", .place + 1, cannot_show(*.face, *.has_wild))]
    #[non_exhaustive]
    CannotShow {
        /// The die's place in the set, from 0.
        place: usize,
        /// The face given.
        face: u8,
        /// Whether a wild stands in place of the die's 1.
        has_wild: bool,
    },
    /// A roll of the wrong dice. These are the dice in hand.
    #[error("the dice in hand are numbers {0}")]
    InHand(Hand),
    /// Faces in no order, for dice that differ.
    #[error(
        "these dice differ, so give each one's face in order, with x for one that is set aside"
    )]
    WhichFace,
    /// A count of dice was given, but the dice differ, so it does not say which.
    #[error("these dice differ, so say which of them are in hand, as in --in-hand 1,3,5")]
    WhichDice,
}

impl RollError {
    /// The error's message, with the die named from this list.
    #[doc(hidden)]
    pub fn naming(self, dice: &[Die]) -> String {
        match self {
            Self::CannotShow { place, face, has_wild } if place < dice.len() => {
                format!("the {} die {}", dice[place].short_name(), cannot_show(face, has_wild))
            }
            _ => format!("{self}"),
        }
    }
}

fn cannot_show(face: u8, has_wild: bool) -> String {
    match face {
        Dice::WILD if has_wild => "never shows its wild".into(),
        Dice::WILD => "has no wild".into(),
        1 if has_wild => "has no 1; write w for its wild".into(),
        _ => format!("cannot show a {face}"),
    }
}

/// Why some numbers are not a position of an unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// Too few or too many players.
    #[error("Hot Dice is for 1 to 8 players, not {0}")]
    Players(usize),
    /// A seat that is not at the table.
    #[error("there is no seat {0}")]
    Seat(usize),
    /// A score or turn total out of range.
    #[error("points must be from 0 to 1,000,000,000,000, not {}", Grouped(.0))]
    Points(Points),
    /// Points that no keeps add up to.
    #[error("under these rules points come in steps of {step}, and {} is no multiple", Grouped(.points))]
    #[non_exhaustive]
    Step {
        /// The points given.
        points: Points,
        /// The rules' step.
        step: Points,
    },
    /// A number of dice out of range.
    #[error("there are 1 to {most} dice to roll, not {dice}")]
    #[non_exhaustive]
    Dice {
        /// The number given.
        dice: usize,
        /// The dice in play.
        most: usize,
    },
    /// The game is over, or the player to move can have no more turns.
    #[error("the game is over: a banked score has reached the goal of {}", Grouped(.0))]
    Finished(Points),
    /// The roll is a bust, so there is nothing to decide.
    #[error("{0} is a bust")]
    Bust(Dice),
    /// The roll wins the game at once, so there is nothing to decide.
    #[error("{0} wins at once")]
    Wins(Dice),
    /// More turns to come than the rules have, or none.
    #[error("{}", if *.0 == 0 { "only ending = \"turns\" has a number of turns left".into() } else { format!("the turns left, counting this one, are from 1 to {}", .0) })]
    TurnsLeft(u32),
    /// A score below the least that a penalty can leave.
    #[error("no score falls below {}, and so none is {}", Grouped(.floor), Grouped(.score))]
    #[non_exhaustive]
    BelowFloor {
        /// The score given.
        score: Points,
        /// The rules' floor.
        floor: Points,
    },
    /// More busts in a row than the rules count.
    #[error("{}", if *most == 0 { "these rules do not count busts in a row".into() } else { format!("there are 0 to {most} busts in a row, not {busts}") })]
    #[non_exhaustive]
    Busts {
        /// The number given.
        busts: usize,
        /// The most that a player can have.
        most: usize,
    },
    /// A place in the round, from 1, that the seat to move cannot have.
    #[error(
        "seat {0} of the round does not fit: only the endings equal-turns and turns have rounds, a round has one seat for each player, and whoever has reached the goal must sit earlier"
    )]
    Round(usize),
    /// A piggyback that the rules would not offer here, for this reason.
    #[error("{0} would not be on offer: {1}")]
    NotOffered(crate::Piggyback, &'static str),
    /// A score and a turn total that together make this exact goal, or more.
    #[error("the score and the turn total make the exact goal of {} or more, so there is no turn left to play", Grouped(.0))]
    PastGoal(Points),
    /// A list about the rivals has the wrong length. It needs one item each, or one for all.
    #[error("give busts, openings and dice once for each rival, or once for all, not {given} times for {}", count(.rivals, "rival", "rivals"))]
    #[non_exhaustive]
    Rivals {
        /// The items in the list.
        given: usize,
        /// The rivals.
        rivals: usize,
    },
    /// The parts of a [`Position`](crate::Position) do not go together, for this reason.
    #[error("{0}")]
    Parts(&'static str),
    /// A roll, or dice in hand, that do not fit the player's own dice.
    #[error(transparent)]
    Roll(#[from] RollError),
}
