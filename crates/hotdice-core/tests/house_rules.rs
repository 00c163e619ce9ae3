//! Each house rule in play, as `docs/rules.md` states it.

use hotdice_core::{
    Ending, Game, HotDice, Keeping, Move, MoveError, Outcome, Penalty, Piggyback, Preset, Rules,
    RulesBuilder, RulesError, Setting, Standing,
};

fn game(rules: RulesBuilder, scores: &[i64]) -> Game {
    Game::from_scores(rules.build().unwrap(), scores, 0).unwrap()
}

fn roll(game: &mut Game, faces: &str) -> Outcome {
    game.apply_roll(faces.parse().unwrap()).unwrap()
}

fn bank(game: &mut Game, faces: &str, keep: &str) -> Result<Outcome, MoveError> {
    roll(game, faces);
    game.play(Move::bank(keep.parse().unwrap()))
}

fn bust(game: &mut Game) {
    assert!(matches!(roll(game, "223466"), Outcome::Bust { .. }));
}

#[test]
fn only_all_that_score_may_be_kept() {
    let mut game = game(Rules::builder().keeping(Keeping::All), &[0, 0]);
    assert_eq!(bank(&mut game, "115234", "1"), Err(MoveError::KeepAll("115".parse().unwrap())));
    assert_eq!(game.decision().unwrap().keeps().len(), 1);
}

#[test]
fn hot_dice_that_must_be_rolled_cannot_bank_even_a_win() {
    let rules = Rules::builder().hot_dice(HotDice::MustRoll).ending(Ending::FirstToGoal);
    let mut game = game(rules, &[9900, 0]);
    assert_eq!(bank(&mut game, "123456", "123456"), Err(MoveError::MustRoll));
    game.play(Move::bank("1".parse().unwrap())).unwrap();
    assert_eq!(game.winner(), Some(0));
}

#[test]
fn a_full_roll_with_nothing_in_it_scores_and_is_hot() {
    let mut game = game(Rules::builder().no_score(500), &[0, 0]);
    roll(&mut game, "223466");
    game.play(Move::roll("223466".parse().unwrap())).unwrap();
    assert_eq!((game.turn_total(), game.dice_in_hand()), (500, 6));
}

#[test]
fn the_last_bust_of_a_row_costs_down_to_the_floor_and_a_bank_starts_the_count_again() {
    let mut game = game(Rules::builder().penalty(Penalty::new(500, 2).down_to(-200)), &[100, 0]);
    (0..3).for_each(|_| bust(&mut game));
    assert_eq!(game.standing(0), Some(Standing::new(-200)));
    bank(&mut game, "122346", "1").unwrap();
    assert_eq!(game.standing(1), Some(Standing::new(100)));
}

#[test]
fn busts_count_only_once_a_player_has_opened_and_they_stay_open() {
    let mut game = game(Rules::builder().opening(500).penalty(Penalty::new(500, 1)), &[0, 500]);
    (0..2).for_each(|_| bust(&mut game));
    assert_eq!(
        [0, 1].map(|seat| game.standing(seat).unwrap()),
        [Standing::new(0), Standing::new(0).opened()]
    );
}

#[test]
fn a_piggyback_must_be_rolled_and_leaves_the_banker_the_points() {
    let mut game = game(Rules::builder().piggyback(true), &[0, 0]);
    bank(&mut game, "111234", "111").unwrap();
    assert_eq!(game.take_piggyback(), Ok(Piggyback::new(1000, 3)));
    assert_eq!(game.play(Move::bank(Default::default())), Err(MoveError::RollFirst));
    bank(&mut game, "111", "111").unwrap();
    assert_eq!(
        (game.scores(), game.piggyback()),
        (&[1000, 2000][..], Some(Piggyback::new(2000, 6)))
    );
    game.resign(1).unwrap();
    assert_eq!(game.piggyback(), None);
}

#[test]
fn there_is_no_offer_in_a_last_turn_before_opening_or_up_to_an_exact_goal() {
    let rules = || Rules::builder().piggyback(true);
    let games = [
        game(rules(), &[9500, 100]),
        game(rules().opening(500), &[500, 0]),
        game(rules().ending(Ending::Exact), &[0, 9000]),
    ];
    for mut game in games {
        bank(&mut game, "111234", "111").unwrap();
        assert_eq!(game.take_piggyback(), Err(MoveError::NoPiggyback));
    }
}

#[test]
fn equal_turns_play_out_the_round_from_the_openers_seat() {
    let mut game = game(Rules::builder().ending(Ending::EqualTurns), &[0, 9500, 9500]);
    game.resign(0).unwrap();
    bank(&mut game, "111234", "111").unwrap();
    assert!(game.is_final_turn());
    bank(&mut game, "111234", "111").unwrap();
    assert_eq!(game.winner(), Some(1));
}

#[test]
fn an_exact_goal_is_won_by_landing_and_cannot_be_passed() {
    let rules = Rules::builder().ending(Ending::Exact).minimum_bank(300);
    let mut game = game(rules, &[9900, 9950]);
    let mut passes = game.clone();
    assert_eq!(bank(&mut passes, "152346", "15"), Err(MoveError::PassesGoal(100)));
    assert!(matches!(roll(&mut game.clone(), "222346"), Outcome::Bust { .. }));
    assert!((game.bust_chance(50, dice_core::Hand::first(1)) - 5.0 / 6.0).abs() < 1e-15);
    roll(&mut game, "122346");
    game.play(Move::roll("1".parse().unwrap())).unwrap();
    assert_eq!((game.winner(), game.scores()[0]), (Some(0), 10_000));
}

#[test]
fn rules_that_could_not_end_are_refused() {
    let exact = Rules::builder().ending(Ending::Exact);
    assert!(matches!(exact.clone().goal(10_025).build(), Err(RulesError::CannotLand { .. })));
    let no_fifty = exact.alike(5, [0, 0, 550, 0, 0, 0]);
    assert!(matches!(no_fifty.build(), Err(RulesError::CannotLand { .. })));
    let heavy = Rules::builder().minimum_bank(1000).penalty(Penalty::new(5000, 1).down_to(-5000));
    assert!(matches!(heavy.build(), Err(RulesError::HeavyPenalty { .. })));
}

#[test]
fn every_setting_goes_through_a_file_and_a_form() {
    let rules = Preset::Zilch.builder().piggyback(true).keeping(Keeping::All);
    let rules = rules.hot_dice(HotDice::MustRoll).ending(Ending::EqualTurns).build().unwrap();
    assert_eq!(Rules::from_toml(&rules.to_toml()).as_ref(), Ok(&rules));
    let typed = Setting::ALL.iter().fold(Preset::Greed.builder(), |form, setting| {
        setting.set(form, &setting.value(&rules.to_builder()).to_string()).unwrap()
    });
    assert_eq!(typed, rules.to_builder());
}
