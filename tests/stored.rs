//! Values that a program stored as JSON still open whole. A release's fixture is never edited.
#![cfg(feature = "serde")]

use pushluck::fame::HallOfFame;
use pushluck::play::{Record, Session};
use pushluck::{hotdice, pig};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// Whether `found` has all that `released` had. It may have more keys, and a newer version.
fn holds(found: &Value, released: &Value) -> bool {
    match (found, released) {
        (Value::Object(new), Value::Object(old)) => old
            .iter()
            .all(|(key, old)| new.get(key).is_some_and(|new| key == "version" || holds(new, old))),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => found == released,
    }
}

fn assert_opens_whole<T: Serialize + DeserializeOwned>(json: &Value) {
    let found = serde_json::to_value(T::deserialize(json).unwrap()).unwrap();
    assert!(holds(&found, json), "{json} became {found}");
}

#[test]
fn released_json_opens_whole() {
    for line in include_str!("fixtures/07a5622.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let check = match case["type"].as_str().unwrap() {
            "hotdice rules" => assert_opens_whole::<hotdice::Rules>,
            "hotdice game" => assert_opens_whole::<hotdice::Game>,
            "hotdice games" => assert_opens_whole::<(Vec<hotdice::Game>, hotdice::Rules, u8)>,
            "hotdice move" => assert_opens_whole::<hotdice::Move>,
            "pig game" => assert_opens_whole::<pig::Game>,
            "hall of fame" => assert_opens_whole::<HallOfFame>,
            "record" => assert_opens_whole::<Record>,
            "save" => assert_opens_whole::<Session>,
            other => panic!("no type is called {other}"),
        };
        check(&case["json"]);
    }
}
