//! Long work reports its progress and can be cancelled, and a solved table can be handed on.

use std::sync::{Arc, Mutex};

use hotdice_core::{Combo, Rules};
use strategy::hotdice::{self, ByTurn, Level};
use strategy::{Cancel, Error, Options, Study, pig};

use crate::samples::{OPTIMAL, classic_to, pig_rules, solve};

/// The work must report a share of itself, and stop when it is cancelled on that report.
#[track_caller]
fn assert_reports_and_stops<T>(work: impl FnOnce(&Options) -> Result<T, Error>) {
    let (cancel, seen) = (Cancel::new(), Arc::new(Mutex::new(Vec::new())));
    let shares = Arc::clone(&seen);
    let options = Options::new().cancel_with(&cancel).on_progress(move |done| {
        shares.lock().unwrap().push(done);
        cancel.cancel();
    });
    assert_eq!(work(&options).err(), Some(Error::Cancelled));
    assert!((0.0..0.9).contains(&seen.lock().unwrap()[0]), "{seen:?}");
}

#[test]
fn every_long_piece_of_work_reports_early_and_stops() {
    let (fine, standard) = (Rules::builder().combo(Combo::Straight, 1501), OPTIMAL.rules());
    let (fine, relaxed) = (fine.build().unwrap(), ByTurn::relaxed());
    let billion = Study::new(1_000_000_000, 1);
    assert_reports_and_stops(|o| hotdice::simulate(&fine, &[&relaxed, &relaxed], billion, o));
    assert_reports_and_stops(|options| {
        hotdice::Solvers::new(fine.clone()).banker(options).cloned()
    });
    assert_reports_and_stops(|options| hotdice::turn_outcomes(&fine, &relaxed, options));
    assert_reports_and_stops(|options| OPTIMAL.prepare_holds(options));
    assert_reports_and_stops(|o| pig::HoldTable::tabulate(standard, &pig::Race, o));
    assert_reports_and_stops(|options| pig::Textbook::solve(standard, options));

    let solvers = hotdice::Solvers::new(Rules::classic());
    solvers.banker(&Options::new()).unwrap();
    assert_reports_and_stops(|options| solvers.policy(Level::Expert, options));
    assert!(!solvers.is_ready(Level::Expert));
}

#[test]
fn a_table_travels_as_bytes_to_its_own_rules_only() {
    let rules = classic_to(1000);
    let (solution, solvers) = (solve(&rules), hotdice::Solvers::new(rules.clone()));
    let mut bytes = solution.to_bytes().unwrap();
    let arrived = hotdice::Solution::from_bytes(&rules, &bytes).unwrap();
    assert_eq!(arrived.to_csv(), solution.to_csv());
    solvers.clone().insert(arrived).unwrap();
    assert!(solvers.is_ready(Level::Perfect));

    let refusal = |rules: &Rules, bytes: &[u8]| hotdice::Solution::from_bytes(rules, bytes).err();
    assert_eq!(refusal(&classic_to(950), &bytes), Some(Error::OtherRules));
    assert_eq!(refusal(&rules, &bytes[..bytes.len() - 1]), Some(Error::NotATable));
    *bytes.last_mut().unwrap() = 0xFF;
    assert_eq!(refusal(&rules, &bytes), Some(Error::NotATable));
    let response = hotdice::best_response(&rules, &ByTurn::relaxed(), &Options::new()).unwrap();
    assert_eq!(solvers.insert(response.policy), Err(Error::NotATable));

    let arrived = pig::Solution::from_bytes(OPTIMAL.rules(), &OPTIMAL.to_bytes().unwrap()).unwrap();
    assert_eq!(arrived.first_player_wins(), OPTIMAL.first_player_wins());
    assert_eq!(pig::Solvers::new(pig_rules(99, 6)).insert(arrived), Err(Error::OtherRules));
}

#[test]
fn a_best_response_gets_on_with_it_against_an_opponent_who_never_banks() {
    let nothing_alike = (1..=6).fold(Rules::builder(), |rules, face| rules.alike(face, [0; 6]));
    let only_straights = nothing_alike.combo(Combo::ThreePairs, 0).combo(Combo::TwoTriples, 0);
    for (rules, opponent) in [
        (only_straights.goal(3000).build().unwrap(), ByTurn::relaxed()),
        (classic_to(1000), ByTurn::bank_at(1_000_000)),
    ] {
        let options = Options::new();
        let response = hotdice::best_response(&rules, &opponent, &options).unwrap().policy;
        let games = hotdice::simulate(&rules, &[&response, &opponent], Study::new(20, 3), &options);
        assert_eq!(games.unwrap().wins(0), 20);
        assert!(hotdice::versus(&rules, &response, &opponent, &options).unwrap().mean() > 0.999);
    }
}
