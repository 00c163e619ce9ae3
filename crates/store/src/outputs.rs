//! Refusing an output that would destroy something.

use std::path::{Path, PathBuf};

use crate::files::check_writable;
use crate::target::{Target, file_at};
use crate::{Error, Store};

/// Checks, before any work, that each output can be written, and would replace no input, no other
/// output, and nothing in the data folder that pushluck keeps there.
pub fn check_outputs(inputs: &[&Path], outputs: &[&Path]) -> Result<(), Error> {
    let store = Store::find().ok();
    let kept = store.iter().flat_map(kept_files);
    let mut taken: Vec<PathBuf> = kept.chain(inputs.iter().map(PathBuf::from)).collect();
    for &output in outputs {
        let target = Target::of(output).ok();
        let is_same = |other: &&PathBuf| {
            target.as_ref().zip(Target::of(other).ok()).is_some_and(|(a, b)| a.clashes_with(&b))
                || file_at(output).is_some_and(|file| file_at(other) == Some(file))
        };
        if let Some(other) = taken.iter().find(is_same) {
            return Err(Error::Clash(output.into(), other.clone()));
        }
        taken.push(output.into());
    }
    outputs.iter().copied().try_for_each(check_writable)
}

/// The files that hold what players have stored.
fn kept_files(store: &Store) -> impl Iterator<Item = PathBuf> {
    let saves = store.save_files().unwrap_or_default().into_iter().map(|(.., path)| path);
    let rules = store.kept_rules_names().into_iter().filter_map(|name| store.kept_rules(&name));
    saves.chain(rules).chain(store.book_paths())
}
