use play::{Command, Situation};
use serde::{Serialize, Serializer};

/// A position with two moves in it. `versus` and `review` list mistakes alike.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Choice {
    #[serde(flatten)]
    pub(crate) situation: Option<Situation>,
    #[serde(serialize_with = "as_move")]
    pub(crate) played: Command,
    #[serde(serialize_with = "as_move")]
    pub(crate) better: Command,
}

/// `keep` and `then` for a move with dice, and otherwise a word such as `"hold"`.
fn as_move<S: Serializer>(command: &Command, serializer: S) -> Result<S::Ok, S::Error> {
    match command {
        Command::Move(choice) => choice.serialize(serializer),
        word => serializer.collect_str(word),
    }
}
