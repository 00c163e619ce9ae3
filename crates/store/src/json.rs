//! The stored formats as JSON files.

use std::path::Path;

use hall_of_fame::{HallOfFame, WinBook};
use play::{Record, Session};
use serde::{Serialize, de::DeserializeOwned};

use crate::files::check_writable;
use crate::target::Target;
use crate::{Error, read_limited, write_whole};

pub(crate) trait Stored: Serialize + DeserializeOwned {
    const VERSION: u32;
    const MOST_BYTES: usize;
}

impl Stored for HallOfFame {
    const VERSION: u32 = Self::VERSION;
    const MOST_BYTES: usize = 256 << 20;
}

impl Stored for WinBook {
    const VERSION: u32 = Self::VERSION;
    const MOST_BYTES: usize = 256 << 20;
}

impl Stored for Record {
    const VERSION: u32 = Self::VERSION;
    const MOST_BYTES: usize = 32 << 20;
}

impl Stored for Session {
    const VERSION: u32 = Self::VERSION;
    const MOST_BYTES: usize = 32 << 20;
}

/// Reads a record file, and checks it by replaying it.
pub fn read_record(path: &Path) -> Result<Record, Error> {
    read(path)
}

/// Checks that a record can be written here, and would replace nothing but another record.
pub fn check_record_path(path: &Path) -> Result<(), Error> {
    if is_plain_file(path) && path.metadata().is_ok_and(|file| file.len() > 0) {
        read_record(path).map_err(|error| match error {
            Error::Damaged(..) | Error::TooLarge(..) => Error::NotARecord(path.into()),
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
    #[derive(serde::Deserialize)]
    struct Header {
        version: u64,
    }

    let bytes = read_limited(path, T::MOST_BYTES)?;
    let json = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes);
    serde_json::from_slice(json).map_err(|error| match serde_json::from_slice(json) {
        Ok(Header { version }) if version > T::VERSION.into() => Error::Newer(path.into(), version),
        _ => Error::Damaged(path.into(), error.to_string().chars().take(300).collect()),
    })
}

/// The file's bytes, unless there would be too many to read back.
pub(crate) fn encode<T: Stored>(path: &Path, value: &T) -> Result<Vec<u8>, Error> {
    let encoded = serde_json::to_vec_pretty(value);
    let mut bytes = encoded.map_err(|error| Error::Write(path.into(), error.into()))?;
    bytes.push(b'\n');
    if bytes.len() > T::MOST_BYTES {
        return Err(Error::TooLarge(path.into(), T::MOST_BYTES));
    }
    Ok(bytes)
}
