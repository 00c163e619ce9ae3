//! A solved table as bytes, to carry it to another process or a web worker.
//!
//! This is not a stored format: only the version that wrote the bytes can read them.

use std::fmt::Debug;

use super::{Contest, Solved, Sweep};
use crate::Error;

const MARK: &str = concat!("pushluck table ", env!("CARGO_PKG_VERSION"), "\n");

fn header(rules: &impl Debug) -> String {
    format!("{MARK}{rules:?}\n")
}

impl Solved {
    fn parts(&self) -> impl Iterator<Item = &[f64]> {
        let offers = self.offers.iter().map(|offers| &offers.cells[..]);
        self.tables.iter().map(|table| table.cells()).chain(offers)
    }

    pub(crate) fn to_bytes(&self, rules: &impl Debug) -> Result<Vec<u8>, Error> {
        self.check_perfect()?;
        let numbers = [self.residual].into_iter().chain(self.parts().flatten().copied());
        Ok(header(rules).bytes().chain(numbers.flat_map(f64::to_le_bytes)).collect())
    }

    pub(crate) fn from_bytes(
        contest: &Contest<impl Sweep>,
        rules: &impl Debug,
        bytes: &[u8],
    ) -> Result<Self, Error> {
        let Some(body) = bytes.strip_prefix(header(rules).as_bytes()) else {
            let is_table = bytes.starts_with(MARK.as_bytes());
            return Err(if is_table { Error::OtherRules } else { Error::NotATable });
        };
        let mut solved = contest.empty_tables()?;
        if body.len() != (1 + solved.parts().map(<[f64]>::len).sum::<usize>()) * size_of::<f64>() {
            return Err(Error::NotATable);
        }
        let tables = solved.tables.iter_mut().flat_map(|table| table.cells_mut());
        let offers = solved.offers.iter_mut().flat_map(|offers| &mut offers.cells);
        let places = [&mut solved.residual].into_iter().chain(tables).chain(offers);
        for (place, &bytes) in places.zip(body.as_chunks().0) {
            *place = f64::from_le_bytes(bytes);
            if !(-1e-9..=1.0 + 1e-9).contains(place) {
                return Err(Error::NotATable);
            }
        }
        Ok(solved)
    }
}
