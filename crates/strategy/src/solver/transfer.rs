//! A solved table as bytes, for a cache, another process or a web worker.
//!
//! This is not a stored format: only the version that wrote the bytes can read them. They are the
//! key, the numbers, and a checksum of both.

use std::fmt::Debug;
use std::hash::Hasher;
use std::io::{self, Read, Write};
use std::{slice, time::Duration};

use twox_hash::XxHash64;

use super::{Contest, Size, Solved, Sweep, Table};
use crate::workers::Workers;
use crate::{Error, Options};

/// Raise the number after the version with any change to what a table holds.
const MARK: &str = concat!("pushluck table ", env!("CARGO_PKG_VERSION"), " 1\n");

/// A solve that is shorter than this is not worth caching.
const LEAST_CACHED: Duration = Duration::from_millis(100);

/// Numbers pass this many at a time, so that a large table is never in memory twice.
const CHUNK: usize = 1 << 14;

fn key(rules: &impl Debug) -> String {
    format!("{MARK}{rules:?}\n")
}

/// Solved tables, whose shape follows from the rules. Every float is from 0 to 1.
pub(crate) trait Numbers: Sized {
    fn numbers(&self) -> (Vec<&[f64]>, Vec<&[u32]>);

    fn numbers_mut(&mut self) -> (Vec<&mut [f64]>, Vec<&mut [u32]>);

    fn bytes(&self, rules: &impl Debug) -> Result<Vec<u8>, Error> {
        let (floats, words) = self.numbers();
        let sizes =
            floats.iter().map(|it| size_of_val(*it)).chain(words.iter().map(|it| size_of_val(*it)));
        let mut bytes = Vec::with_capacity(key(rules).len() + sizes.sum::<usize>() + 8);
        self.write(rules, &mut bytes).map_err(|_| Error::NotATable)?;
        Ok(bytes)
    }

    fn write(&self, rules: &impl Debug, output: &mut dyn Write) -> io::Result<()> {
        let (mut checksum, (floats, words)) = (XxHash64::default(), self.numbers());
        let mut put = |bytes: &[u8]| {
            checksum.write(bytes);
            output.write_all(bytes)
        };
        put(key(rules).as_bytes())?;
        for cells in floats.iter().flat_map(|cells| cells.chunks(CHUNK)) {
            put(Vec::from_iter(cells.iter().map(|cell| cell.to_le_bytes())).as_flattened())?;
        }
        for words in words.iter().flat_map(|words| words.chunks(CHUNK)) {
            put(Vec::from_iter(words.iter().map(|word| word.to_le_bytes())).as_flattened())?;
        }
        output.write_all(&checksum.finish().to_le_bytes())
    }

    /// Fills `empty` tables with what was written, if that is whole and for these rules.
    fn read(
        empty: impl FnOnce() -> Result<Self, Error>,
        rules: &impl Debug,
        mut input: impl Read,
    ) -> Result<Self, Error> {
        let (key, mut checksum) = (key(rules), XxHash64::default());
        let head = take(&mut input, key.len())?;
        if head != key.as_bytes() {
            let is_table = head.starts_with(MARK.as_bytes());
            return Err(if is_table { Error::OtherRules } else { Error::NotATable });
        }
        checksum.write(&head);
        let mut tables = empty()?;
        let (floats, words) = tables.numbers_mut();
        for cells in floats {
            fill(cells, f64::from_le_bytes, &mut input, &mut checksum)?;
            if !cells.iter().all(|cell| (-1e-9..=1.0 + 1e-9).contains(cell)) {
                return Err(Error::NotATable);
            }
        }
        for words in words {
            fill(words, u32::from_le_bytes, &mut input, &mut checksum)?;
        }
        // A ninth byte would be one too many.
        let is_whole = take(&mut input, 9)? == checksum.finish().to_le_bytes();
        if is_whole { Ok(tables) } else { Err(Error::NotATable) }
    }

    /// The tables from the options' cache, if it has sound ones. Otherwise it solves them, if it is
    /// told how, and offers them to the cache.
    fn cached_or(
        empty: impl FnOnce() -> Result<Self, Error>,
        (rules, size): (&impl Debug, Size),
        options: &Options,
        solve: Option<impl FnOnce() -> Result<Self, Error>>,
    ) -> Result<Self, Error> {
        let cache = options.cache.as_deref().filter(|_| size.time >= LEAST_CACHED);
        if let Some(Ok(tables)) =
            cache.and_then(|it| it.load(&key(rules))).map(|it| Self::read(empty, rules, it))
        {
            return Ok(tables);
        }
        let solve = solve.ok_or(Error::NotATable)?;
        options.announce(size);
        let tables = solve()?;
        cache
            .inspect(|cache| cache.store(&key(rules), size, &|output| tables.write(rules, output)));
        Ok(tables)
    }
}

impl Numbers for Solved {
    fn numbers(&self) -> (Vec<&[f64]>, Vec<&[u32]>) {
        let floats = [slice::from_ref(&self.residual)]
            .into_iter()
            .chain(self.tables.iter().map(Table::cells));
        (floats.collect(), self.offers.iter().map(|it| &*it.words).collect())
    }

    fn numbers_mut(&mut self) -> (Vec<&mut [f64]>, Vec<&mut [u32]>) {
        let tables = self.tables.iter_mut().map(Table::cells_mut);
        let floats = [slice::from_mut(&mut self.residual)].into_iter().chain(tables);
        (floats.collect(), self.offers.iter_mut().map(|it| &mut *it.words).collect())
    }
}

impl Solved {
    pub(crate) fn to_bytes(&self, rules: &impl Debug) -> Result<Vec<u8>, Error> {
        self.check_perfect().and_then(|()| self.bytes(rules))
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
    pub(crate) fn read(&self, rules: &impl Debug, input: impl Read) -> Result<Solved, Error> {
        Solved::read(|| self.empty_tables(), rules, input)
    }

    /// The tables from the options' cache, or else if it `may_solve`, freshly solved.
    pub(crate) fn cached_or_solved(
        &self,
        (rules, size): (&impl Debug, Size),
        may_solve: bool,
        options: &Options,
    ) -> Result<Solved, Error> {
        // With two blocks to a sum, threads would have nothing to share.
        let is_small = self.layout.planes(self.best.len()).count() * size.steps <= 2 * super::LANES;
        let threads = if is_small { &options.clone().threads(1) } else { options };
        let solve = || Workers::run(threads, |workers| self.solve(workers, options));
        Solved::cached_or(
            || self.empty_tables(),
            (rules, size),
            options,
            may_solve.then_some(solve),
        )
    }
}
