use hotdice_core::{Points, Rules};
use text::{Grouped, excerpt, parse_number};

use crate::Error;
use crate::batch::{Fields, number};

const SEVERAL: &str = "for several rivals, give --opponent once for each, or an array in a batch";

/// A position of Hot Dice, as it was asked about.
#[derive(Clone, Debug, Default)]
pub struct Question {
    /// The turn total before the roll, or with `left`, after the keep.
    pub turn: Option<Points>,
    /// The dice rolled, as they were typed.
    pub roll: Option<String>,
    /// The dice left to roll, once the keep is made.
    pub left: Option<usize>,
    /// The banked score of the player to move.
    pub me: Option<Points>,
    /// The rivals' scores as they were typed, in the order of play.
    pub opponents: Vec<String>,
}

impl Question {
    /// Reads a line of a batch.
    pub fn read(line: &Fields) -> Result<Self, Error> {
        line.allow(&["turn", "roll", "left", "me", "opponent"])?;
        Ok(Self {
            turn: line.number("turn")?,
            roll: line.text("roll"),
            left: line.number("left")?,
            me: line.number("me")?,
            opponents: line.texts("opponent"),
        })
    }

    pub(super) fn rivals(&self) -> Result<Vec<Points>, Error> {
        let score = |typed: &String| {
            number("opponent", typed).map_err(|error| match parts(typed, 1) {
                Some(_) => Error::Question(format!("{error}; {SEVERAL}")),
                None => error,
            })
        };
        self.opponents.iter().map(score).collect()
    }

    /// Says how a score was read, if it may have been meant as several.
    pub(super) fn warning(&self, rules: &Rules) -> Option<String> {
        let step = i128::from(rules.step());
        let is_score = |&part: &i128| part % step == 0;
        let could_be_several =
            |typed: &&String| parts(typed, step).is_some_and(|all| all.iter().all(is_score));
        let typed = self.opponents.iter().find(could_be_several)?;
        // Below the goal, it is as good a score as any.
        let score = parse_number(typed).filter(|&score| score >= rules.goal().into())?;
        Some(format!(
            "`{}` was read as one rival with {}; {SEVERAL}",
            excerpt(typed),
            Grouped(score)
        ))
    }
}

/// The numbers between the commas or spaces, if there are several. Three digits go with the number
/// before them where either could not be a score alone, as in `1,000` or `1,500`.
fn parts(typed: &str, step: i128) -> Option<Vec<i128>> {
    let mut numbers: Vec<i128> = Vec::new();
    for group in typed.split([',', ' ', ';']).filter(|group| !group.is_empty()) {
        let (number, is_padded) = (parse_number(group)?, group != "0" && group.starts_with('0'));
        match numbers.last_mut() {
            Some(last) if group.len() == 3 && (is_padded || *last % step != 0) => {
                *last = last.checked_mul(1000)?.checked_add(number)?;
            }
            _ if is_padded => return None,
            _ => numbers.push(number),
        }
    }
    (numbers.len() > 1).then_some(numbers)
}
