//! Advice for a real table.

use std::time::Duration;

use hotdice_core::Move;
use play::{PigAdvice, Request, Rules, Session, TableCache};
use report::hotdice::{Advice, MoveRow};
use serde::Serialize;
use strategy::Options;
use text::Grouped;

use crate::adviser::{AdviserForm, Asked, placed};
use crate::refusal::{Result, number};

use crate::tables::{Missing, missing};

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Advised {
    /// The best move and its value. It is empty while there is nothing to advise on.
    headline: String,
    reasons: Vec<String>,
    value_heading: String,
    /// Best first.
    moves: Vec<AdvisedMove>,
    is_bust: bool,
    /// The rival whose turn is to be entered next, if it is not the player's.
    waits_for: Option<String>,
    /// Who has won, once the game is over.
    outcome: Option<String>,
    can_undo: bool,
    /// The next table to solve. There is no advice until it has a stand-in.
    missing: Option<Missing>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct AdvisedMove {
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    choice: Move,
    words: String,
    /// The places in the roll of the dice that it keeps.
    kept: Vec<usize>,
    total: String,
    bust: String,
    value: String,
    cost: String,
}

/// Where a session stands, before any advice.
fn progress(session: &Session) -> Advised {
    let (game, names) = (session.game(), session.names());
    let outcome = game.winner().map(|seat| {
        if game.is_alone() {
            return format!("You finish with {}!", Grouped(game.scores()[seat]));
        }
        format!(
            "{}, with {}{}",
            names[seat].does("win"),
            Grouped(game.scores()[seat]),
            if seat == 0 { "!" } else { "." }
        )
    });
    Advised {
        waits_for: (outcome.is_none() && game.current() != 0)
            .then(|| names[game.current()].to_string()),
        outcome,
        can_undo: session.check(&Request::Undo.into()).is_ok(),
        ..Advised::default()
    }
}

pub(crate) fn hotdice(form: &AdviserForm, save: &str, cache: &TableCache) -> Result<Advised> {
    let asked = Asked::of(form, save, cache)?;
    let (position, rules) = (&asked.position, asked.solvers.rules());
    let mut advised = asked.session.as_ref().map(progress).unwrap_or_default();
    if advised.outcome.is_some() || advised.waits_for.is_some() {
        return Ok(advised);
    }
    if Advice::is_for_win(position, &position.before_turn(rules)?) {
        advised.missing = missing(cache, Rules::HotDice(rules.clone()))?;
    }
    if advised.missing.as_ref().is_some_and(|table| !table.has_stand_in) {
        return Ok(advised);
    }
    match position.roll {
        Some(_) => drop(asked.before_roll()?),
        None if position.offer => {}
        None => return Ok(advised),
    }
    let Advice { headline, reasons, value_heading, rows, .. } =
        Advice::of(&asked.solvers, position, Duration::ZERO, &Options::new())?;
    let roll = placed(&form.roll)?;
    let moves =
        rows.into_iter().map(|MoveRow { choice, words, total, bust, value, cost, .. }| {
            let kept = if choice.keep.is_placed() {
                Some(choice.keep.hand())
            } else {
                roll.hands_showing(choice.keep).next()
            };
            AdvisedMove {
                choice,
                words,
                kept: kept.unwrap_or_default().places().collect(),
                total,
                bust,
                value,
                cost,
            }
        });
    let moves = Vec::from_iter(moves);
    let is_bust = moves.is_empty() && !position.offer;
    Ok(Advised {
        headline,
        reasons,
        value_heading: value_heading.into(),
        moves,
        is_bust,
        ..advised
    })
}

/// The first score is the player's, and any others are the rivals'.
pub(crate) fn pig(
    rules: pig_core::Rules,
    scores: &[String],
    turn: &str,
    cache: &TableCache,
) -> Result<Advised> {
    let scores =
        scores.iter().map(|typed| number("the score", typed, 0)).collect::<Result<Vec<_>>>()?;
    let game = pig_core::Game::from_scores(rules, &scores, 0)?.with_turn(number(
        "the turn total",
        turn,
        0,
    )?)?;
    if let Some(missing) = missing(cache, play::Game::Pig(game.clone()).rules())? {
        return Ok(Advised { missing: Some(missing), ..Advised::default() });
    }
    let hint = PigAdvice::for_game(&cache.pig(rules), &game, &Options::new())?.hint();
    Ok(Advised { headline: hint.headline, reasons: hint.reasons, ..Advised::default() })
}
