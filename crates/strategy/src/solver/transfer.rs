//! A solved table as bytes, for a cache, another process or a web worker.
//!
//! This is not a stored format: only the version that wrote the bytes can read them. They are the
//! key, the numbers, and a checksum of both.

use std::fmt::Debug;
use std::hash::Hasher;
use std::io::{self, Read, Write};
use std::time::Duration;

use twox_hash::XxHash64;

use super::{Contest, Size, Solved, Sweep};
use crate::workers::Workers;
use crate::{Cache, Error, Options};

/// Raise the number after the version with any change to what a table holds.
const MARK: &str = concat!("pushluck table ", env!("CARGO_PKG_VERSION"), " 1\n");

/// A solve that is shorter than this is not worth caching.
const LEAST_CACHED: Duration = Duration::from_millis(100);

/// Numbers pass this many at a time, so that a large table is never in memory twice.
const CHUNK: usize = 1 << 14;

fn cache_for(size: Size, options: &Options) -> Option<&dyn Cache> {
    options.cache.as_deref().filter(|_| size.time >= LEAST_CACHED)
}

fn key(rules: &impl Debug) -> String {
    format!("{MARK}{rules:?}\n")
}

impl Solved {
    pub(crate) fn to_bytes(&self, rules: &impl Debug) -> Result<Vec<u8>, Error> {
        self.check_perfect()?;
        let tables = self.tables.iter().map(|table| size_of_val(table.cells()));
        let offers = self.offers.iter().map(|offers| size_of_val(&*offers.words));
        let mut bytes =
            Vec::with_capacity(key(rules).len() + tables.chain(offers).sum::<usize>() + 16);
        self.write(rules, &mut bytes).map_err(|_| Error::NotATable)?;
        Ok(bytes)
    }

    fn write(&self, rules: &impl Debug, output: &mut dyn Write) -> io::Result<()> {
        let mut checksum = XxHash64::default();
        let mut put = |bytes: &[u8]| {
            checksum.write(bytes);
            output.write_all(bytes)
        };
        put(key(rules).as_bytes())?;
        put(&self.residual.to_le_bytes())?;
        for cells in self.tables.iter().flat_map(|table| table.cells().chunks(CHUNK)) {
            put(Vec::from_iter(cells.iter().map(|cell| cell.to_le_bytes())).as_flattened())?;
        }
        for words in self.offers.iter().flat_map(|offers| offers.words.chunks(CHUNK)) {
            put(Vec::from_iter(words.iter().map(|word| word.to_le_bytes())).as_flattened())?;
        }
        output.write_all(&checksum.finish().to_le_bytes())
    }
}

/// Reads every one of `numbers`, and adds their bytes to the checksum.
fn fill<T, const SIZE: usize>(
    numbers: &mut [T],
    from_bytes: impl Fn([u8; SIZE]) -> T,
    input: &mut impl Read,
    checksum: &mut XxHash64,
) -> Result<(), Error> {
    for numbers in numbers.chunks_mut(CHUNK) {
        let mut bytes = vec![[0; SIZE]; numbers.len()];
        input.read_exact(bytes.as_flattened_mut()).map_err(|_| Error::NotATable)?;
        checksum.write(bytes.as_flattened());
        numbers.iter_mut().zip(bytes).for_each(|(number, bytes)| *number = from_bytes(bytes));
    }
    Ok(())
}

/// The next bytes, or as many as there are.
fn take(input: &mut impl Read, most: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    input.take(most as u64).read_to_end(&mut bytes).map_err(|_| Error::NotATable)?;
    Ok(bytes)
}

impl<G: Sweep> Contest<'_, G> {
    /// The tables that [`Solved::to_bytes`] wrote, if they are whole and for these rules.
    pub(crate) fn read(&self, rules: &impl Debug, mut input: impl Read) -> Result<Solved, Error> {
        let (key, mut checksum) = (key(rules), XxHash64::default());
        let head = take(&mut input, key.len())?;
        if head != key.as_bytes() {
            let is_table = head.starts_with(MARK.as_bytes());
            return Err(if is_table { Error::OtherRules } else { Error::NotATable });
        }
        checksum.write(&head);
        let mut solved = self.empty_tables()?;
        let tables = solved.tables.iter_mut().map(|table| table.cells_mut());
        for cells in [std::slice::from_mut(&mut solved.residual)].into_iter().chain(tables) {
            fill(cells, f64::from_le_bytes, &mut input, &mut checksum)?;
            if !cells.iter().all(|cell| (-1e-9..=1.0 + 1e-9).contains(cell)) {
                return Err(Error::NotATable);
            }
        }
        for offers in &mut solved.offers {
            fill(&mut offers.words, u32::from_le_bytes, &mut input, &mut checksum)?;
        }
        // A ninth byte would be one too many.
        let is_whole = take(&mut input, 9)? == checksum.finish().to_le_bytes();
        if is_whole { Ok(solved) } else { Err(Error::NotATable) }
    }

    /// The tables from the options' cache, if it has sound ones.
    pub(crate) fn cached(
        &self,
        rules: &impl Debug,
        size: Size,
        options: &Options,
    ) -> Option<Solved> {
        self.read(rules, cache_for(size, options)?.load(&key(rules))?).ok()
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
        // With two blocks to a sum, threads would have nothing to share.
        let is_small = self.layout.planes(self.best.len()).count() * size.steps <= 2 * super::LANES;
        let threads = if is_small { &options.clone().threads(1) } else { options };
        let solved = Workers::run(threads, |workers| self.solve(workers, options))?;
        if let Some(cache) = cache_for(size, options) {
            cache.store(&key(rules), size, &|output| solved.write(rules, output));
        }
        Ok(solved)
    }
}
