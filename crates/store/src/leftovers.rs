//! Clearing what killed programs left in the data folder.

use crate::lock::Lock;
use crate::saves::{GATE, name_parts};
use crate::{Error, Store};

impl Store {
    /// As [`find`](Self::find), with the leftovers cleared.
    pub fn locate() -> Result<Self, Error> {
        Self::find().inspect(Self::clear_leftovers)
    }

    /// Clears the locks and temporaries that no living program holds.
    pub fn clear_leftovers(&self) {
        let listings = [self.folder().into(), self.saves_folder()].map(std::fs::read_dir);
        let paths = listings.into_iter().flatten().flatten().flatten().map(|file| file.path());
        let left =
            paths.filter(|path| path.extension().is_some_and(|it| it == "lock" || it == "tmp"));
        for data in left.map(|path| path.with_extension("json")) {
            if name_parts(&data).is_some()
                || self.book_paths().contains(&data)
                || data.ends_with(GATE)
            {
                let _gate = Lock::wait_for(&self.saves_folder().join(GATE));
                Lock::clear_leftovers(&data);
            }
        }
    }
}
