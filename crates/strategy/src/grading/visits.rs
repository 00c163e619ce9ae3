//! How often a policy meets each position in a match, and what it loses there.

use std::collections::{BTreeMap, HashMap};

use crate::solver::{
    FixedPolicy, Follower, Line, MOST_PASSES, Plane, Solved, Spread, most_busts_first, progress,
    read_layer,
};
use crate::workers::Workers;
use crate::{Error, Options};

/// A turn that loses this little has no mistake worth a search.
const ROUNDING: f64 = 1e-13;
/// With a penalty, games are followed until all but this share of them have ended.
const UNFINISHED: f64 = 1e-10;

/// A position at which the graded policy starts turns.
#[derive(Default)]
pub(crate) struct Visit {
    pub(crate) plane: Plane,
    pub(crate) scores: (usize, usize),
    /// Fresh turns a game.
    pub(crate) frequency: f64,
    /// Piggybacks on offer a game, by turn total and then by node.
    pub(crate) offered: Vec<f64>,
    /// What all the mistakes in those turns cost.
    pub(crate) cost: f64,
}

/// How often games come to each position, worked out from the lowest scores up.
struct Traffic<'a> {
    response: &'a Solved,
    /// By plane, and then by both scores: the fresh turns that have yet to be followed.
    arrivals: Vec<Vec<f64>>,
    /// The piggybacks that have yet to be answered, by the taker's plane and both scores.
    offered: HashMap<(Plane, (usize, usize)), Vec<f64>>,
    /// Those that the graded policy has answered.
    answered: HashMap<(Plane, (usize, usize)), Vec<f64>>,
    /// As `arrivals`, for the graded policy: the fresh turns that have been followed, and the cost
    /// of all its turns there.
    followed: Vec<Vec<(f64, f64)>>,
    /// The graded policy's last turns, by the plane of the player who reached the goal, and both
    /// scores.
    last_turns: BTreeMap<(Plane, usize, usize), f64>,
}

fn add_at(chances: &mut Vec<f64>, index: usize, chance: f64) {
    chances.resize(chances.len().max(index + 1), 0.0);
    chances[index] += chance;
}

