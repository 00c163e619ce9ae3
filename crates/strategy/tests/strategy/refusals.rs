//! Work that cannot be done gets a typed error, and never a hang.

use std::sync::{Arc, Mutex};

use dice_core::Dice;
use hotdice_core::{Combo, Decision, Ending, Game, Move, MoveError, Rules};
use strategy::hotdice::{self, Banker, ByTurn, Turn};
use strategy::pig::{self, HoldAt, Race};
use strategy::{Cancel, Error, Options, Study};

use crate::samples::{OPTIMAL, PERFECT, classic_to, frugal, pig_rules};

#[track_caller]
fn assert_too_large<T>(result: Result<T, Error>, size: u64, limit: u64) {
    let Err(Error::TooLarge { size: found, limit: stated, .. }) = result else {
        panic!("it was not refused for its size");
    };
    assert_eq!((found, stated), (size, limit));
}

#[test]
fn rules_past_2000_steps_are_refused_and_the_other_levels_still_play() {
    let options = Options::new();
    assert_eq!(hotdice::Solution::size(&classic_to(100_000)).unwrap().steps, 2000);
    let far = classic_to(100_050);
    assert_too_large(hotdice::Solution::solve(&far, &options), 100_050, 100_000);
    let expert = ByTurn::expert(&Banker::solve(&far).unwrap());
    assert_too_large(hotdice::versus(&far, &expert, &expert, &options), 100_050, 100_000);
    let tally = hotdice::simulate(&far, &[&expert, &expert], Study::new(4, 0), &options);
    assert_eq!(tally.unwrap().games(), 4);

    let jackpot = Rules::builder().combo(Combo::Straight, 200_000);
    assert_too_large(hotdice::Solution::size(&jackpot.clone().build().unwrap()), 200_000, 100_000);
    assert_too_large(
        hotdice::Solution::size(&jackpot.opening(150_000).build().unwrap()),
        150_000,
        100_000,
    );
    assert_too_large(pig::Solution::solve(pig_rules(2001, 6), &options), 2001, 2000);
    assert_too_large(pig::versus(pig_rules(2001, 6), &Race, &Race, &options), 2001, 2000);
}

#[test]
fn other_limits() {
    let (rules, options) = (pig_rules(100, 6), Options::new());
    let fine = Rules::builder().combo(Combo::Straight, 100_000_001).build().unwrap();
    assert!(matches!(Banker::solve(&fine), Err(Error::TooLarge { limit: 1_000_000, .. })));
    assert_too_large(pig::mistakes(rules, &Race, &Race, 10_001, &options), 10_001, 10_000);
    assert_too_large(pig::reach_chance(rules, 1_000_001), 1_000_001, 1_000_000);
    assert_too_large(pig::versus(rules, &Race, &Race, &Options::new().threads(1025)), 1025, 1024);
    let study = Study::new(2, 0).first_game(u64::MAX);
    assert_too_large(
        pig::simulate(rules, [&Race, &Race], study, &options),
        u64::MAX,
        10_u64.pow(12),
    );
}

#[test]
fn a_match_that_cannot_end_is_an_error() {
    let options = Options::new();
    let (rules, never) = (pig_rules(2000, 2), HoldAt(u32::MAX));
    let study = Study::new(1, 0);
    assert_eq!(pig::simulate(rules, [&never, &never], study, &options), Err(Error::Endless));

    let rules = frugal().goal(3).ending(Ending::FirstToGoal).build().unwrap();
    let never = |decision: &Decision| Move::roll(decision.best_keep().dice());
    assert_eq!(hotdice::versus(&rules, &never, &never, &options), Err(Error::Endless));
    assert_eq!(hotdice::simulate(&rules, &[&never, &never], study, &options), Err(Error::Endless));
    // Against someone who does bank, it just loses.
    let matchup = hotdice::versus(&rules, &never, &ByTurn::bank_at(1), &options).unwrap();
    assert!(matchup.mean() < 1e-12);
}

