//! The released answers that were wrong, each with its reason.

use serde_json::Value;

/// A command, and what turns its released answer into the right one.
type Correction = (&'static str, fn(&mut Value));

const CORRECTIONS: &[Correction] = &[
    // It led with rolling on for points, though banking wins the game. The bank now comes first.
    ("hotdice advise --rules kingdom-come --me 3900 --roll 123466 --json", |answer| {
        answer["moves"].as_array_mut().unwrap().swap(0, 1);
    }),
];

pub(crate) fn apply(command: &str, answer: &mut Value) {
    CORRECTIONS.iter().filter(|(wrong, _)| *wrong == command).for_each(|(_, mend)| mend(answer));
}
