//! Advice rests only on what was said, or on what it says that it assumed.

use serde_json::json;

use crate::home::Home;

#[test]
fn where_the_ending_decides_the_rivals_scores_are_asked_for() {
    let home = Home::new();
    home.write("round.toml", "ending = 'equal-turns'");
    home.write("exact.toml", "ending = 'exact'");
    let line = "hotdice advise --me 9650 --turn 200 --roll 1534";
    for rules in ["classic", "round.toml", "round.toml --seat 2"] {
        home.refuses(&format!("{line} --rules {rules}"), 2, "depends on your rivals' scores");
    }
    let near = "hotdice advise --rules exact.toml --me 9700 --roll 123346";
    home.refuses(near, 2, "would pass the exact goal");
    assert!(home.text(&format!("{line} --rules minimal")).contains("that wins the game"));
    assert_eq!(home.json(&line.replace("9650", "9600"))["objective"], "points");
}

#[test]
fn the_seat_is_asked_for_where_it_decides_and_named_where_it_does_not() {
    let home = Home::new();
    home.write("round.toml", "ending = 'equal-turns'\ngoal = 2000");
    let line = "hotdice advise --rules round.toml --me 1800 --opponent 1900 --turn 200 --left 4";
    home.refuses(line, 2, "give it as `seat`\nSeat 1: Roll");
    home.refuses(line, 2, "\nSeat 2: Bank: that wins the game.");
    let second = home.json(&format!("{line} --seat 2"));
    assert_eq!([&second["seat"], &second["moves"][0]["wins"]], [&json!(2), &json!(true)]);

    let early = "hotdice advise --rules round.toml --me 0 --opponent 0 --turn 50 --left 5";
    assert!(home.text(early).contains("This assumes seat 1 in the round."));
    assert_eq!(home.json(early)["seat"], 1);
}

#[test]
fn what_is_taken_for_granted_is_said() {
    let home = Home::new();
    for (line, said, given) in [
        ("--rules farkle --turn 350 --left 2", "that you have opened", "--me 0"),
        ("--rules zilch --turn 350 --left 2", "no busts in a row", "--busts 0"),
        ("--roll 155", "no points are set aside", "--turn 100"),
    ] {
        let line = format!("hotdice advise {line}");
        assert!(home.text(&line).contains(said), "{line}");
        assert!(home.json(&line)["assumes"][0].as_str().unwrap().contains(said));
        assert_eq!(home.json(&format!("{line} {given}")).get("assumes"), None);
    }
}

#[test]
fn a_bank_under_confirm_is_said_to_be_assumed() {
    let home = Home::new();
    home.write("confirm.toml", "confirm = true");
    let advice = |position| home.text(&format!("hotdice advise --rules confirm.toml {position}"));
    assert!(
        advice("--turn 500 --left 3").contains("assumes that your latest keep had a single 1 or 5")
    );
    assert!(!advice("--turn 0 --roll 555236").contains("assumes"));
}
