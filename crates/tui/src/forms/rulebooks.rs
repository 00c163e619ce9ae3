//! The row that chooses the house rules: a preset, kept rules, the form's own, or a file.

use std::path::{Path, PathBuf};

use hotdice_core::{Preset, RulesBuilder};
use report::hotdice::RuleSheet;
use store::{Store, read_text};

use super::row::{Choice, Row};
use crate::problem::Problem;

#[derive(Clone, PartialEq)]
pub(super) enum Rulebook {
    Preset(Preset),
    Kept(String, PathBuf),
    /// Set in the form, and given no name.
    Own(Box<RulesBuilder>),
    File,
}

/// The row, with `chosen` among its choices.
pub(super) fn row(store: &Store, chosen: &Rulebook) -> Row<Rulebook> {
    let preset =
        |&it: &Preset| Choice::new(Rulebook::Preset(it), it, RuleSheet(it.rules()).outline());
    let kept = store.kept_rules_names().into_iter().filter_map(|name| {
        let book = Rulebook::Kept(name.clone(), store.kept_rules(&name)?);
        Some(Choice::new(book, name, "your own rules"))
    });
    let own = matches!(chosen, Rulebook::Own(_));
    let own = own.then(|| Choice::new(chosen.clone(), "your own", "as you set them"));
    let file =
        Choice::new(Rulebook::File, "from a file", "type the path of a TOML file").with_text();
    let choices = Preset::ALL.iter().map(preset).chain(kept).chain(own).chain([file]);
    Row::new("House rules", choices.collect(), 0).choosing(chosen)
}

/// The rules that the row stands for.
pub(super) fn read(row: &Row<Rulebook>) -> Result<RulesBuilder, Problem> {
    match row.value() {
        Rulebook::Preset(preset) => Ok(preset.builder()),
        Rulebook::Own(rules) => Ok(RulesBuilder::clone(rules)),
        Rulebook::Kept(name, path) => read_file(name, path),
        Rulebook::File => {
            let typed = row.text().ok_or("type the path of a rule file")?;
            let at_home =
                typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
            read_file(typed, &at_home.unwrap_or_else(|| typed.into()))
        }
    }
}

/// Reading a pipe or a terminal would freeze the screen.
pub(super) fn check_is_file(name: &str, path: &Path) -> Result<(), Problem> {
    match path.metadata() {
        Ok(found) if !found.is_file() => Err(format!("`{name}` is not a file").into()),
        _ => Ok(()),
    }
}

fn read_file(name: &str, path: &Path) -> Result<RulesBuilder, Problem> {
    check_is_file(name, path)?;
    let file = read_text(path, RulesBuilder::MAX_FILE_BYTES)?;
    Ok(RulesBuilder::from_toml(&file).map_err(|error| format!("in `{name}`, {error}"))?)
}
