//! The odds of a turn, and of a ladder run.

use hall_of_fame::LadderOdds;
use pig_core::Rules;
use serde_json::json;
use strategy::pig::{mean_rolls, reach_chance, survive_chance};
use text::{Percent, count, printable};

use super::lab::PigLab;
use crate::args::PolicyArgs;
use crate::args::pig::OddsArgs;
use crate::failure::Failure;
use crate::lab::{Lab, is_best_response};
use crate::output::{Answer, table};

const LONGEST_STREAK: u32 = 12;

pub(super) fn turn(rules: Rules, args: &OddsArgs) -> Result<Answer, Failure> {
    let (rolls, need) = (args.rolls.unwrap_or(5), args.need.unwrap_or(20));
    let (survive, reach) = (survive_chance(rules, rolls), reach_chance(rules, need)?);
    let mean = mean_rolls(rules, need)?;
    let neither = args.rolls.is_none() && args.need.is_none();
    let lines = [
        (neither || args.rolls.is_some()).then(|| {
            format!("You get through {} with no 1 {:.2} of the time.", count(rolls, "roll", "rolls"), Percent(survive))
        }),
        (neither || args.need.is_some()).then(|| {
            let (points, reach) = (count(need, "more point", "more points"), Percent(reach));
            format!("A turn makes {points} {reach:.2} of the time. That takes {mean:.2} safe rolls on average.")
        }),
    ];
    let json = json!({ "rolls": rolls, "survive": survive, "need": need, "reach": reach, "mean_rolls": mean });
    Ok(Answer::new(json, lines.into_iter().flatten()))
}

pub(super) fn ladder(rules: Rules, args: &PolicyArgs) -> Result<Answer, Failure> {
    super::check_ladder(rules, "`pig versus`")?;
    let options = &args.threads.options();
    let odds = if is_best_response(&args.policy) {
        LadderOdds::of_best_response(options)?
    } else {
        LadderOdds::of(&*PigLab::new(rules).policy(&args.policy, options)?, options)?
    };
    let chances: Vec<f64> =
        (1..=LONGEST_STREAK).map(|streak| odds.streak_at_least(streak)).collect();
    let rows = (1..)
        .zip(&chances)
        .map(|(streak, &chance)| [format!("{streak}"), format!("{:.3}", Percent(chance))]);
    let mean = odds.mean_streak();
    let mut lines = vec![format!(
        "A ladder run of {} has a mean streak of {mean:.4}.",
        printable(&args.policy)
    )];
    lines.extend(table(">>", ["Streak", "At least"], rows));
    Ok(Answer::new(json!({ "streak_at_least": chances, "mean_streak": mean }), lines))
}
