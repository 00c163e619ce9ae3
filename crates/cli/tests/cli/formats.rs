//! A file of each version of each stored format opens whole. A fixture is never edited.

use std::{fs, path::Path};

use hotdice_core::Die;
use serde_json::{Value, json};

use crate::home::{Home, assert_near};

fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name))
        .unwrap()
}

/// A record is written back as it was, but for its version and the rules that it did not know.
fn as_written_today(name: &str) -> Value {
    let mut record: Value = serde_json::from_str(&fixture(name)).unwrap();
    record["version"] = 3.into();
    if let Some(Value::Object(rules)) = record.pointer_mut("/games/0/start/hotdice/rules") {
        rules.entry("turns").or_insert(10.into());
        rules.entry("confirm").or_insert(false.into());
    }
    record
}

#[test]
fn hall_of_fame_1() {
    let home = Home::new();
    home.write("data/hall-of-fame.json", fixture("hall-of-fame-1.json"));
    assert_eq!(
        home.text("fame --top 3"),
        "Rank   Score  Streak  Margins  Date        Name\n   \
            1  20,038       2       38  2026-12-25  Ada (chosen seed)\n   \
            2  20,038       2       38  2026-12-25  李 Grace (hints, chosen seed)\n   \
            3  10,049       1       49  2026-12-25  Ada (chosen seed)\n\
         … of 4 runs; --top shows more.\n"
    );
}

#[test]
fn record_1() {
    let home = Home::new();
    for (name, games, scores) in
        [("record-1-ladder.json", 3, [88, 100]), ("record-1-hotdice.json", 1, [950, 2000])]
    {
        home.write(name, fixture(name));
        let record = store::read_record(&home.path(name)).unwrap();
        assert_eq!(record.games()[games - 1].end().scores(), scores);
        // Rules are written with every key, so the start of a game has gained some.
        let mut written = as_written_today(name);
        written["games"][0]["start"] = serde_json::to_value(record.games()[0].start()).unwrap();
        assert_eq!(serde_json::to_value(record).unwrap(), written);
        assert_near(&home.json(&format!("review {name}"))["games"][games - 1]["result"], 0.0, 0.0);
    }
}

#[test]
fn save_1() {
    for (name, game, input, expected) in [
        (
            "save-1-ladder.json",
            "pig",
            "r",
            "[Ada 5, Truffle 16] Ada: r to roll.\nAda rolls 1 and busts.\nTruffle rolls 4",
        ),
        (
            "save-1-hotdice.json",
            "hotdice",
            "r",
            "expert 0 (not open)] expert: r to roll.\nexpert rolls 1 1 3 5 6.",
        ),
        (
            "save-1-real-dice.json",
            "pig",
            "undo\nundo\n",
            "[Ada 0, file:policy-1.csv 0; 2 at stake] Ada",
        ),
    ] {
        let home = Home::new();
        home.write(&format!("data/saves/{game}-0000000000000001.json"), fixture(name));
        let log = home.typing(&format!("{game} play --resume"), input);
        assert!(log.contains(expected), "{log}");
    }
}

#[test]
fn rules_1() {
    let home = Home::new();
    let expected = home.json("hotdice rules --rules kingdom-come");
    for version in ["", "version = 1\n"] {
        home.write("ours.toml", version.to_owned() + &fixture("rules-1.toml"));
        assert_eq!(home.json("hotdice rules --rules ours.toml"), expected);
    }
}

#[test]
fn policy_1() {
    let home = Home::new();
    home.write("ours.csv", fixture("policy-1.csv"));
    let graded = home.json("pig versus file:ours.csv optimal --goal 6 --sides 2");
    assert_near(&graded["opening"], 6.0 / 11.0, 1e-12);
}

#[test]
fn rules_2() {
    let home = Home::new();
    home.write("ours.toml", fixture("rules-2.toml"));
    let rules = home.json("hotdice rules --rules ours.toml");
    assert_eq!(rules["penalty"], serde_json::json!({"points": 200, "busts": 2, "floor": -300}));
    assert_eq!(
        [&rules["ending"], &rules["hot_dice"], &rules["keep"]],
        ["equal-turns", "must-roll", "any"]
    );
    assert_eq!([&rules["scoring"]["full_house"], &rules["scoring"]["no_score"]], [1500, 500]);
    assert_eq!(rules["piggyback"], true);
}

#[test]
fn record_2() {
    let (home, file) = (Home::new(), fixture("record-2-hotdice.json"));
    home.write("game.json", &file);
    let record = store::read_record(&home.path("game.json")).unwrap();
    assert_eq!(record.games()[0].end().scores(), [-200, 2100]);
    assert_eq!(serde_json::to_value(record).unwrap(), as_written_today("record-2-hotdice.json"));
    assert_near(&home.json("review game.json")["games"][0]["result"], 0.0, 0.0);
}

#[test]
fn save_2() {
    let home = Home::new();
    home.write("data/saves/hotdice-0000000000000001.json", fixture("save-2-hotdice.json"));
    let log = home.text("hotdice play --resume");
    assert!(
        log.contains("[Ada 0 (1 bust), Bo 1,000] Ada: Piggyback on 1,000 with 3 dice"),
        "{log}"
    );
}

