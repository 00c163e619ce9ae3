//! Where a sitting's record goes.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use play::Record;

use crate::json::{check_replaceable, encode, is_plain_file};
use crate::{Error, write_whole};

#[derive(Debug)]
pub(crate) enum Recorder {
    /// Rewritten at every update. It has the bytes that were last written there.
    File(PathBuf, Vec<u8>),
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
    pub(crate) fn start(path: PathBuf, record: Record) -> Result<Self, Error> {
        if is_plain_file(&path) {
            check_replaceable(&path, &record)?;
            let bytes = encode(&path, &record)?;
            write_whole(&path, &bytes).map(|()| Self::File(path, bytes))
        } else {
            Ok(Self::Stream(UnsentRecord { path, record: Arc::new(Mutex::new(Some(record))) }))
        }
    }

    pub(crate) fn update(&mut self, record: Record) -> Result<(), Error> {
        match self {
            Self::File(path, written) => {
                // Another program may have begun to record to the same file.
                if std::fs::read(&path).is_ok_and(|there| there != *written) {
                    return Err(Error::OtherRecord(path.clone()));
                }
                let bytes = encode(path, &record)?;
                write_whole(path, &bytes).map(|()| *written = bytes)
            }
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

    pub(crate) fn close(mut self, record: Record) -> Result<(), Error> {
        self.update(record)?;
        self.unsent().map_or(Ok(()), UnsentRecord::send)
    }
}

impl UnsentRecord {
    /// Writes the record, unless that has been done.
    pub fn send(&self) -> Result<(), Error> {
        // The lock is held throughout, so that a second caller does not end the program mid-write.
        let mut record = self.lock();
        record
            .take()
            .map_or(Ok(()), |record| write_whole(&self.path, &encode(&self.path, &record)?))
    }

    fn lock(&self) -> MutexGuard<'_, Option<Record>> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
