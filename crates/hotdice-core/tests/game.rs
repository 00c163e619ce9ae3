//! Turns, endings, ties and resignations.

use dice_core::Dice;
use hotdice_core::{Ending, Game, Move, MoveError, PositionError, Rules};

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

fn at(scores: &[i64], current: usize) -> Game {
    Game::from_scores(Rules::classic(), scores, current).unwrap()
}

fn bank(game: &mut Game, points: i64) {
    *game = game.clone().with_turn(points, dice_core::Hand::first(3)).unwrap();
    game.play(Move::bank(Dice::NONE)).unwrap();
}

fn bust(game: &mut Game) {
    game.apply_roll(dice("223346")).unwrap();
}

#[test]
fn every_other_seat_has_one_last_turn_and_no_more() {
    let mut game = at(&[9000, 9500, 9900], 1);
    bank(&mut game, 500);
    assert_eq!((game.score_to_beat(), game.is_final_turn()), (Some(10_000), false));
    bank(&mut game, 300);
    assert_eq!((game.score_to_beat(), game.is_final_turn()), (Some(10_200), true));
    bust(&mut game);
    assert_eq!(game.winner(), Some(2));
    assert_eq!(game.apply_roll(dice("111111")), Err(MoveError::GameOver));
}

#[test]
fn a_tie_goes_to_whoever_got_there_first() {
    let mut game = at(&[9000, 9500, 9900], 1);
    for points in [500, 300, 1200] {
        bank(&mut game, points);
    }
    assert_eq!((game.scores(), game.winner()), (&[10_200, 10_000, 10_200][..], Some(2)));
}

#[test]
fn first_to_goal_ends_at_the_bank() {
    let rules = Rules::builder().ending(Ending::FirstToGoal).build().unwrap();
    let mut game = Game::from_scores(rules.clone(), &[9950, 9950], 1).unwrap();
    bank(&mut game, 50);
    assert_eq!(game.winner(), Some(1));
    assert_eq!(Game::from_scores(rules, &[0, 10_000], 0), Err(PositionError::Finished(10_000)));
}

#[test]
fn a_resigned_score_cannot_win() {
    let mut game = at(&[9900, 3000, 2000, 0], 0);
    game.resign(3).unwrap();
    bank(&mut game, 500);
    game.resign(0).unwrap();
    assert_eq!(game.resign(0), Err(MoveError::Seat(0)));
    bust(&mut game);
    assert_eq!((game.current(), game.score_to_beat()), (2, Some(3000)));
    bank(&mut game, 1000);
    assert_eq!(game.winner(), Some(1));

    let mut game = at(&[9000, 0], 0);
    game.resign(0).unwrap();
    assert_eq!(game.winner(), Some(1));
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let rules = Rules::builder().opening(500).minimum_bank(300).build().unwrap();
    for (me, short) in [(0, MoveError::BelowOpening(500)), (500, MoveError::BelowMinimum(300))] {
        let mut game = Game::from_scores(rules.clone(), &[me, 0], 0).unwrap();
        assert_eq!(game.apply_roll(dice("15")), Err(MoveError::DiceInHand(6)));
        game.apply_roll(dice("152344")).unwrap();
        let before = game.clone();
        assert_eq!(game.play(Move::bank(dice("15"))), Err(short));
        assert_eq!(game.play(Move::roll(dice("144"))), Err(MoveError::DoesNotScore(dice("44"))));
        assert_eq!(game.play(Move::roll(dice("11"))), Err(MoveError::NotRolled(dice("11"))));
        assert_eq!(game.play(Move::roll(Dice::NONE)), Err(MoveError::KeepFirst));
        assert_eq!(game.roll(&mut |_| 1), Err(MoveError::KeepFirst));
        assert_eq!(game, before);
    }
}

#[test]
fn positions_out_of_range_are_refused() {
    let refused =
        |scores: &[i64], seat| Game::from_scores(Rules::classic(), scores, seat).unwrap_err();
    assert_eq!(refused(&[], 0), PositionError::Players(0));
    assert_eq!(refused(&[0; 9], 0), PositionError::Players(9));
    assert_eq!(refused(&[0, 0], 2), PositionError::Seat(2));
    assert_eq!(refused(&[-50, 0], 0), PositionError::Points(-50));
    assert_eq!(refused(&[10_000, 0], 0), PositionError::Finished(10_000));
    assert!(matches!(refused(&[25, 0], 0), PositionError::Step { step: 50, .. }));
    assert!(matches!(
        hotdice_core::Position { turn: Some(50), left: Some(7), ..Default::default() }
            .game(&Rules::classic()),
        Err(PositionError::Dice { dice: 7, .. })
    ));
}

#[cfg(feature = "serde")]
#[test]
fn a_game_serializes_mid_turn_and_is_checked_on_the_way_back() {
    let mut game = at(&[10_500, 300, 0], 1);
    game.apply_roll(dice("115234")).unwrap();
    let json = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    let damage = [
        ("[1,1,2,3,4,5]", "[2,2,3,3,4,6]"),
        ("\"closer\":0", "\"closer\":null"),
        ("\"arrival\":[1,2,0]", "\"arrival\":[1,1,0]"),
        ("\"resigned\":[]", "\"resigned\":[1]"),
        ("\"straight\"", "\"strait\""),
    ];
    for (good, bad) in damage {
        assert!(serde_json::from_str::<Game>(&json.replace(good, bad)).is_err(), "{bad}");
    }
}
