//! Rule files as people type them: with curly quotes or none, and with thousands marked.

use text::{both_ways, excerpt, parse_number, split_list};

use super::RulesFileError;

/// The numbers in a face's list: one for each size of group.
const LIST_LENGTH: usize = 6;

/// Converts the file to valid TOML, keeping its line numbers. It rewrites values that are clear but
/// not TOML, and refuses a list that TOML might misread.
pub(super) fn tidy(file: &str) -> Result<String, RulesFileError> {
    // Text copied from a web page has curly quotes, long dashes and spaces that nobody can see.
    let file = file.replace(['“', '”', '„', '«', '»'], "\"").replace(['‘', '’'], "'");
    let file = file.replace(['\u{A0}', '\u{2009}', '\u{202F}'], " ").replace('\u{200B}', "");
    let file = file.replace(['‐', '‑', '–', '—', '−'], "-");
    let (mut toml, mut lines) = (String::new(), (1..).zip(file.lines()));
    while let Some((number, line)) = lines.next() {
        let Some((key, value)) = without_comment(line).split_once('=') else {
            toml += line;
            toml.push('\n');
            continue;
        };
        let mut value = value.to_string();
        // A list may run over several lines.
        while value.trim_start().starts_with('[')
            && !value.contains(']')
            && let Some((_, more)) = lines.next()
        {
            value.push('\n');
            value += without_comment(more);
        }
        let blank_lines = "\n".repeat(value.matches('\n').count());
        let mended = match value.trim().strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            None => single(value.trim()),
            Some(list) => six_numbers(list).map_err(|advice| {
                let key = excerpt(key.trim());
                RulesFileError::at(number, format!("{key} must list six numbers; {advice}"))
            })?,
        };
        toml += &format!("{key}={}\n", mended.map_or(value, |clear| clear + &blank_lines));
    }
    Ok(toml)
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or(line)
}

/// A number with its thousands marked, a word with no quotes, or a yes or no.
fn single(value: &str) -> Option<String> {
    let is_word = value.starts_with(char::is_alphabetic)
        && value.chars().all(|letter| letter.is_alphanumeric() || "-_ ".contains(letter));
    match value.to_ascii_lowercase().as_str() {
        "true" | "yes" => Some("true".into()),
        "false" | "no" => Some("false".into()),
        _ if is_word => Some(format!("\"{value}\"")),
        _ => number(value).map(|number| number.to_string()),
    }
}

fn number(text: &str) -> Option<i128> {
    // A leading 0 is more likely a slip than a number.
    parse_number(text).filter(|_| text == "0" || !text.starts_with('0'))
}

/// A list of numbers as TOML, if it is one. An ambiguous comma is an error that shows both
/// readings.
fn six_numbers(list: &str) -> Result<Option<String>, String> {
    let list = list.trim().trim_end_matches(',');
    let items = split_list(list, |_| true);
    let is_win = |item: &str| item.trim_matches(['"', '\'']).eq_ignore_ascii_case("win");
    let read = |item| if is_win(item) { Some(i128::MAX) } else { number(item) };
    let Some(numbers) = items.into_iter().map(read).collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    // More dice seldom score less, so `[100,0,1,500,2,500]` may well be four numbers.
    let rises = numbers.iter().filter(|&&points| points > 0).is_sorted();
    match both_ways(list, |numbers| numbers.join(", ")) {
        Some(advice) if numbers.len() != LIST_LENGTH || !rises => Err(advice),
        _ => Ok(Some(format!("{numbers:?}").replace(&i128::MAX.to_string(), "\"win\""))),
    }
}
