//! Exact grading of a policy that has no tables, by asking it for each move.

use std::collections::HashMap;

use hotdice_core::{Gain, Game, Piggyback};

use super::answers::Answers;
use super::follow::{Flow, LEAST_PROGRESS, LEFT_OVER, Landing};
use super::last_turn::{goal_banks_against_any, reach_with, reach_with_most_points};
use crate::hotdice::card::{Banked, Scores};
use crate::hotdice::sweep::seat_model::SeatModel;
use crate::hotdice::{ByTurn, Policy};
use crate::solver::{
    Banks, Block, DECLINED, FixedPolicy, Follower, GoalBanks, LANES, Plane, Row, Spread,
};
use crate::workers::Workers;
use crate::{Error, Options};

pub(crate) struct AskedPolicy<'a> {
    model: &'a SeatModel,
    policy: &'a dyn Policy,
    /// The same policy, if it is blind to the scores.
    by_turn: Option<&'a ByTurn>,
    /// What reaching the goal is worth against its last turn, by its busts in a row.
    goal_banks: Vec<GoalBanks>,
}

impl<'a> AskedPolicy<'a> {
    pub(crate) fn new(
        model: &'a SeatModel,
        policy: &'a dyn Policy,
        by_turn: Option<&'a ByTurn>,
        workers: Workers,
        options: &Options,
    ) -> Result<Self, Error> {
        let card = policy.shape().card();
        let goal_banks = |busts| match by_turn {
            _ if !model.is_answered(Plane::FIRST) => Ok(GoalBanks::default()),
            Some(ByTurn { banker: Some(_), .. }) => {
                Ok(model.goal_banks_against_best(model.role, Plane::FIRST))
            }
            Some(_) => Ok(model.goal_banks(Plane::FIRST, || reach_with_most_points(model))),
            None if card.is_some() => {
                let worth = |gain: &Gain| {
                    card.map(|it| {
                        it.worth(
                            model.points(gain.steps),
                            model.graph().nodes()[gain.node].hand.len(),
                            gain.node,
                        )
                    })
                };
                Ok(model.goal_banks(Plane::FIRST, || reach_with(model, worth)))
            }
            None => {
                let last_turn = Plane {
                    role: model.role,
                    seat: model.layout().seats - 1,
                    busts,
                    ..Plane::FIRST
                };
                goal_banks_against_any(model, policy, last_turn, workers, options)
            }
        };
        let goal_banks =
            (0..model.layout().bust_counts()).map(goal_banks).collect::<Result<_, _>>()?;
        Ok(Self { model, policy, by_turn, goal_banks })
    }

    fn takes(&self, game: &Game, busts: usize, offer: Piggyback) -> bool {
        match self.by_turn {
            Some(by_turn) => (by_turn.takes)(offer, busts),
            None => {
                game.clone().with_piggyback(offer).is_ok_and(|it| self.policy.takes_piggyback(&it))
            }
        }
    }
}

impl FixedPolicy for AskedPolicy<'_> {
    fn least_progress(&self) -> f64 {
        LEAST_PROGRESS
    }

    fn goal_banks_against(&self, plane: Plane) -> GoalBanks {
        let goal_banks =
            self.model.is_answered(plane).then(|| self.goal_banks[plane.their_busts].clone());
        goal_banks.unwrap_or_default()
    }

    fn follower(&self) -> Box<dyn Follower + '_> {
        let answers = Answers::new(self.model, self.policy, self.by_turn);
        Box::new(Asker { asked: self, answers, spreads: HashMap::new() })
    }
}

struct Asker<'a> {
    asked: &'a AskedPolicy<'a>,
    answers: Answers<'a>,
    /// The turns of a blind policy or a card, by all that they depend on.
    spreads: HashMap<Turns, Spread>,
}

/// The seat, having opened, the busts, the place if that matters, and what a card banks.
type Turns = (usize, bool, usize, Option<usize>, [Banked; 6]);

