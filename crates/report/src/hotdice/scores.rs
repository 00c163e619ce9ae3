//! Several scores typed as one list, where a comma may also mark thousands.

use hotdice_core::{Game, Points, PositionError, Rules};
use text::{count, excerpt, parse_number};

use crate::Error;

/// A game for this many players, from the scores typed for them if there are any. The first is to
/// move.
pub fn game_from_scores(rules: Rules, players: usize, typed: Option<&str>) -> Result<Game, Error> {
    let fresh = Game::new(rules.clone(), players).map_err(Error::question)?;
    let Some(typed) = typed else { return Ok(fresh) };
    let each = |scores: Vec<i128>| -> Option<Vec<Points>> {
        let scores = Some(scores).filter(|scores| scores.len() == players)?;
        scores.into_iter().map(|score| score.try_into().ok()).collect()
    };
    let scores =
        [rules.step().into(), 1].into_iter().find_map(|step| each(split_scores(typed, step)?));
    let scores = scores.ok_or_else(|| {
        let (scores, typed) = (count(players, "score", "scores"), excerpt(typed));
        let example = ["1200", "800", "0"].into_iter().cycle().take(players);
        let example = Vec::from_iter(example).join(",");
        Error::Question(format!(
            "give {scores} in the order of the players, as in {example}, not `{typed}`"
        ))
    })?;
    game_on_paper(rules, &scores)
}

/// A game that goes on from these scores, with the first player to move.
pub fn game_on_paper(rules: Rules, scores: &[Points]) -> Result<Game, Error> {
    if scores.iter().all(|&score| score == 0) {
        return Game::new(rules, scores.len()).map_err(Error::question);
    }
    Game::from_scores(rules, scores, 0).map_err(|error| match error {
        PositionError::Finished(_) => Error::Question(format!(
            "{error}; if last turns are still due, list the players from the one who is to move"
        )),
        _ => Error::question(error),
    })
}

/// The numbers between the commas or spaces, if there are several. A group of three digits is
/// joined to the number before it if it starts with 0, as in `1,000`, or if that number is no
/// multiple of `step`, as in `1,500`.
pub(super) fn split_scores(typed: &str, step: i128) -> Option<Vec<i128>> {
    let mut numbers: Vec<i128> = Vec::new();
    for group in typed.split([',', ' ', ';']).filter(|group| !group.is_empty()) {
        let (number, is_padded) = (parse_number(group)?, group != "0" && group.starts_with('0'));
        match numbers.last_mut() {
            Some(last) if group.len() == 3 && (is_padded || *last % step != 0) => {
                let thousands = last.checked_mul(1000)?;
                *last = thousands.checked_add(if *last < 0 { -number } else { number })?;
            }
            _ if is_padded => return None,
            _ => numbers.push(number),
        }
    }
    (numbers.len() > 1).then_some(numbers)
}
