//! What commit aa5ac3c answered, played and stored, which every later release must keep.
//!
//! `answers.jsonl` comes from that binary, through `scripts/record_release.py`, and is never edited.
//! Keys may be added, and chances may move by 1e-9.

#[expect(dead_code)]
#[path = "../cli/home.rs"]
mod home;

use std::{fs, path::Path};

use home::Home;
use serde_json::{Value, json};

const DRIFT: f64 = 1e-9;

/// Where `found` fails to hold all of `released`, if it does.
fn difference(released: &Value, found: &Value) -> Option<String> {
    let inside = |key: &dyn std::fmt::Display, released, found: Option<&Value>| match found {
        Some(found) => difference(released, found).map(|rest| format!("/{key}{rest}")),
        None => Some(format!("/{key} is gone")),
    };
    match (released, found) {
        (Value::Object(old), Value::Object(new)) => {
            // A record is written in the newest version.
            let mut kept =
                old.iter().filter(|(key, _)| *key != "version" || !old.contains_key("format"));
            kept.find_map(|(key, value)| inside(key, value, new.get(key)))
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().enumerate().find_map(|(index, value)| inside(&index, value, new.get(index)))
        }
        (Value::Number(old), Value::Number(new)) if old.is_f64() && new.is_f64() => {
            let gap = old.as_f64()? - new.as_f64()?;
            (gap.abs() > DRIFT).then(|| format!(" was {old}, and is {new}"))
        }
        _ => (released != found).then(|| format!(" was {released}, and is {found}")),
    }
}

/// What a case prints, or the file that it writes.
fn run(case: &Value) -> String {
    let (home, command) = (Home::new(), case["command"].as_str().unwrap());
    for fixture in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")).unwrap()
    {
        let fixture = fixture.unwrap();
        fs::copy(fixture.path(), home.path(fixture.file_name())).unwrap();
    }
    home.write("data/hall-of-fame.json", home.read("hall-of-fame-1.json"));
    home.write("data/hotdice-wins.json", home.read("wins-1.json"));
    if let Some(save) = case["save"].as_str() {
        let game = command.split(' ').next().unwrap();
        home.write(&format!("data/saves/{game}-1.json"), home.read(save));
    }
    let times = case["times"].as_u64().unwrap_or(1) as usize;
    let input = case["input"].as_str().unwrap_or_default().repeat(times);
    let done = assert_cmd::Command::from(home.command(command)).write_stdin(input).assert();
    let printed = String::from_utf8(done.success().get_output().stdout.clone()).unwrap();
    case["writes"].as_str().map_or(printed, |file| home.read(file))
}

fn rows_by_column(csv: &str) -> Value {
    let header: Vec<&str> = csv.lines().next().unwrap().split(',').collect();
    let cell = |cell: &str| serde_json::from_str(cell).unwrap_or(Value::Null);
    let row = |line: &str| Value::from_iter(header.iter().copied().zip(line.split(',').map(cell)));
    csv.lines().skip(1).map(row).collect()
}

fn fault(case: Value) -> Option<String> {
    let (output, command) = (run(&case), case["command"].as_str()?.to_owned());
    if let Some(flags) = case["mentions"].as_array() {
        let is_there = |flag: &&Value| output.split([' ', '\n', '[']).any(|word| *flag == word);
        return flags
            .iter()
            .find(|flag| !is_there(flag))
            .map(|flag| format!("{command}: no {flag}"));
    }
    let found = if case["writes"] == "out.csv" {
        rows_by_column(&output)
    } else {
        serde_json::Deserializer::from_str(&output).into_iter::<Value>().flatten().collect()
    };
    difference(&case["answers"], &found).map(|place| format!("{command}: {place}"))
}

#[test]
#[ignore = "a long cross-check"]
fn every_released_flag_answer_and_seeded_game_stands() {
    let cases = include_str!("answers.jsonl").lines().map(|line| line.parse::<Value>().unwrap());
    let faults: Vec<String> = cases.filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_comparison_allows_new_keys_and_drift_and_nothing_else() {
    let released = json!({ "wins": 7, "moves": [{ "value": 0.5, "then": "roll" }] });
    let kept = json!({ "wins": 7, "moves": [{ "value": 0.5 + 5e-10, "then": "roll", "new": 1 }] });
    assert_eq!(difference(&released, &kept), None);
    for broken in [
        json!({ "wins": 8, "moves": [{ "value": 0.5, "then": "roll" }] }),
        json!({ "wins": 7.0, "moves": [{ "value": 0.5, "then": "roll" }] }),
        json!({ "wins": 7, "moves": [{ "value": 0.5 + 2e-9, "then": "roll" }] }),
        json!({ "wins": 7, "moves": [{ "value": 0.5 }] }),
        json!({ "wins": 7, "moves": [] }),
    ] {
        assert!(difference(&released, &broken).is_some(), "{broken}");
    }
}
