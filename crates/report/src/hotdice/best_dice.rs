use std::fmt;

use hotdice_core::{Die, Game, Rules};
use play::Objective;
use serde::Serialize;
use strategy::Options;
use strategy::hotdice::best_dice;
use text::{Grouped, count};

use crate::Error;
use crate::lab::ranks;
use crate::layout::{lines, table};

/// The best sets that a player can make of their dice.
#[derive(Clone, Debug, Serialize)]
pub struct Ranking {
    sets: Vec<Ranked>,
    proved: bool,
    examined: u64,
    possible: u64,
    #[serde(skip)]
    rules: String,
}

#[derive(Clone, Debug, Serialize)]
struct Ranked {
    rank: usize,
    dice: Vec<String>,
    expected_turn: f64,
    #[serde(skip)]
    list: String,
}

impl Ranking {
    /// Ranks the `top` sets. If that is cancelled, they are the best so far.
    pub fn of(rules: &Rules, owned: &[Die], top: usize, options: &Options) -> Result<Self, Error> {
        let best = best_dice(rules, owned, top, options)?;
        let ranks = ranks(best.sets.iter().map(|set| set.expected_turn));
        let sets = best.sets.iter().zip(ranks).map(|(set, rank)| Ranked {
            rank,
            dice: set.dice.iter().map(Die::to_string).collect(),
            expected_turn: set.expected_turn,
            list: Die::write_list(&set.dice),
        });
        let game = Game::new(rules.clone(), 2).map_err(Error::question)?;
        Ok(Self {
            sets: sets.collect(),
            proved: best.is_proved(),
            examined: best.examined,
            possible: best.possible,
            rules: play::Game::HotDice(game).outline(),
        })
    }
}

impl fmt::Display for Ranking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Points a turn under {}, where a bank counts up to the goal:", self.rules)?;
        let rows = self.sets.iter().map(|set| {
            [set.rank.to_string(), Objective::Points.show(set.expected_turn), set.list.clone()]
        });
        let (examined, possible) = (Grouped(self.examined), count(self.possible, "set", "sets"));
        let verdict = match self.proved {
            true => format!("Proved: these are the best of {possible}."),
            false => format!("Not proved: the search was stopped after {examined} of {possible}."),
        };
        lines(f, table(">><", ["", "Points", "Dice"], rows).into_iter().chain([verdict]))
    }
}