impl Asker<'_> {
    fn follow(&mut self, plane: Plane, scores: (usize, usize)) -> Result<Spread, Error> {
        let game = self.asked.model.places.game((plane, scores))?;
        Flow::walk(&game, |total, node, reached, flow| {
            self.answers.each(&game, (total, node), |to, chance| flow.send(to, reached * chance))
        })
    }

    /// Writes one lane of what the piggybacks that the policy takes are worth.
    fn value_offers(
        &mut self,
        banks: &Banks,
        (scores, bust): ((usize, usize), f64),
        lane: usize,
        offers: &mut [Row],
    ) -> Result<(), Error> {
        let (model, plane) = (self.asked.model, banks.plane);
        let (game, nodes) = (model.places.game((plane, scores))?, model.graph().nodes());
        let state = |total: usize, node: usize| total * nodes.len() + node;
        let totals = model.least_bank_at(1)..banks.layout.offers_below[scores.0].min(scores.1 + 1);
        let mut taken = Vec::new();
        for (total, (index, node)) in
            totals.flat_map(|it| std::iter::repeat(it).zip(nodes.iter().enumerate()))
        {
            let offer = Piggyback::new(model.points(total), node.hand.len());
            if node.may_bank && self.asked.takes(&game, plane.busts, offer) {
                taken.push(state(total, index));
            }
        }

        // Go forwards to find the rolls that matter, then backwards to value them. A roll's value
        // starts with its bust and its banks.
        let mut flow = Flow::new(&game);
        for &state in &taken {
            flow.send(
                Landing { total: state / nodes.len(), node: state % nodes.len(), banks: false },
                1.0,
            );
        }
        let (mut values, mut rolls_on) = (Vec::new(), Vec::new());
        flow.run(LEFT_OVER, |total, node, reached, flow| {
            let (from, mut value) = (state(total, node), nodes[node].win * (1.0 - bust));
            self.answers.each(&game, (total, node), |to, chance| {
                if to.banks {
                    value += chance * (banks.worth(scores, to.total, to.node) - bust);
                } else {
                    flow.send(to, reached * chance);
                    rolls_on.push((from, state(to.total, to.node), chance));
                }
            })?;
            values.resize(from + 1, 0.0);
            values[from] = value;
            Ok(())
        })?;
        for &(from, to, chance) in rolls_on.iter().rev() {
            values[from] += chance * values.get(to).unwrap_or(&0.0);
        }
        for state in taken {
            offers[state].0[lane] = (bust + values[state]).clamp(0.0, 1.0);
        }
        Ok(())
    }
}

impl Follower for Asker<'_> {
    fn spreads(
        &mut self,
        plane: Plane,
        block: Block,
        visit: &mut dyn FnMut(&Spread),
    ) -> Result<(), Error> {
        let model = self.asked.model;
        for scores in (0..block.len).map(|lane| block.scores(lane)) {
            if self.asked.by_turn.is_none() && self.answers.card.is_none() {
                visit(&self.follow(plane, scores)?);
                continue;
            }
            let player = model.places.standing(scores.0, plane.busts);
            let minds_score = !model.is_answered(plane) || !model.banker.dice().is_fair();
            let mut banked = [Banked::default(); 6];
            if let Some(card) = self.answers.card {
                let scores = Scores::of(&model.places.game((plane, scores))?);
                banked = std::array::from_fn(|dice| card.banked(&scores, dice + 1));
            }
            let key =
                (plane.seat, player.opened, player.busts, minds_score.then_some(scores.0), banked);
            if !self.spreads.contains_key(&key) {
                let spread = self.follow(plane, scores)?;
                self.spreads.insert(key, spread);
            }
            visit(&self.spreads[&key]);
        }
        Ok(())
    }

    fn taken(
        &mut self,
        plane: Plane,
        scores: (usize, usize),
        offered: &[f64],
    ) -> Result<(f64, Spread), Error> {
        let game = self.asked.model.places.game((plane, scores))?;
        let (rules, mut flow) = (game.rules(), Flow::new(&game));
        let taken =
            flow.send_taken(rules, offered, |offer, _| self.asked.takes(&game, plane.busts, offer));
        let turns = flow.finish(rules, |total, node, reached, flow| {
            self.answers.each(&game, (total, node), |to, chance| flow.send(to, reached * chance))
        });
        Ok((taken, turns?))
    }

    fn offers(&mut self, banks: &Banks, block: Block, bust: &Row) -> Result<Vec<Row>, Error> {
        let rows = block.last().1 + 1;
        let mut offers = vec![Row([DECLINED; LANES]); rows * banks.layout.offer_nodes];
        for lane in 0..block.len {
            self.value_offers(banks, (block.scores(lane), bust.0[lane]), lane, &mut offers)?;
        }
        Ok(offers)
    }
}
