use ::play::PigAdvice;
use pig_core::{Position, Rules};
use serde_json::json;
use strategy::pig::Solution;

use crate::args::pig::AdviseArgs;
use crate::batch;
use crate::failure::Failure;
use crate::output::Answer;

pub(super) fn single(rules: Rules, args: &AdviseArgs) -> Result<Answer, Failure> {
    let position = position(rules, [args.me, args.opponent, args.turn])?;
    advise(&solve(rules, args)?, &position)
}

pub(super) fn batch(rules: Rules, args: &AdviseArgs) -> Result<(), Failure> {
    let solution = solve(rules, args)?;
    batch::run(&["me", "opponent", "turn"], |line| {
        let numbers = [line.number("me")?, line.number("opponent")?, line.number("turn")?];
        advise(&solution, &position(rules, numbers)?)
    })
}

fn solve(rules: Rules, args: &AdviseArgs) -> Result<Solution, Failure> {
    Ok(args.threads.with_bar("Solving", |options| Solution::solve(rules, options))?)
}

fn position(rules: Rules, numbers: [Option<u32>; 3]) -> Result<Position, Failure> {
    let [Some(me), Some(opponent), turn] = numbers else {
        return Err(Failure::usage("both `me` and `opponent` are needed"));
    };
    Position::new(rules, me, opponent, turn.unwrap_or(0)).map_err(Failure::usage)
}

fn advise(solution: &Solution, position: &Position) -> Result<Answer, Failure> {
    let advice = PigAdvice::new(solution, position)?;
    let json = json!({
        "best": advice.best,
        "roll": advice.values.roll,
        "hold": advice.values.hold,
        "expected_gain": advice.expected_gain,
        "finish_chance": advice.finish_chance,
    });
    Ok(Answer { json, text: advice.hint().to_string() })
}
