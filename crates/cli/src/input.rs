//! Standard input, a line at a time.

use std::io::{self, BufRead, IsTerminal, Read};

use crate::failure::Failure;

const LONGEST_LINE: u64 = 64 << 10;
/// Input that runs this far with no line break is given up on.
const ENDLESS_LINE: u64 = 1 << 30;

/// Whether a full screen can be shown and typed at.
pub(crate) fn has_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// The next line without the space around it, or `None` at the end of the input. A line over the
/// limit is passed over, and comes back as the reason.
pub(crate) fn read_line() -> Result<Option<Result<String, String>>, Failure> {
    const TOO_LONG: &str = "a line of input is over the limit of 64 KiB";
    let cannot_read = |error| Failure::Other(format!("cannot read the input: {error}"));
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let read = input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut line);
    match read.map_err(cannot_read)? as u64 {
        0 => Ok(None),
        1..=LONGEST_LINE => {
            let line = String::from_utf8_lossy(&line);
            Ok(Some(Ok(line.trim_start_matches('\u{FEFF}').trim().into())))
        }
        _ if line.ends_with(b"\n") => Ok(Some(Err(TOO_LONG.into()))),
        _ => match input.take(ENDLESS_LINE).skip_until(b'\n').map_err(cannot_read)? as u64 {
            ENDLESS_LINE => Err(Failure::Other(format!("{TOO_LONG}, and seems to have no end"))),
            _ => Ok(Some(Err(TOO_LONG.into()))),
        },
    }
}
