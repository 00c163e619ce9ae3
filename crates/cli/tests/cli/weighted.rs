//! Weighted dice on the command line. The figures are from independent solvers.

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::home::{Home, assert_near};

const RULES: &str = "--rules kingdom-come";

#[test]
fn a_die_of_the_games_chooses_their_rules_and_says_so() {
    let home = Home::new();
    let done =
        Command::from(home.command("hotdice banker --dice 3xweighted --json")).assert().success();
    assert!(String::from_utf8_lossy(&done.get_output().stderr).contains("kingdom-come"));
    let banker: Value = serde_json::from_slice(&done.get_output().stdout).unwrap();
    assert_near(&banker["expected_turn"], 1_622.415_489_584, 1e-9);
    assert_eq!(banker["dice"][2]["dice"], json!(["Weighted die", "Weighted die", "Weighted die"]));
    assert!(banker["dice"][2]["bust"].as_f64().unwrap() < 0.02);
    let turn = home.json(&format!("hotdice turn expert {RULES} --dice 3xweighted"));
    assert_near(&turn["mean"], 1_622.415_489_584, 1e-9);
    assert_eq!(home.json("hotdice rules --dice 10:1:1:1:1:1")["goal"], 10_000);
    assert!(
        home.text(&format!("hotdice advise {RULES} --roll 15")).contains("every die to be fair")
    );
}

