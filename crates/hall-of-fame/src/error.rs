/// Why a name or a result was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A name that is empty or too long.
    #[error("a name must have 1 to 200 characters")]
    NameLength,
    /// A name with a character that is not plain text.
    #[error("a name must be plain text, without the control character {0:?}")]
    NameCharacter(char),
    /// A result after the run's first loss.
    #[error("the run is over")]
    RunOver,
    /// A win over a rival who had this score, which is the goal or more.
    #[error("a rival with {0} points has not lost")]
    RivalScore(u32),
    /// A name of characters that cannot be seen.
    #[error("a name must have a character that can be seen")]
    NameBlank,
}
