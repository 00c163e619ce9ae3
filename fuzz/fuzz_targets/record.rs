//! A record that is accepted replays to its end, and its review adds up.
#![no_main]

use pushluck::play::{Game, Record, Tables};
use pushluck::{Options, review::review};
use pushluck_fuzz::{assert_plain, through_json};

fn is_quick_to_solve(game: &Game) -> bool {
    match game.as_hotdice().map(|game| game.rules()) {
        Some(rules) => rules.steps(rules.goal()) <= 8 && rules.fair_dice().graph().longest() <= 200,
        None => game.goal() <= 100,
    }
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(record) = serde_json::from_slice::<Record>(file) else { return };
    assert_eq!(through_json(&record), record);
    for game in record.games() {
        let mut replayed = game.start().clone();
        game.actions().iter().for_each(|&action| replayed.apply(action).unwrap());
        assert_eq!(&replayed, game.end());
        game.events().into_iter().for_each(assert_plain);
    }
    if is_quick_to_solve(record.games()[0].start()) {
        for game in
            review(&record, &Tables::new(record.rules()), &Options::new()).into_iter().flatten()
        {
            for it in game.players {
                assert!((it.start() + it.luck - it.lost + it.others - it.result()).abs() < 1e-9);
            }
        }
    }
});
