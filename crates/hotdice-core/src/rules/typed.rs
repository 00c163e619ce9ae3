//! Rule files as people type them: with curly quotes or none, and with thousands marked.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

use text::parse_number;

/// The numbers in a face's list: one for each size of group.
const LIST_LENGTH: usize = 6;

/// A file's text as TOML, line for line.
pub(super) struct Tidied {
    pub(super) toml: String,
    /// What was read in a way that its writer may not have meant.
    pub(super) warnings: Vec<String>,
}

/// Rewrites each value whose meaning is clear, but which TOML would refuse.
pub(super) fn tidy(file: &str) -> Tidied {
    // Text copied from a web page has curly quotes, long dashes and spaces that nobody can see.
    let file = file.replace(['“', '”', '„', '«', '»'], "\"").replace(['‘', '’'], "'");
    let file = file.replace(['\u{A0}', '\u{2009}', '\u{202F}'], " ").replace('\u{200B}', "");
    let file = file.replace(['‐', '‑', '–', '—', '−'], "-");
    let mut tidied = Tidied { toml: String::new(), warnings: Vec::new() };
    let mut lines = (1..).zip(file.lines());
    while let Some((number, line)) = lines.next() {
        let Some((key, value)) = without_comment(line).split_once('=') else {
            tidied.toml += line;
            tidied.toml.push('\n');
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
        let list = value.trim().strip_prefix('[').and_then(|list| list.strip_suffix(']'));
        if let Some(reading) = list.and_then(doubtful_reading) {
            tidied.warnings.push(format!("line {number}: {} {reading}", text::excerpt(key.trim())));
        }
        let mended = list.map_or_else(|| single(value.trim()), grouped_list);
        tidied.toml += &format!("{key}={}\n", mended.map_or(value, |clear| clear + &blank_lines));
    }
    tidied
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
        // A leading 0 is more likely a slip than a number.
        _ if value.starts_with('0') => None,
        _ => parse_number(value).map(|number| number.to_string()),
    }
}

/// A list of six numbers as TOML. It tries every comma as a separator; then only commas with a
/// space after them, so that `1,000` is one number; and then semicolons.
fn grouped_list(list: &str) -> Option<String> {
    let list = list.trim().trim_end_matches(',').replace('\n', " ");
    let full = |numbers: Option<Vec<i128>>| numbers.filter(|all| all.len() == LIST_LENGTH);
    let parted_by = |separator| full(list.split(separator).map(item).collect());
    let numbers = parted_by(",").or_else(|| parted_by(", ")).or_else(|| parted_by(";"))?;
    Some(format!("{numbers:?}"))
}

fn item(text: &str) -> Option<i128> {
    // A leading 0, as in `000`, shows that a comma has split a larger number.
    parse_number(text).filter(|_| text.trim() == "0" || !text.trim().starts_with('0'))
}

/// A warning for a list that is valid TOML, but in which a comma looks like a mark of thousands.
fn doubtful_reading(list: &str) -> Option<String> {
    let items: Vec<&str> = list.trim().trim_end_matches(',').split(',').collect();
    let numbers: Vec<i128> = items.iter().map(|text| item(text)).collect::<Option<_>>()?;
    let has_spaces = items.iter().skip(1).any(|text| text.starts_with(char::is_whitespace));
    let rises = numbers.iter().filter(|&&points| points > 0).is_sorted();
    let could_be_one = |pair: &&[&str]| item(&pair.join(",")).is_some() && pair[1].len() == 3;
    let pair = items.windows(2).find(could_be_one)?;
    (numbers.len() == LIST_LENGTH && (has_spaces || !rises)).then(|| {
        let (first, second) = (pair[0].trim(), pair[1]);
        format!(
            "was read as the six numbers {numbers:?}. If {first},{second} is one number, write \
             it as {first}{second}, and give six numbers in all"
        )
    })
}
