//! The turns of a policy that is blind to the scores, worked out once.

use std::collections::BTreeMap;
use std::collections::hash_map::{Entry, HashMap};

use hotdice_core::{Ending, Game};

use super::board::Board;
use super::follow::{Flow, LEFT_OVER, Landing, each_roll};
use super::{ByTurn, Turn};
use crate::Error;
use crate::grading::Spread;
use crate::solver::Closing;

/// What the policy does with the rolls at one total and number of dice. For each: the total that
/// all its scoring dice would make, where the policy's own move lands, and the chance.
type Answers = Vec<((usize, Landing), f64)>;

/// A policy's turns, with or without having opened.
struct Turns<'a> {
    policy: &'a ByTurn,
    game: Game,
    answers: HashMap<(usize, usize), Answers>,
    /// The highest total that any roll so far could have made.
    highest: usize,
}

impl Turns<'_> {
    /// The turn in which all the scoring dice are banked as soon as they make `wins_from`.
    fn spread(&mut self, wins_from: usize) -> Result<Spread, Error> {
        let Self { policy, game, answers, highest } = self;
        let wins_from = wins_from.max(game.rules().steps(game.least_bank()));
        Flow::walk(game.rules(), |total, dice, reached, flow| {
            let answers = match answers.entry((total, dice)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(ask(policy, game, total, dice)?),
            };
            for &((most, landing), chance) in answers.iter() {
                let win = Landing { total: most, dice: None };
                flow.send(if most >= wins_from { win } else { landing }, reached * chance);
                *highest = most.max(*highest);
            }
            Ok(())
        })
    }
}

fn ask(policy: &ByTurn, game: &Game, total: usize, dice: usize) -> Result<Answers, Error> {
    let mut merged = BTreeMap::new();
    each_roll(game, total, dice, |decision, chance| {
        let landing = Landing::of(decision, policy.usual.decide(&Turn::new(decision)))?;
        let most = game.rules().steps(decision.total_after(decision.best_keep()));
        *merged.entry((most, landing)).or_insert(0.0) += chance;
        Ok(())
    })?;
    Ok(merged.into_iter().collect())
}

pub(super) struct Tabulated {
    goal: usize,
    unopened: Spread,
    /// By the steps to the goal, less one. Longer distances have the last, which no win cuts short.
    opened: Vec<Spread>,
}

impl Tabulated {
    pub(super) fn new(board: &Board, policy: &ByTurn) -> Result<Self, Error> {
        let turns = |me| -> Result<Turns, Error> {
            Ok(Turns { policy, game: board.game(me, 0)?, answers: HashMap::new(), highest: 0 })
        };
        let cuts_short = board.rules().ending() == Ending::FirstToGoal;
        let wins_from = |to_goal| if cuts_short { to_goal } else { usize::MAX };
        let (goal, mut opened) = (board.goal, Vec::new());
        if goal > 1 {
            let mut turns = turns(1)?;
            for to_goal in 1..goal {
                opened.push(turns.spread(wins_from(to_goal))?);
                if turns.highest < wins_from(to_goal) {
                    break;
                }
            }
        }
        Ok(Self { goal, unopened: turns(0)?.spread(wins_from(goal))?, opened })
    }

    pub(super) fn spread(&self, me: usize) -> &Spread {
        if me == 0 {
            &self.unopened
        } else {
            &self.opened[self.opened.len().min(self.goal - me) - 1]
        }
    }
}

/// What closing is worth against a last turn that keeps the most points until it is ahead.
pub(super) fn closing_against_most_points(board: &Board) -> Closing {
    let (rules, all_dice) = (board.rules(), board.rules().dice());
    board.closing(|| {
        let mut reach = vec![vec![1.0; all_dice + 1]];
        while reach[reach.len() - 1][all_dice] >= LEFT_OVER * 1e-3 {
            let need = reach.len();
            let chance = |dice| {
                let classes = rules.odds().classes(dice).iter();
                classes.fold(0.0, |sum, class| {
                    // Of the gains with the most points, hot dice and then the fewest dice left.
                    let most = class
                        .gains()
                        .iter()
                        .max_by_key(|gain| (gain.steps, all_dice - gain.dice_left % all_dice));
                    let then =
                        most.map_or(0.0, |g| reach[need.saturating_sub(g.steps)][g.dice_left]);
                    sum + class.chance() * then
                })
            };
            reach.push((0..=all_dice).map(chance).collect());
        }
        reach.into_iter().map(|by_dice| by_dice[all_dice]).collect()
    })
}
