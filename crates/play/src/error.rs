use text::excerpt;

/// Why a seat, a command or a hint was refused. The session is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An illegal move in Pig.
    #[error(transparent)]
    Pig(#[from] pig_core::MoveError),
    /// An illegal move in Hot Dice.
    #[error(transparent)]
    HotDice(#[from] hotdice_core::MoveError),
    /// Text that is not dice.
    #[error(transparent)]
    Dice(#[from] dice_core::DiceError),
    /// A solver refused, or was cancelled.
    #[error(transparent)]
    Strategy(#[from] strategy::Error),
    /// A name that cannot be used.
    #[error(transparent)]
    Name(#[from] hall_of_fame::Error),
    /// A seat that looks like a misspelled policy, or one of the other game's.
    #[error("{0}; for a person of that name, put @ before it")]
    NearMiss(strategy::UnknownPolicy),
    /// The number of seats is not the game's.
    #[error("this game has {players} players, not {seats}")]
    #[non_exhaustive]
    Seats {
        /// The seats given.
        seats: usize,
        /// The game's players.
        players: usize,
    },
    /// A seat, a command or an action of the other game.
    #[error("that belongs to the other game")]
    OtherGame,
    /// A resumed seat whose bot the program has not seated again.
    #[error("seat {0} is played by a bot of another program's")]
    MissingBot(usize),
    /// Text that is not a command.
    #[error("`{}` is not a command; {expected}", excerpt(given))]
    #[non_exhaustive]
    UnknownCommand {
        /// The text given.
        given: String,
        /// What would do.
        expected: &'static str,
    },
    /// A command while the session waits for something else, or has ended.
    #[error("{0}")]
    NotNow(&'static str),
    /// A game of a million actions. Computers that all but never bank get here.
    #[error("the game has not ended in 1,000,000 rolls and moves, which is the limit")]
    TooLong,
}
