use hotdice_core::Then;
use play::{Action, Game, Position};
use serde::Serialize;

use crate::layout::positions;

/// A position with two moves in it. `versus` and `review` list mistakes alike.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Choice {
    #[serde(flatten)]
    position: Option<Position>,
    played: Chosen,
    better: Chosen,
    /// The position and both moves, for people.
    #[serde(skip)]
    pub(crate) words: String,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Chosen {
    /// Such as `"hold"`.
    Word(String),
    Keep {
        keep: Vec<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        positions: Option<Vec<usize>>,
        then: Then,
    },
}

impl Choice {
    /// The move that was played in this game, and the better one. `None` stands for a roll.
    pub(crate) fn at(game: &Game, moves: [Option<Action>; 2]) -> Self {
        let [played, better] = moves.map(|choice| game.describe(choice));
        let words = format!("{}: {played}; better to {better}", game.describe_position());
        let [played, better] = moves.map(|choice| match choice {
            Some(Action::Move(choice)) => Chosen::Keep {
                keep: choice.keep.into(),
                positions: choice.keep.is_placed().then(|| positions(choice.keep.hand())),
                then: choice.then,
            },
            word => Chosen::Word(game.describe(word)),
        });
        Self { position: game.position(), played, better, words }
    }
}
