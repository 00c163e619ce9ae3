use std::fmt;

use dice_core::Dice;
use hotdice_core::{Decision, Game, Piggyback, Points, PositionError, Rules, Then};
use play::{HotDiceAdvice, Objective, PiggybackAdvice};
use serde::Serialize;
use strategy::Options;
use strategy::hotdice::{Level, Solvers};
use text::{Grouped, Percent};

use super::Question;
use crate::Error;
use crate::layout::table;

/// Answers questions under one set of rules, and solves each table only once.
#[derive(Clone, Debug)]
pub struct Adviser {
    scored: Solvers,
    /// For a question with no scores, whose player has opened.
    opened: Solvers,
}

/// Every legal move with its worth, best first.
#[derive(Clone, Debug, Serialize)]
pub struct Advice {
    objective: Objective,
    moves: Vec<Valued>,
    /// What was understood, where the question may have meant something else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    #[serde(skip)]
    text: String,
}

#[derive(Clone, Copy, Debug, Serialize)]
struct Valued {
    keep: Dice,
    then: Then,
    value: f64,
    points: Points,
    wins: bool,
    /// In the answer about a piggyback, whether this is the move that takes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    take: Option<bool>,
}

impl Adviser {
    /// Solves nothing yet.
    pub fn new(rules: Rules) -> Result<Self, Error> {
        let scored = Solvers::new(rules);
        let opened = match scored.rules() {
            rules if rules.opening() == 0 => scored.clone(),
            rules => Solvers::new(rules.to_builder().opening(0).build().map_err(Error::question)?),
        };
        Ok(Self { scored, opened })
    }

    /// Advises for the win against one rival, and otherwise for points.
    pub fn advise(&self, question: &Question, options: &Options) -> Result<Advice, Error> {
        let solvers = if question.me.is_some() { &self.scored } else { &self.opened };
        let (game, rivals) = (question.game(solvers.rules())?, &question.opponents);
        let (turn, warning) = (question.turn.unwrap_or(0), question.warning(solvers.rules()));
        if question.offer {
            return Ok(Advice { warning, ..advise_on_offer(solvers, question, game, options)? });
        }
        let decision = match (&question.roll, question.left) {
            (Some(roll), None) => {
                Decision::after_roll(&game, turn, roll.parse().map_err(Error::question)?)
            }
            (None, Some(left)) => Decision::after_keep(&game, turn, left),
            _ => return Err(Error::question("give either `roll` or `left`")),
        };
        let decision = match decision {
            Err(bust @ PositionError::Bust(roll)) => {
                let objective = if rivals.len() == 1 { Objective::Win } else { Objective::Points };
                let is_blank = game.rules().keeps(roll).is_empty();
                let why = if is_blank { "nothing scores" } else { "every keep passes the goal" };
                let text = format!("{bust}: {why}, and the turn is over.");
                return Ok(Advice { objective, moves: Vec::new(), warning, text });
            }
            decision => decision.map_err(Error::question)?,
        };
        let advice = match rivals.len() {
            0 => HotDiceAdvice::for_points(solvers.banker_with(options)?, &decision)?,
            1 => HotDiceAdvice::for_win(solvers, &decision, options)?,
            _ => {
                solvers.policy(Level::Expert, options)?;
                HotDiceAdvice::for_table(solvers.banker()?, &decision)?
            }
        };
        let moves = advice.moves().iter().map(|valued| Valued {
            keep: valued.keep.dice(),
            then: valued.then,
            value: valued.value,
            points: valued.keep.points(),
            wins: advice.wins(valued.to_move()),
            take: None,
        });
        let text = format!("{}\n\n{}", advice.hint(), all_moves(&advice, &decision).join("\n"));
        Ok(Advice { objective: advice.objective(), moves: moves.collect(), warning, text })
    }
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
    let advice = match question.opponents.len() {
        1 => PiggybackAdvice::for_win(solvers, &game, options)?,
        _ => PiggybackAdvice::for_points(solvers.banker_with(options)?, &game)?,
    };
    let values = advice.values();
    let moves = [values.favours_taking(), !values.favours_taking()].map(|take| Valued {
        keep: Dice::NONE,
        then: Then::Roll,
        value: if take { values.take } else { values.decline },
        points: 0,
        wins: false,
        take: Some(take),
    });
    let (objective, text) = (advice.objective(), advice.hint().to_string());
    Ok(Advice { objective, moves: moves.into(), warning: None, text })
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
        let (choice, dice) = (valued.to_move(), decision.dice_after(valued.keep));
        let bust = decision.game().bust_chance(decision.total_after(valued.keep), dice);
        let [dice, bust] = match valued.then {
            Then::Roll => [dice.to_string(), Percent(bust).to_string()],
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
        [choice.to_string(), total, dice, bust, objective.show(valued.value), cost]
    });
    let value = match objective {
        Objective::Points => "Worth",
        Objective::Pass => "Passes",
        _ => "Wins",
    };
    table("<>>>>>", ["Move", "Total", "Dice", "Bust", value, "Costs"], rows)
}
