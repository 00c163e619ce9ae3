//! Rules as people type them: with curly quotes or none, and with thousands marked.

use text::{both_ways, excerpt, parse_number, split_list};

use super::setting::Kind;
use super::{RulesBuilder, RulesFileError, Setting};
use crate::Points;

/// The numbers in a face's list: one for each size of group.
const LIST_LENGTH: usize = 6;
/// Stands for `"win"` in such a list.
const WIN: i128 = i128::MAX;

impl Setting {
    /// These rules, with this setting as a person typed it. An error names the setting by its key.
    pub fn set(
        &self,
        mut rules: RulesBuilder,
        typed: &str,
    ) -> Result<RulesBuilder, RulesFileError> {
        let numbers =
            self.read(&plain(&text::printable(typed.trim())).replace(['"', '\'', '[', ']'], ""));
        numbers
            .and_then(|numbers| self.put(&mut rules, &numbers))
            .map(|()| rules)
            .map_err(RulesFileError::whole)
    }

    fn read(&self, typed: &str) -> Result<Vec<Points>, String> {
        let (key, typed) = (self.key(), typed.trim());
        let numbers = match self.kind {
            Kind::Word(_) => return self.place_of(typed).map(|place| vec![place]),
            Kind::Switch => vec![
                switch(typed)
                    .ok_or_else(|| format!("{key} takes one of {}", self.choices().join(", ")))?
                    .into(),
            ],
            Kind::Number(..) => {
                vec![number(typed).ok_or_else(|| format!("{key} takes a whole number"))?]
            }
            Kind::List => six_numbers(key, typed)?.ok_or_else(|| {
                format!("{key} takes six whole numbers, with commas between them")
            })?,
        };
        let points =
            |number| if number == WIN { Ok(RulesBuilder::WIN) } else { Points::try_from(number) };
        numbers
            .into_iter()
            .map(|number| points(number).map_err(|_| format!("{key} is too large")))
            .collect()
    }
}

/// Text copied from a web page has curly quotes, long dashes and spaces that nobody can see.
fn plain(text: &str) -> String {
    let plain = |character| match character {
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '\u{A0}' | '\u{2009}' | '\u{202F}' => ' ',
        '‐' | '‑' | '–' | '—' | '−' => '-',
        other => other,
    };
    text.chars().filter(|&character| character != '\u{200B}').map(plain).collect()
}

/// Converts the file to valid TOML, keeping its line numbers. It rewrites values that are clear but
/// not TOML, and refuses a list that TOML might misread.
pub(super) fn tidy(file: &str) -> Result<String, RulesFileError> {
    let file = plain(file);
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
            Some(list) => {
                let numbers =
                    six_numbers(key, list).map_err(|why| RulesFileError::at(number, why))?;
                numbers.map(|numbers| format!("{numbers:?}").replace(&WIN.to_string(), "\"win\""))
            }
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
    match switch(value) {
        Some(is_on) => Some(is_on.to_string()),
        None if is_word => Some(format!("\"{value}\"")),
        None => number(value).map(|number| number.to_string()),
    }
}

fn switch(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" => Some(true),
        "false" | "no" => Some(false),
        _ => None,
    }
}

fn number(text: &str) -> Option<i128> {
    // A leading 0 is more likely a slip than a number.
    parse_number(text).filter(|_| text == "0" || !text.starts_with('0'))
}

/// The numbers of a list, if it is one. An ambiguous comma is an error that shows both
/// readings.
fn six_numbers(key: &str, list: &str) -> Result<Option<Vec<i128>>, String> {
    let list = list.trim().trim_end_matches(',');
    let items = split_list(list, |_| true);
    let is_win = |item: &str| item.trim_matches(['"', '\'']).eq_ignore_ascii_case("win");
    let read = |item| if is_win(item) { Some(WIN) } else { number(item) };
    let Some(numbers) = items.into_iter().map(read).collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    // More dice seldom score less, so `[100,0,1,500,2,500]` may well be four numbers.
    let rises = numbers.iter().filter(|&&points| points > 0).is_sorted();
    match both_ways(list, |numbers| numbers.join(", ")) {
        Some(advice) if numbers.len() != LIST_LENGTH || !rises => {
            Err(format!("{} must list six numbers; {advice}", excerpt(key.trim())))
        }
        _ => Ok(Some(numbers)),
    }
}
