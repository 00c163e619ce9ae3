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
    /// Two people have this name, whatever its letter case.
    #[error("two players are called {0}; give each a name of their own")]
    SameName(hall_of_fame::Name),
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
    /// A seat that is not at the table.
    #[error("there is no seat {0}")]
    Seat(usize),
    /// A bot chose an illegal move.
    #[error("the bot in seat {seat} chose to {choice}, but {reason}")]
    #[non_exhaustive]
    BotMove {
        /// Its seat.
        seat: usize,
        /// Its move.
        choice: hotdice_core::Move,
        /// The rule that the move broke.
        reason: hotdice_core::MoveError,
    },
    /// A request that does not suit the session as it stands.
    #[error(transparent)]
    NotNow(#[from] NotNow),
    /// A game of a million actions. Computers that all but never bank get here.
    #[error(
        "the game would run past 1,000,000 rolls and moves, which is the limit; lower the goal, or simulate it"
    )]
    TooLong,
    /// A game whose rolls are not those of the seed that was revealed for it.
    #[error("the rolls are not those of the seed")]
    OtherDice,
    /// A roll that the player's dice could not have made, in words that name the die.
    #[error("{0}")]
    CannotShow(String),
    /// A position that was asked about, and that the game cannot have.
    #[error(transparent)]
    Position(#[from] hotdice_core::PositionError),
    /// Scores that are no position of Pig.
    #[error(transparent)]
    PigPosition(#[from] pig_core::PositionError),
    /// A score pad or an adviser, for one player.
    #[error("a score pad is for two or more players")]
    PadAlone,
    /// A score that no game of Pig has.
    #[error("a score in Pig is from 0 to the goal, not {0}")]
    PigScore(i64),
    /// Starting scores at which the first player has no turn left.
    #[error("{0}; if last turns are still due, list the players from the one who is to move")]
    NoTurnLeft(hotdice_core::PositionError),
    /// A run under other rules than the standard ones.
    #[error("the ladder is standard Pig, to 100 with one die; for other rules, name the players")]
    LadderRules,
    /// A turn to correct that the player has not had.
    #[error("{name} has had {}", match turns { 0 => "no turn yet".into(), 1 => "only 1 turn".into(), _ => format!("turns 1 to {turns}") })]
    #[non_exhaustive]
    NoSuchTurn {
        /// The player.
        name: hall_of_fame::Name,
        /// The turns that they have had.
        turns: usize,
    },
    /// A player who is to leave the game, and is already out of it.
    #[error("{0} has already left")]
    HasLeft(hall_of_fame::Name),
    /// Text that names no player, or more than one.
    #[error("`{}` is not the name of one player", excerpt(.0))]
    NoSuchPlayer(String),
    /// A correction in which a number may be the end of a name or a turn, with how to type each.
    #[error("that could correct either of two players, so type `{0}` or `{1}`")]
    WhoseTurn(String, String),
}

/// Why a request does not suit a session as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotNow {
    /// A question was asked of a position with only one legal move.
    #[error("there is nothing to decide here")]
    NoChoice,
    /// Rules under which no position is worth a question.
    #[error(
        "under these rules no move is a close call, so there is nothing to drill; try a higher goal"
    )]
    NothingToDrill,
    /// A move was asked of a copy of a server's game.
    #[error("a server runs this game; send it the request, and follow its change")]
    ServerRolls,
    /// A command from a seat that may not give it now.
    #[error("that is for another seat to do")]
    OutOfTurn,
    /// A command that follows an earlier move than the latest.
    #[error("the game has moved on since then")]
    OutOfDate,
    /// A request that only a [`Host`](crate::Host) takes.
    #[error("that request is for a screen, and not for the game")]
    ForScreen,
    /// A session of a kind that cannot be played from several devices.
    #[error("only a match with a server's dice, or a score pad of people, can be shared")]
    NotShared,
    /// An aid was asked for at a shared table that allows none.
    #[error("this table does not allow hints")]
    NoAids,
    /// A session that was read from a save needs the table for the win.
    #[error(
        "this session has no solved tables; give it some with `use_tables`, or let it solve with `prepare`"
    )]
    Unsolved,
    /// The game in hand has ended.
    #[error("the game is over")]
    GameOver,
    /// Faces were entered, but the dice are not real.
    #[error("the dice are rolled for you in this game; r rolls")]
    DiceNotReal,
    /// A computer is to move.
    #[error("it is a computer's turn")]
    ComputersTurn,
    /// A computer waits for the faces of its real dice.
    #[error("enter the computer's roll first")]
    ComputersRoll,
    /// There is nothing to advance.
    #[error("no computer is to move")]
    NoComputerDue,
    /// Nobody is left who could resign.
    #[error("no person at this screen is in the game")]
    NoPerson,
    /// Moves are final, as the dice are not real.
    #[error("only a game with real dice can take a move back")]
    NoUndo,
    /// Nothing has been entered yet.
    #[error("there is nothing to take back")]
    NothingToUndo,
    /// Advice was asked for before [`allow_hints`](crate::Session::allow_hints).
    #[error("hints have not been turned on; call `allow_hints` first")]
    HintsOff,
    /// The seat is a person's or a ladder rival's, or would become a person's.
    #[error("only a computer's seat in a single game can change")]
    FixedSeat,
    /// A name was given for the Hall of Fame, in a game that is no run.
    #[error("only a ladder run takes a name")]
    NoRun,
    /// A computer was to be renamed.
    #[error("only a person can be renamed")]
    NotAPerson,
    /// A hint, a selection or a move was asked for while no person has one to make.
    #[error("that must wait until the move is yours")]
    NotYourMove,
    /// The meter was asked for where there are no chances to show.
    #[error("this game is too long to solve, so it has no chance of winning to show")]
    NoMeter,
    /// A yes or a no, with no question before it.
    #[error("there is no question to answer")]
    NoQuestion,
    /// A roll was asked for, but it is for a person to make and enter.
    #[error("the dice are real; roll them, and type what fell")]
    TypeTheRoll,
    /// A roll or a move, on a score pad.
    #[error("a score pad takes a whole turn: its points, or a bust")]
    WholeTurnsOnly,
    /// The only player was to resign.
    #[error("there is nobody to resign to; just leave the game")]
    Alone,
    /// A second winner was named.
    #[error("a winner has been named, so undo that first")]
    WinnerNamed,
    /// What only a score pad takes, in another game.
    #[error("only a score pad takes that")]
    NoScorePad,
    /// A computer at a score pad, with no seed for its dice.
    #[error("a computer at a score pad rolls dice of its own, so it needs a seed")]
    NoSeed,
    /// A question that gives neither a roll nor the dice left.
    #[error("ask about a roll as in `? 1534 with 200`, or `? 3 left with 300`")]
    NoRollGiven,
    /// A question in Pig that gives no turn total.
    #[error("ask about a turn total, as in `? 18`")]
    NoTotalGiven,
    /// One number for the dice that are left, which could be their count or a die's place.
    #[error(
        "these dice differ, so give the numbers of those left, as in `? 1,3,5 left with 300` or `? die 3 left with 300`"
    )]
    WhichDiceLeft,
    /// A question about some of the dice, with nothing said to be set aside.
    #[error("fewer dice are rolled only after a keep, so give the points set aside")]
    NothingSetAside,
}
