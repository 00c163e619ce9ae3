//! A die as six weights, which may be counts, percentages or chances.

use text::{excerpt, parse_number};

use super::{Die, DieError, gcd};

/// Weights are read in millionths.
const DECIMALS: usize = 6;
const UNIT: i64 = 10_i64.pow(DECIMALS as u32);

pub(super) fn read(text: &str) -> Result<Die, DieError> {
    let not_six = || DieError::NotSixWeights(excerpt(text.trim()));
    let parts = Vec::from_iter(text.splitn(7, ':').map(str::trim));
    let mut parts: [&str; 6] = parts.try_into().map_err(|_| not_six())?;
    let marked = parts[0].to_lowercase();
    parts[0] = marked.strip_suffix(['w', 'j']).unwrap_or(&marked);
    if parts.iter().any(|part| part.ends_with(['w', 'W', 'j', 'J'])) {
        return Err(not_six());
    }
    // If every weight has such a dot, both readings give the same die.
    let may_be_thousands = |part: &&&str| part.contains('.') && parse_number(part).is_some();
    if let Some(part) = parts.iter().find(may_be_thousands)
        && parts.iter().any(|other| !may_be_thousands(&other) && millionths(other) != Some(0))
    {
        return Err(DieError::Dot(excerpt(part)));
    }
    let refusal = |side: usize| DieError::Weight(excerpt(parts[side]));
    let mut exact = [0; 6];
    for (side, weight) in exact.iter_mut().enumerate() {
        *weight = millionths(parts[side]).ok_or_else(|| refusal(side))?;
    }
    let (divisor, mut weights) = (exact.into_iter().fold(UNIT, gcd), [0; 6]);
    for (side, weight) in weights.iter_mut().enumerate() {
        let whole = u32::try_from(exact[side] / divisor).ok();
        *weight = whole.filter(|&it| it <= Die::MAX_WEIGHT).ok_or_else(|| refusal(side))?;
    }
    Ok(match (Die::new(weights)?, marked.chars().last()) {
        (die, Some('w')) => die.with_wild(),
        (die, Some('j')) => die.with_joker(),
        (die, _) => die,
    })
}

fn millionths(weight: &str) -> Option<i64> {
    let weight = weight.strip_suffix('%').unwrap_or(weight).trim_end();
    let (whole, fraction) = weight.split_once('.').unwrap_or((weight, ""));
    // In `1 000`, the 1 has been read as a count, which leaves `000` here.
    let is_sound = fraction.len() <= DECIMALS && !whole.starts_with("00") && !whole.contains('-');
    let whole = if whole.is_empty() && !fraction.is_empty() { 0 } else { parse_number(whole)? };
    format!("{whole}{fraction:0<DECIMALS$}").parse().ok().filter(|_| is_sound)
}
