//! Whole games, one command a line.

use serde_json::{Value, json};

use crate::home::{Home, WINNING_SEED, assert_near, four_rolls_a_turn};

#[test]
fn a_run_enters_the_hall_of_fame_and_its_record_is_reviewed() {
    let home = Home::new();
    let name = "<b>=1&\"Ada\"";
    let line = format!("pig play --seed {WINNING_SEED} --name {name} --record run.json");
    let log = home.typing(&line, &four_rolls_a_turn());
    assert!(
        log.contains("Match 3, against Hamlet (hold-20).") && log.contains("Place 1 of 1 in"),
        "{log}"
    );

    let record: Value = serde_json::from_str(&home.read("run.json")).unwrap();
    let fame = home.json("fame");
    let entry = &fame["entries"][0];
    let margins = log.split("by a margin of ").skip(1).map(|rest| rest.split('.').next().unwrap());
    let margins: u64 = margins.map(|margin| margin.parse::<u64>().unwrap()).sum();
    let expected = json!({
        "rank": 1, "id": home.json("history")["games"][0]["id"], "name": name, "score": 20_000 + margins, "streak": 2, "margins": margins,
        "date": entry["date"], "hinted": false, "seeded": true,
    });
    assert_eq!((entry, &record["seed"]), (&expected, &json!(WINNING_SEED)));
    assert!(home.store().saves().unwrap().is_empty());

    let review = home.json("review run.json --chart run.svg");
    for (game, result) in review["games"].as_array().unwrap().iter().zip([1.0, 1.0, 0.0]) {
        let net = |seat: usize| {
            let [luck, lost] = ["luck", "lost"].map(|key| game["players"][seat][key].as_f64());
            luck.unwrap() - lost.unwrap()
        };
        assert_near(&game["result"], result, 0.0);
        assert_near(&game["start"], result - net(0) + net(1), 1e-12);
    }
    let players = &review["games"][2]["players"];
    assert_eq!((&players[0]["policy"], &players[1]["policy"]), (&Value::Null, &json!("hold-20")));
    let chart = home.read("run.svg");
    assert!(chart.contains("&lt;b&gt;=1&amp;") && !chart.contains("<b>"));
}

#[test]
fn quitting_and_resuming_plays_the_same_game() {
    let home = Home::new();
    let script = "r\na r\na b\ny\n".repeat(200);
    let start = "hotdice play --players Ada,expert,Bo --goal 3000 --seed 7 --record";
    home.typing(&format!("{start} straight.json"), &script);

    let (early, late) = script.split_at(36);
    let log = home.typing(&format!("{start} resumed.json"), early);
    let id = &home.store().saves().unwrap()[0].id().to_string()[..8];
    assert!(log.ends_with(&format!("--resume {id}`.\n")), "{log}");
    assert!(home.read("resumed.json").contains("\"seed\": null"));
    home.typing("hotdice play --resume", "Q\nresign\n");
    assert!(home.typing("hotdice play --resume --record resumed.json", late).contains("Seed: 7"));
    assert_eq!(home.read("resumed.json"), home.read("straight.json"));
}

#[test]
fn a_runs_first_hint_needs_a_yes() {
    let home = Home::new();
    let is_hinted = || home.store().saves().unwrap()[0].peek().unwrap().is_hinted();
    assert!(!home.typing("pig play --seed 2", "r\n?\nn\n?\n").contains("Hint:") && !is_hinted());
    assert!(home.typing("pig play --resume", "?\ny\n").contains("Hint: Roll") && is_hinted());
}

#[test]
fn a_wrong_command_gets_one_line_and_undo_takes_an_entry_back() {
    let home = Home::new();
    let start = "hotdice play --real-dice --players Ada,@expert --opening 500";
    let clean = home.typing(start, "112346\n11 r\nresign\n");
    let wrong = ["12 r", "11 b", "7 r", "what\u{1b}[2J"];
    let log = home.typing(start, &format!("112346\n{}\n11 r\nresign\n", wrong.join("\n")));
    let (refusals, rest): (Vec<_>, Vec<_>) = log.lines().partition(|l| l.starts_with("Not done"));
    // The second game is the second in the record of wins.
    let clean = clean.replace("0 of 1", "0 of 2").replace("1 of 1", "2 of 2");
    assert_eq!(rest, clean.lines().collect::<Vec<_>>());
    let causes = ["2 does not", "needs a turn total of 500", "not 7", "`what\\u{1b}[2J`"];
    assert!(refusals.len() == 4 && refusals.iter().zip(causes).all(|(line, c)| line.contains(c)));

    let log = home.typing(start, "111124\nundo\n111523\na b\nresign\n");
    assert!(log.contains("Final score: Ada 1,050, expert 0."), "{log}");
}

#[test]
fn computers_play_by_themselves() {
    let home = Home::new();
    for line in [
        "pig play --players optimal,hold-1,000",
        "hotdice play --players perfect,careful --rules kingdom-come",
        "hotdice play --players expert,relaxed,bank-1,000 --goal 200,000",
    ] {
        assert!(home.text(&format!("{line} --seed 1")).contains(" wins with "));
    }
    assert!(!home.path("data").exists());
}