impl Traffic<'_> {
    fn arrival(&mut self, plane: Plane, (me, opponent): (usize, usize)) -> &mut f64 {
        let layout = &self.response.layout;
        &mut self.arrivals[layout.index(plane)][me * layout.goal + opponent]
    }

    /// Adds to the graded policy's fresh turns and cost at these scores, if the plane is its own.
    fn book(&mut self, plane: Plane, (me, opponent): (usize, usize), turns: f64, cost: f64) {
        let layout = &self.response.layout;
        if let Some(by_scores) = self.followed.get_mut(layout.index(plane)) {
            let booked = &mut by_scores[me * layout.goal + opponent];
            *booked = (booked.0 + turns, booked.1 + cost);
        }
    }

    /// Notes that this fresh turn is played so often, and sends its banks on.
    fn play(&mut self, plane: Plane, scores: (usize, usize), turn: &Spread, times: f64) {
        let (response, banks) = (self.response, self.response.banks(plane));
        let played = Line::of(turn, &banks, scores).at(response.bust(plane, scores));
        self.book(plane, scores, times, times * (response.start_of_turn(plane, scores) - played));
        self.send_banks(plane, scores, turn, times);
    }

    fn send_banks(
        &mut self,
        plane: Plane,
        (me, opponent): (usize, usize),
        turn: &Spread,
        times: f64,
    ) {
        let (response, layout) = (self.response, &self.response.layout);
        let (banked, nodes) = (plane.after_bank(), layout.offer_nodes);
        *self.arrival(response.mirror(banked), (opponent, 0)) += times * turn.wipe_outs;
        for (steps, chance) in turn.possible() {
            let score = layout.base(me) + steps;
            let (taker, scores) = (response.mirror(banked), (opponent, score));
            if score >= layout.goal {
                if plane.role == 1 {
                    *self.last_turns.entry((banked, opponent, score)).or_default() +=
                        times * chance;
                }
            } else if nodes == 0 || steps >= layout.offers_below[opponent] {
                *self.arrival(taker, scores) += times * chance;
            } else {
                // An offer's cost is its value under best play, minus its value under the policy.
                // The first is added here, and `answer_offers` subtracts the second.
                let (offered, mut at_best) =
                    (self.offered.entry((taker, scores)).or_default(), 0.0);
                for (node, chance) in turn.by_node[steps * nodes..][..nodes].iter().enumerate() {
                    add_at(offered, steps * nodes + node, times * chance);
                    at_best += times
                        * chance
                        * (1.0 - response.banks(plane).worth((me, opponent), steps, node));
                }
                self.book(taker, scores, 0.0, at_best);
            }
        }
    }

    /// Has the mover in this plane answer the piggybacks on offer at this sum.
    fn answer_offers(
        &mut self,
        plane: Plane,
        sum: usize,
        mover: &mut dyn Follower,
    ) -> Result<(), Error> {
        let (response, layout) = (self.response, &self.response.layout);
        for scores in
            response.table(plane).opponents(sum).map(|opponent| (sum - opponent, opponent))
        {
            let Some(offered) = self.offered.remove(&(plane, scores)) else { continue };
            let (taken, turns) = mover.taken(plane, scores, &offered)?;
            let declined = (offered.iter().sum::<f64>() - taken).max(0.0);
            let line = Line::of(&turns, &response.banks(plane), scores);
            let busts = (taken - line.banks).max(0.0);
            let fresh = declined * response.start_of_turn(plane, scores);
            self.book(
                plane,
                scores,
                0.0,
                -(fresh + line.wins + busts * response.bust(plane, scores)),
            );
            *self.arrival(plane, scores) += declined;
            let (busted, score) = layout.busted(plane, scores.0);
            *self.arrival(response.mirror(busted), (scores.1, score)) += busts;
            self.send_banks(plane, scores, &turns, 1.0);
            if plane.role == 0 {
                let answered = self.answered.entry((plane, scores)).or_default();
                offered
                    .iter()
                    .enumerate()
                    .for_each(|(index, &chance)| add_at(answered, index, chance));
            }
        }
        Ok(())
    }

    /// Follows the turns of one sum. `turns` has each plane's, by the opponent's score.
    fn follow(&mut self, sum: usize, turns: &[Vec<Spread>], least: f64) -> Result<(), Error> {
        let (response, layout) = (self.response, &self.response.layout);
        let opponents = response.table(Plane::FIRST).opponents(sum);
        let turn = |plane, opponent: usize| &turns[layout.index(plane)][opponent - opponents.start];
        for plane in most_busts_first(layout, 2).into_iter().rev() {
            for (me, opponent) in opponents.clone().map(|opponent| (sum - opponent, opponent)) {
                let mine = turn(plane, opponent);
                let mut times = std::mem::take(self.arrival(plane, (me, opponent)));
                let (busted, score) = layout.busted(plane, me);
                let (next, scores) = (response.mirror(busted), (opponent, score));
                if layout.after_bust.is_empty() {
                    // Busts pass the turn back and forth, which sums as a geometric series.
                    let theirs = turn(next, me);
                    let mut their_times = std::mem::take(self.arrival(next, scores));
                    if times + their_times == 0.0 {
                        continue;
                    }
                    let progress = progress(mine.moves_on(), theirs.moves_on());
                    if progress <= least {
                        return Err(Error::Endless);
                    }
                    times = (times + (1.0 - theirs.moves_on()) * their_times) / progress;
                    their_times += (1.0 - mine.moves_on()) * times;
                    self.play(next, scores, theirs, their_times);
                } else if times == 0.0 {
                    continue;
                } else {
                    *self.arrival(next, scores) += times * (1.0 - mine.moves_on());
                }
                self.play(plane, (me, opponent), mine, times);
            }
        }
        Ok(())
    }

    fn into_visits(mut self, graded: &dyn FixedPolicy) -> Vec<Visit> {
        let (response, goal) = (self.response, self.response.layout.goal);
        let mut found = Vec::new();
        let mut note = |visit: Visit| {
            found.extend((visit.cost > visit.frequency * ROUNDING).then_some(visit));
        };
        for (plane, followed) in response.layout.planes(1).zip(self.followed) {
            for (index, (frequency, cost)) in followed.into_iter().enumerate() {
                let scores = (index / goal, index % goal);
                let offered = self.answered.remove(&(plane, scores)).unwrap_or_default();
                note(Visit { plane, scores, frequency, offered, cost });
            }
        }
        let mut goal_banks = BTreeMap::new();
        for ((leader, me, opponent), frequency) in self.last_turns {
            let goal_banks =
                goal_banks.entry(leader).or_insert_with(|| graded.goal_banks_against(leader));
            let at_best = response.banks(leader).goal_banks.worth(me, opponent - goal);
            let cost = frequency * (goal_banks.worth(me, opponent - goal) - at_best);
            let plane = response.mirror(leader);
            note(Visit { plane, scores: (me, opponent), frequency, cost, ..Visit::default() });
        }
        found
    }
}

/// The turns in which the first policy loses something, given the best response to the second.
pub(crate) fn visits(
    policies: [&dyn FixedPolicy; 2],
    response: &Solved,
    workers: Workers,
    options: &Options,
) -> Result<Vec<Visit>, Error> {
    let (layout, table) = (&response.layout, response.table(Plane::FIRST));
    let pairs = layout.goal * layout.goal;
    let mut traffic = Traffic {
        response,
        arrivals: layout.planes(2).map(|_| vec![0.0; pairs]).collect(),
        offered: HashMap::new(),
        answered: HashMap::new(),
        followed: layout.planes(1).map(|_| vec![(0.0, 0.0); pairs]).collect(),
        last_turns: BTreeMap::new(),
    };
    for role in 0..2 {
        *traffic.arrival(Plane { role, ..Plane::FIRST }, (layout.start, layout.start)) = 0.5;
    }
    let mut followers = policies.map(|fixed| workers.scratch_with(|| fixed.follower()));
    // A penalty or a wipe-out sends a game back to a lower sum, where the next pass finds it.
    for _ in 0..MOST_PASSES {
        for sum in table.sums() {
            for plane in layout.planes(2).filter(|_| layout.offer_nodes > 0) {
                options.check_cancelled()?;
                traffic.answer_offers(plane, sum, &mut *followers[plane.role][0])?;
            }
            let turns = layout.planes(2).map(|plane| {
                let followers = &mut followers[plane.role];
                read_layer(followers, table.blocks(sum), options, |policy, block| {
                    let mut turns = Vec::new();
                    policy.spreads(plane, block, &mut |turn| turns.push(turn.clone()))?;
                    Ok(turns)
                })
            });
            let turns = turns.collect::<Result<Vec<_>, _>>()?;
            traffic.follow(sum, &turns, policies[0].least_progress())?;
            options.report(1.0 - table.share_done(sum))?;
        }
        if traffic.arrivals.iter().flatten().sum::<f64>() <= UNFINISHED {
            return Ok(traffic.into_visits(policies[0]));
        }
    }
    Err(Error::Endless)
}