#[test]
fn an_illegal_move_is_an_error_that_names_the_rule() {
    let (rules, options) = (frugal().goal(5).opening(3).build().unwrap(), Options::new());
    let hasty = ByTurn::new(|turn: &Turn| Move::bank(turn.best_keep().dice()));
    let empty_handed = |_: &Decision| Move::roll(Dice::NONE);
    let cases: [(&dyn hotdice::Policy, _); 2] =
        [(&hasty, MoveError::BelowOpening(3)), (&empty_handed, MoveError::KeepFirst)];
    for (policy, rule) in cases {
        let errors = [
            hotdice::versus(&rules, policy, &ByTurn::bank_at(1), &options).err(),
            hotdice::best_response(&rules, policy, &options).err(),
            hotdice::turn_outcomes(&rules, policy, &Options::new()).err(),
            hotdice::simulate(&rules, &[policy, policy], Study::new(50, 0), &options).err(),
        ];
        for error in errors {
            assert!(matches!(error, Some(Error::IllegalMove { reason, .. }) if reason == rule));
        }
    }
}

#[test]
fn a_policy_with_memory_has_no_exact_grade() {
    let (calls, options) = (std::sync::atomic::AtomicUsize::new(0), Options::new());
    for period in 2..=12 {
        let is_due =
            || calls.fetch_add(1, std::sync::atomic::Ordering::Relaxed).is_multiple_of(period);
        let counts = |_: &pig_core::Position| {
            if is_due() { pig_core::Move::Hold } else { pig_core::Move::Roll }
        };
        let graded = pig::versus(pig_rules(100, 6), &counts, &pig::HoldAt(20), &options);
        assert_eq!(graded, Err(Error::NotRepeatable));

        let counts = |now: &Decision| {
            let keep = now.best_keep().dice();
            if is_due() { Move::bank(keep) } else { Move::roll(keep) }
        };
        let graded = hotdice::versus(&classic_to(500), &counts, &ByTurn::relaxed(), &options);
        assert_eq!(graded, Err(Error::NotRepeatable));
        assert_eq!(
            hotdice::turn_outcomes(&classic_to(500), &counts, &Options::new()),
            Err(Error::NotRepeatable)
        );
    }
}

#[test]
fn a_table_serves_only_its_own_game() {
    let (options, study, short) = (Options::new(), Study::new(1, 0), classic_to(500));
    let other = Some(Error::OtherRules);
    assert_eq!(pig::versus(pig_rules(50, 6), &*OPTIMAL, &Race, &options).err(), other);
    assert_eq!(hotdice::versus(&short, &*PERFECT, &ByTurn::relaxed(), &options).err(), other);
    assert_eq!(PERFECT.win_chance(&Game::new(short, 2).unwrap()).err(), other);
    let three: [&dyn hotdice::Policy; 3] = [&*PERFECT; 3];
    let refused = hotdice::simulate(PERFECT.rules(), &three, study, &options).unwrap_err();
    assert!(refused == Error::TwoPlayersOnly && refused.to_string().contains("`expert`"));
}

#[test]
fn a_solve_reports_its_progress_and_stops_when_cancelled() {
    let (seen, cancel) = (Arc::new(Mutex::new(Vec::new())), Cancel::new());
    let log = Arc::clone(&seen);
    let watched = Options::new().on_progress(move |done| log.lock().unwrap().push(done));
    hotdice::Solution::solve(&classic_to(1000), &watched).unwrap();
    let seen = seen.lock().unwrap();
    assert!(seen.is_sorted() && seen[0] < 0.01 && seen.last() == Some(&1.0));

    cancel.cancel();
    let (options, relaxed) = (Options::new().threads(2).cancel_with(&cancel), ByTurn::relaxed());
    let (rules, endless_study) = (classic_to(100_000), Study::new(10_u64.pow(12), 0));
    let errors = [
        hotdice::Solution::solve(&rules, &options).err(),
        hotdice::versus(&rules, &relaxed, &relaxed, &options).err(),
        hotdice::simulate(&rules, &[&relaxed, &relaxed], endless_study, &options).err(),
        pig::best_response(pig_rules(2000, 6), &Race, &options).err(),
    ];
    assert_eq!(errors, [const { Some(Error::Cancelled) }; 4]);
}

#[test]
fn an_unknown_policy_gets_the_nearest_name() {
    assert_eq!("HOLD-1,000".parse(), Ok(pig::Level::Hold(1000)));
    assert_eq!("Bank-350".parse(), Ok(hotdice::Level::Bank(350)));
    assert!("optimel".parse::<pig::Level>().unwrap_err().to_string().contains("optimal"));
    assert!("hold--1".parse::<pig::Level>().is_err() && "bank-".parse::<hotdice::Level>().is_err());
}