#[test]
fn a_reviewed_mistake_has_the_keys_that_advice_takes() {
    let home = Home::new();
    let play = "hotdice play --goal 1000 --real-dice --record game.json --players";
    home.typing(&format!("{play} Ada,Bo"), "111234\n1 b\n");
    let review = home.json("review game.json");
    let mistake = &review["games"][0]["players"][0]["mistakes"][0];
    assert_eq!(mistake["played"], json!({ "keep": [1], "then": "bank" }));
    let position = ["me", "opponent", "turn", "roll"].map(|key| (key, mistake[key].clone()));
    let advice =
        home.typing("hotdice advise --goal 1000 --batch", &Value::from_iter(position).to_string());
    let advice: Value = serde_json::from_str(&advice).unwrap();
    assert_eq!(advice["moves"][0]["keep"], mistake["better"]["keep"]);

    std::fs::remove_file(home.path("game.json")).unwrap();
    home.typing(&format!("{play} Ada,Bo,Cy"), "111234\n");
    assert!(home.text("review game.json").contains("Ada against Bo and Cy"));
    home.refuses("hotdice play --resume --name Di", 2, "keeps its players");
}

#[test]
fn a_keep_and_what_follows_may_come_on_two_lines_and_the_help_fits_the_moment() {
    let home = Home::new();
    let start = "hotdice play --real-dice --players Ada,Bo";
    let log = home.typing(start, "help\nwhat\n1 / 5 / 5 / 4 / 5 / 2\n1\nr\n22256\na\nb\n");
    assert!(log.contains("Worth 100, making 100 this turn. Now r or b?"), "{log}");
    assert!(log.contains("1 set aside] Ada: keep from") && log.contains("Ada banks 350"), "{log}");
    let awaiting_dice = log.split("Ada rolls").next().unwrap();
    assert_eq!(awaiting_dice.matches("type the faces that fell").count(), 3, "{log}");
    assert!(!awaiting_dice.contains("r rolls") && !awaiting_dice.contains("r starts"));
}

#[test]
fn a_mistyped_winning_roll_can_be_undone() {
    let log =
        Home::new().typing("pig play --real-dice --players Ada,Bo --goal 6", "6\nundo\n1\n6\n");
    assert!(log.contains("Ada wins") && log.ends_with("Final score: Ada 0, Bo 6.\n"), "{log}");
}

#[test]
fn line_play_has_the_tutor_and_the_meter() {
    let log = Home::new().typing("pig play --real-dice --players Ada,Bo", "meter\ntutor\n2\nh\n");
    assert!(log.contains("[Ada 0 (53.1%), Bo 0 (46.9%)]") && log.contains("Tutor: Better: roll."));
}

#[test]
fn a_hint_is_given_while_a_persons_own_real_dice_are_awaited() {
    let home = Home::new();
    for (game, input) in [("pig", "?\n3\nr\n?\n"), ("hotdice", "?\n111234\n1 r\n?\n")] {
        let log =
            home.typing(&format!("{game} play --goal 200 --real-dice --players Ada,Bo"), input);
        assert!(log.matches("Hint: Roll").count() == 2 && !log.contains("Not done"), "{log}");
    }
    let log = home.typing("pig play --real-dice --players race,Ada", "?\n");
    assert!(log.contains("until the move is yours"), "{log}");
}

#[test]
fn the_tutor_and_the_meter_say_whether_they_are_on_off_or_waiting() {
    let said = |line: &str, input: &str| {
        let log = Home::new().typing(line, input);
        Vec::from_iter(log.lines().filter(|line| line.starts_with("The "))).join(" ")
    };
    assert_eq!(
        said("pig play --seed 2", "tutor\ny\nmeter\nr\ntutor\nmeter\n"),
        "The tutor is on. The meter is on. The tutor is off. The meter is off."
    );
    assert_eq!(
        said("pig play --players Ada,Bo --goal 2000 --sides 20 --threads 1", "meter\ntutor\n"),
        "The meter is on, and is waiting for the table to be solved. \
         The tutor is on, and goes by points until the table is ready."
    );
}

#[test]
fn only_enter_or_q_settles_a_game_of_real_dice() {
    let (home, start) = (Home::new(), "pig play --real-dice --players Ada,Bo --goal 10");
    let log = home.typing(start, "6\n6\nudno\nhelp\nundo\n");
    assert!(log.contains("Not done: the game is over, so `udno` cannot be played;"), "{log}");
    assert!(log.matches("Press Enter").count() == 3 && log.contains("Saved."), "{log}");
    for answer in ["", "Q"] {
        let log = home.typing(start, &format!("6\n6\n{answer}\nundo\n"));
        assert!(log.ends_with("Final score: Ada 12, Bo 0.\n"), "{log}");
    }
    assert_eq!(home.store().saves().unwrap().len(), 1);
}
