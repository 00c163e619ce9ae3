//! Dice with weights and wilds: their names, their rolls and their keeps.

use dice_core::{Dice, Hand, SeededDice};
use hotdice_core::{
    Decision, Die, DieError, Ending, Game, HotDice, Move, MoveError, Penalty, Preset, RollError,
    Rules, RulesBuilder, RulesError,
};

fn with(rules: RulesBuilder, list: &str) -> Result<Rules, RulesError> {
    rules.seat_dice(0, Die::read_list(list).unwrap()).build()
}

fn game(list: &str) -> Game {
    Game::new(with(Preset::KingdomCome.builder(), list).unwrap(), 2).unwrap()
}

fn placed(text: &str) -> Dice {
    Dice::read_placed(text, Hand::first(6)).unwrap()
}

#[test]
fn every_named_die_is_found_as_people_write_it() {
    assert_eq!([Die::of_the_second_game().count(), Die::of_the_games().count()], [43, 65]);
    for die in Die::of_the_games() {
        let name = die.name();
        let bare = name.to_lowercase().replace(" dice", "").replace(" die", "").replace('\'', "");
        for typed in [name.into(), name.to_uppercase(), name.replace('\'', "’"), bare] {
            assert_eq!(typed.parse(), Ok(die.clone()), "{typed}");
        }
    }
    let weights = |name: &str| name.parse::<Die>().unwrap().weights();
    assert_eq!([weights("ci"), weights("KCD1/Ci")], [[3, 3, 3, 3, 3, 6], [3, 3, 3, 3, 3, 8]]);
    assert_eq!(
        [weights("misfortune"), weights("trinity")],
        [[1, 5, 5, 5, 5, 1], [2, 1, 4, 1, 2, 1]]
    );
}

#[test]
fn a_die_goes_by_the_names_that_players_and_other_tools_give_it() {
    for (typed, meant) in [
        ("Favorable Die", "Favourable die"),
        ("aranka", "Aranka's die"),
        ("devil head", "Devil's head die"),
        ("cautious_cheater", "Cautious cheater's die"),
        ("heavenly", "Heavenly Kingdom die"),
        ("king", "King's die"),
        ("lucky", "Lucky Die"),
        ("St Antiochus", "Saint Antiochus' die"),
        ("Saint Stephen", "St. Stephen's die"),
        ("painter", "Painter's die B"),
        ("kcd1/henry", "kcd1/Henry's beta die"),
    ] {
        assert_eq!(typed.parse::<Die>().unwrap().name(), meant);
    }
    for unclear in ["saint", "kcd1/playing", "die", "the"] {
        assert!(unclear.parse::<Die>().is_err(), "{unclear}");
    }
}

#[test]
fn weights_may_be_percentages_or_chances() {
    for (typed, name) in [
        ("30.5:10:10:10:29.5:10", "61:20:20:20:59:20"),
        ("30.5%:10%:10%:10%:29.5%:10 %", "61:20:20:20:59:20"),
        ("0.305w:.1:0.1:0.1:0.295:0.1", "61w:20:20:20:59:20"),
        ("33.333:33.333:33.334:0:0:0", "33333:33333:33334:0:0:0"),
        ("1,000J:1:1:1:1:1", "1000j:1:1:1:1:1"),
        ("1:1,500:1:1:1:100,100:1:1:1:1:1", ""),
    ] {
        let read = Die::read_list(typed).map(|dice| Die::write_list(&dice));
        assert_eq!(read.unwrap_or_default(), name);
    }
}

#[test]
fn a_misspelt_name_gets_the_nearest() {
    let rows = [
        ("wieghted", "Weighted die"),
        ("heavnly kingdom", "Heavenly Kingdom die"),
        ("paint", "Painted die"),
        ("alfonses", "kcd1/Alfonse's die"),
        ("kcd1/od", "kcd1/Odd die"),
    ];
    for (typed, meant) in rows {
        let error = typed.parse::<Die>().unwrap_err();
        assert!(matches!(&error, DieError::Unknown { nearest, .. } if nearest == meant), "{error}");
    }
}

