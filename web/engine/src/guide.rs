//! How to play, under the rules in force.

use play::{Game, GameKind};
use report::hotdice::RuleSheet;
use serde::Serialize;

use crate::refusal::Result;
use crate::rules::{self, Answers};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct HowToPlay {
    game: GameKind,
    title: String,
    /// The rules in a few words.
    outline: String,
    rules: Vec<String>,
    tips: Vec<String>,
    /// For each face, its name and the points for one to six of it.
    alike: Vec<[String; 7]>,
    /// Each combination that scores, and its points.
    combinations: Vec<[String; 2]>,
}

pub(crate) fn to(game: &Game) -> HowToPlay {
    let (guide, sheet) = (game.guide(), game.as_hotdice().map(|it| RuleSheet(it.rules().clone())));
    HowToPlay {
        game: game.kind(),
        title: game.kind().title().into(),
        outline: game.outline(),
        rules: guide.rules,
        tips: guide.tips,
        alike: sheet.iter().flat_map(RuleSheet::alike).collect(),
        combinations: sheet.iter().flat_map(RuleSheet::combinations).collect(),
    }
}

pub(crate) fn to_new_game(game: GameKind, answers: &Answers) -> Result<HowToPlay> {
    Ok(to(&match game {
        GameKind::Pig => Game::Pig(pig_core::Game::new(rules::of_pig(answers, "")?)),
        GameKind::HotDice => {
            Game::HotDice(hotdice_core::Game::new(rules::builder(answers)?.build()?, 2)?)
        }
    }))
}
