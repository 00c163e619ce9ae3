/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The question itself is at fault, or is past a limit.
    #[error("{0}")]
    Question(String),
    /// The work failed, or was cancelled.
    #[error("{0}")]
    Work(String),
}

impl Error {
    pub(crate) fn question(reason: impl ToString) -> Self {
        Self::Question(reason.to_string())
    }
}

impl From<strategy::Error> for Error {
    fn from(error: strategy::Error) -> Self {
        use strategy::Error::{
            Alone, Dice, DiceDiffer, Position, TooLarge, TwoPlayersOnly, Untaught,
        };
        match error {
            TooLarge { .. }
            | TwoPlayersOnly
            | Untaught(_)
            | Alone
            | Position(_)
            | Dice(_)
            | DiceDiffer => Self::question(error),
            _ => Self::Work(error.to_string()),
        }
    }
}

impl From<play::Error> for Error {
    fn from(error: play::Error) -> Self {
        use play::Error::{
            LadderRules, Name, NearMiss, NoTurnLeft, PadAlone, PigPosition, PigScore, Position,
            SameName, Seats, Strategy, TooLong,
        };
        match error {
            Strategy(error) => error.into(),
            Name(_)
            | NearMiss(_)
            | SameName(_)
            | Seats { .. }
            | TooLong
            | LadderRules
            | NoTurnLeft(_)
            | PadAlone
            | PigPosition(_)
            | PigScore(_)
            | Position(_) => Self::question(error),
            _ => Self::Work(error.to_string()),
        }
    }
}