#[test]
fn lists_have_counts_in_any_form() {
    let expected = "3 Weighted die, 2 1w:2:3:4:5:6, Three die";
    let lists = [
        expected,
        "3xweighted,2 x 1W:2:3:4:5:6,three",
        "# mine\n\"3\",\"weighted\"\n\n2\t1w : 2 : 3 : 4 : 5 : 6;;\n0 odd\n1×three # won",
    ];
    for list in lists {
        assert_eq!(Die::write_list(&Die::read_list(list).unwrap()), expected);
    }
    assert_eq!(Die::read_list("1_000:1:1:1:1:1").unwrap()[0].weights()[0], 1000);
    let faults = [
        ("0:0:0:0:0:0", "a weight above 0"),
        ("-1:1:1:1:1:1", "not `-1`"),
        ("1.500:1:1:1:1:1", "write `1500` or `1.5000`"),
        ("1 000:1:1:1:1:1", "not `000`"),
        ("1.2345678:1:1:1:1:1", "at most 7 digits"),
        ("1:1:1:1:1:1000001", "from 0 to 1000000"),
        ("1:1:1:1:1:99999999999999999999999999999999999999999", "from 0 to 1000000"),
        ("1:1:1", "six weights"),
        ("1:1w:1:1:1:1", "six weights"),
        ("weighted, 3", "in front of its die"),
        ("99999999999999999999999 odd", "at most 10,000"),
        (" , ", "no dice"),
        ("0 odd", "no dice"),
        ("2,500:1:1:1:1:1", "write `2500:1:1:1:1:1` or `2, 500:1:1:1:1:1`"),
    ];
    for (list, cause) in faults {
        let error = Die::read_list(list).unwrap_err().to_string();
        assert!(error.contains(cause), "{list}: {error}");
    }
}

/// The faces come from a separate ChaCha8.
#[test]
fn a_seed_gives_its_pinned_rolls() {
    let (mixed, mut stream) = (game("weighted, odd, favourable, devils head"), SeededDice::new(42));
    for expected in ["131352", "143423", "165524", "556464", "114666"] {
        assert_eq!(mixed.next_roll(&mut stream), Ok(placed(expected)));
    }
    let fair = game("2 ordinary, 7:7:7:7:7:7").next_roll(&mut SeededDice::new(42));
    assert_eq!(fair, Ok("462352".parse().unwrap()));
}

#[test]
fn each_face_falls_as_often_as_its_weight_says() {
    let (game, mut stream) =
        (game("weighted, pie, 3w:1:4:1:5:9, kings, 1000000:1:0:500000:0:0"), SeededDice::new(1));
    let mut seen = [[0.0_f64; 7]; 6];
    for _ in 0..50_000 {
        game.next_roll(&mut stream)
            .unwrap()
            .in_order()
            .for_each(|(place, face)| seen[place][usize::from(face)] += 1.0);
    }
    for (die, seen) in game.dice().dice().iter().zip(seen) {
        let mut weights = [&[0], &die.weights()[..]].concat();
        weights.swap(0, usize::from(die.is_wild()));
        for (&weight, seen) in weights.iter().zip(seen) {
            let expected = 50_000.0 * f64::from(weight) / f64::from(weights.iter().sum::<u32>());
            assert!(
                (seen - expected).abs() <= 4.0 * expected.sqrt(),
                "{die}: {seen} for {expected}"
            );
        }
    }
}

#[test]
fn a_wild_joins_a_group_and_never_scores_alone() {
    let rules = Preset::KingdomCome.rules();
    for (roll, points) in
        [("11w", 1000), ("1w", 100), ("1234w", 500), ("w", 0), ("wwwwww", 0), ("2ww", 200)]
    {
        let keeps = rules.keeps(Dice::read_with_wilds(roll).unwrap());
        assert_eq!(keeps.first().map_or(0, |keep| keep.points()), points, "{roll}");
    }
}

#[test]
fn the_wild_of_balatros_die_also_scores_alone_as_a_one() {
    let game = game("balatro, devils head");
    let best = |roll| {
        let decision = Decision::after_roll(&game, 0, placed(roll)).ok()?;
        Some((format!("{:#}", decision.picks()[0].dice()), decision.best_keep().points()))
    };
    for (roll, keep, points) in [
        ("wxxxxx", "wxxxxx", 100),
        ("wwxxxx", "wxxxxx", 100),
        ("w322xx", "wx22xx", 200),
        ("w51xxx", "w51xxx", 250),
        ("ww1xxx", "ww1xxx", 1000),
        ("w23456", "w23456", 1500),
    ] {
        assert_eq!(best(roll), Some((keep.into(), points)));
    }
    assert_eq!(best("2wxxxx"), None);

    // Both wilds are typed alike, and the one that can score is kept.
    let mut game = game.clone();
    game.apply_roll(placed("ww2366")).unwrap();
    let left_after = |keep| {
        let mut game = game.clone();
        game.play(Move::roll(keep)).map(|_| game.hand().to_string())
    };
    for keep in [Dice::read_with_wilds("w").unwrap(), placed("wxxxxx")] {
        assert_eq!(left_after(keep).unwrap(), "2, 3, 4, 5, 6");
    }
    assert!(matches!(left_after(placed("xwxxxx")), Err(MoveError::DoesNotScore(_))));
    assert_eq!(left_after(Dice::read_with_wilds("66w").unwrap()).unwrap(), "1, 3, 4");
}

