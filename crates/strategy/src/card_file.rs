//! A card as a file that a person can edit: TOML, with a number or a list on each line.

use text::{both_ways, count, excerpt, parse_number, split_list, unknown};

/// Stands for a number on a card that no score reaches. It is written `"never"`.
pub const NEVER: i64 = 1_000_000_000_000_000;
const VERSION: i64 = 1;
pub(crate) const MOST_BYTES: usize = 64 * 1024;

/// Why a card's file was refused. It names the line, where one is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CardFileError(String);

/// One line of a card: its key, the comment above it, and its numbers.
pub(crate) type Entry<'a> = (&'static str, &'static str, &'a mut [i64]);

pub(crate) fn write(game: &str, goal: i64, entries: Vec<Entry>) -> String {
    let mut file = format!("version = {VERSION}\ngame = \"{game}\"\ngoal = {goal}\n");
    for (key, comment, numbers) in entries {
        let items =
            numbers.iter().map(|&it| if it < NEVER { it.to_string() } else { "\"never\"".into() });
        let value = Vec::from_iter(items).join(", ");
        file.extend(comment.lines().map(|line| format!("\n# {line}")));
        file += if comment.is_empty() { "" } else { "\n" };
        file += &if numbers.len() == 1 {
            format!("{key} = {value}\n")
        } else {
            format!("{key} = [{value}]\n")
        };
    }
    file
}

/// Fills every entry from the file, which must be for this game and goal.
pub(crate) fn read(
    file: &str,
    game: &str,
    goal: i64,
    mut entries: Vec<Entry>,
) -> Result<(), CardFileError> {
    if file.len() > MOST_BYTES {
        return Err(CardFileError("a card's file may have at most 64 KiB".into()));
    }
    let keys = Vec::from_iter(
        ["version", "game", "goal"].into_iter().chain(entries.iter().map(|it| it.0)),
    );
    let (file, mut seen) = (text::unix_lines(file.trim_start_matches('\u{FEFF}')), Vec::new());
    let mut lines =
        (1..).zip(file.lines().map(|line| line.split('#').next().unwrap_or(line).trim()));
    while let Some((number, line)) = lines.find(|(_, line)| !line.is_empty()) {
        let fault = |why: String| CardFileError(format!("line {number}: {why}"));
        let advice = || {
            fault(format!(
                "cannot read `{}`; write each line as in key = 300, and put # before a comment",
                excerpt(line)
            ))
        };
        let (key, value) = line.split_once('=').ok_or_else(advice)?;
        let (key, mut value) = (key.trim().to_lowercase(), value.trim().to_string());
        while value.starts_with('[')
            && !value.contains(']')
            && let Some((_, more)) = lines.next()
        {
            value = format!("{value} {more}");
        }
        let value = value.replace(['"', '\'', '“', '”', '‘', '’', '\u{200B}'], "").to_lowercase();
        match (key.as_str(), entries.iter_mut().find(|it| it.0 == key)) {
            _ if seen.contains(&key) => {
                Err(format!("{key} is already set above; keep only one of them"))
            }
            (_, Some((key, _, numbers))) => read_numbers(key, &value, numbers),
            ("version", _) if parse_number(&value) == Some(VERSION.into()) => Ok(()),
            ("version", _) => {
                Err(format!("this version of pushluck reads cards of version {VERSION}"))
            }
            ("game", _) if value.replace([' ', '-'], "") == game => Ok(()),
            ("game", _) => {
                Err(format!("this card is for `{}`, and not for {game}", excerpt(&value)))
            }
            ("goal", _) if parse_number(&value) == Some(goal.into()) => Ok(()),
            ("goal", _) => Err(format!(
                "this card is for a goal of {}, and the game's is {goal}",
                excerpt(&value)
            )),
            _ => Err(format!("for these rules, this is an {}", unknown("key", &key, &keys))),
        }
        .map_err(fault)?;
        seen.push(key);
    }
    let missing = entries.iter().find(|entry| !seen.iter().any(|key| key == entry.0));
    missing.map_or(Ok(()), |(key, ..)| {
        Err(CardFileError(format!("these rules need a line for {key}; `card --export` writes one")))
    })
}

fn read_numbers(key: &str, value: &str, numbers: &mut [i64]) -> Result<(), String> {
    let list = value.trim_matches(['[', ']']).trim().trim_end_matches(',');
    let items = if numbers.len() == 1 { vec![list] } else { split_list(list, |_| true) };
    if items.len() != numbers.len() {
        let advice =
            both_ways(list, |items| items.join(", ")).unwrap_or(format!("it has {}", items.len()));
        return Err(format!("{key} takes {}; {advice}", count(numbers.len(), "number", "numbers")));
    }
    for (number, item) in numbers.iter_mut().zip(items) {
        let read = if item == "never" { Some(NEVER.into()) } else { parse_number(item) };
        let read = read.filter(|it| (0..=NEVER.into()).contains(it));
        *number = read.ok_or_else(|| {
            format!("{key} takes whole numbers from 0, or \"never\", and not `{}`", excerpt(item))
        })? as i64;
    }
    Ok(())
}
