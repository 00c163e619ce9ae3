//! Standard input, a line at a time.

use std::io::{self, BufRead, IsTerminal, Read};

use crate::failure::Failure;

const LONGEST_LINE: usize = 64 << 10;

/// Whether a full screen can be shown and typed at.
pub(crate) fn has_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// The next line without the space around it, or `None` at the end of the input.
pub(crate) fn read_line() -> Result<Option<String>, Failure> {
    let mut line = Vec::new();
    let read = io::stdin().lock().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line);
    match read.map_err(|error| Failure::Other(format!("cannot read the input: {error}")))? {
        0 => Ok(None),
        1..=LONGEST_LINE => {
            Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').trim().into()))
        }
        _ => Err(Failure::Other("a line of input is over the limit of 64 KiB".into())),
    }
}
