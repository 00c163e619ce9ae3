//! Bounded reads, whole writes and locks.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::Error;

/// Reads a file, but refuses one of over `limit` bytes, also if it has no end.
pub fn read_limited(path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let mut read = || {
        let file = File::open(path)?;
        if file.metadata()?.len() > limit as u64 {
            return Ok(false);
        }
        Ok(file.take(limit as u64 + 1).read_to_end(&mut bytes)? <= limit)
    };
    match read() {
        Ok(true) => Ok(bytes),
        Ok(false) => Err(Error::TooLarge(path.into(), limit)),
        Err(error) => Err(Error::Read(path.into(), error)),
    }
}

/// Writes a file whole or not at all. A link is followed, and a device or pipe is written directly.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes, false).map_err(|error| Error::Write(path.into(), error))
}

/// As [`write_whole`], for a file whose lock the caller holds. Its temporary has a fixed name, so
/// that those of killed programs do not pile up.
pub(crate) fn write_locked(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes, true).map_err(|error| Error::Write(path.into(), error))
}

/// Whether [`write_whole`] could write here, without changing anything.
pub(crate) fn check_writable(path: &Path) -> Result<(), Error> {
    stage(path, false).map(drop).map_err(|error| Error::Write(path.into(), error))
}

fn replace(path: &Path, bytes: &[u8], locked: bool) -> io::Result<()> {
    let Some((mut temporary, path)) = stage(path, locked)? else { return fs::write(path, bytes) };
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;
    // The file is whole either way, and some systems cannot sync a folder.
    let _ = File::open(path.parent().unwrap_or(&path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// An empty temporary, and the real path that it is to replace; `None` for a device or a pipe.
fn stage(path: &Path, locked: bool) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() => return Ok(None),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut builder = tempfile::Builder::new();
    let fixed = path.with_extension("tmp");
    match fixed.file_name().filter(|_| locked) {
        Some(name) => {
            remove_if_there(&fixed)?;
            builder.prefix(name).rand_bytes(0)
        }
        None => builder.prefix(".pushluck-").suffix(".tmp"),
    };
    // Opening it ourselves gives the usual permissions, and errors without the temporary's name.
    let temporary =
        builder.make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    Ok(Some((temporary, path)))
}

pub(crate) fn remove_if_there(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

/// Opens the lock file beside `path`, making its folder if need be. The data file cannot carry the
/// lock, as each write replaces it.
pub(crate) fn lock_file(path: &Path) -> Result<File, Error> {
    let open = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::options().create(true).truncate(false).write(true).open(path.with_extension("lock"))
    };
    open().map_err(|error| Error::Write(path.into(), error))
}
