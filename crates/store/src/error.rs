use std::io;
use std::path::{Path, PathBuf};

use text::printable;

/// Why a file could not be used. Whatever was on disk is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or folder could not be read.
    #[error("cannot read {}: {}", shown(.0), .1)]
    Read(PathBuf, io::Error),
    /// A file or folder could not be written.
    #[error("cannot write {}: {}", shown(.0), .1)]
    Write(PathBuf, io::Error),
    /// A file is too large, damaged or from a newer version.
    #[error("{} {}", shown(.0), .1)]
    Format(PathBuf, formats::Error),
    /// A record would replace a file that is not a sound record.
    #[error("{} is damaged or is not a record, and was left as it is; record to another file", shown(.0))]
    NotARecord(PathBuf),
    /// A record would replace that of another game.
    #[error("{} holds another game, and was left as it is; record to another file, or delete that one", shown(.0))]
    OtherRecord(PathBuf),
    /// An output is the same file as this other one, which is needed too.
    #[error("{} would overwrite {}, which is the same file; write to another", shown(.0), shown(.1))]
    Clash(PathBuf, PathBuf),
    /// The file system of this folder cannot lock files.
    #[error("cannot lock a file in {}: {}; set PUSHLUCK_HOME to a folder on a local disk", shown(.0), .1)]
    NoLocks(PathBuf, io::Error),
    /// No saved game, or more than one, has an id that starts like this.
    #[error("no game of {}, or more than one, has an id that starts with `{}`; `pushluck saves` and `pushluck history` list the games", .0.title(), text::excerpt(.1))]
    NoSuchSave(play::GameKind, String),
    /// No finished game, or more than one, has an id that starts like this.
    #[error("no finished game, or more than one, has an id that starts with `{}`; `pushluck history` lists them, and `pushluck saves` lists the unfinished ones", text::excerpt(.0))]
    NoSuchGame(String),
    /// Of a finished game, only the result is kept.
    #[error("only the result of that game was kept, and not its moves")]
    OnlyResult,
    /// Another program is playing a saved game.
    #[error("{} is being played in another window", shown(.0))]
    InUse(PathBuf),
    /// No saved game is free to resume.
    #[error("there is no saved game to resume, or every one is in use")]
    NoSave,
    /// House rules cannot be kept under this name.
    #[error("`{}` cannot name house rules; use up to 40 letters, digits, spaces and hyphens, and no preset's name or a device's, such as nul", text::excerpt(.0))]
    RulesName(String),
    /// Other house rules are kept under this name.
    #[error("other house rules are kept as `{}`; give these another name, or choose those and change them", text::excerpt(.0))]
    RulesNameTaken(String),
    /// A typed list is not one of dice.
    #[error(transparent)]
    Dice(#[from] hotdice_core::DieError),
    /// A file does not hold what it should, for this reason.
    #[error("{}: {}", shown(.0), .1)]
    Contents(PathBuf, String),
    /// The platform has no data folder.
    #[error("cannot find a data folder; set PUSHLUCK_HOME to one")]
    NoHome,
    /// The session refused a change.
    #[error(transparent)]
    Play(#[from] play::Error),
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
