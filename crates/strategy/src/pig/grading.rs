//! Pig's part in exact grading.

use pig_core::{Move, Position, Rules};

use super::fixed::FixedPig;
use super::followed::FollowedPig;
use super::roll::Roll;
use super::sweep::PigSweep;
use super::{Policy, Solution, Solvers, theme};
use crate::grading::{self, Findings};
use crate::solver::{FixedPolicy, Spread};
use crate::workers::Workers;
use crate::{BestResponse, Diagnosis, Error, Matchup, Mistake, Options, Tournament, TurnOutcomes};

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
    let policies = [FixedPig::new(rules, policy)?, FixedPig::new(rules, opponent)?];
    Workers::run(options, |workers| {
        grading::versus::<PigSweep>(
            &policies[0].layout(),
            &[&policies[0], &policies[1]],
            workers,
            options,
        )?
        .ended()
    })
}

/// An exact round robin among up to 1,000 policies, each also measured against optimal play.
///
/// ```
/// use strategy::pig::{HoldAt, Race, Solvers, tournament};
///
/// let solvers = Solvers::new(Default::default());
/// let played = tournament(&solvers, &[&HoldAt(20), &Race], &strategy::Options::new())?;
/// assert_eq!(played.standings[0].entry, 1);
/// assert!(played.standings[0].gap < 0.01);
/// # Ok::<(), strategy::Error>(())
/// ```
pub fn tournament(
    solvers: &Solvers,
    entries: &[&dyn Policy],
    options: &Options,
) -> Result<Tournament, Error> {
    Tournament::check_size(entries.len())?;
    let (rules, optimal) = (solvers.rules(), solvers.solution(options)?);
    let follow = |policy| {
        options.check_cancelled()?;
        Ok(FollowedPig::new(FixedPig::new(rules, policy)?, entries.len() + 1))
    };
    let policies: Vec<Result<_, Error>> =
        entries.iter().copied().chain([optimal as _]).map(follow).collect();
    Tournament::play(entries.len(), options, |first, second, options| {
        let [first, second] = [first, second].map(|at| policies[at].as_ref().map_err(Error::clone));
        let (layout, pair) = (Roll::of(rules).layout(), [first? as &dyn FixedPolicy, second?]);
        grading::versus::<PigSweep>(&layout, &pair, Workers::ALONE, options)
    })
}

/// The policy that does best against `opponent`, and how well.
pub fn best_response(
    rules: Rules,
    opponent: &dyn Policy,
    options: &Options,
) -> Result<BestResponse<Solution>, Error> {
    Solution::size(rules)?;
    let target = FixedPig::new(rules, opponent)?;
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
    Ok(search(rules, [policy, opponent], (count, 0), options)?.mistakes)
}

/// The same, with the cost of each theme. Up to a goal of 200 those are exact, and past it the split is estimated.
pub fn diagnose(
    rules: Rules,
    policy: &dyn Policy,
    opponent: &dyn Policy,
    count: usize,
    options: &Options,
) -> Result<Diagnosis<Position, Move>, Error> {
    search(rules, [policy, opponent], (count, 200 * 200), options)
}

fn search(
    rules: Rules,
    [policy, opponent]: [&dyn Policy; 2],
    (count, most_turns): (usize, usize),
    options: &Options,
) -> Result<Diagnosis<Position, Move>, Error> {
    Solution::size(rules)?;
    let findings = Findings::new(count)?;
    let policies = [FixedPig::new(rules, policy)?, FixedPig::new(rules, opponent)?];
    let (solved, visits) = Workers::run(options, |workers| {
        let solved = policies[1].respond(workers, options)?.policy;
        let visits = grading::visits([&policies[0], &policies[1]], &solved, workers, options)?;
        Ok((solved, visits))
    })?;
    let (best, mut spread) = (Solution::new(rules, solved), Spread::default());
    findings.search(visits, most_turns, options, |visit, findings| {
        let values = best.turn(visit.scores.0 as u32, visit.scores.1 as u32, 0);
        policies[0].follow(visit.scores, &mut spread, |position, played, chance| {
            let values = values[position.turn_total() as usize];
            let loss = values.of(played).map_or(0.0, |value| values.best() - value);
            findings.offer(
                [visit.frequency * chance, loss],
                None,
                || theme(position, played, false),
                || Some((*position, played, best.decide(position))),
            );
        });
        Ok(())
    })
}

/// The exact spread of a game's first turn under `policy`. A turn that wins counts its whole total.
pub fn turn_outcomes(rules: Rules, policy: &dyn Policy) -> Result<TurnOutcomes, Error> {
    let mut spread = Spread::default();
    FixedPig::new(rules, policy)?.follow((0, 0), &mut spread, |_, _, _| {});
    Ok(TurnOutcomes::of(&spread, 1, 0))
}
