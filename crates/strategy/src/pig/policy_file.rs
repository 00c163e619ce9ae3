//! The policy file: a CSV with a row for each hold range.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use csv::{ReaderBuilder, StringRecord};
use pig_core::Rules;
use text::{excerpt, parse_number};

use super::hold_table::pairs;
use super::policy_columns::{self as columns, COLUMNS};
use super::{HoldTable, Solution};
use crate::solver::Plane;

const DELIMITERS: [u8; 4] = *b",;\t|";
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
    pub fn from_csv(rules: Rules, file: &str) -> Result<Self, PolicyFileError> {
        Solution::size(rules).map_err(PolicyFileError::whole)?;
        if file.len() > Self::MAX_FILE_BYTES {
            return Err(PolicyFileError::whole("a policy file may have at most 256 MiB"));
        }
        let source = text::unix_lines(file);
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
    let header = cells(&header);
    let places =
        columns::find(&header).map_err(|reason| PolicyFileError::at(header_line, reason))?;
    // A note that is typed by hand may have commas in it, and no quotes round it.
    let ends_in_notes =
        header.last().is_some_and(|it| !it.is_empty() && columns::meaning(it).is_none());

    let mut entries = Vec::new();
    for (line, record) in rows(source, delimiter).skip_while(|&(line, _)| line <= header_line) {
        let (row, fault) = (cells(&record), |reason| PolicyFileError::at(line, reason));
        if row.iter().all(|cell| cell.is_empty()) || row == header {
            continue;
        }
        if !ends_in_notes && row.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
            return Err(fault("this row has more cells than the header".into()));
        }
        let has_number = |&&place: &&usize| {
            row.get(place).is_some_and(|cell| cell.replace(',', ".").parse::<f64>().is_ok())
        };
        if let Some(&place) = places.unknown.iter().find(has_number) {
            return Err(fault(columns::unclear_column(&header, header[place])));
        }
        let wanted = places.wanted.map(|place| row.get(place?).copied());
        entries.push(read_entry(wanted, goal, line).map_err(fault)?);
    }
    Ok(entries)
}

/// Each row, with the line on which it starts.
fn rows(source: &str, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut reader = ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(delimiter);
    // Text in memory with rows of any length cannot fail to be read.
    reader.from_reader(source.as_bytes()).into_records().flatten().filter_map(|record| {
        let start = record.position()?;
        let blank_lines = source[start.byte() as usize..].bytes().take_while(|&it| it == b'\n');
        Some((start.line() as usize + blank_lines.count(), record))
    })
}

fn cells(row: &StringRecord) -> Vec<&str> {
    row.iter().map(|cell| cell.trim_matches(|it: char| it == '"' || it.is_whitespace())).collect()
}

/// The header's line, its cells and their delimiter.
fn find_header(source: &str) -> Result<(usize, StringRecord, u8), PolicyFileError> {
    let lines = (1..).zip(source.lines()).take(MOST_TITLE_LINES);
    let first_with = |fits: fn(&str) -> bool| {
        let mut readings = lines.clone().flat_map(|line| DELIMITERS.map(|it| (line, it)));
        readings.find_map(|((line, text), delimiter)| {
            let (_, row) = rows(text, delimiter).next()?;
            let count = cells(&row).into_iter().filter(|cell| fits(cell)).count();
            (count >= 2).then_some((line, row, delimiter))
        })
    };
    first_with(|cell| columns::meaning(cell).is_some()).ok_or_else(|| {
        match first_with(|cell| cell.contains(char::is_alphabetic)) {
            Some((line, row, _)) => PolicyFileError::at(line, columns::unclear(&cells(&row))),
            None => PolicyFileError::whole(columns::no_header()),
        }
    })
}

fn read_entry(cells: [Option<&str>; 4], goal: u32, line: usize) -> Result<Entry, String> {
    let number = |column: usize| -> Result<Option<u32>, String> {
        let Some(cell) = cells[column].filter(|cell| !cell.is_empty()) else { return Ok(None) };
        let whole = cell.rsplit_once(['.', ',']).filter(|(_, zeros)| ["0", "00"].contains(zeros));
        let number = parse_number(whole.map_or(cell, |(whole, _)| whole));
        // A formula's 21.375 is a decimal and not 21,375, unless the goal is that high.
        let may_be_fraction =
            whole.is_none() && cell.contains(['.', ',']) && !cell.ends_with(",000");
        let number = number.and_then(|number| number.try_into().ok());
        number.filter(|&number| number < goal || !may_be_fraction).map(Some).ok_or_else(|| {
            let typed = excerpt(cell.lines().next().unwrap_or(cell));
            format!("{} must be a whole number from 0 up, not `{typed}`", COLUMNS[column])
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
