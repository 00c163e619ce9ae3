//! House rules on the command line. The figures are from independent solvers.

use serde_json::Value;

use crate::home::{Home, assert_near};

const PENALTY: &str = "goal = 1000\nending = first-to-goal\n[penalty]\npoints = 500\nfloor = -500";

fn home_with(rules: &str) -> Home {
    let home = Home::new();
    home.write("ours.toml", rules);
    home
}

fn value_of(answer: &Value, then: &str) -> Value {
    let moves = answer["moves"].as_array().unwrap();
    moves.iter().find(|valued| valued["then"] == then).unwrap()["value"].clone()
}

#[test]
fn advice_counts_the_busts_by_flag_and_in_a_batch() {
    let (home, line) = (home_with(PENALTY), "hotdice advise --rules ours.toml");
    let asked = format!("{line} --me 300 --opponent 300 --turn 200 --left 3");
    assert_near(&value_of(&home.json(&asked), "roll"), 0.491_760_261_605, 1e-8);
    assert_near(
        &value_of(&home.json(&format!("{asked} --busts 2")), "roll"),
        0.421_417_112_053,
        1e-8,
    );
    assert!(home.text(&format!("{asked} --busts 2")).contains("a penalty of 500"));

    let flags =
        home.json(&format!("{line} --me=-500 --opponent -100 --opponent-busts 2 --roll 15"));
    let question = r#"{"me": -500, "opponent": -100, "opponent_busts": 2, "roll": "15"}"#;
    let batch = home.typing(&format!("{line} --batch"), question);
    assert_eq!(serde_json::from_str::<Value>(&batch).unwrap(), flags);
}

#[test]
fn a_player_on_nothing_may_have_opened() {
    let home = home_with(&format!("opening = 500\n{PENALTY}"));
    let line = "hotdice advise --rules ours.toml --me 0 --opponent 0 --turn 100 --left 1";
    let moves = |more| home.json(&format!("{line} {more}"))["moves"].as_array().unwrap().len();
    assert_eq!([moves("--opponent-opened"), moves("--opened")], [1, 2]);
}

#[test]
fn the_seat_decides_whether_reaching_the_goal_wins() {
    let home = home_with("goal = 1000\nending = equal-turns");
    let line = "hotdice advise --rules ours.toml --me 900 --turn 100 --left 1";
    let wins = |more| home.json(&format!("{line} {more}"))["moves"][0]["wins"].clone();
    assert_eq!([wins("--opponent 900 --seat 1"), wins("--opponent 900 --seat 2")], [false, true]);
    home.refuses(
        &format!("{line} --opponent 1000 --seat 1"),
        2,
        "seat 1 of the round does not fit",
    );
}

#[test]
fn a_piggyback_is_weighed_against_a_fresh_turn() {
    let home = home_with("goal = 1000\npiggyback = true");
    let line = "hotdice advise --rules ours.toml --me 0 --opponent 0 --turn 300 --left 3 --offer";
    let moves = &home.json(line)["moves"];
    assert_eq!([&moves[0]["take"], &moves[1]["take"]], [false, true]);
    assert_near(&moves[0]["value"], 0.575_857_307_339, 1e-10);
    assert_near(&moves[1]["value"], 0.511_261_118_273, 1e-10);
    assert!(home.text(line).starts_with("Roll afresh: you win 57.59%"));
}

#[test]
fn positions_that_the_rules_rule_out_are_refused() {
    let home = home_with(PENALTY);
    for (flags, cause) in [
        ("--busts 1 --roll 1", "do not count busts"),
        ("--rules ours.toml --busts 3 --roll 1", "0 to 2 busts"),
        ("--rules ours.toml --me=-550 --roll 1", "no score falls below -500"),
        ("--me=-50 --roll 1", "not -50"),
        ("--seat 2 --roll 1", "only the endings equal-turns and turns have rounds"),
        ("--offer --turn 300 --left 3", "these rules have no piggybacks"),
    ] {
        home.refuses(&format!("hotdice advise {flags}"), 2, cause);
    }
    home.write("heavy.toml", "base = zilch\npiggyback = true\ngoal = 14000");
    home.refuses("hotdice solve --rules heavy.toml", 2, "leave out the piggyback or the penalty");
    home.text("hotdice play --rules heavy.toml --players expert,relaxed");
}

#[test]
fn the_banker_gives_the_long_run_and_a_column_for_each_bust() {
    let home = Home::new();
    assert_near(&home.json("hotdice banker --rules zilch")["expected_turn"], 620.854_672_277, 1e-9);
    let table = home.text("hotdice banker --rules zilch");
    assert!(table.contains("After 2 busts") && table.contains("never"), "{table}");
}

#[test]
fn real_dice_meet_every_rule_in_line_play() {
    let rules = "goal = 1500\nending = exact\npiggyback = true\nhot_dice = must-roll\n\
                 [penalty]\npoints = 100\nbusts = 1\nfloor = -100";
    let lines = "111234\na b\n?\np\nundo\np\n234\n123456\n1 r\n22234\n222 r\n15\na b\n5 r\n1\n1 r\n\
                 155234\n5 r\n";
    let play = "hotdice play --rules ours.toml --real-dice --players Ada,Bo";
    let log = home_with(rules).typing(play, lines);
    let mut rest = log.as_str();
    for expected in [
        "Bo: Piggyback on 1,000 with 3 dice, or roll afresh?",
        "Hint: Piggyback on 1,000 with 3 dice",
        "Taken back. Bo is to play.",
        "Bo pays a penalty of 100 and has -100.",
        "Ada would pay 100 for a bust, and needs exactly 500 more.",
        "Not done: hot dice must be rolled",
        "Ada wins with 1,500!",
    ] {
        rest = rest.split_once(expected).unwrap_or_else(|| panic!("no {expected:?} in {log}")).1;
    }
}

#[test]
fn rules_that_are_kept_go_by_their_name() {
    let home = Home::new();
    home.write("data/rules/gran's.toml", "goal = 5000");
    assert_eq!(home.json("hotdice rules --rules Gran's")["goal"], 5000);
    home.refuses("hotdice solve --goal 100 --export data/rules/gran's.toml", 2, "would overwrite");
}

#[test]
fn line_play_asks_only_what_can_be_answered_and_explains_a_roll_of_nothing() {
    let rules = "goal = 1400\nending = exact\npiggyback = true\nhot_dice = must-roll\n\
                 [scoring]\nno_score = 500";
    let play = "hotdice play --rules ours.toml --real-dice --players Ada,Bo";
    let log = home_with(rules).typing(play, "223346\n2\na\nr\n444236\na b\n555\n555\n");
    for expected in [
        "Nothing in it scores, and all its dice together are worth 500.",
        "keep all that score",
        "HOT DICE! Now r, or other dice?",
        "Bo piggybacks on 900 with 3 dice.\nBo rolls 5 5 5.",
        "Bo wins with 1,400!",
    ] {
        assert!(log.contains(expected), "no {expected:?} in {log}");
    }
}

#[test]
fn advice_says_what_its_points_leave_out() {
    let (exact, line) =
        (home_with("goal = 1000\nending = exact"), "hotdice advise --rules ours.toml");
    assert!(
        exact
            .text(&format!("{line} --me 100 --roll 123446"))
            .contains("leave the exact goal aside")
    );
    exact.refuses(
        &format!("{line} --me 900 --turn 200 --left 5"),
        2,
        "the score and the turn total",
    );
    let at_the_floor = home_with(PENALTY).text(&format!("{line} --me=-500 --turn 300 --left 3"));
    assert!(at_the_floor.contains("the floor would spare you"), "{at_the_floor}");
}
