//! A Hall of Fame that is accepted is ranked, and takes a run exactly once.
#![no_main]

use pushluck::fame::{Date, Entry, HallOfFame, Run};
use pushluck_fuzz::{assert_plain, through_json};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(mut hall) = serde_json::from_slice::<HallOfFame>(file) else { return };
    let mut run = Run::new();
    run.win(50).unwrap();
    let entry = Entry::new(1, Default::default(), run, Date::new(2026, 1, 1).unwrap());
    let rank = hall.enter(entry.clone()).unwrap();
    assert_eq!((hall.entries()[rank - 1].id, hall.clone().enter(entry)), (1, Some(rank)));
    assert!(hall.entries().is_sorted_by(|a, b| a.run.streak() >= b.run.streak()));
    hall.entries().iter().for_each(|entry| assert_plain(&entry.name));
    assert_eq!(through_json(&hall), hall);
});
