use std::sync::OnceLock;

use crate::Error;

/// The value in `cell`, which `solve` supplies if it is empty. A failure leaves it empty.
pub(crate) fn get_or_solve<T>(
    cell: &OnceLock<T>,
    solve: impl FnOnce() -> Result<T, Error>,
) -> Result<&T, Error> {
    match cell.get() {
        Some(solved) => Ok(solved),
        None => solve().map(|solved| cell.get_or_init(|| solved)),
    }
}
