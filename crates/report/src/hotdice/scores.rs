//! Several scores typed as one list, where a comma may also mark thousands.

use hotdice_core::{Points, Rules};
use text::{both_ways, count, excerpt, parse_number, shortened, split_list, whole_number};

use crate::Error;
use crate::batch::number;

/// The scores typed for this many players, or none if nothing was typed. All scores are multiples
/// of `step`.
pub fn read_scores(
    typed: Option<&str>,
    players: usize,
    step: Points,
) -> Result<Vec<Points>, Error> {
    let Some(typed) = typed else { return Ok(Vec::new()) };
    let list = Vec::from_iter(typed.split_whitespace()).join(",").replace(",,", ", ");
    let items = split_scores(&list, step).into_iter().filter(|item| !item.is_empty());
    let scores = items.map(|item| whole_number(item).ok()).collect::<Option<Vec<Points>>>();
    scores.filter(|scores| scores.len() == players).ok_or_else(|| {
        let advice = both_ways(&list, |scores| scores.join(", ")).unwrap_or_else(|| {
            let example = ["1200", "800", "0"].into_iter().cycle().take(players);
            format!("write `{}`, not `{}`", Vec::from_iter(example).join(","), excerpt(typed))
        });
        let scores = count(players, "score", "scores");
        Error::Question(format!("give {scores} in the order of the players; {advice}"))
    })
}

/// Reads one rival's score, and refuses what could be the scores of several.
pub(super) fn rival_score(typed: &str, rules: &Rules) -> Result<Points, Error> {
    let list = typed.trim().replace(' ', ",");
    let items = split_scores(&list, rules.step());
    if items.len() == 1 || items.iter().any(|item| parse_number(item).is_none()) {
        return number("opponent", typed);
    }
    let flags = format!("--opponent {}", items.join(" --opponent "));
    let advice = both_ways(&list, |_| flags.clone());
    let advice = advice.unwrap_or_else(|| format!("write `{}`", shortened(&flags, 120)));
    Err(Error::Question(format!(
        "give `opponent` once for each rival, or as an array in a batch; {advice}"
    )))
}

/// `1,500` is one score, since nobody can have 1.
fn split_scores(list: &str, step: Points) -> Vec<&str> {
    let step = i128::from(step);
    split_list(list, |item| parse_number(item).is_some_and(|score| score % step == 0))
}
