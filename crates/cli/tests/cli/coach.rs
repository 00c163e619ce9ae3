//! Progress, drills, the daily game and cards, on the data folder.

use formats::{Books, Coach, Notebook};
use hall_of_fame::Date;
use play::GameKind;

use crate::home::{Home, assert_near};

/// Ada holds after each first roll, which is far too soon.
fn play_timidly(home: &Home, flags: &str) {
    home.typing(
        &format!("pig play --players Ada,optimal --goal 40 {flags}"),
        &"r\nh\n".repeat(200),
    );
}

#[test]
fn progress_follows_the_history() {
    let home = Home::new();
    assert!(home.text("progress").contains("games counts yet"));
    for flags in ["--seed 1", "--seed 2", "--seed 3 --hints"] {
        play_timidly(&home, flags);
    }
    let progress = home.json("progress --chart trend.svg");
    assert_eq!((progress["name"].as_str(), progress["games"].as_u64()), (Some("Ada"), Some(2)));
    assert_eq!(progress["themes"][0]["theme"], "banking-too-soon");
    assert!(home.read("trend.svg").contains("<svg"));
    assert_eq!(home.json("progress --game hotdice")["games"], 0);

    let id = home.json("history")["games"][1]["id"].as_str().unwrap().to_owned();
    let review = home.json(&format!("review {id}"));
    assert_near(
        &progress["by_game"][1],
        review["games"][0]["players"][0]["lost"].as_f64().unwrap(),
        1e-12,
    );
    home.text(&format!("history rename {id} Ada Bo"));
    assert_eq!(home.json("progress --name bo")["games"], 1);
    home.text(&format!("history remove {id}"));
    assert!(!home.read("data/coach.json").contains(&id));
}

#[test]
fn a_game_is_reviewed_only_once() {
    let home = Home::new();
    play_timidly(&home, "--seed 1");
    let before = home.text("progress");
    std::fs::remove_dir_all(home.path("data/saves")).unwrap();
    assert_eq!(home.text("progress"), before);
}

#[test]
fn the_coachs_file_opens_whole_and_a_damaged_one_is_kept() {
    let (home, stored) = (Home::new(), include_str!("../fixtures/coach-1.json"));
    home.write("data/coach.json", stored);
    let read = serde_json::to_value(home.store().read::<Notebook>().unwrap()).unwrap();
    assert_eq!(read, stored.parse::<serde_json::Value>().unwrap());
    home.write("data/coach.json", &stored[..100]);
    play_timidly(&home, "--seed 1");
    home.refuses("progress", 1, "coach.json is damaged");
    assert_eq!(home.read("data/coach.json"), stored[..100]);
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_right() {
    let home = Home::new();
    play_timidly(&home, "--seed 1");
    let log = home.typing("pig drill --seed 1", "nonsense\nh\nq\n");
    assert!(log.contains("1 of 10. From one of your games.") && log.contains("Not done"), "{log}");
    assert!(log.contains("That costs") && log.ends_with("0 right of 1.\n"), "{log}");

    let (store, day) = (home.store(), |day| Date::new(2100, 1, day).unwrap());
    let due = |on| store.due(&"Ada".parse().unwrap(), GameKind::Pig, day(on)).unwrap();
    let (source, mut asked_on) = (due(1)[0], Vec::new());
    for on in 1..=31 {
        if due(on).contains(&source) {
            asked_on.push(on);
            store
                .change(|notebook: &mut Notebook| notebook.note(source, on != 4, day(on)))
                .unwrap();
        }
    }
    assert_eq!(asked_on, [1, 4, 5, 8, 15]);
}

#[test]
fn a_new_player_can_drill() {
    let log = Home::new().typing("hotdice drill --goal 2000 --seed 1", &"1\n".repeat(10));
    assert!(
        log.contains("10 of 10.")
            && log.ends_with(" right of 10.\n")
            && !log.contains("your games"),
        "{log}"
    );
}

#[test]
fn each_name_has_one_daily_game() {
    let (home, moves) = (Home::new(), "r\nall b\n".repeat(40));
    home.typing("hotdice daily --name Ada", "r\nall b\nq\n");
    let line =
        |log: String| log.lines().find(|it| it.starts_with("pushluck daily")).map(String::from);
    let [first, again] =
        [&moves[..], ""].map(|moves| line(home.typing("hotdice daily --name Ada", moves)));
    assert!(first.is_some() && first == again, "{first:?} {again:?}");
    assert_eq!(home.json("history")["games"].as_array().unwrap().len(), 1);

    // The game goes with its player's new name, and the old name is free again.
    home.text(&format!(
        "history rename {} Ada Bo",
        home.json("history")["games"][0]["id"].as_str().unwrap()
    ));
    assert_eq!(line(home.typing("hotdice daily --name Bo", "")), first);
    assert_eq!(line(home.typing("hotdice daily --name Ada", "")), None);
}

#[test]
fn a_game_with_nothing_to_decide_has_no_drill_and_a_card_of_one_line() {
    let home = Home::new();
    home.refuses("pig drill --goal 10", 1, "nothing to drill");
    let card = home.text("pig card --goal 20");
    assert!(card.contains("Never hold. ") && !card.contains("hold at"), "{card}");
}

#[test]
fn an_edited_card_is_graded_and_can_play() {
    let home = Home::new();
    let gap = home.json("pig card --goal 40 --export card.toml --chart card.svg")["gap"]
        .as_f64()
        .unwrap();
    assert!(home.read("card.svg").contains("Never hold once"));
    assert_near(&home.json("pig versus card.toml optimal --goal 40")["mean"], 0.5 - gap, 1e-12);
    home.write("own.toml", home.read("card.toml").replace("hold_at = ", "hold_at = 3 #"));
    assert!(home.json("pig card own.toml --goal 40")["gap"].as_f64().unwrap() > gap);
    home.refuses("pig card own.toml", 1, "this card is for a goal of 40");

    home.text("hotdice card --goal 1000 --export dice.toml");
    assert!(home.text("hotdice play --goal 1000 --players dice.toml,expert").contains("wins"));
}

#[test]
fn solve_gives_the_fairest_head_start() {
    // Busche and Neller recommend 200.
    let said = Home::new().text("hotdice solve --rules minimal");
    assert!(said.contains("starts with 200. The first then wins 50.40%"), "{said}");
}
