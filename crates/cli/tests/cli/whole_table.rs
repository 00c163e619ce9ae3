//! Three or more players, the score pad and the record of wins, on the command line.

use serde_json::{Value, json};

use crate::home::{Home, assert_fails};

const PAD: &str = "hotdice play --score-pad --goal 1000";

#[test]
fn advice_takes_every_rivals_score_and_says_that_it_estimates() {
    let (home, line) = (Home::new(), "hotdice advise --goal 2000");
    let asked = format!("{line} --me 1650 --opponent 1900 --turn 200 --roll 1534");
    let three = home.json(&format!("{asked} --opponent 1900"));
    assert_eq!(
        [&three["objective"], &three["exact"], &three["moves"][0]["keep"]],
        [&json!("win"), &json!(false), &json!([1])]
    );
    assert_eq!(home.json(&asked)["exact"], true);
    let question = r#"{"me": 1650, "opponent": [1900, 1900], "turn": 200, "roll": "1534"}"#;
    assert_eq!(
        serde_json::from_str::<Value>(&home.typing(&format!("{line} --batch"), question)).unwrap(),
        three
    );

    let mixed = home.text(&format!("{asked} --opponent 0 --opponent-dice 2:1:1:1:1:1"));
    assert!(mixed.contains("the turn is worth") && mixed.contains("dice differ"), "{mixed}");
}

#[test]
fn the_rivals_flags_repeat_in_step() {
    let home = Home::new();
    home.write("ours.toml", "goal = 500\nopening = 300\n[penalty]\npoints = 100");
    let line =
        "hotdice advise --rules ours.toml --me 100 --opponent 0 --opponent 0 --turn 200 --left 3";
    let value =
        |flags| home.json(&format!("{line} {flags}"))["moves"][0]["value"].as_f64().unwrap();
    let one = value("--opponent-opened=true --opponent-opened=false");
    assert!(value("--opponent-opened") < one && one < value(""));
    home.refuses(&format!("{line} {}", "--opponent-opened ".repeat(3)), 2, "once for each rival");
}

#[test]
fn a_pad_starts_from_paper_is_saved_after_each_entry_and_counts_its_win_once() {
    let home = Home::new();
    let log =
        home.typing(&format!("{PAD} --players Ada,Bo,Cy --scores 500,0,900"), "300\nfarkle\n");
    assert!(log.contains("[Ada 800 (needs 200, about ") && log.contains("Saved."), "{log}");
    let save = home.store().saves().unwrap()[0].path().to_owned();
    home.typing("hotdice play --players A,B --seed 1", "r\n");
    let unfinished = std::fs::read(&save).unwrap();

    for _ in 0..2 {
        std::fs::write(&save, &unfinished).unwrap();
        let _ = std::fs::remove_file(home.path("data/history.json"));
        let log = home.typing("hotdice play --score-pad --resume", "sheet\n100\n250\n0\n");
        assert!(
            log.contains("Bo has 0. Start: 0; 1: bust.") && log.contains("Ada wins with 1,050!"),
            "{log}"
        );
        assert!(log.contains("Games won: Ada (1 of 1), Bo (0 of 1), Cy (0 of 1)."), "{log}");
    }
    home.typing("hotdice play --players BO,expert", "resign\n");
    let wins = home.json("hotdice wins");
    assert_eq!(
        [&wins["games"], &wins["players"][3]],
        [
            &json!(2),
            &json!({"name": "BO", "games": 2, "wins": 0, "practice": {"games": 0, "wins": 0}})
        ]
    );
    home.refuses(&format!("{PAD} --players Ada,Bo --scores 500"), 2, "give 2 scores");
    assert!(home.text("hotdice play --score-pad --scores 1,200,800").contains("[Player 1,200 "));
}

#[test]
fn a_damaged_record_of_wins_is_left_as_it_is_and_the_game_is_kept() {
    let home = Home::new();
    for (file, cause) in [("{", "is damaged"), (r#"{"version": 99}"#, "newer version")] {
        home.write("data/hotdice-wins.json", file);
        assert_fails(
            assert_cmd::Command::from(home.command(PAD)).write_stdin("1000\n0\n"),
            1,
            cause,
        );
        assert_eq!(home.read("data/hotdice-wins.json"), file);
    }
    std::fs::remove_file(home.path("data/hotdice-wins.json")).unwrap();
    (0..2).for_each(|_| drop(home.text("hotdice play --resume")));
    assert_eq!(home.json("hotdice wins")["games"], 2);
}

#[test]
fn games_that_end_at_once_are_all_counted() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..12 {
            scope.spawn(|| home.typing(PAD, "1000\n0\n"));
        }
    });
    assert_eq!(
        home.json("hotdice wins")["players"][0],
        json!({"name": "Player", "games": 12, "wins": 12, "practice": {"games": 0, "wins": 0}})
    );
}

#[test]
fn a_game_of_four_is_reviewed_with_a_chart() {
    let home = Home::new();
    home.text("hotdice play --players relaxed,near-perfect,expert,bank-900 --goal 2000 --seed 2 --record game.json");
    assert!(home.text("review game.json --chart game.svg").contains("are estimates"));
    assert!(home.read("game.svg").contains("Vesta"));
    let game = &home.json("review game.json")["games"][0];
    assert_eq!([&game["exact"], &game["players"][1]["lost"]], [&json!(false), &json!(0.0)]);
    assert_eq!(game["players"][0]["mistakes"][0]["opponent"].as_array().unwrap().len(), 3);
}
