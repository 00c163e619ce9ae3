//! Exact tables on disk. Any of them can be solved again, so no failure here is a fault.
//!
//! Files are only ever replaced whole or deleted, and the solver checks what it reads. So several
//! programs can share the folder with no lock.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant, SystemTime};

use etcetera::BaseStrategy;
use strategy::{Cache, Size};
use twox_hash::XxHash64;

use crate::files::{replace, temporary_beside};
use crate::folder::chosen_home;

const EXTENSION: &str = "table";

type Writing<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

/// A folder of solved tables, for [`strategy::Options::cache`].
#[derive(Debug)]
pub struct TableFolder {
    /// `None` on a platform with no cache folder.
    folder: Option<PathBuf>,
    /// Past this size, the tables that were used longest ago are deleted.
    most_bytes: u64,
    /// A table that was solved sooner than this is not kept.
    least_time: Duration,
    /// When a table was last looked for, which is when its solve began.
    asked_at: Mutex<Instant>,
}

impl TableFolder {
    /// The folder `cache` in `$PUSHLUCK_HOME`, or else the platform's cache folder. It keeps 500 MB
    /// of the tables that took over a second.
    pub fn find() -> Self {
        let platform = || {
            Some(
                etcetera::base_strategy::choose_native_strategy()
                    .ok()?
                    .cache_dir()
                    .join("pushluck"),
            )
        };
        let folder = chosen_home().map(|home| home.join("cache")).or_else(platform);
        Self {
            folder,
            most_bytes: 500_000_000,
            least_time: Duration::from_secs(1),
            asked_at: Instant::now().into(),
        }
    }

    fn path(&self, key: &str) -> Option<PathBuf> {
        Some(
            self.folder
                .as_ref()?
                .join(format!("{:016x}.{EXTENSION}", XxHash64::oneshot(0, key.as_bytes()))),
        )
    }

    fn keep(&self, key: &str, bytes: u64, write: Writing) -> Option<()> {
        let (folder, path) = (self.folder.as_ref()?, self.path(key)?);
        if self.asked_at.lock().ok()?.elapsed() < self.least_time {
            return None;
        }
        let room = self.most_bytes.checked_sub(bytes)?;
        fs::create_dir_all(folder).ok()?;

        let tables = fs::read_dir(folder).ok()?.flatten().filter_map(|file| {
            let about = file
                .metadata()
                .ok()
                .filter(|_| file.path().extension() == Some(EXTENSION.as_ref()))?;
            Some((Reverse(about.modified().ok()?), about.len(), file.path()))
        });
        let (mut tables, mut taken) = (Vec::from_iter(tables), 0);
        tables.sort();
        for (_, size, table) in tables {
            taken += size;
            if taken > room {
                let _ = fs::remove_file(table);
            }
        }
        replace(&path, temporary_beside(&path).ok()?, |file| write(file)).ok()
    }
}

impl Cache for TableFolder {
    fn load(&self, key: &str) -> Option<Box<dyn Read>> {
        *self.asked_at.lock().ok()? = Instant::now();
        let path = self.path(key)?;
        path.metadata().ok().filter(fs::Metadata::is_file)?;
        let _ = File::options()
            .append(true)
            .open(&path)
            .and_then(|file| file.set_modified(SystemTime::now()));
        Some(Box::new(File::open(path).ok()?))
    }

    fn store(&self, key: &str, size: Size, write: Writing) {
        self.keep(key, size.bytes as u64, write);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_only_slow_tables_and_drops_those_used_longest_ago() {
        let home = tempfile::TempDir::new().unwrap();
        let at = |least_time| TableFolder {
            folder: Some(home.path().into()),
            most_bytes: 250,
            least_time,
            ..TableFolder::find()
        };
        at(Duration::MAX).keep("quick", 10, &|file| file.write_all(&[1; 10]));
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);

        let cache = at(Duration::ZERO);
        fs::write(home.path().join("notes.txt"), [0; 300]).unwrap();
        for (key, age) in [("a", 20), ("b", 10)] {
            cache.keep(key, 100, &|file| file.write_all(&[7; 100]));
            let file = File::options().append(true).open(cache.path(key).unwrap()).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        assert_eq!(io::read_to_string(cache.load("a").unwrap()).unwrap(), "\x07".repeat(100));
        cache.keep("c", 100, &|file| file.write_all(&[8; 100]));
        cache.keep("huge", 251, &|file| file.write_all(&[9; 251]));
        assert_eq!(
            ["a", "b", "c", "huge"].map(|key| cache.load(key).is_some()),
            [true, false, true, false]
        );
        assert!(home.path().join("notes.txt").exists());
    }
}
