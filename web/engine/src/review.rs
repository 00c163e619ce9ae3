//! A record's luck and mistakes.

use std::time::Duration;

use ::review::{GameReview, PlayerReview, worst_of_run};
use hall_of_fame::Name;
use play::TableCache;
use serde::Serialize;
use strategy::Options;

use crate::refusal::Result;
use crate::tables::{Missing, missing};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Reviewed {
    /// The next table to solve. There are no games until it has a stand-in.
    missing: Option<Missing>,
    games: Vec<ReviewedGame>,
    /// In a run, the index of the match with the worst mistake, and that mistake.
    worst: Option<(usize, String)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ReviewedGame {
    /// What to say of its chances, if they are estimates.
    caveat: Option<String>,
    /// What its chart shows, such as `chance of winning`.
    measure: String,
    /// The labels at the bottom, the middle and the top of that chart.
    levels: [String; 3],
    seats: Vec<ReviewedSeat>,
    /// How the luck and the mistakes add up to the result.
    accounts: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ReviewedSeat {
    name: String,
    is_person: bool,
    /// Their luck and their mistakes, in a sentence.
    verdict: String,
    /// Their costliest theme, how to play it better, and an example.
    lesson: Vec<String>,
    /// The height in the chart, from 0 to 1, at the start and after each roll and move.
    chances: Vec<f64>,
    /// Worst first.
    mistakes: Vec<Slip>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Slip {
    /// Its place among the chances.
    action: usize,
    theme: String,
    text: String,
}

pub(crate) fn of(record: &str, tables: &TableCache) -> Result<Reviewed> {
    let record = crate::games::read_record(record)?;
    let missing = missing(tables, record.rules())?;
    if missing.as_ref().is_some_and(|table| !table.has_stand_in) {
        return Ok(Reviewed { missing, games: Vec::new(), worst: None });
    }
    let tables = tables.of(record.rules());
    let mut games =
        report::Review::of(record, &tables, Duration::ZERO, &Options::new())?.into_games();
    for game in &mut games {
        let mut people = game.players.iter_mut().filter(|it| it.player.policy.is_none());
        if let (Some(only), None) = (people.next(), people.next()) {
            only.player.name = Name::you();
        }
    }
    let worst = worst_of_run(&games).map(|(index, mistake)| (index, mistake.to_string()));
    Ok(Reviewed { missing, worst, games: games.into_iter().map(game).collect() })
}

fn game(game: GameReview) -> ReviewedGame {
    let [(low, bottom), (_, middle), (high, top)] = game.axis();
    ReviewedGame {
        measure: game.measure().into(),
        levels: [bottom, middle, top],
        caveat: game.caveat().map(String::from),
        accounts: game.accounts(),
        seats: game.players.into_iter().map(|own| seat(own, [low, high])).collect(),
    }
}

fn seat(own: PlayerReview, [low, high]: [f64; 2]) -> ReviewedSeat {
    let slips = own.notable_mistakes().iter();
    ReviewedSeat {
        name: own.player.name.to_string(),
        is_person: own.player.policy.is_none(),
        verdict: own.to_string(),
        lesson: own.lesson(),
        chances: own.chances.iter().map(|it| (it - low) / (high - low)).collect(),
        mistakes: slips
            .map(|it| Slip {
                action: it.action,
                theme: text::capitalized(it.theme.name()),
                text: it.to_string(),
            })
            .collect(),
    }
}
