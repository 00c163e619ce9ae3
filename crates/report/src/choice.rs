use hotdice_core::Then;
use play::{Command, Situation, Table};
use serde::Serialize;

/// A position with two moves in it. `versus` and `review` list mistakes alike.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Choice {
    #[serde(flatten)]
    pub(crate) situation: Option<Situation>,
    pub(crate) played: Chosen,
    pub(crate) better: Chosen,
}

/// A move, which displays in words.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Chosen {
    /// Such as `"hold"`.
    Word(String),
    Keep {
        keep: Vec<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        positions: Option<Vec<usize>>,
        then: Then,
        #[serde(skip)]
        words: String,
    },
}

impl Choice {
    /// The move that was played in this game, and the better one.
    pub(crate) fn at(table: &Table, moves: [Command; 2]) -> Self {
        let [played, better] = moves.map(|command| match command {
            Command::Move(choice) => Chosen::Keep {
                keep: choice.keep.into(),
                positions: choice
                    .keep
                    .is_placed()
                    .then(|| crate::layout::positions(choice.keep.hand())),
                then: choice.then,
                words: table.describe(command),
            },
            word => Chosen::Word(word.to_string()),
        });
        Self { situation: table.situation(), played, better }
    }
}

impl std::fmt::Display for Chosen {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (Self::Word(words) | Self::Keep { words, .. }) = self;
        f.write_str(words)
    }
}
