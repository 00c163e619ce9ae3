//! The variants of Pig, games alone, and games of a fixed number of turns.

use serde_json::json;

use crate::home::{Home, assert_near};

const TEN_TURNS: &str = "ending = turns\nturns = 10";

#[test]
fn solve_and_advise_give_the_known_values() {
    let home = Home::new();
    home.write("ten.toml", TEN_TURNS);
    for (line, key, value) in [
        ("pig solve --bad-face 6", "first_player_wins", 0.526472077039),
        ("pig solve --rules tossed-pigs --alone", "mean_turns", 10.5693409430),
        ("pig advise --rules two-dice --me 40 --opponent 60 --turn 18", "hold", 0.454180366995),
        ("hotdice solve --goal 2000 --alone", "mean_turns", 4.2197260757),
        ("hotdice solve --rules ten.toml --alone", "mean_score", 5927.253740501),
    ] {
        assert_near(&home.json(line)[key], value, 1e-10 * f64::max(value, 1.0));
    }
    assert_eq!(home.json("pig advise --me 4 --opponent 6 --opponent 9")["exact"], false);
    home.refuses("hotdice advise --rules ten.toml --me 0 --opponent 0 --roll 1", 2, "turns_left");
    home.refuses("pig solve --rules two-dice --bad-face 6", 2, "two-dice");
}

#[test]
fn simulation_agrees_with_them_alone_and_from_one_seat() {
    let home = Home::new();
    home.write("ten.toml", TEN_TURNS);
    for (line, key, exact) in [
        ("pig simulate optimal", "mean_interval95", 12.5452323520),
        ("hotdice simulate perfect --goal 2000", "mean_interval95", 4.2197260757),
        ("hotdice simulate expert --rules ten.toml", "mean_interval95", 5927.253740501),
        ("pig simulate optimal optimal --goal 20 --opener 2", "interval95", 1.0 - 0.6155585498),
    ] {
        let ends = home.json(&format!("{line} --games 3000 --seed 2"))[key].take();
        let [low, high] = [0, 1].map(|end| ends[end].as_f64().unwrap());
        assert!(high - low < 0.1 * exact, "{line}: {ends}");
        // Twice the interval is four standard errors.
        assert_near(&json!((low + high) / 2.0), exact, high - low);
    }
    home.refuses("pig simulate race race --opener 3", 2, "from 1 to 2");
}

#[test]
fn every_kind_of_game_ends_and_its_review_balances() {
    let home = Home::new();
    home.write("three.toml", "ending = turns\nturns = 3\nconfirm = true");
    home.write("wins.toml", "goal = 1500\n[scoring]\nones = [100, 0, 1000, 2000, win, win]");
    for (seed, game) in [
        "pig play --rules two-dice --players hold-20,optimal,race",
        "pig play --rules big-pig --players hold-5",
        "pig play --rules tossed-pigs --players optimal,hold-15",
        "hotdice play --rules three.toml --players relaxed,near-perfect,careful",
        "hotdice play --rules three.toml --players relaxed",
        "hotdice play --rules wins.toml --players bank-300,perfect",
        "hotdice play --rules wins.toml --players bank-300",
    ]
    .iter()
    .enumerate()
    {
        home.text(&format!("{game} --seed {seed} --record {seed}.json"));
        let players = home.json(&format!("review {seed}.json"))["games"][0]["players"].take();
        for player in players.as_array().unwrap() {
            let part = |key: &str| player[key].as_f64().unwrap();
            assert_near(
                &player["result"],
                part("start") + part("luck") - part("lost") + part("others"),
                1e-7,
            );
            assert_eq!(player["result"], json!(part("result").round()), "{game}");
            let is_best = ["optimal", "perfect", "near-perfect"]
                .map(|it| json!(it))
                .contains(&player["policy"]);
            assert!(!is_best || part("lost") == 0.0, "{game}: {player}");
        }
    }
}

#[test]
fn each_names_best_game_alone_is_kept_for_its_rules() {
    let home = Home::new();
    let play = |name: &str, flags: &str, rolls: &str| {
        home.typing(&format!("pig play --players {name} --real-dice {flags}"), rolls)
    };
    play("Ada", "--goal 10", "1\n1\n6\n6\n");
    play("ada", "--goal 10", "1\n5\n5\n");
    play("Ada", "--goal 10 --hints", "6\n6\n");
    play("Ada", "--goal 10 --rules big-pig", "12\n12\n12\n11\n");
    play("Bo", "--goal 10", "6\n6\n");
    let bests = home.json("history")["best_alone"].take();
    let mut found = Vec::from_iter(bests.as_array().unwrap().iter().map(|it| {
        (it["name"].as_str().unwrap().to_lowercase(), it["best"]["result"].as_i64().unwrap())
    }));
    found.sort();
    assert_eq!(found, [("ada".into(), 2), ("ada".into(), 4), ("bo".into(), 1)]);
}

#[test]
fn a_wipe_out_on_a_pad_follows_a_correction() {
    let pad = "pig play --rules two-dice --score-pad --players Ada,Bo";
    let log = Home::new().typing(pad, "20\n12\nwipeout\nfix ada 1 25\nsheet\n");
    assert!(log.contains("Ada has 0. 1: 25; 2: -25."), "{log}");
}

#[test]
fn a_set_must_be_confirmed_and_a_roll_can_win() {
    let home = Home::new();
    home.write("ours.toml", "confirm = true\n[scoring]\ntwos = [0, 0, 200, 400, 800, \"win\"]");
    let game = "hotdice play --rules ours.toml --players Ada,Bo --real-dice";
    let log = home.typing(game, "555123\n555 b\n5551 b\n111123\n1111 b\n1111 r\n23\n222222\n");
    assert_eq!(log.matches("must be rolled on").count(), 2, "{log}");
    assert!(log.contains("Ada banks 600") && log.contains("Ada wins"), "{log}");
}
