//! A record that is accepted replays to its end, and its review adds up.
#![no_main]

use pushluck::play::{Record, Table};
use pushluck::{Options, review::review};
use pushluck_fuzz::{assert_plain, through_json};

fn is_quick_to_solve(table: &Table) -> bool {
    match table.as_hotdice().map(|game| game.rules()) {
        Some(rules) => rules.steps(rules.goal()) <= 8 && rules.odds().best_gain() <= 200,
        None => table.goal() <= 100,
    }
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(record) = serde_json::from_slice::<Record>(file) else { return };
    assert_eq!(through_json(&record), record);
    for game in record.games() {
        let mut table = game.start().clone();
        game.actions().iter().for_each(|&action| table.apply(action).unwrap());
        assert_eq!(&table, game.end());
        game.events().into_iter().for_each(assert_plain);
        assert!(game.set_aside().len() < 6);
    }
    if is_quick_to_solve(record.games()[0].start()) {
        for game in review(&record, &Options::new()).into_iter().flatten() {
            let [first, second] = game.players.map(|player| player.luck - player.lost);
            assert!((game.start + first - second - game.result).abs() < 1e-9);
        }
    }
});
