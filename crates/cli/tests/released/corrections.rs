//! The released answers that were wrong, each with its reason.

use serde_json::Value;

/// A command, and what turns its released answer into the right one.
type Correction = (&'static str, fn(&mut Value));

const CORRECTIONS: &[Correction] = &[];

pub(crate) fn apply(command: &str, answer: &mut Value) {
    CORRECTIONS.iter().filter(|(wrong, _)| *wrong == command).for_each(|(_, mend)| mend(answer));
}
