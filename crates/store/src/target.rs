//! Where an output really goes.

use std::path::{Path, PathBuf};
use std::{fs, io};

use same_file::Handle;

const MOST_LINKS: usize = 40;

pub(crate) enum Target {
    StandardOutput,
    /// A device, a pipe or a descriptor that is already open.
    Stream,
    /// A file, which may not exist yet, by a path that does not end in a link.
    File(PathBuf),
}

impl Target {
    pub(crate) fn of(path: &Path) -> io::Result<Self> {
        if is_standard_output(path) {
            return Ok(Self::StandardOutput);
        }
        match fs::metadata(path) {
            Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(old) if !old.is_file() => Ok(Self::Stream),
            Ok(old) if old.permissions().readonly() => {
                Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"))
            }
            _ => Self::following_links(path),
        }
    }

    /// Links are followed one by one, as the last may lead to a file that is yet to be made. The
    /// path is not made canonical, which fails on some virtual drives of Windows.
    fn following_links(path: &Path) -> io::Result<Self> {
        let mut path = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            let folder = path.parent().unwrap_or(&path);
            if folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev"))
            {
                return Ok(Self::Stream);
            }
            match fs::read_link(&path) {
                Ok(next) => path = folder.join(next),
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("its links run in a circle"))
    }

    /// Whether writing to one would undo writing to the other.
    pub(crate) fn clashes_with(&self, other: &Self) -> bool {
        let is_same = |a, b| same_file::is_same_file(a, b).unwrap_or(a == b);
        match (self, other) {
            (Self::StandardOutput, Self::StandardOutput) => true,
            (Self::File(a), Self::File(b)) => {
                a.file_name() == b.file_name() && is_same(folder_of(a), folder_of(b))
            }
            _ => false,
        }
    }
}

/// Whether this path is `-`, or names the file to which standard output is sent.
pub fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-") || file_at(path).is_some_and(|file| Handle::stdout().ok() == Some(file))
}

/// Opening anything but a plain file could wait for ever.
pub(crate) fn file_at(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
