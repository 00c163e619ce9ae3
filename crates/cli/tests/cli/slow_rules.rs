//! Rules whose exact table is slow: quick answers, warnings and the cache.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::Value;

use crate::home::{Home, assert_near};

const ASK: &str = "hotdice advise --me 9650 --opponent 9900 --turn 200 --roll 1534";

#[test]
fn advice_is_an_estimate_if_that_is_asked_for_or_the_solve_is_too_long_or_too_large() {
    let home = Home::new();
    home.write("fine.toml", "[scoring]\nfives = [55, 0, 500, 1000, 2000, 4000]");
    home.write("heavy.toml", "base = zilch\npiggyback = true\ngoal = 14000");
    let too_large = ["--rules heavy.toml", "--rules heavy.toml --goal 10000"];
    for flags in ["--rules zilch --quick", "--rules fine.toml"].into_iter().chain(too_large) {
        let answer = home.json(&format!("{ASK} {flags}"));
        assert_eq!((&answer["objective"], &answer["exact"]), (&"win".into(), &false.into()));
    }
    let said = home.text(&format!("{ASK} --rules zilch --quick"));
    assert!(
        said.contains("you win about") && said.contains("estimates from a quick table"),
        "{said}"
    );
    assert_eq!(home.json(&format!("{ASK} --quick"))["exact"], true);
    home.refuses(&format!("{ASK} --rules heavy.toml --exact"), 2, "over the limit");
    home.refuses(&format!("{ASK} --quick --exact"), 2, "cannot be used with");

    let line = r#"{"me": 0, "opponent": 0, "roll": "123446", "quick": true}"#;
    let answer: Value =
        serde_json::from_str(&home.typing("hotdice advise --batch --rules zilch", line)).unwrap();
    assert_eq!(answer["exact"], false);
}

#[test]
fn a_review_says_that_a_quick_table_gave_its_chances() {
    let home = Home::new();
    home.text("hotdice play --rules zilch --players expert,relaxed --scores 9000,9000 --seed 1 --record game.json");
    assert_eq!(home.json("review game.json --quick")["games"][0]["exact"], false);
    assert!(home.text("review game.json --quick").contains("estimates from a quick table"));
}

#[test]
fn long_work_says_how_long_it_takes_and_what_is_quicker() {
    let home = Home::new();
    for (line, warning) in [
        (
            "hotdice solve --rules zilch --dice weighted,odd,lucky",
            "minutes on one core; a lower --goal",
        ),
        ("hotdice simulate expert expert --goal 10000000", "at this pace, the work takes about"),
    ] {
        let mut command = home.command(&format!("{line} --threads 1"));
        let mut running = command.stderr(Stdio::piped()).spawn().unwrap();
        let first = BufReader::new(running.stderr.take().unwrap()).lines().next();
        running.kill().and_then(|()| running.wait()).unwrap();
        assert!(first.as_ref().unwrap().as_ref().unwrap().contains(warning), "{first:?}");
    }
}

#[test]
#[ignore = "solves facebook three times"]
fn a_slow_table_is_cached_for_other_programs_and_solved_again_if_it_is_damaged() {
    let home = Home::new();
    let solve = || home.command("hotdice solve --rules facebook --threads 1 --json");
    let both =
        [solve(), solve()].map(|mut it| it.stdout(Stdio::piped()).stderr(Stdio::null()).spawn());
    let [first, second] = both.map(|running| running.unwrap().wait_with_output().unwrap().stdout);
    assert_eq!(first, second);
    assert_near(
        &serde_json::from_slice::<Value>(&first).unwrap()["first_player_wins"],
        0.534_870,
        5e-7,
    );

    let tables =
        Vec::from_iter(std::fs::read_dir(home.store().folder().join("cache")).unwrap().flatten());
    let [table] = &tables[..] else { panic!("{tables:?}") };
    let quick = format!("{ASK} --rules facebook --quick");
    assert_eq!(home.json(&quick)["exact"], true);

    let mut bytes = std::fs::read(table.path()).unwrap();
    bytes[100_000] ^= 1;
    std::fs::write(table.path(), bytes).unwrap();
    assert_eq!(home.json(&quick)["exact"], false);
    assert_eq!(solve().output().unwrap().stdout, first);
    assert_eq!(home.json(&quick)["exact"], true);
}
