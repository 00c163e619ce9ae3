//! Writes a Pig policy, grades it, reads its worst mistakes, and improves it.

use pushluck::pig::{Move, Policy, Position, Rules, Solution, mistakes, versus};
use pushluck::{Options, StrategyError};

const RULES: Rules = Rules::STANDARD;

fn hold_if(hold: bool) -> Move {
    if hold { Move::Hold } else { Move::Roll }
}

/// One more roll gains nothing on average from 20, so stop there.
fn first_try(at: &Position) -> Move {
    hold_if(at.turn_total() >= 20)
}

/// The worst mistakes were holds near the end of the game, so go all the way from there.
fn second_try(at: &Position) -> Move {
    hold_if(at.turn_total() >= 20 && at.me().max(at.opponent()) < 72)
}

/// Those that are left are timid holds when behind and rash rolls when ahead.
fn third_try(at: &Position) -> Move {
    let behind = f64::from(at.opponent()) - f64::from(at.me());
    hold_if(f64::from(at.turn_total()) >= 21.0 + behind / 8.0 && at.me().max(at.opponent()) < 72)
}

fn grade(name: &str, policy: &dyn Policy, optimal: &Solution) -> Result<(), StrategyError> {
    let options = Options::new();
    let wins = versus(RULES, policy, optimal, &options)?.mean();
    println!("The {name} wins {:.2}% against optimal play. Its costliest decisions:", 100.0 * wins);
    for mistake in mistakes(RULES, policy, optimal, 3, &options)? {
        println!("  at {}, it should {}", mistake.position, mistake.better);
    }
    Ok(())
}

fn main() -> Result<(), StrategyError> {
    let optimal = Solution::solve(RULES, &Options::new())?;
    grade("first try", &first_try, &optimal)?;
    grade("second try", &second_try, &optimal)?;
    grade("third try", &third_try, &optimal)
}
