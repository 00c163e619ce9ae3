use hotdice_core::Points;
use text::Grouped;

/// Why a solve, a grading or a simulation gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The work is past a stated limit, and was not started.
    #[error("{what} is {}, over the limit of {}; {way_round}", Grouped(size), Grouped(limit))]
    #[non_exhaustive]
    TooLarge {
        /// What is too large, with its unit.
        what: &'static str,
        /// Its size.
        size: u64,
        /// The largest size allowed.
        limit: u64,
        /// What to do about it.
        way_round: &'static str,
    },
    /// The caller cancelled the work.
    #[error("cancelled")]
    Cancelled,
    /// The threads could not be started.
    #[error("could not start the threads: {0}")]
    Threads(String),
    /// The processor lacks the vector width that was asked for.
    #[error("this processor has no vectors of that width")]
    Width,
    /// A table or a policy was made for other rules than those in play.
    #[error("this was solved or tabulated for other rules")]
    OtherRules,
    /// A best response, or damaged bytes, where a solved game was needed.
    #[error("this is not a table of perfect play from this version of pushluck")]
    NotATable,
    /// Exact win chances were asked for with more than two players.
    #[error(
        "`perfect` and exact win chances are for two players only; with more, use `expert` or `near-perfect`"
    )]
    TwoPlayersOnly,
    /// Win chances were asked for in a game for one.
    #[error("someone who plays alone has nobody to beat, and so no chance of winning")]
    Alone,
    /// No solver has been taught these rules together with what was asked.
    #[error("{0}")]
    Untaught(&'static str),
    /// Win chances were asked for among three or more players whose dice differ.
    #[error("with three or more players, chances of winning need everyone to have the same dice")]
    DiceDiffer,
    /// Win chances were asked for with this score, which was entered by hand and matches no score
    /// in the tables.
    #[error("chances of winning are unknown, as play could not reach a score of {}", Grouped(.0))]
    UnreachableScore(Points),
    /// Win chances were asked for with a piggyback on offer of these points, which no dice make.
    #[error("chances of winning are unknown, as no dice make a piggyback of {}", Grouped(.0))]
    UnreachablePiggyback(Points),
    /// A Hot Dice position was not valid.
    #[error(transparent)]
    Position(#[from] hotdice_core::PositionError),
    /// The rules cannot be played with these dice.
    #[error("{0}")]
    Dice(String),
    /// A policy made an illegal move.
    #[error("a policy made an illegal move {place}: {reason}")]
    #[non_exhaustive]
    IllegalMove {
        /// The position and the move, in words.
        place: String,
        /// The rule that it broke.
        reason: hotdice_core::MoveError,
    },
    /// A policy with memory or chance was to be graded exactly.
    #[error(
        "a policy gave different moves in the same position, so it has no exact grade; simulate it"
    )]
    NotRepeatable,
    /// Play reaches scores from which the players never, or almost never, bank.
    #[error(
        "the match cannot end, so neither side wins it: it reaches scores from which no player ever \
         banks, or all but never, or penalties undo their banks"
    )]
    Endless,
}

impl From<hotdice_core::RulesError> for Error {
    fn from(error: hotdice_core::RulesError) -> Self {
        Self::Dice(error.to_string())
    }
}

impl Error {
    pub(crate) fn check_size(
        what: &'static str,
        size: usize,
        limit: usize,
        way_round: &'static str,
    ) -> Result<(), Self> {
        if size <= limit {
            return Ok(());
        }
        Err(Self::TooLarge { what, size: size as u64, limit: limit as u64, way_round })
    }
}
