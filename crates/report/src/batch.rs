//! Questions as JSON objects, whose keys are the names of the flags.

use serde::Serialize;
use serde_json::{Map, Value};
use text::{unknown, whole_number};

use crate::Error;

/// One question's keys, all of them known.
#[derive(Debug)]
pub struct Fields(Map<String, Value>);

impl Fields {
    /// A flag's hyphen may stand in a key too.
    pub fn new(fields: Map<String, Value>) -> Self {
        Self(fields.into_iter().map(|(key, value)| (key.replace('-', "_"), value)).collect())
    }

    /// The fields of anything that serializes as an object, such as a command's flags.
    pub fn of(question: impl Serialize) -> Result<Self, Error> {
        serde_json::to_value(question)
            .and_then(serde_json::from_value)
            .map(Self::new)
            .map_err(Error::question)
    }

    /// Refuses any key but these.
    pub(crate) fn allow(&self, keys: &[&str]) -> Result<(), Error> {
        match self.0.keys().find(|key| !keys.contains(&key.as_str())) {
            Some(key) => Err(Error::Question(unknown("key", key, keys))),
            None => Ok(()),
        }
    }

    /// A value as it would be typed after its flag; `None` if it is absent or null.
    pub(crate) fn text(&self, key: &str) -> Option<String> {
        self.0.get(key).and_then(as_typed)
    }

    /// The values of a flag that may be repeated: an array's items, or else the one value.
    pub fn texts(&self, key: &str) -> Vec<String> {
        match self.0.get(key) {
            Some(Value::Array(items)) => items.iter().filter_map(as_typed).collect(),
            _ => self.text(key).into_iter().collect(),
        }
    }

    /// As [`texts`](Self::texts), for a flag that takes a list. An inner array's items are one list.
    pub(crate) fn lists(&self, key: &str) -> Vec<String> {
        let list = |value: &Value| match value {
            Value::Array(items) => {
                Some(Vec::from_iter(items.iter().filter_map(as_typed)).join(","))
            }
            other => as_typed(other),
        };
        match self.0.get(key) {
            Some(Value::Array(items)) => items.iter().filter_map(list).collect(),
            _ => self.texts(key),
        }
    }

    /// A flag that takes no value, which a batch gives as true or false.
    pub(crate) fn switch(&self, key: &str) -> Result<bool, Error> {
        self.text(key).map_or(Ok(false), |text| switch(key, &text))
    }

    /// The same of a flag that may be repeated.
    pub(crate) fn switches(&self, key: &str) -> Result<Vec<bool>, Error> {
        self.texts(key).iter().map(|text| switch(key, text)).collect()
    }

    pub(crate) fn numbers<T: TryFrom<i128>>(&self, key: &str) -> Result<Vec<T>, Error> {
        self.texts(key).iter().map(|text| number(key, text)).collect()
    }

    pub(crate) fn number<T: TryFrom<i128>>(&self, key: &str) -> Result<Option<T>, Error> {
        self.text(key).map(|text| number(key, &text)).transpose()
    }
}

pub(crate) fn number<T: TryFrom<i128>>(key: &str, text: &str) -> Result<T, Error> {
    whole_number(text).map_err(|reason| Error::Question(format!("`{key}` is not valid: {reason}")))
}

fn switch(key: &str, text: &str) -> Result<bool, Error> {
    match text.to_lowercase().as_str() {
        "true" | "1" => Ok(true),
        "false" | "0" => Ok(false),
        _ => Err(Error::Question(format!("`{key}` must be true or false"))),
    }
}

fn as_typed(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.clone()),
        Value::Array(items) => Some(Vec::from_iter(items.iter().filter_map(as_typed)).join(" ")),
        // A data frame with gaps writes whole numbers as 300.0. A fraction gets an exponent, or
        // 1.125 would pass for 1,125.
        Value::Number(number) if number.is_f64() => number
            .as_f64()
            .map(|it| if it.fract() == 0.0 { it.to_string() } else { format!("{it:e}") }),
        other => Some(other.to_string()),
    }
}

/// The reply to one line of a batch, with the line's `id` if it had one.
#[derive(Debug, Serialize)]
pub struct Reply<A> {
    #[serde(flatten)]
    outcome: Outcome<A>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Outcome<A> {
    Answered(A),
    Refused { error: String, line: u64 },
}

impl<A> Reply<A> {
    /// Answers the line with this number. A bad question gets an error in the answer's place, so
    /// that replies stay in step with questions.
    pub fn to(
        text: &str,
        line: u64,
        answer: impl FnOnce(&Fields) -> Result<A, Error>,
    ) -> Result<Self, Error> {
        let mut fields = match serde_json::from_str(text) {
            Ok(fields) => Fields::new(fields),
            Err(error) => {
                return Ok(Self::refusal(format!("this is not a JSON object: {error}"), line));
            }
        };
        let id = fields.0.shift_remove("id");
        match answer(&fields) {
            Ok(answer) => Ok(Self { outcome: Outcome::Answered(answer), id }),
            Err(Error::Question(error)) => Ok(Self { id, ..Self::refusal(error, line) }),
            Err(error) => Err(error),
        }
    }

    /// The reply to a line that could not be read.
    pub fn refusal(error: String, line: u64) -> Self {
        Self { outcome: Outcome::Refused { error, line }, id: None }
    }

    /// Why the line was refused, if it was.
    pub fn error(&self) -> Option<&str> {
        if let Outcome::Refused { error, .. } = &self.outcome { Some(error) } else { None }
    }
}
