//! What ending a turn is worth, estimated from games for two: at a table of three or more, or from
//! the quick table.

use hotdice_core::{Game, Points};

use crate::hotdice::sweep::backward::TurnSweep;
use crate::hotdice::sweep::duels::Duels;
use crate::hotdice::sweep::horizon::PastGoal;
use crate::hotdice::sweep::places::Start;
use crate::hotdice::sweep::seat_model::SeatModel;
use crate::hotdice::sweep::turn_table::{Stakes, TurnTable};
use crate::many_players::against_all;
use crate::solver::{LANES, Plane, Row};

/// Where the goal ends the game, the chance of winning in a turn from this place. Otherwise 0.
pub(crate) fn sprint(duels: &dyn Duels, place: usize) -> f64 {
    let model = duels.model();
    if !model.must_land {
        return model.sprint(place);
    }
    // If each of two level players wins a turn with chance h, the first wins 1 / (2 - h) of games.
    let implied = |place| {
        let first_wins = duels.fresh((Plane::FIRST, (place, place)));
        (2.0 - 1.0 / first_wins).max(1e-30)
    };
    // Far from the goal that overstates it, as moving first is also a lead in the race for points.
    implied(place) * (implied(place) / implied(model.layout().goal - 1)).min(1.0)
}

/// A player who has a last turn to come.
#[derive(Clone, Copy)]
pub(crate) struct Chaser {
    seat: usize,
    score: Points,
    least_bank: Points,
}

impl Chaser {
    pub(crate) fn of(game: &Game, seat: usize) -> Self {
        let player = game.standing(seat).unwrap_or_default();
        Self { seat, score: player.score, least_bank: game.rules().least_bank(player.opened) }
    }

    /// The least turn total, in steps, that passes this score.
    fn need(self, model: &SeatModel, leader: Points) -> usize {
        model.rules().steps((leader.saturating_sub(self.score) + 1).max(self.least_bank))
    }

    /// The best chance of passing this score.
    pub(crate) fn chance_to_pass(self, duels: &dyn Duels, leader: Points) -> f64 {
        let model = &duels.sweep_of(self.seat).model;
        model.last_turn().chance(self.need(model, leader), model.graph().start())
    }
}

/// The ways in which one player's turn can end, and their values.
pub(crate) struct TableEnds<'a> {
    duels: &'a dyn Duels,
    /// For the player's own dice.
    pub(crate) sweep: &'a TurnSweep,
    score: Points,
    least_bank: usize,
    /// The turn total that reaches the goal, or in a last turn passes the leader.
    pub(crate) need: usize,
    /// The game for two against each rival, the next to move first. Empty in a last turn.
    pairs: Vec<Start>,
    chasers: Vec<Chaser>,
    pub(crate) bust: f64,
}

impl<'a> TableEnds<'a> {
    /// For the seat to move.
    pub(crate) fn new(duels: &'a dyn Duels, game: &Game) -> Self {
        let chasers = game.last_turns_to_come().map(|seat| Chaser::of(game, seat)).collect();
        if let Some(leader) = game.score_to_beat() {
            let ends = Self::of_last_turn(duels, Chaser::of(game, game.current()), leader, chasers);
            // The mover can lead already, if whoever reached the goal has left.
            let leads = game.leader() == Some(game.current());
            return Self { bust: if leads { ends.stays_ahead(0) } else { 0.0 }, ..ends };
        }
        let (places, rules, score) = (&duels.model().places, game.rules(), game.mover().score);
        let pairs =
            Vec::from_iter(game.rivals().map(|rival| places.pair(game, game.current(), rival)));
        let busts = pairs.iter().map(|&start| duels.bust(start));
        let sweep = duels.sweep_of(game.current());
        let bust =
            against_all(busts, [], sprint(duels, places.place(game.mover().after_bust(rules))));
        let (least_bank, need) =
            (rules.steps(game.least_bank()), sweep.model.need(places.place(game.mover())));
        Self { duels, sweep, score, least_bank, need, pairs, chasers, bust }
    }

    /// For a player who must pass this score, and then stay ahead of these others.
    pub(crate) fn of_last_turn(
        duels: &'a dyn Duels,
        player: Chaser,
        leader: Points,
        chasers: Vec<Chaser>,
    ) -> Self {
        let need = player.need(duels.model(), leader);
        Self {
            duels,
            sweep: duels.sweep_of(player.seat),
            score: player.score,
            least_bank: need,
            need,
            pairs: Vec::new(),
            chasers,
            bust: 0.0,
        }
    }

    fn model(&self) -> &'a SeatModel {
        &self.sweep.model
    }

    /// What ending the turn on this total is worth, as `Turns::bank` has it for two players.
    pub(crate) fn bank(&self, total: usize, node: usize) -> f64 {
        let model = self.model();
        if model.must_land && total >= self.need {
            return if total == self.need { 1.0 } else { self.bust };
        }
        if total < self.least_bank {
            return 0.0;
        }
        if total >= self.need {
            return self.stays_ahead(total);
        }
        let chances =
            self.pairs.iter().enumerate().map(|(index, &start @ (plane, (me, opponent)))| {
                // Only the next player is offered a piggyback.
                match index {
                    0 => self.duels.offered(start, total, node),
                    _ => self
                        .duels
                        .passed((plane.after_bank(), (model.layout().base(me) + total, opponent))),
                }
            });
        against_all(chances, [], sprint(self.duels, model.layout().goal - self.need + total))
    }

    /// The chance that every last turn falls short of this bank.
    fn stays_ahead(&self, total: usize) -> f64 {
        let score = self.score.saturating_add(self.model().points(total));
        self.chasers.iter().map(|chaser| 1.0 - chaser.chance_to_pass(self.duels, score)).product()
    }

    /// Fills a table's banks from the turn total `lowest` up.
    pub(crate) fn prepare(&self, lowest: usize, turn: &mut TurnTable) -> Stakes {
        let (model, need) = (self.model(), self.need);
        let reach = |chaser: &Chaser| self.duels.sweep_of(chaser.seat).model.last_turn().steps();
        let steps = self.chasers.first().map_or(0, reach);
        // A leader can be so far ahead that the chance of catching up is too small for the tables.
        let is_hopeless =
            self.pairs.is_empty() && need.saturating_sub(lowest) > model.last_turn().steps();
        let past_goal = PastGoal {
            need,
            steps,
            top: self.stays_ahead(need + steps),
            bank: |past| self.stays_ahead(need + past),
        };
        let horizon = if is_hopeless {
            lowest + if model.most_wins > 0.0 { model.last_turn().steps() } else { 0 }
        } else {
            past_goal.horizon(model, self.bust, lowest, self.least_bank)
        };
        let offered_below =
            if model.layout().offer_nodes > 0 && !self.pairs.is_empty() { need } else { 0 };
        let totals = lowest..horizon.max(lowest + 1);
        turn.prepare_alone(model, totals, offered_below, |total, node| self.bank(total, node));
        Stakes {
            bust: Row([self.bust; LANES]),
            needs: Row([need as f64; LANES]),
            horizon_wins: self.chasers.is_empty() && !model.must_land && !is_hopeless,
        }
    }
}
