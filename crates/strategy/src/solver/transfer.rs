//! A solved table as bytes, for a cache, another process or a web worker.
//!
//! This is not a stored format: only the version that wrote the bytes can read them. They are the
//! key, the numbers, and a checksum of both.

use std::fmt::Debug;
use std::time::Duration;

use twox_hash::XxHash64;

use super::{Contest, Size, Solved, Sweep};
use crate::workers::Workers;
use crate::{Error, Options};

/// Raise the number after the version with any change to what a table holds.
const MARK: &str = concat!("pushluck table ", env!("CARGO_PKG_VERSION"), " 1\n");

/// A solve that is shorter than this is not worth looking for in a cache.
const LEAST_CACHED: Duration = Duration::from_millis(100);

fn key(rules: &impl Debug) -> String {
    format!("{MARK}{rules:?}\n")
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    XxHash64::oneshot(0, bytes).to_le_bytes()
}

impl Solved {
    pub(crate) fn to_bytes(&self, rules: &impl Debug) -> Result<Vec<u8>, Error> {
        self.check_perfect()?;
        let mut bytes = key(rules).into_bytes();
        bytes.reserve_exact(self.body_len() + 8);
        bytes.extend(self.residual.to_le_bytes());
        bytes.extend(self.tables.iter().flat_map(|it| it.cells()).flat_map(|it| it.to_le_bytes()));
        for offers in &self.offers {
            bytes.extend(offers.words.iter().flat_map(|word| word.to_le_bytes()));
        }
        bytes.extend(checksum(&bytes));
        Ok(bytes)
    }

    fn body_len(&self) -> usize {
        let tables = self.tables.iter().map(|table| size_of_val(table.cells()));
        size_of::<f64>()
            + tables.chain(self.offers.iter().map(|it| size_of_val(&*it.words))).sum::<usize>()
    }
}

impl<G: Sweep> Contest<'_, G> {
    /// The tables that [`Solved::to_bytes`] wrote, if they are whole and for these rules.
    pub(crate) fn read(&self, rules: &impl Debug, bytes: &[u8]) -> Result<Solved, Error> {
        let (bytes, sum) = bytes.split_last_chunk().ok_or(Error::NotATable)?;
        let Some(mut body) = bytes.strip_prefix(key(rules).as_bytes()) else {
            let is_table = bytes.starts_with(MARK.as_bytes());
            return Err(if is_table { Error::OtherRules } else { Error::NotATable });
        };
        let mut solved = self.empty_tables()?;
        if body.len() != solved.body_len() || checksum(bytes) != *sum {
            return Err(Error::NotATable);
        }
        let tables = solved.tables.iter_mut().map(|table| table.cells_mut());
        for cells in [std::slice::from_mut(&mut solved.residual)].into_iter().chain(tables) {
            let own = body.split_off(..size_of_val(cells)).unwrap_or_default().as_chunks().0;
            cells.iter_mut().zip(own).for_each(|(cell, &bytes)| *cell = f64::from_le_bytes(bytes));
            if !cells.iter().all(|cell| (-1e-9..=1.0 + 1e-9).contains(cell)) {
                return Err(Error::NotATable);
            }
        }
        for words in solved.offers.iter_mut().map(|offers| &mut offers.words[..]) {
            let own = body.split_off(..size_of_val(words)).unwrap_or_default().as_chunks().0;
            words.iter_mut().zip(own).for_each(|(word, &bytes)| *word = u32::from_le_bytes(bytes));
        }
        Ok(solved)
    }

    /// The tables from the options' cache, if it has sound ones.
    pub(crate) fn cached(
        &self,
        rules: &impl Debug,
        size: Size,
        options: &Options,
    ) -> Option<Solved> {
        let cache = options.cache.as_ref().filter(|_| size.time >= LEAST_CACHED)?;
        self.read(rules, &cache.load(&key(rules))?).ok()
    }

    /// The same, or else solves the tables and offers them to the cache.
    pub(crate) fn cached_or_solved(
        &self,
        rules: &impl Debug,
        size: Size,
        options: &Options,
    ) -> Result<Solved, Error> {
        if let Some(solved) = self.cached(rules, size, options) {
            return Ok(solved);
        }
        options.announce(size);
        let solved = Workers::run(options, |workers| self.solve(workers, options))?;
        if let Some(cache) = &options.cache {
            cache.store(&key(rules), size, &|| solved.to_bytes(rules).unwrap_or_default());
        }
        Ok(solved)
    }
}
