//! Hot Dice's part in exact grading.

use std::sync::Arc;

use hotdice_core::{Decision, Game, Move, Rules};

use super::board::Board;
use super::follow::{Flow, LEFT_OVER, Landing, each_roll, follow_watched};
use super::side::{HotDiceSide, decider};
use super::sweep::TurnSweep;
use super::{Policy, Solution};
use crate::grading::{self, Entrant, Visit, Worst};
use crate::workers::Workers;
use crate::{BestResponse, Error, Matchup, Mistake, Options, TurnOutcomes};

/// Following a turn takes a row for every step of it, so its longest keep is limited.
const MOST_TURN_STEPS: usize = 20_000;

fn entrants<'a, 'b>(sides: [&'a HotDiceSide<'b>; 2]) -> [Entrant<'a, HotDiceSide<'b>>; 2] {
    [0, 1].map(|seat| Entrant { side: sides[seat], closing: &sides[1 - seat].closing_against })
}

/// The exact chance that `policy` beats `opponent`, under rules that [`Solution`] would solve.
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
    let board = Board::new(rules, options)?;
    Workers::run(options, |workers| {
        let side = |policy| HotDiceSide::new(&board, policy, workers, options);
        let first = side(policy)?;
        let second = if policy.shape().is_same_solution(opponent.shape()) {
            &first
        } else {
            &side(opponent)?
        };
        grading::versus(board.goal, entrants([&first, second]), workers, options)
    })
}

/// The policy that does best against `opponent`, and how well.
pub fn best_response(
    rules: &Rules,
    opponent: &dyn Policy,
    options: &Options,
) -> Result<BestResponse<Solution>, Error> {
    let board = Board::new(rules, options)?;
    Workers::run(options, |workers| {
        let target = HotDiceSide::new(&board, opponent, workers, options)?;
        respond(&board, &target, workers, options)
    })
}

fn respond(
    board: &Board,
    target: &HotDiceSide,
    workers: Workers,
    options: &Options,
) -> Result<BestResponse<Solution>, Error> {
    let sweep = TurnSweep::new(board.clone(), target.closing_against.clone(), options.level()?);
    let target = Entrant { side: target, closing: &board.best_closing };
    let response = grading::respond(board.goal, &sweep, target, workers, options)?;
    let policy = Solution { sweep: Arc::new(sweep), solved: Arc::new(response.policy) };
    Ok(BestResponse { policy, matchup: response.matchup })
}

/// The `count` decisions, up to 10,000, that cost `policy` the most against `opponent`, measured
/// against the best response and weighted by how often they arise. Costliest first. Each position
/// is a game that waits for that decision, with `policy` in seat 0.
pub fn mistakes(
    rules: &Rules,
    policy: &dyn Policy,
    opponent: &dyn Policy,
    count: usize,
    options: &Options,
) -> Result<Vec<Mistake<Game, Move>>, Error> {
    let (worst, board) = (Worst::new(count)?, Board::new(rules, options)?);
    let (best, visits) = Workers::run(options, |workers| {
        let side = |policy| HotDiceSide::new(&board, policy, workers, options);
        let sides = [side(policy)?, side(opponent)?];
        let best = respond(&board, &sides[1], workers, options)?.policy;
        let visits = grading::visits(
            entrants(sides.each_ref()),
            &best.solved,
            &board.best_closing,
            workers,
            options,
        )?;
        Ok((best, visits))
    })?;
    worst.search(visits, options, |visit, worst| examine(&board, policy, &best, visit, worst))
}

/// Offers the decisions in one turn, until what is left of its cost could not be listed.
fn examine(
    board: &Board,
    policy: &dyn Policy,
    best: &Solution,
    visit: &Visit,
    worst: &mut Worst<Game, Move>,
) -> Result<(), Error> {
    let game = board.game(visit.me, visit.opponent)?;
    let decide = decider(policy, visit.me, visit.opponent);
    let turn = (visit.opponent < board.goal).then(|| best.turn(visit.me, visit.opponent, 0));
    let judge = |decision: &Decision, played: Move| match &turn {
        Some(turn) => Ok(turn.judge(decision, played)),
        None => best.moves(decision).map(|moves| {
            let made = moves.iter().find(|valued| valued.to_move() == played);
            (moves[0].to_move(), made.map_or(0.0, |made| moves[0].value - made.value))
        }),
    };
    let mut unexplained = visit.cost;
    let followed = Flow::walk(board.rules(), |total, dice, reached, flow| {
        if unexplained <= worst.bar() {
            return Ok(());
        }
        each_roll(&game, total, dice, |decision, chance| {
            let played = decide(decision);
            flow.send(Landing::of(decision, played)?, reached * chance);
            let ((better, loss), frequency) =
                (judge(decision, played)?, visit.frequency * reached * chance);
            unexplained -= frequency * loss;
            worst.offer(frequency, loss, || {
                let mut position = game.clone().with_turn(decision.turn_total(), dice).ok()?;
                position.apply_roll(decision.roll()?).ok()?;
                Some((position, played, better))
            });
            Ok(())
        })
    });
    followed.map(drop)
}

/// The exact spread of a two-player game's first turn under `policy`. The best keep may be at most
/// 20,000 steps.
pub fn turn_outcomes(rules: &Rules, policy: &dyn Policy) -> Result<TurnOutcomes, Error> {
    turn_outcomes_with(rules, policy, &Options::new())
}

/// As [`turn_outcomes`], with progress and cancelling.
pub fn turn_outcomes_with(
    rules: &Rules,
    policy: &dyn Policy,
    options: &Options,
) -> Result<TurnOutcomes, Error> {
    let steps = rules.odds().best_gain();
    Error::check_size("the best keep, in steps,", steps, MOST_TURN_STEPS, "use rounder points")?;
    policy.shape().check(rules, 2)?;
    let watch = |left: f64| options.report(left.ln().abs() / LEFT_OVER.ln().abs());
    let spread = follow_watched(&Game::new(rules.clone(), 2)?, decider(policy, 0, 0), watch)?;
    Ok(spread.outcomes(rules.step()))
}
