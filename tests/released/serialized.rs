//! `serialized.jsonl` holds values as the release wrote them, in JSON and in postcard, a format
//! with no field names. It is never edited.

use pushluck::fame::HallOfFame;
use pushluck::play::{Record, Session};
use pushluck::{hotdice, pig};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// Whether `found` has all that `released` had. It may have more keys.
fn holds(found: &Value, released: &Value) -> bool {
    match (found, released) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => found == released,
    }
}

fn assert_opens_whole<T: Serialize + DeserializeOwned>(bytes: &[u8], json: &Value) {
    let (from_bytes, rest) = postcard::take_from_bytes::<T>(bytes).unwrap();
    assert!(rest.is_empty());
    for value in [from_bytes, serde_json::from_value(json.clone()).unwrap()] {
        let found = serde_json::to_value(value).unwrap();
        assert!(holds(&found, json), "{json} became {found}");
    }
}

#[test]
fn released_bytes_open_whole() {
    for line in include_str!("serialized.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let hex = case["postcard"].as_str().unwrap();
        let byte = |at: usize| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
        let bytes: Vec<u8> = (0..hex.len()).step_by(2).map(byte).collect();
        let check = match case["type"].as_str().unwrap() {
            "hotdice rules" => assert_opens_whole::<hotdice::Rules>,
            "hotdice game" => assert_opens_whole::<hotdice::Game>,
            // Inside a caller's own type, a value must end exactly where it did.
            "hotdice games" => assert_opens_whole::<(Vec<hotdice::Game>, hotdice::Rules, u8)>,
            "hotdice move" => assert_opens_whole::<hotdice::Move>,
            "pig game" => assert_opens_whole::<pig::Game>,
            "hall of fame" => assert_opens_whole::<HallOfFame>,
            "record" => assert_opens_whole::<Record>,
            "save" => assert_opens_whole::<Session>,
            other => panic!("no type is called {other}"),
        };
        check(&bytes, &case["json"]);
    }
}

/// Newer values use the same fields, as a format with no names can gain none.
#[test]
fn a_game_with_placed_dice_survives_a_format_with_no_field_names() {
    use pushluck::dice::{Dice, Hand};
    use pushluck::hotdice::{Die, Game, Rules};

    let rules = Rules::builder().seat_dice(0, Die::read_list("odd, devils head").unwrap());
    let mut game = Game::new(rules.build().unwrap(), 2).unwrap();
    game.apply_roll(Dice::read_placed("1w1234", Hand::first(6)).unwrap()).unwrap();
    let wild = game.decision().unwrap().keeps()[0].dice();
    let bytes = postcard::to_allocvec(&(&game, wild)).unwrap();
    assert_eq!(postcard::from_bytes::<(Game, Dice)>(&bytes).unwrap(), (game, wild));
}
