//! Near misses. `strsim` does this, but needs `std`, which the core crates do without.

use alloc::{vec, vec::Vec};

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

/// The known word closest to `word`; the first of them on a tie.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    known.into_iter().min_by_key(|candidate| distance(word, candidate))
}
