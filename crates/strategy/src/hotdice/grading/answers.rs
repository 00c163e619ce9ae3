//! What a policy does with each roll. A *blind* policy ignores the scores, so it is asked only
//! once. So is a card, whose pick and largest bank do not depend on them.

use std::collections::{BTreeMap, HashMap};

use hotdice_core::{Decision, Game, Move};

use super::follow::{Landing, each_roll};
use crate::Error;
use crate::hotdice::card::Scores;
use crate::hotdice::policies::valued::landing;
use crate::hotdice::sweep::seat_model::SeatModel;
use crate::hotdice::{ByTurn, Card, Policy, Turn};

/// What a policy does with some of the rolls at one turn total and node.
#[derive(Clone, Copy)]
struct Answer {
    chance: f64,
    usual: Landing,
    /// The largest bank on offer, which a [`ByTurn`] makes if that wins.
    largest: Option<Landing>,
}

/// All that a policy blind to the scores can know before a roll.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Question {
    opened: bool,
    busts: usize,
    total: usize,
    node: usize,
    /// The steps to a goal that must be hit, if a keep could get there.
    room: Option<usize>,
}

/// A policy's answers so far.
pub(crate) struct Answers<'a> {
    model: &'a SeatModel,
    policy: &'a dyn Policy,
    by_turn: Option<&'a ByTurn>,
    pub(crate) card: Option<&'a Card>,
    known: HashMap<Question, Vec<Answer>>,
}

impl<'a> Answers<'a> {
    pub(crate) fn new(
        model: &'a SeatModel,
        policy: &'a dyn Policy,
        by_turn: Option<&'a ByTurn>,
    ) -> Self {
        Self { model, policy, by_turn, card: policy.shape().card(), known: HashMap::new() }
    }

    /// Shows `visit` where the policy's moves land from a roll in this game's turn, with chances.
    pub(crate) fn each(
        &mut self,
        game: &Game,
        (total, node): (usize, usize),
        mut visit: impl FnMut(Landing, f64),
    ) -> Result<(), Error> {
        // With dice that are not fair, even a blind policy's keeps go by the points that it needs.
        let (by_turn, card) = (self.by_turn.filter(|_| game.dice().is_fair()), self.card);
        if by_turn.is_none() && card.is_none() {
            let by_class = self.by_turn.is_some_and(|it| it.answers_classes_alike);
            return each_roll(game, (total, node), by_class, |decision, chance| {
                Landing::of(decision, self.policy.decide(decision)).map(|to| visit(to, chance))
            });
        }
        let (rules, player) = (game.rules(), game.mover());
        let need = rules.steps(rules.goal() - player.score);
        let in_reach = need <= total + game.dice().graph().nodes()[node].longest;
        let room = (self.model.must_land && in_reach).then(|| need - total);
        let question = Question { opened: player.opened, busts: player.busts, total, node, room };
        let answers = match self.known.get(&question) {
            Some(known) => known,
            None => {
                let usual = |decision: &Decision| match (by_turn, card) {
                    (Some(policy), _) => policy.usual.decide(&Turn::new(decision)),
                    (_, card) => {
                        Move::roll(card.map_or(decision.best_keep(), |it| it.pick(decision)).dice())
                    }
                };
                self.known.entry(question).or_insert(ask(
                    usual,
                    game,
                    (total, node),
                    card.is_some(),
                )?)
            }
        };
        let (may_win, card) =
            (in_reach && game.goal_ends_game(), card.map(|card| (card, Scores::of(game))));
        for answer in answers {
            let is_made = |bank: &Landing| match card {
                Some((card, scores)) => card
                    .banked(&scores, game.dice().graph().nodes()[answer.usual.node].hand.len())
                    .has(bank.total as i64 * rules.step()),
                None => may_win && bank.total >= need,
            };
            visit(answer.largest.filter(is_made).unwrap_or(answer.usual), answer.chance);
        }
        Ok(())
    }
}

fn ask(
    usual: impl Fn(&Decision) -> Move,
    game: &Game,
    from: (usize, usize),
    by_class: bool,
) -> Result<Vec<Answer>, Error> {
    let mut merged = BTreeMap::new();
    each_roll(game, from, by_class, |decision: &Decision, chance| {
        let usual = landing(decision).unwrap_or_else(|| usual(decision));
        let largest = decision.keeps().iter().find(|&&keep| decision.can_bank(keep));
        let largest = largest.map(|&keep| Landing::after(decision, keep, true));
        *merged.entry((largest, Landing::of(decision, usual)?)).or_insert(0.0) += chance;
        Ok(())
    })?;
    let answer = |((largest, usual), chance)| Answer { chance, usual, largest };
    Ok(merged.into_iter().map(answer).collect())
}