#[test]
fn a_keep_of_faces_leaves_the_better_die_and_a_placed_one_is_obeyed() {
    let mut start = game("weighted, even");
    start.apply_roll(placed("112346")).unwrap();
    let left_after = |keep| {
        let mut game = start.clone();
        game.play(Move::roll(keep)).map(|_| game.hand().to_string())
    };
    assert_eq!(left_after("1".parse().unwrap()).unwrap(), "1, 3, 4, 5, 6");
    assert_eq!(left_after(placed("1xxxxx")).unwrap(), "2, 3, 4, 5, 6");
    assert_eq!(left_after(placed("xx1xxx")), Err(MoveError::NotThere(placed("xx1xxx"))));
    let decision = start.decision().unwrap();
    assert_eq!(decision.describe(Move::roll("1".parse().unwrap())), "keep 1 (Even) and roll");
    assert_eq!(decision.describe(Move::roll(placed("11xxxx"))), "keep 1 1 and roll");
    assert_eq!(decision.roll().map(dice_core::Dice::unplaced), "112346".parse().ok());
}

#[test]
fn a_roll_must_fit_the_dice_in_hand() {
    let mut game = game("favourable, devils head");
    let refusal = |game: &Game, roll| game.clone().apply_roll(roll).unwrap_err().to_string();
    assert_eq!(refusal(&game, placed("234561")), "die 1 cannot show a 2");
    assert!(refusal(&game, placed("114561")).contains("write w"));
    assert_eq!(refusal(&game, placed("13w456")), "die 3 has no wild");
    assert!(refusal(&game, "134566".parse().unwrap()).contains("these dice differ"));
    assert_eq!(
        hotdice_core::Position { turn: Some(100), left: Some(3), ..Default::default() }
            .turn_in(game.clone())
            .err(),
        Some(RollError::WhichDice.into())
    );

    game.apply_roll(placed("1w1234")).unwrap();
    game.play(Move::roll(Dice::read_with_wilds("11w").unwrap())).unwrap();
    assert_eq!(refusal(&game, placed("136xxx")), "the dice in hand are numbers 4, 5, 6");
    // Only fair dice are left, so their order does not matter.
    game.apply_roll("155".parse().unwrap()).unwrap();
    let fair = Game::new(Rules::classic(), 2).unwrap();
    assert!(refusal(&fair, placed("11w234")).contains("has no wild"));
}

#[test]
fn dice_under_which_a_game_would_not_end_are_refused() {
    let (race, ones) = (|| Preset::KingdomCome.builder(), "6 1:0:0:0:0:0");
    let rows = [
        (race(), "6 1w:0:0:0:0:0", "never score"),
        (race(), "2 0:1:0:0:0:0, 2 0:0:1:0:0:0, 2 0:0:0:1:0:0", "never score"),
        (race(), "2 1:9999:0:0:0:0, 2 0:0:1:0:0:0, 2 0:0:0:1:0:0", ""),
        (
            race().minimum_bank(200),
            "2 1:9999:0:0:0:0, 2 0:0:1:0:0:0, 2 0:0:0:1:0:0",
            "1 turn in 10,000",
        ),
        (Rules::builder(), ones, "999 times in 1,000"),
        (race().hot_dice(HotDice::MustRoll), ones, "999 times in 1,000"),
        (race(), ones, ""),
        (race().ending(Ending::Exact), "6 1:0:0:0:1:0", ""),
        (race().ending(Ending::Exact), ones, "land exactly"),
        (
            race().penalty(Penalty::new(500, 1)),
            "2 1:99:0:0:0:0, 2 0:0:1:0:0:0, 2 0:0:0:1:0:0",
            "penalty",
        ),
        (race().piggyback(true), "odd", "piggybacks need fair dice"),
        (race().piggyback(true), "6 ordinary", ""),
        (race().goal(50_050), "odd", "at most 1,000 steps"),
        (race().dice(5), "6 odd", "5 dice, not 6"),
    ];
    for (rules, list, cause) in rows {
        let error = with(rules, list).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(error.contains(cause) && error.is_empty() == cause.is_empty(), "{list}: {error}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_game_keeps_its_dice_and_which_are_in_hand() {
    let mut game = game("odd, 1j:2:3:4:5:6");
    game.apply_roll(placed("2w1234")).unwrap();
    let rolled = game.clone();
    game.play(Move::roll("1".parse().unwrap())).unwrap();
    for game in [&rolled, &game] {
        let stored = serde_json::to_string(game).unwrap();
        assert_eq!(&serde_json::from_str::<Game>(&stored).unwrap(), game);
    }
    let stored = serde_json::to_string(&rolled).unwrap();
    for (sound, damaged) in
        [("2w1234", "211234"), ("Odd die", "\\u001b[2J"), ("[8,2,8,2,8,2]", "[0,0,0,0,0,0]")]
    {
        assert!(serde_json::from_str::<Game>(&stored.replace(sound, damaged)).is_err());
    }
}
