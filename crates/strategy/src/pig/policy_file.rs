//! The policy file: a CSV with a row for each hold range.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use pig_core::Rules;
use text::{excerpt, parse_number};

use super::hold_table::pairs;
use super::policy_columns::{self as columns, COLUMNS};
use super::{HoldTable, Solution};
use crate::solver::Plane;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
const MOST_TITLE_LINES: usize = 100;
const MOST_LINES: usize = 10_000_000;
const LONGEST_LINE: usize = 10_000;

/// Why a policy file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct PolicyFileError {
    line: Option<usize>,
    reason: String,
}

impl PolicyFileError {
    fn whole(reason: impl ToString) -> Self {
        Self { line: None, reason: reason.to_string() }
    }

    fn at(line: usize, reason: impl ToString) -> Self {
        Self { line: Some(line), reason: reason.to_string() }
    }

    /// The line at fault, from 1, if one line is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for PolicyFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        f.write_str(&self.reason)
    }
}

/// One line of the file. `holds` is `None` where it says that the pair never holds.
struct Entry {
    pair: (u32, u32),
    holds: Option<(u32, u32)>,
    line: usize,
}

impl HoldTable {
    /// The most bytes in a policy file: enough for the export of the longest game.
    pub const MAX_FILE_BYTES: usize = 256 << 20;

    /// Reads a policy file, as [`to_csv`](Self::to_csv) or a spreadsheet writes it, or with one
    /// threshold for each pair of scores.
    pub fn from_csv(rules: Rules, file: impl AsRef<[u8]>) -> Result<Self, PolicyFileError> {
        Solution::size(rules).map_err(PolicyFileError::whole)?;
        if file.as_ref().len() > Self::MAX_FILE_BYTES {
            return Err(PolicyFileError::whole("a policy file may have at most 256 MiB"));
        }
        let source = text::decode(file.as_ref()).map_err(PolicyFileError::whole)?;
        let goal = rules.goal();
        let mut entries = read_entries(&source, goal)?;
        entries.sort_by_key(|entry| (entry.pair, entry.holds));

        let mut by_pair = entries.chunk_by(|a, b| a.pair == b.pair);
        Self::from_pairs(goal, |me, opponent| {
            let place = || format!("me {me}, opponent {opponent}");
            let own =
                by_pair.next().filter(|own| own[0].pair == (me, opponent)).ok_or_else(|| {
                    let rule = format!("every pair of scores below the goal of {goal} needs one");
                    PolicyFileError::whole(format!("there is no row for {}; {rule}", place()))
                })?;
            for (a, b) in own.iter().zip(&own[1..]) {
                if a.holds.zip(b.holds).is_none_or(|((_, end), (start, _))| start <= end) {
                    let (first, second) = (a.line.min(b.line), a.line.max(b.line));
                    let reason = format!("the range for {} overlaps that on line {first}", place());
                    return Err(PolicyFileError::at(second, reason));
                }
            }
            let reachable = move |(from, to): (u32, u32)| from.max(1)..=to.min(goal - 1 - me);
            Ok(own.iter().filter_map(|entry| entry.holds).map(reachable).filter(|r| !r.is_empty()))
        })
    }

    /// The policy file.
    pub fn to_csv(&self) -> String {
        write_csv(self.goal(), &COLUMNS[..4], |me, opponent| (self.hold_ranges(me, opponent), None))
    }
}

impl Solution {
    /// The policy file of optimal play, with the chance of winning at the start of each turn.
    pub fn to_csv(&self) -> String {
        write_csv(self.rules().goal(), &COLUMNS, |me, opponent| {
            (
                self.hold_ranges(me, opponent),
                Some(self.solved.start_of_turn(Plane::FIRST, (me as usize, opponent as usize))),
            )
        })
    }
}

fn write_csv<'a>(
    goal: u32,
    columns: &[&str],
    pair: impl Fn(u32, u32) -> (&'a [RangeInclusive<u32>], Option<f64>),
) -> String {
    let mut file = columns.join(",") + "\n";
    for (me, opponent) in pairs(goal) {
        let (ranges, chance) = pair(me, opponent);
        let chance = chance.map_or(String::new(), |chance| format!(",{chance:?}"));
        let never = ranges.is_empty().then(|| ",".into());
        for range in ranges.iter().map(|r| format!("{},{}", r.start(), r.end())).chain(never) {
            // Writing to a string cannot fail.
            let _ = writeln!(file, "{me},{opponent},{range}{chance}");
        }
    }
    file
}

