//! Progress, drills and cards, as the page shows them.

use ::coach::{PrintedCard, Progress, Question};
use formats::{Books, Coach, Notebook, Source};
use hall_of_fame::Name;
use play::{GameKind, Rules, TableCache};
use serde::Serialize;
use strategy::Options;

use crate::books::StoredBooks;
use crate::refusal::Result;
use crate::rules::{self, Answers};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PlayerProgress {
    name: String,
    /// Everyone who has played, with the latest first.
    names: Vec<String>,
    skill: Vec<String>,
    results: Vec<String>,
    records: Vec<String>,
    /// The games in 100 given away: in all, in each game, and in the latest ten after each.
    given_away: f64,
    by_game: Vec<f64>,
    trend: Vec<f64>,
    /// Each theme's name, its advice and its cost.
    themes: Vec<(String, String, f64)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct DrillQuestion {
    game: GameKind,
    /// The rules, the scores and anything else that bears on it, in words.
    position: String,
    /// The dice to keep from.
    faces: Vec<u8>,
    choices: Vec<DrillChoice>,
    /// The player's own mistake that it repeats.
    source: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct DrillChoice {
    words: String,
    cost: String,
    is_right: bool,
    feedback: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ShownCard {
    title: String,
    claim: String,
    /// Each step's heading, its text and its table.
    sections: Vec<(String, String, Vec<Vec<String>>)>,
    file: String,
}

/// The typed name, or else that of whoever played last.
fn pupil(books: &StoredBooks, typed: &str) -> Result<Name> {
    Ok(typed.parse().ok().or(books.players()?.into_iter().next()).unwrap_or_default())
}

fn rules_of(game: GameKind, answers: &Answers, goal: &str) -> Result<Rules> {
    Ok(match game {
        GameKind::Pig => Rules::Pig(rules::of_pig(answers, goal)?),
        GameKind::HotDice => Rules::HotDice(rules::with_goal(answers, goal)?.build()?),
    })
}

pub(crate) fn progress(
    books: &StoredBooks,
    name: &str,
    game: Option<GameKind>,
) -> Result<PlayerProgress> {
    let (names, asked) = (books.players()?, pupil(books, name)?);
    let known = names.iter().find(|it| it.key() == asked.key()).or(names.first());
    let mut progress: Progress = books.progress(known.unwrap_or(&asked), game)?;
    let name = progress.name.to_string();
    if names.len() < 2 {
        progress.name = Name::you();
    }
    let in_100 = |values: &[f64]| values.iter().map(|it| 100.0 * it).collect();
    Ok(PlayerProgress {
        name,
        names: names.iter().map(Name::to_string).collect(),
        skill: progress.skill(),
        results: progress.results(),
        records: progress.record_sentences(),
        given_away: 100.0 * progress.given_away,
        by_game: in_100(&progress.by_game),
        trend: in_100(&progress.trend),
        themes: progress
            .main_themes()
            .map(|it| {
                (text::capitalized(it.theme.name()), it.theme.advice().into(), 100.0 * it.cost)
            })
            .collect(),
    })
}

/// The ids of the games whose saves today's drill needs.
pub(crate) fn due(
    books: &StoredBooks,
    name: &str,
    game: GameKind,
    today: &str,
) -> Result<Vec<String>> {
    Ok(books
        .due(&pupil(books, name)?, game, today.parse()?)?
        .iter()
        .map(|it| it.id.to_string())
        .collect())
}

pub(crate) fn drill(
    books: &StoredBooks,
    [name, today, seed]: [&str; 3],
    (game, answers): (GameKind, &Answers),
    tables: &TableCache,
) -> Result<Vec<DrillQuestion>> {
    let fresh = (rules_of(game, answers, "")?, u64::from_str_radix(seed, 16)?);
    Ok(books
        .drill((&pupil(books, name)?, today.parse()?), fresh, tables, &Options::new())?
        .into_iter()
        .map(shown)
        .collect())
}

pub(crate) fn retry(
    record: &str,
    at: (usize, usize),
    tables: &TableCache,
) -> Result<DrillQuestion> {
    Ok(shown((
        formats::question_at(&crate::games::read_record(record)?, at, tables, &Options::new())?,
        None,
    )))
}

pub(crate) fn note(books: &StoredBooks, source: &str, is_right: bool, today: &str) -> Result<()> {
    let (source, today) = (serde_json::from_slice(source.as_bytes())?, today.parse()?);
    books.change(|notebook: &mut Notebook| notebook.note(source, is_right, today))
}

fn shown((question, source): (Question, Option<Source>)) -> DrillQuestion {
    let game = question.game();
    let roll = game.as_hotdice().and_then(|it| it.decision()?.roll());
    let choices = question.choices().iter().map(|it| DrillChoice {
        words: it.words.clone(),
        cost: if it.is_right {
            "best".into()
        } else {
            format!("costs {}", game.objective().show(it.cost))
        },
        is_right: it.is_right,
        feedback: it.feedback.clone(),
    });
    DrillQuestion {
        game: game.kind(),
        position: question.position(),
        faces: roll
            .iter()
            .flat_map(|it| it.in_order())
            .map(|(_, face)| if face > 6 { 0 } else { face })
            .collect(),
        choices: choices.collect(),
        source: source.and_then(|it| serde_json::to_string(&it).ok()),
    }
}

pub(crate) fn card(
    game: GameKind,
    answers: &Answers,
    goal: &str,
    options: &Options,
) -> Result<ShownCard> {
    let card = PrintedCard::fitted(&rules_of(game, answers, goal)?, options)?;
    let sections =
        card.sections.iter().map(|it| (it.heading.clone(), it.text.clone(), it.table.clone()));
    Ok(ShownCard {
        claim: card.claim(),
        sections: sections.collect(),
        title: card.title,
        file: card.file,
    })
}
