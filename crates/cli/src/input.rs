//! Standard input, a line at a time.

use std::io::{self, BufRead, IsTerminal};

use crate::failure::Failure;

const LONGEST_LINE: usize = 64 << 10;
/// Input that runs this far with no line break is given up on.
const ENDLESS_LINE: usize = 16 << 20;

/// Whether a full screen can be shown and typed at.
pub(crate) fn has_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Standard input, whose lines may end in LF, CR or both.
#[derive(Default)]
pub(crate) struct Lines {
    /// Whether the last line ended in CR. Waiting to see if LF follows would hold that line up.
    after_cr: bool,
}

impl Lines {
    /// The next line without the space around it, or `None` at the end of the input. A line over
    /// the limit is passed over, and comes back as the reason.
    pub(crate) fn read(&mut self) -> Result<Option<Result<String, String>>, Failure> {
        const TOO_LONG: &str = "a line of input is over the limit of 64 KiB";
        let (mut input, mut line, mut length) = (io::stdin().lock(), Vec::new(), 0);
        loop {
            let read = input.fill_buf();
            let bytes =
                read.map_err(|it| Failure::Other(format!("cannot read the input: {it}")))?;
            if std::mem::take(&mut self.after_cr) && bytes.starts_with(b"\n") {
                input.consume(1);
                continue;
            }
            let end = bytes.iter().position(|byte| b"\r\n".contains(byte));
            let (part, is_last) = (&bytes[..end.unwrap_or(bytes.len())], bytes.is_empty());
            length += part.len();
            match length {
                0 if is_last => return Ok(None),
                0..=LONGEST_LINE => line.extend_from_slice(part),
                ENDLESS_LINE.. => {
                    return Err(Failure::Other(format!("{TOO_LONG}, and seems to have no end")));
                }
                _ => {}
            }
            self.after_cr = end.is_some_and(|end| bytes[end] == b'\r');
            let used = part.len() + usize::from(end.is_some());
            input.consume(used);
            if is_last || end.is_some() {
                let line =
                    text::decode(&line).map(|line| line.trim().into()).map_err(|it| it.to_string());
                return Ok(Some(if length > LONGEST_LINE { Err(TOO_LONG.into()) } else { line }));
            }
        }
    }
}