#[test]
fn save_2_of_a_score_pad_with_weighted_dice() {
    let home = Home::new();
    home.write("data/saves/hotdice-0000000000000001.json", fixture("save-2-score-pad.json"));
    let log = home.typing("hotdice play --resume", "sheet\n? 11w346\n");
    assert!(
        log.contains("Ada has 425. 1: 300; 2: 125.") && log.contains("Hint: Keep 1 1 w"),
        "{log}"
    );
}

#[test]
fn wins_1() {
    let home = Home::new();
    home.write("data/hotdice-wins.json", fixture("wins-1.json"));
    assert_eq!(
        home.json("hotdice wins")["players"][0],
        serde_json::json!({"name": "Ada", "games": 1, "wins": 1, "practice": {"games": 0, "wins": 0}})
    );
}

#[test]
fn dice_list_1() {
    let expected = "2 Heavenly Kingdom die, Devil's head die, 3 Odd die, 2 Weighted die, \
                    kcd1/Lucky die, 3 10:1:1:1:1:1, 1w:1:1:1:1:2, fair";
    assert_eq!(Die::write_list(&Die::read_list(&fixture("dice-1.txt")).unwrap()), expected);
}

#[test]
fn record_2_of_a_score_pad_and_of_named_dice() {
    let home = Home::new();
    for (name, scores) in
        [("record-2-score-pad.json", &[800, 0, 500][..]), ("record-2-named-dice.json", &[200, 0])]
    {
        home.write(name, fixture(name));
        let record = store::read_record(&home.path(name)).unwrap();
        assert_eq!(record.games()[0].end().scores(), scores);
    }
}

/// This Tengri's die has a 1, and this Balatro's die a wild that does not score alone.
#[test]
fn save_2_keeps_the_dice_that_it_was_played_with() {
    let home = Home::new();
    home.write("data/saves/hotdice-0000000000000001.json", fixture("save-2-named-dice.json"));
    let log = home.typing("hotdice play --resume", "223346\n1w2346\n1 r\nw2346\n");
    assert!(log.contains("[Henry 200, Rival 0]") && log.contains("Henry keeps 1 for 100"), "{log}");
    let log = home.typing("hotdice play --resume", "undo\nw2246\nw b\n");
    assert!(log.contains("every kept die must score, and w does not"), "{log}");
}

#[test]
fn save_2_with_names_alike_tells_them_apart() {
    let home = Home::new();
    home.write("data/saves/hotdice-0000000000000001.json", fixture("save-2-same-names.json"));
    let log = home.typing("hotdice play --resume", "sheet\n");
    for row in ["Sam has 800.", "SAM 3 has 0.", "Sam 2 has 500."] {
        assert!(log.contains(row), "{log}");
    }
}

#[test]
fn save_3_record_3_wins_2_and_history_1() {
    let home = Home::new();
    home.write("data/history.json", fixture("history-1.json"));
    home.write("data/hotdice-wins.json", fixture("wins-2.json"));
    let listed = home.json("history")["games"].take();
    assert_eq!(
        [&listed[0]["scores"], &listed[1]["scores"]],
        [&json!([4050, 200]), &json!([1000, 0])]
    );
    let ada = home.json("hotdice wins")["players"][0].take();
    assert_eq!([&ada["wins"], &ada["practice"]["wins"]], [1, 1]);

    let id = listed[0]["id"].as_str().unwrap();
    home.write(&format!("data/saves/hotdice-{id}.json"), fixture("save-3-score-pad.json"));
    let log = home.typing(&format!("hotdice play --resume {id}"), "undo\n");
    assert!(log.contains("[Ada 350 "), "{log}");

    home.write("game.json", fixture("record-3-joker.json"));
    let record = store::read_record(&home.path("game.json")).unwrap();
    assert_eq!(serde_json::to_value(&record).unwrap(), as_written_today("record-3-joker.json"));
    assert_eq!(record.games()[0].end().scores(), [1000, 0]);
}

#[test]
fn rules_3_and_a_record_of_a_game_alone() {
    let home = Home::new();
    home.write("ours.toml", fixture("rules-3.toml"));
    let rules = home.json("hotdice rules --rules ours.toml");
    assert_eq!(
        json!([rules["ending"], rules["turns"], rules["confirm"], rules["scoring"]["sixes"][5]]),
        json!(["turns", 3, true, "win"])
    );
    home.write("game.json", fixture("record-3-alone.json"));
    let record = store::read_record(&home.path("game.json")).unwrap();
    assert_eq!(serde_json::to_value(&record).unwrap(), as_written_today("record-3-alone.json"));
    assert_near(&home.json("review game.json")["games"][0]["result"], 850.0, 0.0);
}

#[test]
fn save_3_of_two_dice_for_three() {
    let home = Home::new();
    home.write("data/saves/pig-0000000000000001.json", fixture("save-3-two-dice.json"));
    let log = home.typing("pig play --resume", "11\n");
    assert!(
        log.contains("[Ada 0, Bo 4, Cy 0; 12 at stake]") && log.contains("wiped out, losing 16"),
        "{log}"
    );
}
