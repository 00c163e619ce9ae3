//! `advise --batch`: one position a line in, and one answer a line out.

use serde_json::{Map, Value, json};
use text::{count, excerpt, nearest};

use crate::args::number;
use crate::failure::Failure;
use crate::input::read_line;
use crate::output::{Answer, say};

/// One line's keys, all of them known.
pub(crate) struct Fields(Map<String, Value>);

impl Fields {
    fn parse(line: &str, keys: &[&str]) -> Result<Self, Failure> {
        let fields: Map<String, Value> = serde_json::from_str(line)
            .map_err(|error| Failure::Usage(format!("this is not a JSON object: {error}")))?;
        if let Some(key) = fields.keys().find(|key| !keys.contains(&key.as_str())) {
            let (key, known) =
                (excerpt(key), nearest(key, keys.iter().copied()).unwrap_or_default());
            return Err(Failure::Usage(format!(
                "unknown key `{key}`; the nearest known key is `{known}`"
            )));
        }
        Ok(Self(fields))
    }

    /// A value as it would be typed after its flag; `None` if it is absent or null.
    pub(crate) fn text(&self, key: &str) -> Option<String> {
        match self.0.get(key)? {
            Value::Null => None,
            Value::String(text) => Some(text.clone()),
            // A data frame with gaps writes whole numbers as 300.0.
            other => {
                Some(other.to_string()).map(|text| text.strip_suffix(".0").unwrap_or(&text).into())
            }
        }
    }

    pub(crate) fn number<T: TryFrom<i128>>(&self, key: &str) -> Result<Option<T>, Failure> {
        let parsed = self.text(key).map(|text| number(&text)).transpose();
        parsed.map_err(|reason| Failure::Usage(format!("`{key}` is not valid: {reason}")))
    }
}

/// Answers every line. A bad one gets an error in its place, so that answers stay in step with
/// questions, and fails the command at the end.
pub(crate) fn run(
    keys: &[&str],
    advise: impl Fn(&Fields) -> Result<Answer, Failure>,
) -> Result<(), Failure> {
    let (mut number, mut refused, mut first) = (0_u64, 0_u64, None);
    while let Some(line) = read_line()? {
        number += 1;
        if line.is_empty() {
            continue;
        }
        let answer = match Fields::parse(&line, keys).and_then(|fields| advise(&fields)) {
            Ok(answer) => answer.json,
            Err(Failure::Usage(reason)) => {
                refused += 1;
                first.get_or_insert_with(|| format!("line {number}: {reason}"));
                json!({ "error": reason, "line": number })
            }
            Err(failure) => return Err(failure),
        };
        say(answer.to_string())?;
    }
    first.map_or(Ok(()), |first| {
        Err(Failure::Other(format!("{first} ({} refused)", count(refused, "line", "lines"))))
    })
}
