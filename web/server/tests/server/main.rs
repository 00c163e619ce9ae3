//! The real binary, on loopback.

mod crashes;
mod guards;
mod harness;
mod storage;

fn pig() -> shared::Table {
    harness::table(shared::Rules::Pig(pig_core::Rules::STANDARD.with_goal(40).unwrap()))
}

fn text(key: &shared::Key) -> String {
    serde_json::from_value(serde_json::to_value(key).unwrap()).unwrap()
}