#[test]
fn advice_names_the_die_to_keep_and_gives_its_position() {
    let (home, line) =
        (Home::new(), format!("hotdice advise {RULES} --dice weighted,even,devils~head"));
    assert!(home.text(&format!("{line} --roll 112346")).starts_with("Keep 1 (Even) and roll"));
    let best = &home.json(&format!("{line} --roll 11wx3x"))["moves"][0];
    assert_eq!([&best["keep"], &best["positions"]], [&json!([0, 1, 1]), &json!([1, 2, 3])]);

    let flags = home.json(&format!(
        "{line} --opponent-dice odd --goal 500 --me 0 --opponent 100 --turn 200 --in-hand 1,4"
    ));
    let question = r#"{"dice": ["weighted", "even", "devils head"], "opponent_dice": "odd", "me": 0, "opponent": 100, "turn": 200, "in_hand": [1, 4]}"#;
    let batch = home.typing(&format!("hotdice advise {RULES} --goal 500 --batch"), question);
    assert_eq!(serde_json::from_str::<Value>(&batch).unwrap(), flags);
    assert!(
        home.typing("hotdice advise --goal 500 --batch", question)
            .contains(r#""rules":"kingdom-come""#)
    );
}

#[test]
fn named_fair_dice_give_the_same_moves_with_positions() {
    let home = Home::new();
    let mut named = home.json("hotdice advise --dice 6~2:2:2:2:2:2 --turn 100 --roll x51x13");
    assert_eq!(named["moves"][0]["positions"], json!([2, 3, 5]));
    for valued in named["moves"].as_array_mut().unwrap() {
        valued.as_object_mut().unwrap().shift_remove("positions");
    }
    assert_eq!(named, home.json("hotdice advise --turn 100 --roll 5113"));
}

#[test]
fn solve_gives_the_chance_of_the_seat_with_the_dice() {
    let (home, line) = (Home::new(), format!("hotdice solve {RULES} --goal 1500"));
    home.write("mine.txt", b"\xEF\xBB\xBF2 Heavenly Kingdom\r\nOdd die\r\n");
    let solved = home.json(&format!("{line} --dice mine.txt --opponent-dice 2~odd"));
    assert_near(&solved["first_player_wins"], 0.654_120_192_397, 1e-10);
    home.refuses(&format!("{line} --dice mine.txt --export mine.txt"), 2, "would overwrite");
}

#[test]
fn dice_are_listed_and_their_sets_ranked() {
    let home = Home::new();
    let listed = home.json("hotdice dice");
    assert_eq!(
        listed["dice"][4],
        json!({"name": "Devil's head die", "weights": [1, 1, 1, 1, 1, 1], "wild": true})
    );
    let best =
        home.json(&format!("hotdice best-dice {RULES} --own 2~devils~head,misfortune --top 2"));
    assert_near(&best["sets"][0]["expected_turn"], 755.799_041_462, 1e-9);
    assert_eq!([&best["proved"], &best["sets"][0]["dice"][5]], [&json!(true), &json!("fair")]);
    assert_eq!(best["sets"].as_array().unwrap().len(), 2);
}

#[test]
fn a_match_with_real_dice_is_hinted_saved_recorded_and_reviewed() {
    let home = Home::new();
    let line = format!(
        "hotdice play {RULES} --goal 1000 --dice weighted,even,devils~head --opponent-dice 2~odd"
    );
    let log = home
        .typing(&format!("{line} --real-dice --hints --players Henry,Rival"), "111346\n112346\n");
    for expected in [
        "in order. (Weighted, Even, Devil's head, fair, fair, fair)",
        "the Devil's head die has no 1",
        "Hint: Keep 1 (Even) and roll",
        "type x1xxxx r",
    ] {
        assert!(log.contains(expected), "{log}");
    }
    let log = home.typing("hotdice play --resume --record game.json", "1xxxxx r\n1w134\n11w b\n");
    assert!(
        log.contains("(Even, Devil's head, fair, fair, fair)")
            && log.contains("Henry wins with 1,100"),
        "{log}"
    );
    let record: Value = serde_json::from_str(&home.read("game.json")).unwrap();
    let actions = json!(["roll 112346", "keep 1xxxxx roll", "roll x1w134", "keep x1w1xx bank"]);
    assert_eq!([&record["version"], &record["games"][0]["actions"]], [&json!(3), &actions]);
    let mistake = &home.json("review game.json")["games"][0]["players"][0]["mistakes"][0];
    assert_eq!(
        [&mistake["played"]["positions"], &mistake["better"]["positions"]],
        [&json!([1]), &json!([2])]
    );
    assert!(
        mistake["text"]
            .as_str()
            .unwrap()
            .contains("keep 1 (Weighted) and roll; better to keep 1 (Even)")
    );
}

#[test]
fn bad_dice_get_one_clear_error() {
    let home = Home::new();
    let rows = [
        ("banker --dice wieghted", "`Weighted die`"),
        ("banker --dice 0:0:0:0:0:0", "a weight above 0"),
        ("banker --dice -1:1:1:1:1:1", "not `-1`"),
        ("banker --dice 7~odd", "6 dice, not 7"),
        ("banker --opponent-dice 6~1w:0:0:0:0:0", "the dice of player 2 never score"),
        ("solve --opponent-dice odd --opponent-dice even", "not 2 times for 1 rival"),
        ("advise --dice pie --roll 512346", "the Pie die cannot show a 5"),
        ("advise --dice pie --roll 1234", "6 in all and not 4"),
        ("advise --dice pie --turn 100 --left 3", "--in-hand"),
        ("advise --dice pie --turn 100 --in-hand 1,1", "each given once"),
        ("advise --dice pie --turn 100 --in-hand 0,1", "numbers from 1 to 6"),
    ];
    for (line, cause) in rows {
        home.refuses(&format!("hotdice {line} {RULES}"), 2, cause);
    }
    home.write("mine.txt", "odd\n\nwieghted\n");
    home.refuses("hotdice best-dice --own mine.txt", 1, "mine.txt: line 3: unknown die");
    for path in ["absent.txt", "C:\\mine.txt", "C:\\Dice,~old\\MINE", "MINE.TXT", "D:/mine"] {
        let cause = format!("cannot read {}", path.replace('~', " "));
        home.refuses(&format!("hotdice best-dice --own {path}"), 1, &cause);
    }
    home.refuses("hotdice best-dice --own odd --dice even", 2, "takes no seat's dice");
}
