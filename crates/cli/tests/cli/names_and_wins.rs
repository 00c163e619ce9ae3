//! Each turn and each win goes to the right person, and counts as what it was.

use serde_json::json;

use crate::home::Home;

const PAD: &str = "hotdice play --score-pad --players";

#[test]
fn two_people_cannot_share_a_name() {
    let home = Home::new();
    for names in ["Sam,Sam", "Sam,SAM", "Zo\u{EB},Zoe\u{308}", "Strauß,STRAUSS", "Al,A\u{200B}l"] {
        for line in [PAD, "hotdice play --players", "pig play --players"] {
            home.refuses(&format!("{line} {names}"), 2, "give each a name of their own");
        }
    }
    assert!(home.text(&format!("{PAD} Zoe,Zoë")).contains("[Zoe 0"));
}

#[test]
fn a_name_has_one_row_of_wins_however_it_is_written() {
    let home = Home::new();
    for name in ["Zo\u{EB}", "ZOE\u{308}"] {
        home.typing(&format!("{PAD} {name},Bo --rules kingdom-come --goal 500"), "500\n");
    }
    let wins = home.json("hotdice wins");
    assert_eq!(
        [&wins["players"][0]["wins"], &wins["players"][1]["name"]],
        [&json!(2), &json!("Bo")]
    );
}

#[test]
fn a_correction_that_could_be_for_either_of_two_players_is_refused() {
    let input =
        "100\n200\n300\n400\nfix sam 2 450\nfix sam turn 2 50 + 100\nfix Sam 2 turn 2 450\nsheet\n";
    let log = Home::new().typing(&format!("{PAD} Sam,Sam~2 --goal 1000"), input);
    assert!(log.contains("type `fix Sam turn 2 450` or `fix Sam 2 turn 2 450`"), "{log}");
    assert!(log.contains("Sam has 250. 1: 100; 2: 150.\nSam 2 has 650."), "{log}");
}

#[test]
fn only_a_yes_confirms() {
    let line = format!("{PAD} Ada,Bo --rules farkle --goal 1000");
    assert!(!Home::new().typing(&line, "300\n300\n").contains("Ada banks"));
    assert!(Home::new().typing(&line, "300\n300\ny\n").contains("Ada banks 300"));
}

#[test]
fn a_turn_may_be_entered_in_parts_or_with_a_dot() {
    let log = Home::new().typing(&format!("{PAD} Ada,Bo --goal 2.000"), "100+50+300\n1.000 + 50\n");
    assert!(log.contains("Ada banks 450") && log.contains("Bo banks 1,050"), "{log}");
}

#[test]
fn a_game_with_hints_or_a_head_start_counts_as_practice() {
    let (home, line) =
        (Home::new(), "hotdice play --rules kingdom-come --goal 500 --players Ada,Bo");
    for flags in ["", "--hints", "--scores 450,0"] {
        home.typing(&format!("{line} --real-dice {flags}"), "111234\na b\n");
    }
    let log = home.typing(&format!("{line} --score-pad --scores 450,0"), "50\n");
    assert!(log.contains("Ada (2 of 2, and 2 of 2 in practice), Bo (0 of 2"), "{log}");
    let ada = json!({"name": "Ada", "games": 2, "wins": 2, "practice": {"games": 2, "wins": 2}});
    assert_eq!(home.json("hotdice wins")["players"][0], ada);
    assert!(home.text("hotdice wins").contains("   2      2   100%    2 of 2  Ada"));
}
