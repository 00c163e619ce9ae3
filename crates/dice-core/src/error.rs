/// Why some faces are not a handful of dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiceError {
    /// A face outside 1 to 6.
    #[error("a die shows 1 to 6, not {0}")]
    Face(u32),
    /// More than six dice.
    #[error("there are at most 6 dice")]
    TooMany,
    /// A character that is neither a face nor a separator.
    #[error("{0:?} is not a die face; write dice as in 115 or 1 1 5")]
    Character(char),
    /// Text with no face in it.
    #[error("no dice were given; write them as in 115 or 1 1 5")]
    Empty,
    /// The die in this place, from 0, was given twice.
    #[error("die {} is given twice", .0 + 1)]
    Twice(usize),
    /// Too few or too many characters for dice that are told apart by their order.
    #[error(
        "give one character for each die in order, {wanted} in all and not {given}: its face, \
         w for a wild, or x if it is set aside"
    )]
    #[non_exhaustive]
    Count {
        /// The characters given.
        given: usize,
        /// The dice.
        wanted: usize,
    },
}
