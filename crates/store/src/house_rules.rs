//! House rules that are kept under a name, as rule files in the data folder.

use std::fs;
use std::path::PathBuf;

use hotdice_core::{Preset, Rules};

use crate::{Error, Store, write_whole};

const MOST_CHARS: usize = 40;

/// The name as it stands in a file's name, if every platform can hold it.
fn file_stem(name: &str) -> Option<String> {
    let name = name.trim().to_lowercase();
    let is_plain = |letter: char| letter.is_alphanumeric() || " -_'".contains(letter);
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_device = ["con", "prn", "aux", "nul"].contains(&name.as_str())
        || ["com", "lpt"].contains(&stem) && name.len() == 4;
    let fits = (1..=MOST_CHARS).contains(&name.chars().count()) && name.chars().all(is_plain);
    (fits && !is_device && name.parse::<Preset>().is_err()).then_some(name)
}

impl Store {
    fn rules_folder(&self) -> PathBuf {
        self.folder().join("rules")
    }

    fn rules_path(&self, name: &str) -> Option<PathBuf> {
        Some(self.rules_folder().join(file_stem(name)? + ".toml"))
    }

    /// The rule file that is kept under this name, in any letter case.
    pub fn kept_rules(&self, name: &str) -> Option<PathBuf> {
        self.rules_path(name).filter(|path| path.is_file())
    }

    /// The names under which rules are kept, in order.
    pub fn kept_rules_names(&self) -> Vec<String> {
        let files = fs::read_dir(self.rules_folder()).into_iter().flatten().flatten();
        let names =
            files.filter_map(|file| file_stem(file.file_name().to_str()?.strip_suffix(".toml")?));
        let mut names: Vec<String> = names.filter(|name| self.kept_rules(name).is_some()).collect();
        names.sort();
        names.dedup();
        names
    }

    /// Keeps rules under a name, and returns the name as it is listed. Other rules of that name are
    /// replaced only if they are the ones that were `edited`.
    pub fn keep_rules(
        &self,
        name: &str,
        rules: &Rules,
        edited: Option<&str>,
    ) -> Result<String, Error> {
        let refused = || Error::RulesName(name.into());
        let (name, path) = file_stem(name).zip(self.rules_path(name)).ok_or_else(refused)?;
        if path.exists() && edited != Some(&name) {
            return Err(Error::RulesNameTaken(name));
        }
        let folder = self.rules_folder();
        fs::create_dir_all(&folder).map_err(|error| Error::Write(folder, error))?;
        write_whole(&path, rules.to_toml().as_bytes()).map(|()| name)
    }
}
