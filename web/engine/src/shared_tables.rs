//! A shared table's rules and its games, on their way to and from the server.

use play::{Game, GameKind};
use shared::{Rules, Seed, Table};

use crate::games::{read_save, write_save};
use crate::guide::{self, HowToPlay};
use crate::refusal::Result;
use crate::rules::{self, Answers};

/// A table with no seats yet.
pub(crate) fn new(game: GameKind, answers: &Answers, goal: &str) -> Result<Table> {
    let rules = match game {
        GameKind::Pig => Rules::Pig(rules::of_pig(answers, goal)?),
        GameKind::HotDice => Rules::HotDice(rules::with_goal(answers, goal)?.into()),
    };
    let (seats, pace) = Default::default();
    Ok(Table { rules, is_pad: false, has_hints: false, pace, seats, hash: None })
}

pub(crate) fn guide(table: &Table) -> Result<HowToPlay> {
    Ok(guide::to(&Game::new(table.rules.build()?, &[0, 0])?))
}

/// The finished game as a save of this device's own, unless its dice are not those of the hash.
pub(crate) fn checked(
    save: &str,
    hash: &str,
    seed: &Seed,
    is_practice: bool,
) -> Result<Option<String>> {
    let mut session = read_save(save)?;
    if is_practice {
        session.allow_hints();
    }
    let is_fair = seed.behind(hash).is_some_and(|seed| session.reveal(seed).is_ok());
    is_fair.then(|| write_save(&session)).transpose()
}
