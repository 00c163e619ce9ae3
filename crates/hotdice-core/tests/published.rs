//! Known counts, and the mistakes that other programs have shipped.

use dice_core::Dice;
use hotdice_core::{Game, Move, MoveError, Outcome, Preset, Rules};

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

fn best(rules: &Rules, roll: &str) -> i64 {
    rules.keeps(dice(roll)).first().map_or(0, |keep| keep.points())
}

#[test]
fn classic_rolls_have_their_known_counts() {
    let rules = Rules::classic();
    for (count, busts) in (1..).zip([4.0, 16.0, 60.0, 204.0, 600.0, 1080.0]) {
        assert_eq!(
            rules.fair_dice().bust(dice_core::Hand::first(count)),
            busts / 6.0_f64.powi(count as i32)
        );
    }
    let ways = |alike: u8, points: i64| {
        let rolls =
            rules.fair_dice().graph().nodes()[5].classes.iter().flat_map(|class| &class.rolls);
        let matching = rolls.filter(|(roll, _)| {
            roll.counts().iter().all(|&n| n == 0 || n == alike)
                && rules.points(*roll) == Some(points)
        });
        (matching.map(|(_, chance)| chance).sum::<f64>() * 46_656.0).round()
    };
    assert_eq!([ways(1, 1500), ways(2, 1500), ways(3, 2500)], [720.0, 1800.0, 300.0]);
}

#[test]
fn classic_rolls_score_their_best_split() {
    let rules = Rules::classic();
    let cases = [
        ("222234", 400),
        ("223366", 1500),
        ("123452", 150),
        ("111555", 2500),
        ("111155", 2100),
        ("222233", 400),
        ("222222", 1600),
    ];
    for (roll, points) in cases {
        assert_eq!(best(&rules, roll), points, "{roll}");
    }
    assert_eq!(rules.points(dice("222")), Some(200));
}

#[test]
fn other_rules_leave_classic_alone() {
    assert_eq!(best(&Preset::Farkle.rules(), "2222"), 1000);
    assert_eq!(best(&Preset::Farkle.rules(), "222233"), 1500);
    assert_eq!(best(&Rules::classic(), "2222"), 400);
}

#[test]
fn the_last_two_dice_are_kept_once_for_hot_dice() {
    let mut game =
        Game::new(Rules::classic(), 2).unwrap().with_turn(400, dice_core::Hand::first(2)).unwrap();
    game.apply_roll(dice("11")).unwrap();
    let kept = game.play(Move::roll(dice("11")));
    assert!(matches!(kept, Ok(Outcome::Kept { points: 200, hot_dice: true, .. })));
    assert_eq!(game.play(Move::roll(dice("11"))), Err(MoveError::RollFirst));
    assert_eq!((game.turn_total(), game.dice_in_hand()), (600, 6));
}

#[test]
fn a_one_and_then_a_five_leave_four_dice() {
    let mut game = Game::new(Rules::classic(), 2).unwrap();
    for (roll, keep) in [("123466", "1"), ("52346", "5")] {
        game.apply_roll(dice(roll)).unwrap();
        game.play(Move::roll(dice(keep))).unwrap();
    }
    assert_eq!((game.turn_total(), game.dice_in_hand()), (150, 4));
}
