//! Hot Dice's part in exact grading.

use std::sync::Arc;

use hotdice_core::{Decision, Game, Move, Rules};

use super::asked_policy::AskedPolicy;
use super::follow::{LEFT_OVER, follow_watched};
use super::solved_choices::SolvedPolicy;
use crate::grading::{self, Played};
use crate::hotdice::policies::policy::Kind;
use crate::hotdice::solved::solved_turn::SolvedTurn;
use crate::hotdice::solved::{GoalSolution, solution::Table};
use crate::hotdice::sweep::backward::TurnSweep;
use crate::hotdice::sweep::seat_model::SeatModel;
use crate::hotdice::{Policy, Solution, Solvers, rounds};
use crate::solver::FixedPolicy;
use crate::workers::Workers;
use crate::{BestResponse, Error, Matchup, Options, Tournament, TurnOutcomes};

/// Following a turn takes a row for every step of it, so its longest keep is limited.
const MOST_TURN_STEPS: usize = 20_000;

/// Any policy, in the form that the solver grades.
pub(crate) fn fixed<'a>(
    model: &'a SeatModel,
    policy: &'a dyn Policy,
    workers: Workers,
    options: &Options,
) -> Result<Box<dyn FixedPolicy + 'a>, Error> {
    policy.shape().check(model.rules(), 2)?;
    let by_turn = match policy.shape().0 {
        Kind::Solved { solution, .. } => {
            return Ok(Box::new(SolvedPolicy::new(solution, solution.sweep_for(model.role)?)));
        }
        Kind::ByTurn(by_turn) => Some(by_turn),
        Kind::Full | Kind::Card(_) | Kind::Rounds { .. } => None,
    };
    check_repeatable(policy, &Game::from_scores(model.rules().clone(), &[0, 0], model.role)?)?;
    Ok(Box::new(AskedPolicy::new(model, policy, by_turn, workers, options)?))
}

/// Tries a policy on some rolls of all the dice, at small and large turn totals.
fn check_repeatable(policy: &dyn Policy, game: &Game) -> Result<(), Error> {
    let (rules, graph) = (game.rules(), game.dice().graph());
    let classes = &graph.nodes()[graph.start()].classes;
    let rolls = classes.iter().step_by(classes.len() / 16 + 1).map(|class| class.rolls[0].0);
    let totals = [0, 1, 2, 4, 8, 16, 32].map(|steps| steps * rules.step());
    let decisions = rolls.flat_map(|roll| totals.map(|it| Decision::after_roll(game, it, roll)));
    grading::check_repeatable(&Vec::from_iter(decisions.flatten()), |it| policy.decide(it))
}

/// The policy's moves through this game's turn. A solved policy sweeps it once, not once a move.
pub(crate) fn decider<'a>(
    policy: &'a dyn Policy,
    game: &Game,
) -> impl Fn(&Decision) -> Move + use<'a> {
    let turn = match policy.shape().0 {
        Kind::Solved { solution, .. } if game.score_to_beat().is_none() => {
            Some(SolvedTurn::in_play(solution, game, 0))
        }
        Kind::Rounds { rounds, .. } => Some(rounds.turn_in(game, 0, Default::default())),
        _ => None,
    };
    move |decision| {
        turn.as_ref().map_or_else(|| policy.decide(decision), |turn| turn.choose(decision))
    }
}

/// The exact chance that `policy` beats `opponent`, under rules that [`Solution`] would solve.
/// `policy` has the dice of seat 0, and `opponent` those of seat 1, whoever opens.
///
/// ```
/// use strategy::Options;
/// use strategy::hotdice::{Banker, ByTurn, versus};
///
/// let rules = hotdice_core::Rules::builder().goal(2000).build()?;
/// let expert = ByTurn::expert(&Banker::solve(&rules)?);
/// let matchup = versus(&rules, &expert, &ByTurn::bank_at(1000), &Options::new())?;
/// assert!(matchup.mean() > 0.55);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn versus(
    rules: &Rules,
    policy: &dyn Policy,
    opponent: &dyn Policy,
    options: &Options,
) -> Result<Matchup, Error> {
    play(rules, policy, opponent, options)?.ended()
}

