//! `score`, `banker` and `rules`: what follows from the rules alone.

use dice_core::Dice;
use hotdice_core::{Combo, Ending, PositionError, Rules};
use serde_json::json;
use strategy::hotdice::Banker;
use text::{Grouped, Percent};

use crate::args::hotdice::{RulesArgs, ScoreArgs};
use crate::failure::Failure;
use crate::output::{Answer, table};

pub(super) fn score(rules: Rules, args: &ScoreArgs) -> Result<Answer, Failure> {
    let roll: Dice = args.dice.join(" ").parse().map_err(Failure::usage)?;
    if roll.len() > rules.dice() {
        return Err(Failure::Usage(format!(
            "these rules have {} dice, not {}",
            rules.dice(),
            roll.len()
        )));
    }
    let keeps = rules.keeps(roll);
    let mut lines = vec![match keeps.first() {
        None => format!("{}.", PositionError::Bust(roll)),
        Some(best) if best.dice() == roll => {
            format!("{roll} scores {}, and every die counts.", Grouped(best.points()))
        }
        Some(best) => format!("{roll} scores {}, with {}.", Grouped(best.points()), best.dice()),
    }];
    if keeps.len() > 1 {
        let rows =
            keeps.iter().map(|keep| [keep.dice().to_string(), Grouped(keep.points()).to_string()]);
        lines.extend(table("<>", ["Keep", "Points"], rows));
    }
    let best = keeps.first().map_or(0, |keep| keep.points());
    Ok(Answer::new(json!({ "best": best, "keeps": keeps }), lines))
}

pub(super) fn banker(rules: &Rules) -> Result<Answer, Failure> {
    let banker = Banker::solve(rules)?;
    let (turn, opening_turn) = (banker.expected_turn(), banker.expected_opening_turn());
    let by_dice =
        (1..=rules.dice()).map(|left| (left, rules.odds().bust(left), banker.bank_from(left)));
    let mut lines = vec![format!("Played for points, a turn is worth {turn:.1} on average.")];
    if opening_turn != turn {
        lines.push(format!("Before you have opened, it is worth {opening_turn:.1}."));
    }
    let rows = by_dice.clone().map(|(left, bust, from)| {
        [
            left.to_string(),
            Percent(bust).to_string(),
            from.map(|from| Grouped(from).to_string()).unwrap_or_default(),
        ]
    });
    lines.extend(table(">>>", ["Dice left", "Bust", "Bank from"], rows));
    let dice: Vec<_> = by_dice
        .map(|(left, bust, from)| json!({ "left": left, "bust": bust, "bank_from": from }))
        .collect();
    Ok(Answer::new(
        json!({ "expected_turn": turn, "expected_opening_turn": opening_turn, "dice": dice }),
        lines,
    ))
}

pub(super) fn rules(rules: &Rules, args: &RulesArgs) -> Answer {
    if args.toml {
        return Answer { json: json!(rules), text: rules.to_toml() };
    }
    let points = |points| if points > 0 { Grouped(points).to_string() } else { "-".into() };
    let ending = match rules.ending() {
        Ending::FirstToGoal => "The first to bank up to it wins.",
        _ => "Once someone banks up to it, the others have one last turn.",
    };
    let mut lines =
        vec![format!("{} dice, and a goal of {}. {ending}", rules.dice(), points(rules.goal()))];
    for (which, least) in [("A first", rules.opening()), ("Every", rules.minimum_bank())] {
        lines.extend((least > 0).then(|| format!("{which} bank needs {}.", points(least))));
    }
    let faces = (1..=6).map(|face| {
        std::array::from_fn(|count| {
            if count == 0 { format!("{face}s") } else { points(rules.alike(face, count)) }
        })
    });
    lines.push(String::new());
    lines.extend(table("<>>>>>>", ["Alike", "one", "two", "three", "four", "five", "six"], faces));
    let combos = Combo::ALL.iter().filter(|&&combo| rules.combo(combo) > 0);
    let combos: Vec<_> =
        combos.map(|&combo| [combo.label().into(), points(rules.combo(combo))]).collect();
    if !combos.is_empty() {
        lines.push(String::new());
        lines.extend(table("<>", ["Combination", "Points"], combos));
    }
    Answer::new(json!(rules), lines)
}
