//! The form with a row for every setting of the house rules.

use hotdice_core::{Rules, RulesBuilder, Setting, SettingValue};
use text::{capitalized, sentence};

use super::row::{AnyRow, Choice, Row};
use crate::problem::Problem;

pub(crate) struct RulesForm {
    start: RulesBuilder,
    /// The name of the kept rules that the form started from.
    pub(super) edited: Option<String>,
    name: Row<()>,
    /// By setting: the word chosen, or `None` where it is typed.
    settings: Vec<Row<Option<&'static str>>>,
}

fn row_for(setting: &Setting, rules: &RulesBuilder) -> Row<Option<&'static str>> {
    let (label, value) = (capitalized(setting.label()), setting.value(rules));
    let words = setting.choices();
    match words.iter().position(|&word| word == value.to_string()) {
        Some(chosen) => {
            Row::new(label, words.iter().map(|&it| Choice::new(Some(it), it, "")).collect(), chosen)
        }
        None => {
            let row = Row::new(label, vec![Choice::new(None, "", &value).with_text()], 0);
            // A number is replaced as it is typed, and a list is edited where it stands.
            if matches!(value, SettingValue::List(_)) { row.holding(value) } else { row }
        }
    }
}

impl RulesForm {
    pub(super) fn new(start: RulesBuilder, edited: Option<String>) -> Self {
        let name = Row::typed("Keep as", "no name: for this visit only");
        Self {
            name: name.holding(edited.as_deref().unwrap_or_default()),
            settings: Setting::ALL.iter().map(|setting| row_for(setting, &start)).collect(),
            start,
            edited,
        }
    }

    /// Each row, with a sentence about it.
    pub(crate) fn rows(&self) -> Vec<(&dyn AnyRow, String)> {
        let name = (&self.name as _, "A name keeps these rules for another day.".into());
        let settings = self.settings.iter().zip(Setting::ALL);
        [name]
            .into_iter()
            .chain(settings.map(|(row, it)| (row as _, sentence(it.about()))))
            .collect()
    }

    pub(crate) fn rows_mut(&mut self) -> Vec<&mut dyn AnyRow> {
        [&mut self.name as _]
            .into_iter()
            .chain(self.settings.iter_mut().map(|row| row as _))
            .collect()
    }

    pub(super) fn name(&self) -> Option<&str> {
        self.name.text()
    }

    pub(crate) fn rules(&self) -> Result<Rules, Problem> {
        let mut rules = self.start.clone();
        for (setting, row) in Setting::ALL.iter().zip(&self.settings) {
            if let Some(answer) = row.value().or(row.text()) {
                let set = setting.set(rules, answer);
                rules = set.map_err(|error| {
                    error.to_string().replacen(setting.key(), setting.label(), 1)
                })?;
            }
        }
        Ok(rules.build()?)
    }
}
