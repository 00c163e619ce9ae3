/// Why an order is refused, in words for the player.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// The game itself refuses it.
    #[error(transparent)]
    Play(#[from] play::Error),
    /// Rules that cannot be played.
    #[error(transparent)]
    Rules(#[from] hotdice_core::RulesError),
    /// The table refuses it, for this reason.
    #[error("{0}")]
    Table(String),
}

impl From<&str> for Error {
    fn from(why: &str) -> Self {
        Self::Table(why.into())
    }
}

impl From<play::NotNow> for Error {
    fn from(why: play::NotNow) -> Self {
        Self::Play(why.into())
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Any other fault, as a refusal.
pub(crate) fn refusal(why: impl ToString) -> Error {
    Error::Table(why.to_string())
}

pub(crate) fn require(condition: bool, otherwise: impl Into<Error>) -> Result<()> {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}
