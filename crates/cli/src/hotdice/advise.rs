use ::play::{HotDiceAdvice, Objective};
use hotdice_core::{Decision, Game, Points, PositionError, Rules};
use serde_json::json;
use strategy::hotdice::Solvers;
use text::{Grouped, Percent};

use crate::args::hotdice::AdviseArgs;
use crate::batch;
use crate::failure::Failure;
use crate::output::{Answer, table};
use crate::progress::Threads;

/// A position, from the flags or from a line of a batch.
struct Question {
    turn: Option<Points>,
    roll: Option<String>,
    left: Option<usize>,
    me: Option<Points>,
    opponent: Option<Points>,
}

/// The tables for a question with scores, and for one without, whose player has opened.
struct Tables {
    scored: Solvers,
    opened: Solvers,
}

impl Tables {
    fn new(rules: Rules) -> Result<Self, Failure> {
        let scored = Solvers::new(rules);
        let opened = match scored.rules() {
            rules if rules.opening() == 0 => scored.clone(),
            rules => Solvers::new(rules.to_builder().opening(0).build().map_err(Failure::usage)?),
        };
        Ok(Self { scored, opened })
    }
}

pub(super) fn single(rules: Rules, args: &AdviseArgs) -> Result<Answer, Failure> {
    let &AdviseArgs { turn, left, me, opponent, threads, .. } = args;
    let roll = args.roll.as_ref().map(|faces| faces.join(" "));
    advise(&Tables::new(rules)?, &Question { turn, roll, left, me, opponent }, threads)
}

pub(super) fn batch(rules: Rules, args: &AdviseArgs) -> Result<(), Failure> {
    let tables = Tables::new(rules)?;
    batch::run(&["turn", "roll", "left", "me", "opponent"], |line| {
        let question = Question {
            turn: line.number("turn")?,
            roll: line.text("roll"),
            left: line.number("left")?,
            me: line.number("me")?,
            opponent: line.number("opponent")?,
        };
        advise(&tables, &question, args.threads)
    })
}

fn advise(tables: &Tables, question: &Question, threads: Threads) -> Result<Answer, Failure> {
    let (solvers, scores) = match (question.me, question.opponent) {
        (Some(me), opponent) => (&tables.scored, [me, opponent.unwrap_or(0)]),
        (None, Some(_)) => return Err(Failure::usage("`opponent` needs `me` as well")),
        (None, None) => (&tables.opened, [0, 0]),
    };
    let game = Game::from_scores(solvers.rules().clone(), &scores, 0).map_err(Failure::usage)?;
    let turn = question.turn.unwrap_or(0);
    let decision = match (&question.roll, question.left) {
        (Some(roll), None) => {
            Decision::after_roll(&game, turn, roll.parse().map_err(Failure::usage)?)
        }
        (None, Some(left)) => Decision::after_keep(&game, turn, left),
        _ => return Err(Failure::usage("give either `roll` or `left`")),
    };
    let objective = if question.opponent.is_some() { "win" } else { "points" };
    let decision = match decision {
        Err(bust @ PositionError::Bust(_)) => {
            let text = format!("{bust}: nothing scores, and the turn is over.");
            return Ok(Answer { json: json!({ "objective": objective, "moves": [] }), text });
        }
        decision => decision.map_err(Failure::usage)?,
    };
    let advice = match question.opponent {
        Some(_) => threads
            .with_bar("Solving", |options| HotDiceAdvice::for_win(solvers, &decision, options))?,
        None => HotDiceAdvice::for_points(solvers.banker()?, &decision)?,
    };

    let moves = advice.moves().iter().map(|valued| {
        json!({ "keep": valued.keep.dice(), "then": valued.then, "value": valued.value, "points": valued.keep.points() })
    });
    let json = json!({ "objective": objective, "moves": moves.collect::<Vec<_>>() });
    Ok(Answer::new(
        json,
        [advice.hint().to_string(), String::new()].into_iter().chain(all_moves(&advice, &decision)),
    ))
}

fn all_moves(advice: &HotDiceAdvice, decision: &Decision) -> Vec<String> {
    let objective = advice.objective();
    let rows = advice.moves().iter().map(|valued| {
        let (choice, dice) = (valued.to_move(), decision.dice_after(valued.keep));
        let [dice, bust] = match valued.then {
            hotdice_core::Then::Roll => {
                [dice.to_string(), Percent(decision.rules().odds().bust(dice)).to_string()]
            }
            hotdice_core::Then::Bank => Default::default(),
        };
        let cost = advice.cost(choice).filter(|&cost| cost > 0.0).map(|cost| objective.show(cost));
        let total = Grouped(decision.total_after(valued.keep)).to_string();
        [
            choice.to_string(),
            total,
            dice,
            bust,
            objective.show(valued.value),
            cost.unwrap_or_default(),
        ]
    });
    let value = if objective == Objective::Points { "Worth" } else { "Wins" };
    table("<>>>>>", ["Move", "Total", "Dice", "Bust", value, "Costs"], rows)
}
