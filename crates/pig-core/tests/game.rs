//! The rules of Pig, with scripted dice.

use pig_core::{Game, MoveError, Outcome, Position, Rules, RulesError};

fn at(me: u32, opponent: u32, turn_total: u32) -> Game {
    let position = Position::new(Rules::STANDARD, me, opponent, turn_total).unwrap();
    Game::from_position(position, 0).unwrap()
}

#[test]
fn a_hold_banks_and_a_one_wipes_only_the_turn() {
    let mut script = [4, 6, 3, 1].into_iter();
    let mut dice = |_| script.next().unwrap();
    let mut game = at(10, 20, 0);
    assert_eq!(game.roll(&mut dice), Ok(Outcome::Added(4)));
    assert_eq!(game.roll(&mut dice), Ok(Outcome::Added(6)));
    assert_eq!(game.hold(), Ok(Outcome::Held(10)));
    assert_eq!(game.roll(&mut dice), Ok(Outcome::Added(3)));
    assert_eq!(game.roll(&mut dice), Ok(Outcome::Bust(3)));
    assert_eq!(script.next(), None);
    assert_eq!(game, at(20, 20, 0));
}

#[test]
fn the_roll_that_reaches_the_goal_wins() {
    let mut game = at(90, 99, 7);
    assert_eq!(game.apply_roll(5), Ok(Outcome::Won(5)));
    assert_eq!((game.winner(), game.scores()), (Some(0), &[102, 99][..]));
    assert_eq!(game.hold(), Err(MoveError::GameOver));
    assert_eq!(game.roll(&mut |_| panic!("no die is drawn")), Err(MoveError::GameOver));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = at(5, 6, 0);
    assert_eq!(game.hold(), Err(MoveError::NothingToHold));
    assert!(matches!(game.apply_roll(7), Err(MoveError::Face { face: 7, .. })));
    assert!(matches!(game.roll(&mut |_| 0), Err(MoveError::Face { face: 0, .. })));
    assert_eq!(game.resign(2), Err(MoveError::Seat(2)));
    assert_eq!(game, at(5, 6, 0));
}

#[test]
fn either_player_may_resign() {
    for seat in 0..2 {
        let mut game = at(50, 0, 12);
        game.resign(seat).unwrap();
        assert_eq!(game.winner(), Some(1 - seat));
    }
}

#[test]
fn bad_rules_and_finished_positions_are_refused() {
    assert_eq!(Rules::STANDARD.with_goal(0), Err(RulesError::Goal(0)));
    assert_eq!(Rules::STANDARD.with_sides(1), Err(RulesError::Sides(1)));
    for (me, opponent, turn) in [(100, 0, 0), (0, 100, 0), (90, 0, 10), (u32::MAX, 0, u32::MAX)] {
        assert!(Position::new(Rules::STANDARD, me, opponent, turn).is_err());
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_game_serializes_mid_turn_and_is_checked_on_the_way_back() {
    let json = serde_json::to_string(&at(41, 49, 22)).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), at(41, 49, 22));
    for (good, bad) in [("22", "59"), ("\"current\":0", "\"current\":2"), ("100", "0")] {
        assert!(serde_json::from_str::<Game>(&json.replace(good, bad)).is_err(), "{bad}");
    }
}
