//! Questions and answers on their way to and from Python.

use pyo3::prelude::*;
use report::batch::Fields;

use crate::errors::refused;

/// An answer as the command line would give it: its JSON, and its text for people.
pub(crate) type JsonAndText = (String, String);

pub(crate) fn json_and_text(answer: &impl report::Answer) -> PyResult<JsonAndText> {
    Ok((serde_json::to_string(answer).map_err(refused)?, answer.to_string()))
}

/// A question in the JSON of `advise --batch`.
pub(crate) fn read_question(json: &str) -> PyResult<Fields> {
    serde_json::from_str(json).map(Fields::new).map_err(refused)
}
