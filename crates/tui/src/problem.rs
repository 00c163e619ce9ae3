use std::fmt::Display;

/// A failure in words. The app shows it over the screen, which stays as it was.
#[derive(Debug)]
pub(crate) struct Problem(pub(crate) String);

impl<E: Display> From<E> for Problem {
    fn from(error: E) -> Self {
        Self(text::sentence(error))
    }
}