fn play(
    rules: &Rules,
    policy: &dyn Policy,
    opponent: &dyn Policy,
    options: &Options,
) -> Result<Played, Error> {
    if rules.turns().is_some() {
        let matchup = rounds::versus(rules, [policy, opponent], options)?;
        return Ok(Played { matchup, endless: 0.0 });
    }
    // A policy that plays itself has one set of tables, and its turns need following only once.
    let has_same_dice = rules.dice_of(0).rolls_like(rules.dice_of(1));
    let roles =
        if has_same_dice && policy.shape().is_same_solution(opponent.shape()) { 1 } else { 2 };
    let models = SeatModel::pair(rules, roles, options)?;
    Workers::run(options, |workers| {
        let policies = models.iter().zip([policy, opponent]).take(roles);
        let policies = policies.map(|(model, policy)| fixed(model, policy, workers, options));
        let policies = policies.collect::<Result<Vec<_>, _>>()?;
        let policies: Vec<&dyn FixedPolicy> = policies.iter().map(|fixed| &**fixed).collect();
        grading::versus::<TurnSweep>(models[0].layout(), &policies, workers, options)
    })
}

/// An exact round robin among up to 1,000 policies, each also measured against perfect play. Both
/// seats must have the same dice.
pub fn tournament(
    solvers: &Solvers,
    entries: &[&dyn Policy],
    options: &Options,
) -> Result<Tournament, Error> {
    let rules = solvers.rules();
    check_entries(rules, entries.len())?;
    let perfect: &dyn Policy = solvers.solution(options)?;
    Tournament::play(entries.len(), options, |first, second, options| {
        play(rules, entries[first], *entries.get(second).unwrap_or(&perfect), options)
    })
}

pub(super) fn check_entries(rules: &Rules, count: usize) -> Result<(), Error> {
    if !rules.dice_of(0).rolls_like(rules.dice_of(1)) {
        return Err(Error::Dice("in a tournament, both seats must have the same dice".into()));
    }
    Tournament::check_size(count)
}

/// The policy that does best with the dice of seat 0 against `opponent`, and how well.
pub fn best_response(
    rules: &Rules,
    opponent: &dyn Policy,
    options: &Options,
) -> Result<BestResponse<Solution>, Error> {
    let [model, theirs] = SeatModel::pair(rules, 2, options)?;
    Workers::run(options, |workers| {
        let BestResponse { policy, matchup } =
            respond(&model, &*fixed(&theirs, opponent, workers, options)?, workers, options)?;
        Ok(BestResponse { policy: Solution(Table::Goal(policy)), matchup })
    })
}

pub(crate) fn respond(
    model: &SeatModel,
    target: &dyn FixedPolicy,
    workers: Workers,
    options: &Options,
) -> Result<BestResponse<GoalSolution>, Error> {
    let sweep = TurnSweep::new(model.clone(), options.instructions()?);
    let response = grading::respond(model.layout(), &sweep, target, workers, options)?;
    let policy = GoalSolution { sweeps: Arc::new([sweep]), solved: Arc::new(response.policy) };
    Ok(BestResponse { policy, matchup: response.matchup })
}

/// The exact spread of a two-player game's first turn under `policy`. The best keep may be at most
/// 20,000 steps. With dice that are not fair, a bank counts for no more than the goal.
pub fn turn_outcomes(
    rules: &Rules,
    policy: &dyn Policy,
    options: &Options,
) -> Result<TurnOutcomes, Error> {
    let steps = rules.dice_of(0).graph().longest();
    Error::check_size("the best keep, in steps,", steps, MOST_TURN_STEPS, "use rounder points")?;
    policy.shape().check(rules, 2)?;
    let watch = |left: f64| options.report(left.ln().abs() / LEFT_OVER.ln().abs());
    let game = Game::new(rules.clone(), 2)?;
    check_repeatable(policy, &game)?;
    let mut spread = follow_watched(&game, decider(policy, &game), watch)?;
    // A roll that wins at once is worth the goal. That may be far more steps than any bank.
    let (wins, worth) = (std::mem::take(&mut spread.wins), game.dice().graph().win_steps());
    if !wins.is_empty() {
        Error::check_size("the goal, in steps,", worth, MOST_TURN_STEPS, "use rounder points")?;
        spread.banks.resize(spread.banks.len().max(worth + wins.len()), 0.0);
        spread.banks[worth..].iter_mut().zip(wins).for_each(|(bank, chance)| *bank += chance);
    }
    let busted = game.mover().after_bust(rules);
    let outcomes = TurnOutcomes::of(&spread, rules.step(), busted.score);
    Ok(if game.dice().is_fair() { outcomes } else { outcomes.counted_up_to(rules.goal()) })
}
