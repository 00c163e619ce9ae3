//! Where a sitting's record goes.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use play::Record;

use crate::json::{is_plain_file, write_record};
use crate::{Error, check_record_path};

#[derive(Debug)]
pub(crate) enum Recorder {
    /// Rewritten at every update.
    File(PathBuf),
    Stream(UnsentRecord),
}

/// The latest record for a stream, which can take only one. Any thread may send it.
#[derive(Clone, Debug)]
pub struct UnsentRecord {
    path: PathBuf,
    /// `None` once it is sent.
    record: Arc<Mutex<Option<Record>>>,
}

impl Recorder {
    /// The path is checked only here, since that replays the record that is already there.
    pub(crate) fn start(path: PathBuf, record: Record) -> Result<Self, Error> {
        check_record_path(&path)?;
        if is_plain_file(&path) {
            write_record(&path, &record).map(|()| Self::File(path))
        } else {
            Ok(Self::Stream(UnsentRecord { path, record: Arc::new(Mutex::new(Some(record))) }))
        }
    }

    pub(crate) fn update(&self, record: Record) -> Result<(), Error> {
        match self {
            Self::File(path) => write_record(path, &record),
            Self::Stream(unsent) => {
                if let Some(older) = unsent.lock().as_mut() {
                    *older = record;
                }
                Ok(())
            }
        }
    }

    pub(crate) fn unsent(&self) -> Option<&UnsentRecord> {
        if let Self::Stream(unsent) = self { Some(unsent) } else { None }
    }

    pub(crate) fn close(self, record: Record) -> Result<(), Error> {
        self.update(record)?;
        self.unsent().map_or(Ok(()), UnsentRecord::send)
    }
}

impl UnsentRecord {
    /// Writes the record, unless that has been done.
    pub fn send(&self) -> Result<(), Error> {
        // The lock is held throughout, so that a second caller does not end the program mid-write.
        let mut record = self.lock();
        record.take().map_or(Ok(()), |record| write_record(&self.path, &record))
    }

    fn lock(&self) -> MutexGuard<'_, Option<Record>> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
