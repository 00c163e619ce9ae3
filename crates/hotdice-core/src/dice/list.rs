//! Dice and lists of them, as people type them or keep them in a file.

use std::{iter, str::FromStr};

use dice_core::Dice;
use text::{both_ways, excerpt, split_list};

use super::{Die, DieError, catalogue, weights};

impl FromStr for Die {
    type Err = DieError;

    fn from_str(text: &str) -> Result<Self, DieError> {
        if text.contains(':') { weights::read(text) } else { catalogue::find(text) }
    }
}

impl Die {
    /// The most dice in one list.
    pub const MAX_LISTED: usize = 10_000;

    /// Reads dice separated by commas or lines, each with an optional count in front. A `#` starts
    /// a comment, and `all` is six of each die in the second game.
    ///
    /// ```
    /// let dice = hotdice_core::Die::read_list("3 weighted, 2xodd, 1w:1:1:1:1:1")?;
    /// assert_eq!(hotdice_core::Die::write_list(&dice), "3 Weighted die, 2 Odd die, 1w:1:1:1:1:1");
    /// # Ok::<(), hotdice_core::DieError>(())
    /// ```
    pub fn read_list(text: &str) -> Result<Vec<Self>, DieError> {
        let mut dice = Vec::new();
        for line in text::unix_lines(text).lines() {
            let line = line.split('#').next().unwrap_or(line).replace('\t', ";");
            let items = split_list(&line, |item| {
                item.matches(':').count() == 5 || !item.starts_with(char::is_numeric)
            });
            let items = items.into_iter().map(|item| item.trim_matches(['"', '“', '”', ' ']));
            let mut items = items.filter(|item| !item.is_empty());
            while let Some(item) = items.next() {
                if let Some(advice) = both_ways(item, |parts| parts.join(", ")) {
                    return Err(DieError::Comma(advice));
                }
                let (count, name) = match counted(item) {
                    // A spreadsheet puts the count in a cell of its own.
                    (count, "") => (count, items.next().filter(|next| counted(next).1 == *next)),
                    (count, name) => (count, Some(name)),
                };
                let (count, kinds) = match name.ok_or_else(|| DieError::Count(excerpt(item)))? {
                    all if all.eq_ignore_ascii_case("all") => {
                        (Dice::MAX, Self::of_the_second_game().collect())
                    }
                    name => (count, Vec::from([name.parse()?])),
                };
                if count.saturating_mul(kinds.len()) > Self::MAX_LISTED - dice.len() {
                    return Err(DieError::TooMany);
                }
                dice.extend(kinds.into_iter().flat_map(|die| iter::repeat_n(die, count)));
            }
        }
        if dice.is_empty() { Err(DieError::Empty) } else { Ok(dice) }
    }

    /// The text that [`read_list`](Self::read_list) reads as these dice.
    pub fn write_list(dice: &[Self]) -> String {
        let item = |alike: &[Self]| match alike {
            [die] => format!("{die}"),
            _ => format!("{} {}", alike.len(), alike[0]),
        };
        Vec::from_iter(dice.chunk_by(Self::eq).map(item)).join(", ")
    }
}

/// The count in front of an item, or 1, and the rest of it.
fn counted(item: &str) -> (usize, &str) {
    let rest = item.trim_start_matches(|it: char| it.is_ascii_digit());
    let count = &item[..item.len() - rest.len()];
    let name = rest.trim_start().strip_prefix(['x', 'X', '×', '*']).unwrap_or(rest).trim_start();
    // The digits may be the first of six weights instead.
    let is_weight =
        name.trim_start_matches(['w', 'W', 'j', 'J', ' ']).starts_with([':', '.', ',', '_', '%']);
    if count.is_empty() || is_weight {
        (1, item)
    } else {
        (count.parse().unwrap_or(usize::MAX), name)
    }
}
