//! Bounded reads and whole writes.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::Error;
use crate::target::{Target, folder_of};

const TEMPORARY: (&str, &str) = (".pushluck-", ".tmp");

/// Reads a text file, but refuses one of over `limit` bytes, also if it has no end.
pub fn read_text(path: &Path, limit: usize) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let mut read = || {
        let file = File::open(path)?;
        if file.metadata()?.len() > limit as u64 {
            return Ok(false);
        }
        Ok(file.take(limit as u64 + 1).read_to_end(&mut bytes)? <= limit)
    };
    match read() {
        Ok(true) => {
            text::decode(&bytes).map_err(|error| Error::Contents(path.into(), error.to_string()))
        }
        Ok(false) => Err(Error::Format(path.into(), formats::Error::TooLarge(limit))),
        Err(error) => Err(Error::Read(path.into(), error)),
    }
}

/// Writes a file whole or not at all. A link is followed. `-` is standard output, and that, a
/// device or a pipe is added to.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || match Target::of(path)? {
        Target::StandardOutput => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        Target::Stream => File::options().append(true).open(path)?.write_all(bytes),
        Target::File(real) => {
            replace(&real, temporary_beside(&real)?, |file| file.write_all(bytes))
        }
    };
    write().map_err(|error| Error::Write(path.into(), error))
}

/// As [`write_whole`], for a file whose lock the caller holds. Its temporary has a fixed name, by
/// which the next holder of the lock can clear it.
pub(crate) fn write_locked(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || {
        let Target::File(real) = Target::of(path)? else { return fs::write(path, bytes) };
        let fixed = real.with_extension("tmp");
        remove_if_there(&fixed)?;
        let mut name = tempfile::Builder::new();
        name.prefix(fixed.file_name().unwrap_or_default()).rand_bytes(0);
        replace(&real, create(&name, &real)?, |file| file.write_all(bytes))
    };
    write().map_err(|error| Error::Write(path.into(), error))
}

/// Whether [`write_whole`] could write here, without changing anything.
pub(crate) fn check_writable(path: &Path) -> Result<(), Error> {
    let check = || match Target::of(path)? {
        Target::File(real) => temporary_beside(&real).map(drop),
        _ => Ok(()),
    };
    check().map_err(|error| Error::Write(path.into(), error))
}

/// Creates a temporary beside a file. It is opened here and not by `tempfile`, so that it gets the
/// usual permissions, and an error does not name the temporary.
fn create(name: &tempfile::Builder, beside: &Path) -> io::Result<NamedTempFile> {
    name.make_in(folder_of(beside), |path| File::create_new(path))
}

/// A new temporary outside the data folder. It stays locked while in use, so an unlocked one is
/// known to be left by a killed program, and can be cleared.
pub(crate) fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    clear_temporaries(folder_of(path));
    loop {
        let file = create(tempfile::Builder::new().prefix(TEMPORARY.0).suffix(TEMPORARY.1), path)?;
        // Another program may clear it just before it is locked, and then we try again. Where locks
        // do not work, nothing is ever cleared.
        if file.as_file().lock().is_err() || is_at(file.as_file(), file.path())? {
            return Ok(file);
        }
    }
}

/// Whether this open file is the one that the path now names.
pub(crate) fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    match with_patience(|| Handle::from_path(path)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        named => Ok(named? == Handle::from_file(file.try_clone()?)?),
    }
}

fn clear_temporaries(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(TEMPORARY.0)
            && name.ends_with(TEMPORARY.1)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

pub(crate) fn replace(
    path: &Path,
    mut temporary: NamedTempFile,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    if let Ok(old) = fs::metadata(path) {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    write(temporary.as_file_mut())?;
    sync(temporary.as_file())?;
    // The standard library's rename, unlike tempfile's, can replace a file that is open on Windows.
    with_patience(|| fs::rename(temporary.path(), path))?;
    temporary.disable_cleanup(true);
    // The file is whole either way, and some systems cannot sync a folder.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// On macOS `sync_all` asks for `F_FULLFSYNC`, which a network share refuses. It takes `fsync`.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        #[cfg(unix)]
        Err(_) if cfg!(target_vendor = "apple") => Ok(rustix::fs::fsync(file)?),
        synced => synced,
    }
}

pub(crate) fn remove_if_there(path: &Path) -> io::Result<()> {
    match with_patience(|| fs::remove_file(path)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

/// On Windows, a virus scanner or a second window can hold a file for a moment.
pub(crate) fn with_patience<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    // Access denied, a sharing violation and a lock violation.
    let is_passing = |error: &io::Error| matches!(error.raw_os_error(), Some(5 | 32 | 33));
    retry(attempt, |error| cfg!(windows) && is_passing(error), std::thread::sleep)
}

/// Tries again after ever longer pauses, for about two seconds in all.
fn retry<T>(
    mut attempt: impl FnMut() -> io::Result<T>,
    is_passing: impl Fn(&io::Error) -> bool,
    mut pause: impl FnMut(Duration),
) -> io::Result<T> {
    for round in 0..11 {
        match attempt() {
            Err(error) if is_passing(&error) => pause(Duration::from_millis(1 << round)),
            result => return result,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_passing_fault_is_tried_again_for_a_while_and_any_other_is_not() {
        let outcome = |faults: usize, is_passing: bool| {
            let (mut tries, mut waited) = (0, Duration::ZERO);
            let attempt = || {
                tries += 1;
                if tries > faults { Ok(()) } else { Err(io::ErrorKind::PermissionDenied.into()) }
            };
            let result = retry(attempt, |_| is_passing, |pause| waited += pause);
            (result.is_ok(), waited.as_millis())
        };
        assert_eq!(outcome(3, true), (true, 7));
        assert_eq!(outcome(usize::MAX, true), (false, 2047));
        assert_eq!(outcome(3, false), (false, 0));
    }
}
