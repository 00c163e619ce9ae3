//! Each question's JSON keys, with values from outside the project.

use serde_json::{Value, json};

use crate::home::{Home, assert_near};

#[test]
fn figures_stand_under_their_keys() {
    let home = Home::new();
    let advise = "pig advise --me 41 --opponent 49 --turn 27";
    let respond = "pig versus best-response HOLD-20";
    let last_points = "hotdice advise --me 9,500 --opponent 9_900 --turn 450 --left 3";
    for (line, key, expected) in [
        ("pig solve", "/first_player_wins", 0.530592725274),
        ("pig solve --goal 4 --sides 2 --threads 1", "/first_player_wins", 4.0 / 7.0),
        ("pig solve", "/residual", 0.0),
        (advise, "/roll", 0.655581994072),
        (advise, "/hold", 0.655364955579),
        (advise, "/expected_gain", -7.0 / 6.0),
        ("pig advise --me 60 --opponent 0 --turn 10", "/finish_chance", 0.239172323494),
        ("pig odds --rolls 2 --need 30", "/survive", 25.0 / 36.0),
        ("pig odds --need 30", "/reach", 0.239172323494),
        ("pig odds --need 3", "/mean_rolls", 1.2),
        ("pig turn hold-20", "/mean", 8.141794893727),
        ("pig turn hold-20", "/outcomes/0/chance", 0.624540834201),
        ("pig turn hold-20", "/outcomes/1/points", 20.0),
        (respond, "/opening", 0.587367621237),
        (respond, "/answering", 0.522381972391),
        ("pig versus optimal race", "/mean", 0.504609701901),
        ("pig ladder optimal", "/mean_streak", 1.367374030209),
        ("pig ladder best-response", "/streak_at_least/6", 0.016331221959),
        ("hotdice banker --rules Minimal", "/expected_turn", 446.571440344),
        ("hotdice banker --opening 500", "/expected_opening_turn", 570.830828191),
        ("hotdice banker", "/dice/5/bank_from", 18_200.0),
        ("hotdice banker", "/dice/2/bust", 60.0 / 216.0),
        ("hotdice banker", "/dice/2/left", 3.0),
        ("hotdice solve --goal 2~000", "/first_player_wins", 0.562203812853),
        ("hotdice solve --goal 2000", "/residual", 0.0),
        (last_points, "/moves/0/value", 0.453649705348),
        ("hotdice advise --turn 0 --left 6", "/moves/0/value", 592.725374050),
        ("hotdice advise --me 0 --opening 500 --turn 0 --left 6", "/moves/0/value", 570.830828191),
        ("hotdice turn expert", "/mean", 592.725374050),
        ("hotdice versus expert careful --rules kingdom-come", "/mean", 0.5058971217),
        ("hotdice rules --rules greed", "/scoring/ones/2", 1000.0),
    ] {
        assert_near(home.json(line).pointer(key).expect(key), expected, 1e-9);
    }
    assert_eq!(home.json(advise)["best"], "roll");
    assert_eq!(home.json("pig advise --me 99 --opponent 99 --turn 0")["hold"], Value::Null);
}

#[test]
fn dice_are_read_as_people_write_them() {
    let home = Home::new();
    let keeps =
        json!([{ "dice": [2, 2, 2, 2], "points": 400 }, { "dice": [2, 2, 2], "points": 200 }]);
    for dice in ["222234", "2 2 4 2 3 2", "2,2,2,2,3,4", "2-2-2-2-3-4", "[2,~2,~2,~2,~3,~4]"] {
        let scored = home.json(&format!("hotdice score {dice}"));
        assert_eq!(scored, json!({ "best": 400, "keeps": keeps }));
    }
    assert_eq!(home.json("hotdice score 2346"), json!({ "best": 0, "keeps": [] }));
}

#[test]
fn hot_dice_advice_lists_every_move_for_its_objective() {
    let home = Home::new();
    let bust = home.json("hotdice advise --turn 50 --roll 23");
    assert_eq!(bust, json!({ "objective": "points", "moves": [] }));
    // With 50 to go in a last turn, the one die left scores 1 time in 3.
    let last_turn = home.json("hotdice advise --me 9,900 --opponent 10,000 --turn 0 --roll 12");
    let moves = last_turn["moves"].as_array().unwrap();
    assert_eq!((&last_turn["objective"], moves.len()), (&json!("win"), 2));
    assert_eq!((&moves[0]["keep"], &moves[0]["then"]), (&json!([1]), &json!("roll")));
    assert_near(&moves[0]["value"], 1.0 / 3.0, 1e-15);
    assert_near(&moves[1]["value"], 0.0, 0.0);
}

