//! Policy files and cards, as the command line names them.

use std::path::{Path, PathBuf};

use hall_of_fame::Name;
use pig_core::Rules;
use strategy::pig::{Card, HoldTable, Level, Solution};
use strategy::{CardFileError, Options};

use crate::failure::Failure;

/// The path in `file:PATH`, or a bare one that ends in `.csv` or `.toml`.
pub(crate) fn policy_file(name: &str) -> Option<&Path> {
    let name = name.trim();
    let named = name.split_once(':').filter(|(kind, _)| kind.eq_ignore_ascii_case("file"));
    named
        .map(|(_, path)| path)
        .or((is_policy(Path::new(name)) && !name.starts_with('@')).then_some(name))
        .map(Path::new)
}

pub(crate) fn read_card<C>(
    path: &Path,
    read: impl FnOnce(&str) -> Result<C, CardFileError>,
) -> Result<C, Failure> {
    read(&store::read_text(path, Card::MAX_FILE_BYTES)?)
        .map_err(|error| Failure::in_file(path, error))
}

/// The name of a seat that plays from this file. It leaves the folders out, since records are passed around.
pub(crate) fn seat_name(path: &Path) -> Name {
    format!("file:{}", text::excerpt(&file_name(path))).parse().unwrap_or_default()
}

/// A policy file or a card of Pig.
pub(crate) fn read_table(rules: Rules, path: &Path) -> Result<HoldTable, Failure> {
    Solution::size(rules)?;
    if ends_in(path, "toml") {
        return Ok(HoldTable::tabulate(
            rules,
            &read_card(path, |file| Card::from_toml(rules, file))?,
            &Options::new(),
        )?);
    }
    let file = store::read_text(path, HoldTable::MAX_FILE_BYTES)?;
    HoldTable::from_csv(rules, &file).map_err(|error| Failure::in_file(path, error))
}

fn ends_in(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case(extension))
}

fn is_policy(path: &Path) -> bool {
    ends_in(path, "csv") || ends_in(path, "toml")
}

/// A tournament's entry by name, with its file if it has one.
pub(crate) type Entry = (String, Option<PathBuf>);

/// The entries that were typed, and the files that were passed over. A folder stands for the policy
/// files in it, which go by their names alone unless two would share one.
pub(crate) fn entries(typed: &[String]) -> Result<(Vec<Entry>, Vec<PathBuf>), Failure> {
    let (mut entries, mut passed_over) = (Vec::new(), Vec::new());
    for name in typed {
        let folder = policy_file(name).unwrap_or(Path::new(name));
        if name.parse::<Level>().is_ok() || !folder.is_dir() {
            entries.push((name.clone(), policy_file(name).map(PathBuf::from)));
            continue;
        }
        let listing = folder.read_dir().map_err(|error| Failure::in_file(folder, error))?;
        let mut files = Vec::from_iter(listing.flatten().map(|file| file.path()));
        // Skip the hidden `._` files of macOS, and Excel's `~$` lock files.
        files.retain(|file| !file_name(file).starts_with(['.', '~']));
        files.sort();
        passed_over.extend(files.extract_if(.., |file| !is_policy(file)));
        if files.is_empty() {
            return Err(Failure::in_file(
                folder,
                "this folder has no policy file that ends in .csv or .toml",
            ));
        }
        for file in files {
            let is_taken =
                |name: &String| typed.contains(name) || entries.iter().any(|(it, _)| it == name);
            let short = Some(file_name(&file)).filter(|name| !is_taken(name));
            entries.push((short.unwrap_or_else(|| file.to_string_lossy().into()), Some(file)));
        }
    }
    Ok((entries, passed_over))
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
