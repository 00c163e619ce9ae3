//! Which column of a policy file holds what, under our own headers or those of published policies.

use text::{excerpt, nearest, unknown};

/// The last is for readers of an export, and is not part of the policy.
pub(super) const COLUMNS: [&str; 5] = ["me", "opponent", "hold_from", "hold_to", "win_chance"];
/// A column with such a name is ignored, whatever it holds.
const NOTES: [&str; 3] = ["note", "comment", "remark"];
const WANTED: &str =
    "me, opponent and hold_from (a turn total), and hold_to where a range has an upper end";

/// Where the columns stand.
pub(super) struct Places {
    /// The first four of [`COLUMNS`]. A file of thresholds has no `hold_to`.
    pub(super) wanted: [Option<usize>; 4],
    /// Columns of no known meaning. They are notes, unless they hold numbers.
    pub(super) unknown: Vec<usize>,
}

/// A header's words in lower case, with `holdAt` as two of them.
fn words(cell: &str) -> Vec<String> {
    let (mut spaced, mut after_lower) = (String::new(), false);
    for letter in cell.chars().filter(|letter| !"'’".contains(*letter)) {
        if after_lower && letter.is_uppercase() {
            spaced.push(' ');
        }
        after_lower = letter.is_lowercase();
        spaced.extend(letter.to_lowercase());
    }
    let words = spaced.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The place in [`COLUMNS`] of what this header names, if that is clear.
pub(super) fn meaning(cell: &str) -> Option<usize> {
    const FILLERS: [&str; 11] = [
        "score", "points", "banked", "current", "total", "turn", "value", "optimal", "to", "at",
        "s",
    ];
    let own_name = words(&cell.to_lowercase()).join("_");
    COLUMNS.iter().position(|column| *column == own_name).or_else(|| {
        let mut words = words(cell);
        let is_bare_score = words == ["score"];
        let has = |wanted: &str| words.iter().any(|word| word == wanted);
        // `Hold at score` may count the banked points in, and `My turn total` is no banked score.
        let (may_be_score, may_be_threshold) =
            (!has("turn"), has("turn") || !has("score") && !has("banked"));
        words.retain(|word| !FILLERS.contains(&word.as_str()));
        // `i`, `j` and `k` are the letters of Neller and Presser's paper.
        let column = match words.join(" ").as_str() {
            "my" | "me" | "you" | "your" | "own" | "player" | "players" | "i" => Some(0),
            "opponent" | "opponents" | "opp" | "other" | "their" | "rival" | "j" => Some(1),
            "hold" | "hold from" | "threshold" | "hold threshold" | "k" => Some(2),
            _ => is_bare_score.then_some(0),
        };
        column.filter(|&column| if column == 2 { may_be_threshold } else { may_be_score })
    })
}

/// Says that these headers do not make clear which column is which.
pub(super) fn unclear(header: &[&str]) -> String {
    let named = header.iter().filter(|cell| !cell.is_empty()).take(8);
    let found: Vec<String> = named.map(|cell| format!("`{}`", excerpt(cell))).collect();
    format!("the columns found are {}; those wanted are {WANTED}", found.join(", "))
}

/// The error for a column with this name, which cannot be ignored.
pub(super) fn unclear_column(header: &[&str], name: &str) -> String {
    let (found, name) = (unclear(header), excerpt(name));
    format!("{found}; the meaning of `{name}` is unclear, so rename or remove that column")
}

pub(super) fn no_header() -> String {
    format!("there is no header row; the columns wanted are {WANTED}")
}

pub(super) fn find(header: &[&str]) -> Result<Places, String> {
    // Version 1 has no such column, and any later one will.
    if header.iter().any(|cell| words(cell) == ["version"]) {
        return Err("a `version` column marks a file from a newer version of pushluck".into());
    }
    let (mut places, mut unnamed) = ([None; COLUMNS.len()], Vec::new());
    // A column with no name is a spreadsheet's margin, or the index that pandas writes.
    let is_read = |cell: &str| {
        words(cell).last().is_some_and(|it| !NOTES.contains(&it.trim_end_matches('s')))
    };
    for (place, cell) in header.iter().enumerate().filter(|(_, cell)| is_read(cell)) {
        match meaning(cell) {
            Some(column) if places[column].replace(place).is_some() => {
                return Err(format!("the column `{}` appears twice", COLUMNS[column]));
            }
            Some(_) => {}
            None if nearest(cell, COLUMNS).is_some() => {
                return Err(unknown("column", cell, &COLUMNS));
            }
            None => unnamed.push(place),
        }
    }
    match places {
        [me @ Some(_), opponent @ Some(_), from @ Some(_), to, _] => {
            Ok(Places { wanted: [me, opponent, from, to], unknown: unnamed })
        }
        _ => Err(unnamed
            .first()
            .map_or_else(|| unclear(header), |&it| unclear_column(header, header[it]))),
    }
}
