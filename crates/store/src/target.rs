//! Where an output really goes, and whether that would destroy something.

use std::path::{Path, PathBuf};
use std::{fs, io};

use same_file::Handle;

use crate::files::{check_writable, folder_of};
use crate::{Error, Store};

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
    fn clashes_with(&self, other: &Self) -> bool {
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
fn file_at(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// Checks, before any work, that each output can be written, and would replace no input, no other
/// output, and nothing in the data folder that pushluck keeps there.
pub fn check_outputs(inputs: &[&Path], outputs: &[&Path]) -> Result<(), Error> {
    let store = Store::find().ok();
    let kept = store.iter().flat_map(|store| store.files());
    let mut taken: Vec<PathBuf> = kept.chain(inputs.iter().map(PathBuf::from)).collect();
    for &output in outputs {
        let target = Target::of(output).ok();
        let is_same = |other: &&PathBuf| {
            target.as_ref().zip(Target::of(other).ok()).is_some_and(|(a, b)| a.clashes_with(&b))
                || file_at(output).is_some_and(|file| file_at(other) == Some(file))
        };
        if let Some(other) = taken.iter().find(is_same) {
            return Err(Error::Clash(output.into(), other.clone()));
        }
        taken.push(output.into());
    }
    outputs.iter().copied().try_for_each(check_writable)
}
