//! The search for the best dice, against valuing every set one at a time.

use std::collections::BTreeSet;

use dice_core::SeededDice;
use hotdice_core::{Die, HotDice, Keeping, Penalty, PointTables, Preset, Rules};
use strategy::hotdice::best_dice;
use strategy::{Cancel, Error, Options};

use crate::samples::{assert_near, random_die};

fn points(rules: &Rules, dice: &[Die]) -> f64 {
    let set = rules.trial_set(dice).unwrap();
    let tables =
        PointTables::solve(rules.scoring(), set.graph(), Some(rules.goal()), |_| Ok::<(), ()>(()));
    tables.unwrap().mean * rules.step() as f64
}

#[test]
#[ignore = "a long cross-check"]
fn the_search_agrees_with_trying_every_set() {
    let race = || Preset::KingdomCome.builder().goal(1520);
    let all = [
        race(),
        race().dice(5).goal(4000),
        race().hot_dice(HotDice::MustRoll).minimum_bank(350),
        Rules::builder().goal(1000).keeping(Keeping::All).no_score(500),
        race().dice(5).goal(600).penalty(Penalty::new(300, 2)),
    ];
    for (seed, rules) in (0..).zip(all) {
        let (rules, stream) = (rules.build().unwrap(), &mut SeededDice::new(seed));
        let kinds = Vec::from_iter((0..5).map(|_| random_die(stream, 12)));
        let owned = [0, 0, 0, 1, 1, 2, 3, 4].map(|kind| kinds[kind].clone());
        let part = |mask: usize| {
            (0..8).filter(move |die| mask >> die & 1 == 1).map(|die| owned[die].to_string())
        };
        let lists = BTreeSet::from_iter((0..256).map(|mask| Vec::from_iter(part(mask))));
        let sets = lists.iter().filter(|names| names.len() <= rules.dice());
        let dice = |names: &[String]| {
            Vec::from_iter(names.iter().map(|name| name.parse::<Die>().unwrap()))
        };
        let mut every = Vec::from_iter(sets.map(|names| points(&rules, &dice(names))));
        every.sort_by(|a, b| b.total_cmp(a));

        for top in [1, 7, 1000] {
            let best = best_dice(&rules, &owned, top, &Options::new().threads(2)).unwrap();
            assert!(best.is_proved());
            assert_eq!(
                [best.possible as usize, best.sets.len()],
                [every.len(), top.min(every.len())]
            );
            for (set, &expected) in best.sets.iter().zip(&every) {
                assert_near(set.expected_turn, expected, 1e-9);
            }
            assert_near(points(&rules, &best.sets[0].dice), every[0], 1e-9);
        }
    }
}

#[test]
fn sets_with_both_kinds_of_wild_are_valued_as_they_are_alone() {
    let rules = Preset::KingdomCome.builder().goal(1000).build().unwrap();
    let owned = Die::read_list("2 balatro, devils head, tengri").unwrap();
    let best = best_dice(&rules, &owned, 100, &Options::new()).unwrap();
    assert_eq!(best.sets.len(), 3 * 2 * 2);
    for set in best.sets {
        assert_near(set.expected_turn, points(&rules, &set.dice), 1e-9);
    }
}

#[test]
fn fair_dice_are_always_at_hand_and_count_up_to_the_goal() {
    let owned = Die::read_list("2 misfortune, ordinary").unwrap();
    let best = best_dice(&Preset::KingdomCome.rules(), &owned, 10, &Options::new()).unwrap();
    assert_eq!((Die::write_list(&best.sets[0].dice), best.possible), ("6 fair".into(), 3));
    assert_near(best.sets[0].expected_turn, 564.053_367_392, 1e-9);
}

#[test]
fn a_cancelled_search_gives_the_best_so_far() {
    let (owned, cancel) =
        (Vec::from_iter(Die::of_the_second_game().flat_map(|die| vec![die; 6])), Cancel::new());
    let options = Options::new().cancel_with(&cancel).on_progress(move |_| cancel.cancel());
    let best = best_dice(&Preset::KingdomCome.rules(), &owned, 3, &options).unwrap();
    // Six of 33 kinds, with repeats, can be chosen in 38 choose 6 ways.
    assert_eq!((best.is_proved(), best.possible, best.sets.len()), (false, 2_760_681, 3));
    assert_near(best.sets[0].expected_turn, 3_732.497_592_386, 1e-9);
}

#[test]
fn too_many_kinds_are_refused_at_once() {
    let owned = Vec::from_iter((2..66).map(|weight| Die::new([weight, 1, 1, 1, 1, 1]).unwrap()));
    let refusal = best_dice(&Preset::KingdomCome.rules(), &owned, 1, &Options::new());
    assert!(matches!(refusal, Err(Error::TooLarge { limit: 64, .. })));
}

#[test]
fn a_set_that_the_rules_would_refuse_is_left_out() {
    let (rules, owned) =
        (Rules::builder().goal(2000).build().unwrap(), Die::read_list("6 1:0:0:0:0:0").unwrap());
    let best = best_dice(&rules, &owned, 10, &Options::new()).unwrap();
    assert!(best.is_proved() && best.sets.iter().all(|set| set.dice.contains(&Die::FAIR)));
}
