//! What the forms offer to choose from.

use hotdice_core::{Die, Preset, Setting};
use play::GameKind;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Catalogue {
    pig: LineUp,
    hotdice: LineUp,
    most_players: usize,
    presets: Vec<String>,
    /// Each preset of Pig, and what its rolls do.
    pig_presets: Vec<[String; 2]>,
    settings: Vec<FormRow>,
    dice: Vec<NamedDie>,
}

/// A game's computers, weakest first.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct LineUp {
    rivals: Vec<Rival>,
    /// The level to seat where the player chooses none.
    usual: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Rival {
    level: String,
    name: String,
    /// A few words that follow its name.
    line: String,
}

/// A house rule.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct FormRow {
    key: String,
    section: Option<String>,
    label: String,
    about: String,
    /// The words that it takes; none if it takes numbers.
    choices: Vec<String>,
}

/// A die of *Kingdom Come*.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct NamedDie {
    name: String,
    short_name: String,
    is_of_second_game: bool,
    /// Each face's chance, from the 1 or the wild.
    chances: [f64; 6],
    is_wild: bool,
}

pub(crate) fn all() -> Catalogue {
    let row = |setting: &Setting| FormRow {
        key: setting.key().into(),
        section: setting.section().map(String::from),
        label: text::capitalized(setting.label()),
        about: text::sentence(setting.about()),
        choices: setting.choices().iter().map(|&word| word.into()).collect(),
    };
    let die = |die: Die| {
        let weights = die.weights().map(f64::from);
        NamedDie {
            name: die.name().into(),
            short_name: die.short_name().into(),
            is_of_second_game: Die::of_the_second_game().any(|other| other == die),
            chances: weights.map(|weight| weight / weights.iter().sum::<f64>()),
            is_wild: die.is_wild(),
        }
    };
    Catalogue {
        pig: line_up(GameKind::Pig),
        hotdice: line_up(GameKind::HotDice),
        most_players: hotdice_core::Game::MAX_PLAYERS,
        presets: Preset::ALL.iter().map(|preset| preset.name().into()).collect(),
        pig_presets: [["pig", "One die scores its face, but the bad one busts."]]
            .into_iter()
            .chain(pig_core::Variant::ALL.iter().map(|it| [it.name, it.about]))
            .map(|it| it.map(String::from))
            .collect(),
        settings: Setting::ALL.iter().map(row).collect(),
        dice: Die::of_the_games().map(die).collect(),
    }
}

fn line_up(game: GameKind) -> LineUp {
    let rivals = game.rivals().into_iter().filter_map(|seat| {
        let character = seat.character()?;
        Some(Rival {
            level: seat.name().to_string(),
            name: character.name.to_string(),
            line: character.line,
        })
    });
    LineUp { rivals: rivals.collect(), usual: game.default_rival().name().to_string() }
}
