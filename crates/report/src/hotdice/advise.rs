use std::fmt;

use hotdice_core::{Decision, Game, Piggyback, Points, PositionError, Then};
use play::{HotDiceAdvice, Objective, PiggybackAdvice};
use serde::Serialize;
use strategy::Options;
use strategy::hotdice::{Level, NearPerfect, Solvers};
use text::{Grouped, Percent};

use super::Question;
use crate::Error;
use crate::layout::{positions, table};

/// Every legal move with its worth, best first.
#[derive(Clone, Debug, Serialize)]
pub struct Advice {
    objective: Objective,
    /// Where there are rivals: false with several, for whom the best move is an estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<bool>,
    moves: Vec<Valued>,
    /// What was understood, where the question may have meant something else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    /// The preset that the question's dice chose, if they did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rules: Option<&'static str>,
    #[serde(skip)]
    text: String,
}

#[derive(Clone, Debug, Serialize)]
struct Valued {
    keep: Vec<u8>,
    /// Where the player's dice were named: the kept ones' places among them.
    #[serde(skip_serializing_if = "Option::is_none")]
    positions: Option<Vec<usize>>,
    then: Then,
    value: f64,
    points: Points,
    wins: bool,
    /// In the answer about a piggyback, whether this is the move that takes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    take: Option<bool>,
}

/// Advises for the win where the scores are known, and otherwise for points.
pub(super) fn advise(
    solvers: &Solvers,
    question: &Question,
    options: &Options,
) -> Result<Advice, Error> {
    let (game, rivals) = (question.game(solvers.rules())?, &question.opponents);
    let (warning, exact) = (question.warning(solvers.rules()), is_exact(question));
    if question.offer {
        return Ok(Advice { warning, ..advise_on_offer(solvers, question, game, options)? });
    }
    let decision = match question.decision(&game)? {
        Err(bust @ PositionError::Bust(roll)) => {
            let objective =
                if plays_for_win(question, &game) { Objective::Win } else { Objective::Points };
            let is_blank = game.rules().keeps(roll).is_empty();
            let why = if is_blank { "nothing scores" } else { "every keep passes the goal" };
            let text = format!("{bust}: {why}, and the turn is over.");
            return Ok(Advice { objective, exact, moves: Vec::new(), warning, rules: None, text });
        }
        decision => decision.map_err(Error::question)?,
    };
    let advice = match rivals.len() {
        0 => HotDiceAdvice::for_points(solvers.banker_with(options)?, &decision)?,
        _ if plays_for_win(question, &game) => HotDiceAdvice::for_win(solvers, &decision, options)?,
        _ => {
            solvers.policy(Level::Expert, options)?;
            HotDiceAdvice::for_table(solvers.banker()?, &decision)?
        }
    };
    let moves = advice.moves().iter().map(|valued| Valued {
        keep: valued.keep.dice().into(),
        positions: question.dice.own.as_ref().map(|_| positions(valued.keep.dice().hand())),
        then: valued.then,
        value: valued.value,
        points: valued.keep.points(),
        wins: advice.wins(valued.to_move()),
        take: None,
    });
    let text = format!("{}\n\n{}", advice.hint(), all_moves(&advice, &decision).join("\n"));
    Ok(Advice {
        objective: advice.objective(),
        exact,
        moves: moves.collect(),
        warning,
        rules: None,
        text,
    })
}

fn is_exact(question: &Question) -> Option<bool> {
    (!question.opponents.is_empty()).then_some(question.opponents.len() == 1)
}

/// Several rivals whose dice differ are advised on by points.
fn plays_for_win(question: &Question, game: &Game) -> bool {
    !question.opponents.is_empty() && NearPerfect::check_dice(game).is_ok()
}

fn advise_on_offer(
    solvers: &Solvers,
    question: &Question,
    game: Game,
    options: &Options,
) -> Result<Advice, Error> {
    let (Some(turn), Some(left), None) = (question.turn, question.left, &question.roll) else {
        return Err(Error::question("`offer` needs `turn` and `left`, and no `roll`"));
    };
    let game = game.with_piggyback(Piggyback::new(turn, left)).map_err(Error::question)?;
    let advice = match plays_for_win(question, &game) {
        true => PiggybackAdvice::for_win(solvers, &game, options)?,
        false => PiggybackAdvice::for_points(solvers.banker_with(options)?, &game)?,
    };
    let values = advice.values();
    let moves = [values.favours_taking(), !values.favours_taking()].map(|take| Valued {
        keep: Vec::new(),
        positions: None,
        then: Then::Roll,
        value: if take { values.take } else { values.decline },
        points: 0,
        wins: false,
        take: Some(take),
    });
    let (objective, text) = (advice.objective(), advice.hint().to_string());
    Ok(Advice {
        objective,
        exact: is_exact(question),
        moves: moves.into(),
        warning: None,
        rules: None,
        text,
    })
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn all_moves(advice: &HotDiceAdvice, decision: &Decision) -> Vec<String> {
    let objective = advice.objective();
    let has_win = advice.moves().iter().any(|valued| advice.wins(valued.to_move()));
    let rows = advice.moves().iter().map(|valued| {
        let (choice, dice) = (valued.to_move(), decision.hand_after(valued.keep));
        let bust = decision.game().bust_chance(decision.total_after(valued.keep), dice);
        let [dice, bust] = match valued.then {
            Then::Roll => [dice.len().to_string(), Percent(bust).to_string()],
            Then::Bank => Default::default(),
        };
        let cost = match advice.cost(choice) {
            _ if advice.wins(choice) => String::new(),
            _ if has_win && objective == Objective::Points => "a sure win".into(),
            cost => {
                cost.filter(|&cost| cost > 0.0).map(|cost| objective.show(cost)).unwrap_or_default()
            }
        };
        let total = Grouped(decision.total_after(valued.keep)).to_string();
        [decision.describe(choice), total, dice, bust, objective.show(valued.value), cost]
    });
    let value = match objective {
        Objective::Points => "Worth",
        Objective::Pass => "Passes",
        _ if advice.is_estimate() => "Wins, about",
        _ => "Wins",
    };
    table("<>>>>>", ["Move", "Total", "Dice", "Bust", value, "Costs"], rows)
}
