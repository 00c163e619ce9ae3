//! Pig's part in exact grading.

use pig_core::{Move, Position, Rules};

use super::sweep::PigSweep;
use super::{Player, Policy, Solution};
use crate::grading::{self, Worst};
use crate::solver::{Block, Follower, Layout, Plane, Side, Solved, Spread};
use crate::workers::Workers;
use crate::{BestResponse, Error, Matchup, Mistake, Options, TurnOutcomes};

struct PigSide<'a> {
    rules: Rules,
    policy: &'a dyn Policy,
}

impl<'a> PigSide<'a> {
    fn new(rules: Rules, policy: &'a dyn Policy) -> Result<Self, Error> {
        policy.check_game(rules).map(|()| Self { rules, policy })
    }

    fn layout(&self) -> Layout {
        Layout::plain(self.rules.goal() as usize)
    }

    /// Follows a turn to its end, and shows `observe` each decision with its chance of arising.
    fn follow(
        &self,
        (me, opponent): (usize, usize),
        spread: &mut Spread,
        mut observe: impl FnMut(&Position, Move, f64),
    ) {
        let sides = self.rules.sides() as usize;
        // This holds the chance of reaching each total, and keeps it wherever the turn stops.
        let chances = &mut spread.banks;
        chances.clear();
        chances.push(1.0);
        for total in 0.. {
            let position = Position::new(self.rules, me as u32, opponent as u32, total as u32);
            let (Some(&chance), Ok(position)) = (chances.get(total), position) else { break };
            if chance < f64::MIN_POSITIVE {
                continue;
            }
            if total > 0 {
                let choice = self.policy.decide(&position);
                observe(&position, choice, chance);
                if choice == Move::Hold {
                    continue;
                }
            }
            chances[total] = 0.0;
            chances.resize(total + sides + 1, 0.0);
            let each_face = chance / sides as f64;
            chances[total + 2..].iter_mut().for_each(|reached| *reached += each_face);
        }
    }

    fn respond(&self, workers: Workers, options: &Options) -> Result<BestResponse<Solved>, Error> {
        let sweep = PigSweep::new(self.rules, options)?;
        grading::respond(&self.layout(), &sweep, self, workers, options)
    }
}

impl Side for PigSide<'_> {
    /// Turns are followed to their ends, so even the least chance is exact until it underflows.
    fn least_progress(&self) -> f64 {
        1e-280
    }

    fn follower(&self) -> Box<dyn Follower + '_> {
        Box::new(PigFollower { side: self, spread: Spread::default() })
    }
}

struct PigFollower<'a> {
    side: &'a PigSide<'a>,
    spread: Spread,
}

impl Follower for PigFollower<'_> {
    fn spreads(
        &mut self,
        _: Plane,
        block: Block,
        visit: &mut dyn FnMut(&Spread),
    ) -> Result<(), Error> {
        for lane in 0..block.len {
            self.side.follow(block.scores(lane), &mut self.spread, |_, _, _| {});
            visit(&self.spread);
        }
        Ok(())
    }
}

/// The exact chance that `policy` beats `opponent`. The goal may be at most 2,000.
///
/// ```
/// use pig_core::Rules;
/// use strategy::Options;
/// use strategy::pig::{HoldAt, Race, versus};
///
/// let matchup = versus(Rules::STANDARD, &Race, &HoldAt(20), &Options::new())?;
/// assert!(matchup.mean() > 0.53);
/// # Ok::<(), strategy::Error>(())
/// ```
pub fn versus(
    rules: Rules,
    policy: &dyn Policy,
    opponent: &dyn Policy,
    options: &Options,
) -> Result<Matchup, Error> {
    Solution::size(rules)?;
    let sides = [PigSide::new(rules, policy)?, PigSide::new(rules, opponent)?];
    Workers::run(options, |workers| {
        grading::versus::<PigSweep>(&sides[0].layout(), &[&sides[0], &sides[1]], workers, options)
    })
}

/// The policy that does best against `opponent`, and how well.
pub fn best_response(
    rules: Rules,
    opponent: &dyn Policy,
    options: &Options,
) -> Result<BestResponse<Solution>, Error> {
    Solution::size(rules)?;
    let target = PigSide::new(rules, opponent)?;
    let response = Workers::run(options, |workers| target.respond(workers, options))?;
    Ok(BestResponse { policy: Solution::new(rules, response.policy), matchup: response.matchup })
}

/// The `count` decisions, up to 10,000, that cost `policy` the most against `opponent`, measured
/// against the best response and weighted by how often they arise. Costliest first.
pub fn mistakes(
    rules: Rules,
    policy: &dyn Policy,
    opponent: &dyn Policy,
    count: usize,
    options: &Options,
) -> Result<Vec<Mistake<Position, Move>>, Error> {
    Solution::size(rules)?;
    let worst = Worst::new(count)?;
    let sides = [PigSide::new(rules, policy)?, PigSide::new(rules, opponent)?];
    let (solved, visits) = Workers::run(options, |workers| {
        let solved = sides[1].respond(workers, options)?.policy;
        let visits = grading::visits([&sides[0], &sides[1]], &solved, workers, options)?;
        Ok((solved, visits))
    })?;
    let (best, mut spread) = (Solution::new(rules, solved), Spread::default());
    worst.search(visits, options, |visit, worst| {
        let values = best.turn(visit.scores.0 as u32, visit.scores.1 as u32, 0);
        sides[0].follow(visit.scores, &mut spread, |position, played, chance| {
            let values = values[position.turn_total() as usize];
            let loss = values.of(played).map_or(0.0, |value| values.best() - value);
            worst.offer(visit.frequency * chance, loss, None, || {
                Some((*position, played, best.decide(position)))
            });
        });
        Ok(())
    })
}

/// The exact spread of a game's first turn under `policy`. A turn that wins counts its whole total.
pub fn turn_outcomes(rules: Rules, policy: &dyn Policy) -> Result<TurnOutcomes, Error> {
    let mut spread = Spread::default();
    PigSide::new(rules, policy)?.follow((0, 0), &mut spread, |_, _, _| {});
    Ok(TurnOutcomes::of(&spread, 1, 0))
}
