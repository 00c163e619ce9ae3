//! Results, for people or for scripts.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use report::Answer;
use text::printable;

use crate::args::Format;
use crate::failure::Failure;

pub(crate) fn print(format: Format, answer: &impl Answer) -> Result<(), Failure> {
    if format.json { print_json(answer) } else { say(answer) }
}

pub(crate) fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    let mut output = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut output, value).map_err(io::Error::from)?;
    Ok(writeln!(output).and_then(|()| output.flush())?)
}

/// Prints a line. `println!` would panic on a closed pipe.
pub(crate) fn say(line: impl Display) -> Result<(), Failure> {
    Ok(writeln!(io::stdout().lock(), "{line}")?)
}

/// Where words for people go.
#[derive(Clone, Copy)]
pub(crate) enum Voice {
    Output,
    Error,
}

impl Voice {
    pub(crate) fn say(self, line: impl Display) -> Result<(), Failure> {
        match self {
            Self::Output => say(line),
            Self::Error => Ok(writeln!(io::stderr(), "{line}")?),
        }
    }

    pub(crate) fn say_all(self, lines: impl IntoIterator<Item: Display>) -> Result<(), Failure> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }
}

pub(crate) fn warn(reason: impl ToString) {
    // With standard error gone, there is nobody to tell.
    let _ = writeln!(io::stderr(), "warning: {}", printable(&reason.to_string()));
}

pub(crate) fn note(words: &str) {
    let _ = writeln!(io::stderr(), "note: {words}");
}

/// The files that a command writes beside its answer, checked not to overwrite anything needed.
pub(crate) struct Outputs {
    format: Format,
    has_dash: bool,
}

impl Outputs {
    pub(crate) fn check(
        inputs: &[&Path],
        outputs: &[Option<&Path>],
        format: Format,
    ) -> Result<Self, Failure> {
        let outputs: Vec<&Path> = outputs.iter().copied().flatten().collect();
        let has_dash = outputs.contains(&Path::new("-"));
        if has_dash && format.json {
            return Err(Failure::usage("--json and `-` cannot both have standard output"));
        }
        store::check_outputs(inputs, &outputs)?;
        Ok(Self { format, has_dash })
    }

    /// Makes and writes a file, if one was asked for.
    pub(crate) fn write(
        &self,
        path: Option<&Path>,
        make: impl FnOnce() -> Result<String, report::Error>,
    ) -> Result<(), Failure> {
        path.map_or(Ok(()), |path| Ok(store::write_whole(path, make()?.as_bytes())?))
    }

    /// Prints the answer, to standard error if a file was written to standard output.
    pub(crate) fn print(self, answer: &impl Answer) -> Result<(), Failure> {
        if self.has_dash { Voice::Error.say(answer) } else { print(self.format, answer) }
    }
}
