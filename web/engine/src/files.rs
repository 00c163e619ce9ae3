//! Telling what a file that the player opens is.

use serde::{Deserialize, Serialize};

use crate::refusal::Result;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum FileKind {
    Record,
    Hall,
    Wins,
    Rules,
}

/// Anything that does not start as JSON is taken for a rule file. A record is checked whole.
pub(crate) fn kind_of(file: &str) -> Result<FileKind> {
    #[derive(Deserialize)]
    struct Header {
        format: String,
    }

    let file = file.trim_start();
    if !file.starts_with('{') {
        return Ok(FileKind::Rules);
    }
    let header: Header = serde_json::from_slice(file.as_bytes())
        .map_err(|error| format!("the file is damaged, or is not one of pushluck's: {error}"))?;
    match header.format.as_str() {
        "pushluck-record" => {
            crate::games::read_record(file)?;
            Ok(FileKind::Record)
        }
        "pushluck-hall-of-fame" => Ok(FileKind::Hall),
        "pushluck-wins" => Ok(FileKind::Wins),
        "pushluck-save" => {
            Err("a saved game goes on where it began; open its record instead".into())
        }
        _ => {
            Err("the file is not a record, a Hall of Fame, a record of wins or a rule file".into())
        }
    }
}
