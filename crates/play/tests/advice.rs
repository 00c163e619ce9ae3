//! Hints, the tutor and the meter.

use hotdice_core::{Game, Preset, Rules};
use pig_core::Position;
use play::{Action, Rolls, Seat, Session};

fn pig(rules: pig_core::Rules, me: u32, opponent: u32, turn: u32) -> Session {
    let game = pig_core::Game::from_position(Position::new(rules, me, opponent, turn).unwrap(), 0);
    let seats = ["Ada", "Bo"].map(|name| Seat::for_pig(name).unwrap());
    let mut session = Session::pig(game.unwrap(), seats, Rolls::Real).unwrap();
    session.allow_hints();
    session
}

fn hot_dice(scores: &[i64], turn: i64, roll: &str) -> Session {
    let roll: dice_core::Dice = roll.parse().unwrap();
    let game = Game::from_scores(Rules::classic(), scores, 0).unwrap();
    let seats = ["Ada", "Bo", "Cy"][..scores.len()]
        .iter()
        .map(|it| Seat::for_hotdice(it).unwrap())
        .collect();
    let game = game.with_turn(turn, dice_core::Hand::first(roll.len())).unwrap();
    let mut session = Session::hotdice(game, seats, Rolls::Real).unwrap();
    session.act(Action::Roll(roll)).unwrap();
    session.allow_hints();
    session
}

#[test]
fn a_pig_hint_gives_the_move_its_value_and_the_gap() {
    let session = pig(Default::default(), 0, 95, 50);
    let hint = session.hint().unwrap();
    assert_eq!(hint.best, None);
    assert_eq!(hint.headline, "Roll: you win 10.02% of the time.");
    assert_eq!(hint.reasons[0], "Holding wins 3.21%, which is 6.81% behind.");
    assert_eq!(session.critique(None), Ok(None));
    assert!(session.critique(Some(Action::Hold)).unwrap().unwrap().contains("6.81%"));
    assert!((session.chances().unwrap()[1] - (1.0 - 0.100232994341)).abs() < 2e-12);
    // 0.06% is not worth an interruption.
    assert_eq!(pig(Default::default(), 0, 0, 20).critique(Some(Action::Hold)), Ok(None));
}

#[test]
fn a_hot_dice_hint_says_where_winning_departs_from_points() {
    let hint = hot_dice(&[9500, 9900], 350, "1534").hint().unwrap().to_string();
    assert!(hint.starts_with("Keep 1 and bank: you win 45.36% of the time."), "{hint}");
    assert!(hint.contains("busts 27.8% of the time, with 450 at stake"), "{hint}");
    assert!(hint.contains("For points you would keep 1 5 and bank"), "{hint}");
    assert!(hint.contains("it costs 41.17% of win chance"), "{hint}");
}

#[test]
fn at_a_larger_table_hints_play_for_the_win_and_say_that_they_estimate() {
    let three = hot_dice(&[500, 0, 0], 0, "153466");
    let hint = three.hint().unwrap().to_string();
    assert!(
        hint.starts_with("Keep 1 and roll: you win about") && hint.contains("estimates"),
        "{hint}"
    );
    assert!((three.chances().unwrap().iter().sum::<f64>() - 1.0).abs() < 1e-12);
    let tutor = hot_dice(&[9650, 9900, 9900], 200, "1534");
    let blunder = Some(Action::Move(hotdice_core::Move::bank("15".parse().unwrap())));
    assert!(
        tutor
            .critique(blunder)
            .unwrap()
            .unwrap()
            .starts_with("Better: keep 1 and bank. That cost you about")
    );
}

#[test]
fn until_the_table_is_solved_hints_may_go_by_points() {
    let hot_dice = |scores: &[i64], total, roll| {
        let mut session = hot_dice(scores, total, roll);
        session.never_wait();
        session
    };
    let behind = hot_dice(&[9900, 0, 10_000], 0, "12").hint().unwrap();
    assert_eq!(behind.headline, "Keep 1 and roll: you pass the leader 33.33% of the time.");
    let ahead = hot_dice(&[9000, 0, 10_000], 900, "15").hint().unwrap();
    assert!(ahead.headline.starts_with("Keep 1 5 and roll: the turn is worth"), "{ahead}");
    assert!(ahead.reasons[1].contains("others have yet to play"), "{ahead}");

    let long = pig(pig_core::Rules::STANDARD.with_goal(5000).unwrap(), 0, 0, 21);
    assert_eq!(long.hint().unwrap().best, Some(Action::Hold));
    assert!(long.chances().is_err());
}

#[test]
fn the_guide_follows_the_rules_in_force() {
    let guide = play::Guide::hotdice(&Preset::Minimal.builder().opening(350).build().unwrap());
    assert!(guide.rules.contains(&"Your first bank needs a turn total of 350.".into()));
    assert!(guide.rules.contains(&"The first to bank and reach 10,000 wins.".into()));
    assert_eq!(guide.tips[3], "Rolling 3 dice busts 27.8% of the time; for points, bank from 400.");
}