fn read_entries(source: &str, goal: u32) -> Result<Vec<Entry>, PolicyFileError> {
    let lines = || (1..).zip(source.lines());
    if let Some((line, _)) =
        lines().find(|&(line, text)| line > MOST_LINES || text.len() > LONGEST_LINE)
    {
        let reason = "a policy file may have at most 10,000,000 lines, of 10,000 bytes each";
        return Err(PolicyFileError::at(line, reason));
    }
    let (header_line, header, delimiter) = find_header(source)?;
    let places =
        columns::find(&header).map_err(|reason| PolicyFileError::at(header_line, reason))?;

    let (mut entries, mut row) = (Vec::new(), Vec::new());
    for (line, text) in lines().skip(header_line) {
        row.clear();
        row.extend(cells(text, delimiter));
        if row.iter().all(|cell| cell.is_empty()) || row == header {
            continue;
        }
        if row.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
            return Err(PolicyFileError::at(line, "this row has more cells than the header"));
        }
        let entry = read_entry(places.map(|place| row.get(place?).copied()), goal, line);
        entries.push(entry.map_err(|reason| PolicyFileError::at(line, reason))?);
    }
    Ok(entries)
}

/// Cells hold only numbers, so a row is one line. A full CSV reader would follow a stray quote
/// through the whole file.
fn cells(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let ends_cell = move |character| {
        quoted ^= character == '"';
        character == delimiter && !quoted
    };
    line.split(ends_cell).map(|cell| cell.trim_matches(|c: char| c == '"' || c.is_whitespace()))
}

/// The header's line, its cells and their delimiter.
fn find_header(source: &str) -> Result<(usize, Vec<&str>, char), PolicyFileError> {
    let lines = (1..).zip(source.lines()).take(MOST_TITLE_LINES);
    let rows = lines.flat_map(|(line, text)| {
        DELIMITERS.map(|delimiter| (line, Vec::from_iter(cells(text, delimiter)), delimiter))
    });
    let count = |row: &[&str], fits: fn(&str) -> bool| row.iter().filter(|cell| fits(cell)).count();
    let is_known = |cell: &str| columns::meaning(cell).is_some();
    rows.clone().find(|(_, row, _)| count(row, is_known) >= 2).ok_or_else(|| {
        let is_named = |cell: &str| cell.contains(char::is_alphabetic);
        match rows.clone().find(|(_, row, _)| count(row, is_named) >= 2) {
            Some((line, row, _)) => PolicyFileError::at(line, columns::unclear(&row)),
            None => PolicyFileError::whole(columns::no_header()),
        }
    })
}

fn read_entry(cells: [Option<&str>; 4], goal: u32, line: usize) -> Result<Entry, String> {
    let number = |column: usize| -> Result<Option<u32>, String> {
        let Some(cell) = cells[column].filter(|cell| !cell.is_empty()) else { return Ok(None) };
        let whole = cell.rsplit_once(['.', ',']).filter(|(_, zeros)| ["0", "00"].contains(zeros));
        let number = parse_number(whole.map_or(cell, |(whole, _)| whole));
        number.and_then(|number| number.try_into().ok()).map(Some).ok_or_else(|| {
            format!("{} must be a whole number from 0 up, not `{}`", COLUMNS[column], excerpt(cell))
        })
    };
    let score = |column: usize| match number(column)? {
        Some(score) if score < goal => Ok(score),
        Some(score) => {
            Err(format!("{} is {score}, but the goal in play is {goal}", COLUMNS[column]))
        }
        None => Err(format!("{} is empty", COLUMNS[column])),
    };
    let pair = (score(0)?, score(1)?);
    let holds = match (number(2)?, number(3)?) {
        (None, None) => None,
        (None, Some(_)) => return Err("hold_to is given without hold_from".into()),
        (Some(from), Some(to)) if from > to => {
            return Err(format!("the range from {from} to {to} runs backwards"));
        }
        (Some(from), to) => Some((from, to.unwrap_or(u32::MAX))),
    };
    Ok(Entry { pair, holds, line })
}
