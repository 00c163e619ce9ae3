//! House rules, as the answers in a form.

use std::collections::BTreeMap;

use hotdice_core::{Preset, Rules, RulesBuilder, RulesFileError, Setting};
use report::hotdice::RuleSheet;
use serde::Serialize;

use crate::refusal::{Refusal, Result, number};

/// The key of the preset that gives every setting that has no answer.
const BASE: &str = "base";

/// What was typed or chosen, by the key of a rule file. A link holds the same.
pub(crate) type Answers = BTreeMap<String, String>;

/// Rules that can be played.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Rulebook {
    /// The fewest answers that give them.
    answers: Answers,
    /// Every setting's value.
    values: Answers,
    outline: String,
    /// As a rule file.
    file: String,
    dice: usize,
    goal: i64,
    /// The most busts in a row that a player can have. It is 0 unless a penalty counts them.
    most_busts: usize,
    has_rounds: bool,
    /// Each player's, if the game has no goal.
    turns: Option<u32>,
    has_piggyback: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Checked {
    Sound(Rulebook),
    /// Why the rules are refused, and the key at fault if it is one alone.
    Fault {
        key: Option<String>,
        message: String,
    },
}

impl Rulebook {
    pub(crate) fn of(rules: Rules) -> Self {
        let own = values(&rules.to_builder());
        let changes = |preset: &Preset| {
            let (mut answers, usual) = (own.clone(), values(&preset.builder()));
            answers.retain(|key, value| usual[key] != *value);
            answers.insert(BASE.into(), preset.name().into());
            answers
        };
        Self {
            answers: Preset::ALL.iter().map(changes).min_by_key(Answers::len).unwrap_or_default(),
            values: own,
            file: rules.to_toml(),
            dice: rules.dice(),
            goal: rules.goal(),
            most_busts: rules.penalty().map_or(0, |penalty| penalty.busts - 1),
            has_rounds: rules.ending().has_rounds(),
            turns: rules.turns(),
            has_piggyback: rules.piggyback(),
            outline: RuleSheet(rules).outline(),
        }
    }
}

fn values(rules: &RulesBuilder) -> Answers {
    Setting::ALL.iter().map(|it| (it.key().into(), it.value(rules).to_string())).collect()
}

/// The rules that the answers describe, or the key at fault and why.
fn answered(answers: &Answers) -> std::result::Result<RulesBuilder, (&str, Refusal)> {
    let base = answers.get(BASE).map_or(Ok(Preset::Classic), |name| name.parse());
    let mut rules = base.map_err(|error| (BASE, error.into()))?.builder();
    for (key, typed) in answers.iter().filter(|(key, _)| *key != BASE) {
        let Some(setting) = Setting::ALL.iter().find(|setting| setting.key() == key) else {
            let keys = Vec::from_iter(Setting::ALL.iter().map(Setting::key));
            return Err((key, text::unknown("rule", key, &keys).into()));
        };
        let refused = |error: RulesFileError| {
            (key.as_str(), error.to_string().replacen(key, setting.label(), 1).into())
        };
        rules = setting.set(rules, typed).map_err(refused)?;
    }
    Ok(rules)
}

pub(crate) fn builder(answers: &Answers) -> Result<RulesBuilder> {
    answered(answers).map_err(|(_, why)| why)
}

/// The same, with a typed goal unless that is empty.
pub(crate) fn with_goal(answers: &Answers, goal: &str) -> Result<RulesBuilder> {
    let rules = builder(answers)?;
    Ok(if goal.trim().is_empty() { rules } else { rules.goal(number("the goal", goal, 0)?) })
}

/// Pig's answers are its preset and its `bad_face`.
pub(crate) fn of_pig(answers: &Answers, goal: &str) -> Result<pig_core::Rules> {
    let preset = pig_core::Rules::preset(answers.get(BASE).map_or("pig", String::as_str))?;
    let face =
        answers.get("bad_face").filter(|_| preset.variant().is_none()).map_or("", String::as_str);
    Ok(preset.with_goal(number("the goal", goal, preset.goal())?)?.with_bad_face(number(
        "the bad face",
        face,
        1,
    )?)?)
}

pub(crate) fn check(answers: &Answers) -> Checked {
    match answered(answers).map(RulesBuilder::build) {
        Ok(Ok(rules)) => Checked::Sound(Rulebook::of(rules)),
        Ok(Err(error)) => Checked::Fault { key: None, message: text::sentence(error) },
        Err((key, Refusal(message))) => Checked::Fault { key: Some(key.into()), message },
    }
}
