//! What went wrong, and the exit status for it.

use std::io::{self, Write};
use std::process::ExitCode;

use text::printable;

pub(crate) enum Failure {
    /// Bad arguments: status 2.
    Usage(String),
    /// Anything else: status 1.
    Other(String),
    /// Whoever read the output has gone, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn usage(reason: impl ToString) -> Self {
        Self::Usage(reason.to_string())
    }

    /// A fault in the contents of a file.
    pub(crate) fn in_file(path: &std::path::Path, reason: impl std::fmt::Display) -> Self {
        Self::Other(format!("{}: {reason}", printable(&path.to_string_lossy())))
    }

    pub(crate) fn report(self) -> ExitCode {
        let (status, reason) = match self {
            Self::Usage(reason) => (2, reason),
            Self::Other(reason) => (1, reason),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        let lines: Vec<String> = reason.lines().map(printable).collect();
        // With standard error gone too, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "error: {}", lines.join("\n"));
        ExitCode::from(status)
    }
}

/// Prints help or the version, or fails. Clap's own printing would pass a user's escapes on.
pub(crate) fn from_clap(error: &clap::Error) -> Result<(), Failure> {
    if !error.use_stderr() {
        return Ok(error.print()?);
    }
    let message = error.render().to_string();
    Err(match message.strip_prefix("error: ") {
        Some(reason) => Failure::usage(reason),
        None => Failure::Usage(format!("a command is missing\n\n{message}")),
    })
}

/// For errors in writing the output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(format!("cannot write the output: {error}")),
        }
    }
}

impl From<report::Error> for Failure {
    fn from(error: report::Error) -> Self {
        match error {
            report::Error::Question(reason) => Self::Usage(reason),
            report::Error::Work(reason) => Self::Other(reason),
        }
    }
}

impl From<strategy::Error> for Failure {
    fn from(error: strategy::Error) -> Self {
        report::Error::from(error).into()
    }
}

impl From<::play::Error> for Failure {
    fn from(error: ::play::Error) -> Self {
        report::Error::from(error).into()
    }
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Play(error) => error.into(),
            store::Error::Clash(..) | store::Error::Dice(_) => Self::usage(error),
            store::Error::Write(_, error) if error.kind() == io::ErrorKind::BrokenPipe => {
                Self::ClosedPipe
            }
            _ => Self::Other(error.to_string()),
        }
    }
}
