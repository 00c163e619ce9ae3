//! A position with two moves in it, as JSON. `versus` and `review` list mistakes alike, and under
//! the keys that `advise --batch` reads.

use ::play::Command;
use serde_json::{Value, json};

pub(crate) fn in_pig(at: pig_core::Position, moves: [Command; 2]) -> Value {
    with_moves(json!({ "me": at.me(), "opponent": at.opponent(), "turn": at.turn_total() }), moves)
}

pub(crate) fn in_hotdice(at: hotdice_core::Decision, moves: [Command; 2]) -> Value {
    let mut position = json!({ "me": at.me(), "opponent": at.opponent(), "turn": at.turn_total() });
    match at.roll() {
        Some(roll) => position["roll"] = json!(roll),
        None => position["left"] = json!(at.dice_after(at.best_keep())),
    }
    with_moves(position, moves)
}

fn with_moves(mut position: Value, moves: [Command; 2]) -> Value {
    [position["played"], position["better"]] = moves.map(|command| match command {
        Command::Move(choice) => json!(choice),
        word => json!(word.to_string()),
    });
    position
}
