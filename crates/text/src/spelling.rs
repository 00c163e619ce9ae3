//! Near misses. `strsim` does this, but needs `std`, which the core crates do without.

use alloc::{format, string::String, vec, vec::Vec};

/// Words are compared by this many characters at most, which bounds the work.
const LONGEST_WORD: usize = 64;

/// The insertions, deletions, changes and swaps that turn one word into the other, case aside.
pub fn distance(a: &str, b: &str) -> usize {
    let letters = |word: &str| -> Vec<char> {
        word.chars().flat_map(char::to_lowercase).take(LONGEST_WORD).collect()
    };
    let (a, b) = (letters(a), letters(b));
    let mut edits = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            edits[i][j] = if i == 0 || j == 0 {
                i + j
            } else {
                let change = edits[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
                let swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
                let swap = if swapped { edits[i - 2][j - 2] + 1 } else { change };
                change.min(swap).min(edits[i - 1][j].min(edits[i][j - 1]) + 1)
            };
        }
    }
    edits[a.len()][b.len()]
}

/// The known word of which `word` looks like a misspelling or a part, if there is one.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let lower = word.to_lowercase();
    let is_near = |candidate: &&str| {
        let longer = word.chars().count().max(candidate.chars().count()).min(LONGEST_WORD);
        distance(word, candidate) <= (longer / 3).max(1)
            || lower.len() >= 3 && candidate.to_lowercase().contains(&lower)
    };
    known.into_iter().filter(is_near).min_by_key(|candidate| distance(word, candidate))
}

/// Says that `given` is no known `kind` of thing, and names the nearest one, or else all of them.
pub fn unknown(kind: &str, given: &str, known: &[&str]) -> String {
    let help = match nearest(given, known.iter().copied()) {
        Some(near) => format!("the nearest known {kind} is `{near}`"),
        None => format!("the {kind}s are {}", known.join(", ")),
    };
    format!("unknown {kind} `{}`; {help}", crate::excerpt(given))
}