#[test]
fn a_batch_answers_each_line_as_the_flags_would() {
    let home = Home::new();
    let lines =
        "{\"turn\":100,\"roll\":[1,5,2],\"me\":0,\"opponent\":950}\n\n{\"left\":3,\"turn\":300}";
    let answers = home.typing("hotdice advise --goal 1000 --batch", lines);
    let by_flags = ["--turn 100 --roll 152 --me 0 --opponent 950", "--left 3 --turn 300"]
        .map(|flags| home.text(&format!("hotdice advise --goal 1000 --json {flags}")));
    assert_eq!(answers, by_flags.concat());

    let lines = "{\"mee\":0}\n{\"me\":0,\"opponent\":0,\"turn\":21}\n";
    let mut batch = assert_cmd::Command::from(home.command("pig advise --batch"));
    let output = batch.write_stdin(lines).assert().code(1).get_output().stdout.clone();
    let answers: Vec<Value> =
        serde_json::Deserializer::from_slice(&output).into_iter().flatten().collect();
    assert_eq!(answers[0]["error"], "unknown key `mee`; the nearest known key is `me`");
    assert_eq!(answers[1]["best"], "hold");
}

#[test]
fn a_study_splits_into_parts_that_add_up() {
    let home = Home::new();
    let study = |flags| {
        let seed = u64::MAX;
        home.json(&format!("hotdice simulate expert relaxed bank-300 --seed {seed} {flags}"))
    };
    let whole = study("--games 300 --threads 1");
    let parts = [study("--games 100"), study("--games 200 --first-game 100")];
    for seat in 0..3 {
        let wins = |study: &Value| study["seats"][seat]["wins"].as_u64().unwrap();
        assert_eq!(wins(&whole), wins(&parts[0]) + wins(&parts[1]));
    }
    assert_eq!((&whole["games"], &whole["seed"]), (&json!(300), &json!("18446744073709551615")));
    assert_near(&whole["win_rate"], whole["wins"].as_f64().unwrap() / 300.0, 1e-15);
    assert!(whole["interval95"][0].as_f64() < whole["win_rate"].as_f64());
}

#[test]
fn an_export_is_a_policy_and_a_rule_file_is_the_rules() {
    let home = Home::new();
    home.text("pig solve --export best.csv --chart pig.svg");
    let graded = home.json("pig versus file:best.csv hold-20 --mistakes 3");
    assert_near(&graded["opening"], 0.571498430277, 2e-12);
    assert_eq!(graded["mistakes"].as_array().unwrap().len(), 3);

    home.write("ours.toml", home.text("hotdice rules --goal 2000 --toml"));
    home.text("hotdice solve --rules ours.toml --export table.csv --chart hot.svg");
    let table = home.read("table.csv");
    assert!(table.starts_with("me,opponent,win_chance\n0,0,0.56220381"));
    assert_eq!(table.lines().count(), 1 + 40 * 40);
    assert!(["pig.svg", "hot.svg"].iter().all(|chart| home.read(chart).ends_with("</svg>\n")));
}

#[test]
fn the_binary_documents_itself() {
    let home = Home::new();
    assert!(home.text("").contains("Usage: pushluck"));
    assert!(home.text("man").contains(".SH \"PUSHLUCK HOTDICE ADVISE\""));
    assert!(home.text("completions bash").contains("--real-dice"));
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let script =
        r#"yes '{"me":0,"opponent":0}' | ("$0" pig advise --batch; echo $? >&2) | head -1"#;
    Home::new().shell(script).assert().stderr("0\n");
}

#[test]
fn advice_minds_the_opening_and_a_win_in_hand() {
    let home = Home::new();
    for (flags, expected) in [
        ("--me 0 --opponent 300 --goal 300 --opening 1000 --roll 123466", "you need 900 more"),
        ("--turn 400 --left 1 --goal 50 --opening 500", "Bank: the turn is worth 400.0"),
        ("--me 9900 --turn 100 --left 6 --rules minimal", "Bank: that wins the game."),
    ] {
        let advice = home.text(&format!("hotdice advise {flags}"));
        assert!(advice.contains(expected), "{advice}");
    }
}

#[test]
fn a_bank_that_wins_comes_first_and_says_so_at_any_table() {
    let home = Home::new();
    for rivals in ["", "--opponent 0", "--opponent 0 --opponent 3950"] {
        let line = format!("hotdice advise --rules kingdom-come --me 3900 --roll 123466 {rivals}");
        assert!(home.text(&line).starts_with("Keep 1 and bank: that wins the game.\n"));
        let moves = &home.json(&line)["moves"];
        let both = [0, 1].map(|place| json!([moves[place]["then"], moves[place]["wins"]]));
        assert_eq!(both, [json!(["bank", true]), json!(["roll", false])]);
    }
}

