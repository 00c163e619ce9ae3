//! The stored formats as JSON files.

use std::path::Path;

use formats::Error::{Damaged, TooLarge};
use formats::Stored;
use play::Record;

use crate::files::check_writable;
use crate::target::Target;
use crate::{Error, read_limited, write_whole};

/// Reads a record file, and checks it by replaying it.
pub fn read_record(path: &Path) -> Result<Record, Error> {
    read(path)
}

/// Checks that a record can be written here, and would replace nothing but another record.
pub fn check_record_path(path: &Path) -> Result<(), Error> {
    if is_plain_file(path) && path.metadata().is_ok_and(|file| file.len() > 0) {
        read_record(path).map_err(|error| match error {
            Error::Format(_, Damaged(_) | TooLarge(_)) => Error::NotARecord(path.into()),
            other => other,
        })?;
    }
    check_writable(path)
}

/// Whether a write would replace this path's contents, and not add to a stream.
pub(crate) fn is_plain_file(path: &Path) -> bool {
    matches!(Target::of(path), Ok(Target::File(_)))
}

/// Writes a record file, whole or not at all, where [`check_record_path`] has allowed it.
pub(crate) fn write_record(path: &Path, record: &Record) -> Result<(), Error> {
    write_whole(path, &encode(path, record)?)
}

pub(crate) fn read<T: Stored>(path: &Path) -> Result<T, Error> {
    T::decode(read_limited(path, T::MOST_BYTES)?).map_err(|error| Error::Format(path.into(), error))
}

pub(crate) fn encode(path: &Path, value: &impl Stored) -> Result<Vec<u8>, Error> {
    value.encode().map(String::into_bytes).map_err(|error| Error::Format(path.into(), error))
}
