//! Suggestions for misspelt words.

/// Words are compared by this many characters at most, which bounds the work.
const LONGEST_WORD: usize = 64;

/// The edit distance between two words, ignoring case. A swap counts as one edit.
pub fn distance(a: &str, b: &str) -> usize {
    let letters = |word: &str| -> String {
        word.chars().flat_map(char::to_lowercase).take(LONGEST_WORD).collect()
    };
    strsim::osa_distance(&letters(a), &letters(b))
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
