//! Locks that last as long as their holder, and leave no file behind.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::Error;
use crate::files::{is_at, remove_if_there, with_patience};

/// The right to write one data file. The system's lock is held on a `.lock` file beside it, since
/// each write replaces the data file itself.
#[derive(Debug)]
pub(crate) struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// Takes the lock of a data file, after whoever has it.
    pub(crate) fn wait_for(data: &Path) -> Result<Self, Error> {
        Self::take_with(data, |file| file.lock().map_err(TryLockError::Error))
    }

    /// Takes the lock of a data file, unless another program has it.
    pub(crate) fn take(data: &Path) -> Result<Self, Error> {
        Self::take_with(data, File::try_lock)
    }

    fn take_with(
        data: &Path,
        lock: impl Fn(&File) -> Result<(), TryLockError>,
    ) -> Result<Self, Error> {
        let (path, cannot_write) = (data.with_extension("lock"), |e| Error::Write(data.into(), e));
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(cannot_write)?;
        loop {
            let open = || File::options().create(true).truncate(false).write(true).open(&path);
            let file = with_patience(open).map_err(cannot_write)?;
            match lock(&file) {
                // The last holder deleted the file that it had, and another may stand there now.
                Ok(()) if !is_at(&file, &path).map_err(cannot_write)? => {}
                Ok(()) => return Ok(Self { path, _file: file }),
                Err(TryLockError::WouldBlock) => return Err(Error::InUse(data.into())),
                Err(TryLockError::Error(error)) => {
                    let _ = fs::remove_file(&path);
                    return Err(Error::NoLocks(data.parent().unwrap_or(data).into(), error));
                }
            }
        }
    }

    /// Whether another program has the lock of a data file.
    pub(crate) fn is_taken(data: &Path) -> bool {
        let file = File::open(data.with_extension("lock"));
        file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// Clears what a killed program left beside a data file, unless a living one has its lock.
    pub(crate) fn clear_leftovers(data: &Path) {
        if let Ok(_lock) = Self::take(data) {
            let _ = remove_if_there(&data.with_extension("tmp"));
        }
    }
}

/// The `.lock` file is deleted before it is unlocked, so it is never deleted under another holder.
impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    #[test]
    fn a_file_system_with_no_locks_is_named_with_the_way_round_and_left_clean() {
        let folder = tempfile::TempDir::new().unwrap();
        let no_locks = |_: &File| Err(TryLockError::Error(io::ErrorKind::Unsupported.into()));
        let error = Lock::take_with(&folder.path().join("pig-1.json"), no_locks).unwrap_err();
        assert!(error.to_string().contains("set PUSHLUCK_HOME"), "{error}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