#[test]
fn a_score_that_may_be_several_rivals_is_refused_with_both_ways_to_write_it() {
    let (home, line) = (Home::new(), "hotdice advise --me 0 --roll 155234 --opponent");
    for (typed, advice) in [
        ("500,900", "write `500900` or `--opponent 500 --opponent 900`"),
        ("500~900", "write `500900` or `--opponent 500 --opponent 900`"),
        ("1,500,950", "write `1500950` or `--opponent 1,500 --opponent 950`"),
        ("0,500", "write `--opponent 0 --opponent 500`"),
        ("1500,2000", "write `--opponent 1500 --opponent 2000`"),
        ("950,1,000", "write `--opponent 950 --opponent 1,000`"),
    ] {
        home.refuses(&format!("{line} {typed}"), 2, advice);
    }
    for (typed, plain) in [("10,500", "10500"), ("10.500", "10500"), ("1,000,000", "1000000")] {
        assert_eq!(home.json(&format!("{line} {typed}")), home.json(&format!("{line} {plain}")));
    }
}

#[test]
fn starting_scores_are_read_only_where_their_commas_are_clear() {
    let (home, line) = (Home::new(), "hotdice play --players Ada,Bo --scores");
    for typed in ["1500,800", "1,500,800", "1.500;800", "1,500~800", "1~500,~800"] {
        assert!(home.text(&format!("{line} {typed}")).contains("[Ada 1,500, Bo 800]"), "{typed}");
    }
    assert!(home.text(&format!("{line} 300,500")).contains("[Ada 300, Bo 500]"));
    home.refuses(&format!("{line} 0,500,900"), 2, "write `500900` or `500, 900`");
}

#[test]
fn the_rules_give_the_least_bank_that_is_really_needed() {
    let home = Home::new();
    home.write("ours.toml", "opening = 300\nminimum_bank = 500");
    let rules = home.text("hotdice rules --rules ours.toml");
    assert!(rules.contains("Every bank needs") && !rules.contains("needs 300"), "{rules}");
}

#[test]
fn a_batch_echoes_ids_and_outlives_a_line_that_is_too_long() {
    let long = " ".repeat(70_000);
    let lines = format!("{{\"id\":[1],\"left\":6}}\n{long}x\n{{\"id\":null,\"faces\":1}}\n");
    let home = Home::new();
    let mut batch = assert_cmd::Command::from(home.command("hotdice advise --batch"));
    let output = batch.write_stdin(lines).assert().code(1).get_output().stdout.clone();
    let replies: Vec<Value> =
        serde_json::Deserializer::from_slice(&output).into_iter().flatten().collect();
    assert_eq!((&replies[0]["id"], &replies[0]["objective"]), (&json!([1]), &json!("points")));
    let too_long = json!({ "error": "a line of input is over the limit of 64 KiB", "line": 2 });
    assert_eq!(replies[1], too_long);
    assert!(replies[2]["error"].as_str().unwrap().contains("the keys are turn, roll"));
    assert_eq!(replies[2].get("id"), Some(&Value::Null));
}

#[test]
fn a_policy_file_needs_no_prefix() {
    let home = Home::new();
    let rows: String = (0..100).map(|pair| format!("{},{},5\n", pair / 10, pair % 10)).collect();
    home.write("mine.csv", format!("Your Score,Opponent Score, Total to Hold\n{rows}"));
    let graded = |policy| home.json(&format!("pig versus {policy} optimal --goal 10"));
    assert_eq!(graded("mine.csv"), graded("hold-5"));
    home.refuses("pig versus mine optimal", 2, "a policy file or a card");
}

#[test]
fn the_rules_print_the_points_that_dice_really_score() {
    let home = Home::new();
    let scoring = "ones = [100, 0, 1000, 1000, 2000, 3000]\ntwo_triples = 450\nthree_pairs = 250";
    home.write("ours.toml", format!("[scoring]\n{scoring}"));
    let rules = home.text("hotdice rules --rules ours.toml");
    assert!(rules.contains("1s     100    -  1,000  1,100  2,000  3,000"), "{rules}");
    // The least two triples make 500 as they are, and three pairs can have nothing else in them.
    assert!(!rules.contains("two triples") && rules.contains("three pairs"), "{rules}");
}

#[test]
fn a_batch_reads_any_line_ending_and_no_fraction() {
    let (home, line) = (Home::new(), "hotdice advise --batch");
    let questions = "{\"turn\":300,\"left\":3}\n\n{\"turn\":\"1.000\",\"left\":6}\n";
    for ending in ["\r", "\r\n"] {
        assert_eq!(
            home.typing(line, &questions.replace('\n', ending)),
            home.typing(line, questions)
        );
        let mut command = assert_cmd::Command::from(home.command(line));
        let fraction = format!("{questions}{{\"turn\":1.125,\"left\":3}}").replace('\n', ending);
        crate::home::assert_fails(command.write_stdin(fraction), 1, "line 4: `turn` is not valid");
    }
}
