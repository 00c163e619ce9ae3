//! The stored formats as JSON files.

use std::path::Path;

use formats::Error::{Damaged, TooLarge};
use formats::Stored;
use play::Record;

use crate::target::Target;
use crate::{Error, read_text};

/// Reads a record file, and checks it by replaying it.
pub fn read_record(path: &Path) -> Result<Record, Error> {
    read(path)
}

/// Refuses to replace any file but a record of this game, as it now stands or as it stood earlier.
pub(crate) fn check_replaceable(path: &Path, record: &Record) -> Result<(), Error> {
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(());
    }
    match read_record(path) {
        Ok(there) if record.continues(&there) => Ok(()),
        Ok(_) => Err(Error::OtherRecord(path.into())),
        Err(Error::Format(_, Damaged(_) | TooLarge(_)) | Error::Contents(..)) => {
            Err(Error::NotARecord(path.into()))
        }
        Err(error) => Err(error),
    }
}

/// Whether a write would replace this path's contents, and not add to a stream.
pub(crate) fn is_plain_file(path: &Path) -> bool {
    matches!(Target::of(path), Ok(Target::File(_)))
}

pub(crate) fn read<T: Stored>(path: &Path) -> Result<T, Error> {
    T::decode(&read_text(path, T::MOST_BYTES)?).map_err(|error| Error::Format(path.into(), error))
}

pub(crate) fn encode(path: &Path, value: &impl Stored) -> Result<Vec<u8>, Error> {
    value.encode().map(String::into_bytes).map_err(|error| Error::Format(path.into(), error))
}
