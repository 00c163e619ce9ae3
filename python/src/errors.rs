//! The libraries' errors, as Python's.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// Every error of the libraries is about a value that the caller gave.
pub(crate) fn refused(reason: impl Display) -> PyErr {
    PyValueError::new_err(reason.to_string())
}

/// A Python integer as a narrower one, with an error that names the argument.
pub(crate) fn narrowed<T: TryFrom<i128>>(name: &str, number: i128) -> PyResult<T> {
    let why = if number < 0 { "cannot be negative" } else { "is too large" };
    T::try_from(number).map_err(|_| refused(format!("{name} {why}: {number}")))
}
