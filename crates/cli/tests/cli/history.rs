//! Finished games stay, and the wins and the Hall of Fame follow what is done to them.

use serde_json::json;

use crate::home::{Home, WINNING_SEED, four_rolls_a_turn};

const PAD: &str = "hotdice play --score-pad --rules kingdom-come --players Ada,Bo";

fn latest_id(home: &Home) -> String {
    home.json("history")["games"][0]["id"].as_str().unwrap()[..8].into()
}

fn wins(home: &Home) -> Vec<(String, u64)> {
    let table = home.json("hotdice wins");
    let players = table["players"].as_array().unwrap().iter();
    players.map(|it| (it["name"].as_str().unwrap().into(), it["wins"].as_u64().unwrap())).collect()
}

#[test]
fn a_slip_that_ended_a_pad_is_corrected_later() {
    let home = Home::new();
    home.typing(PAD, "300\n200\n5000\n");
    let (id, game) = (latest_id(&home), home.json("history")["games"][0].take());
    assert_eq!((&game["scores"], &game["winner"]), (&json!([5300, 200]), &json!(0)));
    assert_eq!(
        (wins(&home), home.json("saves")),
        (vec![("Ada".into(), 1), ("Bo".into(), 0)], json!({"saves": []}))
    );
    home.refuses("hotdice play --resume", 1, "no saved game");

    let resume = format!("hotdice play --resume {id}");
    assert!(home.typing(&resume, "fix ada 500\nq\n").contains("Saved."));
    assert_eq!(
        (wins(&home), home.json("history")),
        (vec![], json!({"games": [], "best_alone": []}))
    );

    home.typing(&resume, "4000\n");
    assert_eq!(
        (wins(&home), latest_id(&home)),
        (vec![("Bo".into(), 1), ("Ada".into(), 0)], id.clone())
    );
    assert_eq!(home.json(&format!("review {id}"))["games"][0]["result"], 0.0);
}

#[test]
fn a_reopened_game_says_only_what_is_true_of_it() {
    let home = Home::new();
    home.typing(PAD, "300\n200\n5000\n");
    let pad = latest_id(&home);
    let log = home.typing(&format!("hotdice play --resume {pad}"), "fix ada 4500\nundo\n");
    assert!(log.starts_with("Hot Dice score pad.\n"), "{log}");
    assert!(log.contains("The correction is taken back.\nAda wins with 5,300!"), "{log}");

    home.typing(&format!("pig play --seed {WINNING_SEED}"), &four_rolls_a_turn());
    let log = home.typing(&format!("pig play --resume {}", latest_id(&home)), "");
    assert!(log.contains("Final score"), "{log}");
    assert!(!log.contains("Win to go on") && !log.contains("Commands"), "{log}");
    home.refuses(&format!("pig play --resume {pad}"), 1, "no game of Pig");
}

#[test]
fn a_game_is_renamed_and_removed_in_every_book() {
    let home = Home::new();
    home.typing(&format!("pig play --seed {WINNING_SEED}"), &four_rolls_a_turn());
    let run = latest_id(&home);
    home.typing(PAD, "4000\n");
    let pad = latest_id(&home);
    assert_eq!(home.json("history")["games"][1]["title"], "Pig run");

    home.text(&format!("history rename {run} player @Grace"));
    home.text(&format!("history rename {pad} ada Ada~Lee"));
    assert_eq!(
        (home.json("fame")["entries"][0]["name"].take(), wins(&home).remove(0)),
        (json!("Grace"), ("Ada Lee".into(), 1))
    );
    assert!(home.text(&format!("review {run}")).contains("Game 1: Grace against"));
    home.refuses(&format!("history rename {pad} Bo ada~lee"), 2, "two players are called");
    home.refuses(&format!("history rename {pad} Cy Di"), 2, "Cy is not in that game");
    home.refuses(
        "history remove zz",
        1,
        "no finished game, or more than one, has an id that starts with `zz`",
    );

    home.warning(&format!("pig play --resume {run} --hints"), "");
    assert_eq!(home.json("fame")["entries"][0]["hinted"], false);

    for id in [&run, &pad] {
        home.text(&format!("history remove {id}"));
    }
    assert_eq!(
        (wins(&home), home.json("fame"), home.json("history")),
        (vec![], json!({"entries": []}), json!({"games": [], "best_alone": []}))
    );
    assert_eq!(home.path("data/saves").read_dir().unwrap().count(), 0);
}

#[test]
fn a_result_from_before_the_history_is_renamed_and_removed_too() {
    let home = Home::new();
    home.write("data/hall-of-fame.json", include_str!("../fixtures/hall-of-fame-1.json"));
    let id = home.json("fame")["entries"][0]["id"].as_str().unwrap().to_owned();
    assert_eq!(home.json("history")["games"].as_array().unwrap().len(), 4);
    home.refuses(&format!("review {id}"), 1, "only the result");
    home.text(&format!("history rename {id} Ada Cy"));
    assert_eq!(home.json("fame")["entries"][0]["name"], "Cy");
    home.text(&format!("history remove {id}"));
    assert_eq!(home.json("fame")["entries"][0]["name"], "李 Grace");
}

#[test]
fn a_damaged_history_is_kept_and_so_is_the_game_that_waits_for_it() {
    let home = Home::new();
    home.write("data/history.json", "{");
    crate::home::assert_fails(
        assert_cmd::Command::from(home.command(PAD)).write_stdin("4000\n"),
        1,
        "history.json is damaged",
    );
    assert_eq!(home.read("data/history.json"), "{");
    std::fs::remove_file(home.path("data/history.json")).unwrap();
    assert_eq!(home.json("history")["games"][0]["scores"], json!([4000, 0]));
}
