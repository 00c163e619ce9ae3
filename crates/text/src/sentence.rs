/// The words with a capital, unless they begin with a path or a key, which keeps its case.
pub fn capitalized(words: impl ToString) -> String {
    let mut words = words.to_string();
    let is_word = |first: &str| first.bytes().all(|byte| byte.is_ascii_alphabetic());
    if words.split(' ').next().is_some_and(is_word)
        && let Some(first) = words.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    words
}

/// An error's words as a printable sentence, with a capital and a full stop.
pub fn sentence(words: impl ToString) -> String {
    let mut words = capitalized(crate::printable(&words.to_string()));
    if !words.ends_with(['.', '?', '!']) {
        words.push('.');
    }
    words
}

/// The items as in `1, 2 and 3`.
pub fn listed(items: impl IntoIterator<Item: ToString>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A rough length of time, as in `about 20 minutes`.
pub fn about(time: std::time::Duration) -> String {
    let units = [(86_400.0, "day", "days"), (3600.0, "hour", "hours"), (60.0, "minute", "minutes")];
    let seconds = time.as_secs_f64().max(1.0);
    let unit = units.into_iter().find(|unit| seconds >= 1.5 * unit.0);
    let (length, one, many) = unit.unwrap_or((1.0, "second", "seconds"));
    format!("about {}", crate::count((seconds / length).round() as u64, one, many))
}
