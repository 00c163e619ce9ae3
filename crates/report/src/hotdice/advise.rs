use std::fmt;

use hotdice_core::{Decision, Game, Move, Piggyback, Points, PositionError, Then};
use play::{Hint, HotDiceAdvice, Objective, PiggybackAdvice};
use serde::Serialize;
use strategy::Options;
use strategy::hotdice::{Level, Solvers};
use text::{Grouped, Percent};

use super::Question;
use crate::Error;
use crate::layout::{lines, positions, table};

/// Every legal move with its worth, best first.
#[derive(Clone, Debug, Serialize)]
pub struct Advice {
    objective: Objective,
    /// True with one rival, and false with several, where the best move is an estimate. Absent if
    /// no rival was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<bool>,
    moves: Vec<Valued>,
    /// Under `equal-turns`, the place in the round that the values are for.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<usize>,
    /// What the question left out and the answer takes for granted, a sentence each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    assumes: Vec<String>,
    /// The preset that was used because the question named a die of *Kingdom Come*, if one was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rules: Option<&'static str>,
    /// The best move and its value, in a sentence.
    #[serde(skip)]
    pub headline: String,
    /// Why, a sentence each.
    #[serde(skip)]
    pub reasons: Vec<String>,
    /// What the values are, as the heading of their column.
    #[serde(skip)]
    pub value_heading: &'static str,
    /// The moves for people. There are none after a bust, or for a piggyback.
    #[serde(skip)]
    pub rows: Vec<MoveRow>,
}

/// One move, as a table for people shows it. What does not apply to it is empty.
#[derive(Clone, Debug)]
pub struct MoveRow {
    /// The move.
    pub choice: Move,
    /// The move in words.
    pub words: String,
    /// The turn total after it.
    pub total: String,
    /// The dice that it rolls.
    pub dice: String,
    /// Their chance of a bust.
    pub bust: String,
    /// Its value.
    pub value: String,
    /// How far that is behind the best move's.
    pub cost: String,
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

impl Advice {
    /// Advises for the win where the scores are known, and otherwise for points. The solvers are
    /// those of the question's [rules](Question::rules).
    pub fn of(solvers: &Solvers, question: &Question, options: &Options) -> Result<Self, Error> {
        let games = question.possible_games(question.game(solvers.rules())?);
        let answers = games.into_iter().map(|game| {
            let seat = game.place_in_round().filter(|_| !question.opponents.is_empty());
            let advice = match question.offer {
                true => Self::on_offer(solvers, question, game, options)?,
                false => Self::on_decision(solvers, question, &game, options)?,
            };
            Ok(Self { seat, ..advice })
        });
        let mut advice = Self::agreed(answers.collect::<Result<_, Error>>()?)?;
        advice.reasons.extend_from_slice(&advice.assumes);
        let exact = (!question.opponents.is_empty()).then_some(question.opponents.len() == 1);
        Ok(Self { exact, ..advice })
    }

    /// The first of the answers for each seat that the player may have, if their best move is one.
    fn agreed(mut answers: Vec<Self>) -> Result<Self, Error> {
        let best = |advice: &Self| {
            (advice.rows.first().map(|row| row.choice), advice.moves.first().map(|it| it.take))
        };
        if answers.iter().any(|advice| best(advice) != best(&answers[0])) {
            let each = answers
                .iter()
                .map(|it| format!("\nSeat {}: {}", it.seat.unwrap_or(1), it.headline));
            return Err(Error::Question(format!(
                "the best move depends on your place in the round; give it with --seat{}",
                String::from_iter(each)
            )));
        }
        let (has_others, mut first) = (answers.len() > 1, answers.swap_remove(0));
        if let Some(seat) = first.seat.filter(|_| has_others && !first.moves.is_empty()) {
            let words =
                format!("This assumes seat {seat} in the round. The move is best from any seat.");
            first.assumes.push(words);
        }
        Ok(first)
    }

    fn saying(objective: Objective, headline: String, reasons: Vec<String>) -> Self {
        let (exact, seat, assumes, rules, moves, rows) = Default::default();
        let value_heading = "";
        Self {
            objective,
            exact,
            moves,
            seat,
            assumes,
            rules,
            headline,
            reasons,
            value_heading,
            rows,
        }
    }

    fn on_decision(
        solvers: &Solvers,
        question: &Question,
        game: &Game,
        options: &Options,
    ) -> Result<Self, Error> {
        let for_win = question.plays_for_win(game);
        let decision = match question.decision(game)? {
            Err(bust @ PositionError::Bust(roll)) => {
                let objective = if for_win { Objective::Win } else { Objective::Points };
                let is_blank = game.rules().keeps(roll).is_empty();
                let why = if is_blank { "nothing scores" } else { "every keep passes the goal" };
                let headline = format!("{bust}: {why}, and the turn is over.");
                return Ok(Self::saying(objective, headline, Vec::new()));
            }
            decision => decision.map_err(Error::question)?,
        };
        let advice = match question.opponents.len() {
            0 => HotDiceAdvice::for_points(solvers.banker_with(options)?, &decision)?,
            _ if for_win => HotDiceAdvice::for_win(solvers, &decision, options)?,
            _ => {
                solvers.policy(Level::Expert, options)?;
                HotDiceAdvice::as_expert(solvers.banker()?, &decision)?
            }
        };
        question.check_needs_no_rivals(&decision, advice.moves()[0].value)?;
        let moves = advice.moves().iter().map(|valued| Valued {
            keep: valued.keep.dice().into(),
            positions: question.dice.own.as_ref().map(|_| positions(valued.keep.dice().hand())),
            then: valued.then,
            value: valued.value,
            points: valued.keep.points(),
            wins: advice.wins(valued.to_move()),
            take: None,
        });
        let value_heading = match advice.objective() {
            Objective::Points => "Worth",
            Objective::Pass => "Passes",
            _ if advice.is_estimate() => "Wins, about",
            _ => "Wins",
        };
        let Hint { headline, reasons, .. } = advice.hint();
        Ok(Self {
            moves: moves.collect(),
            assumes: question.assumptions(game.rules(), decision.in_hand().len()),
            value_heading,
            rows: rows(&advice, &decision),
            ..Self::saying(advice.objective(), headline, reasons)
        })
    }

    fn on_offer(
        solvers: &Solvers,
        question: &Question,
        game: Game,
        options: &Options,
    ) -> Result<Self, Error> {
        let (Some(turn), Some(left), None) = (question.turn, question.left, &question.roll) else {
            return Err(Error::question("`offer` needs `turn` and `left`, and no `roll`"));
        };
        let game = game.with_piggyback(Piggyback::new(turn, left)).map_err(Error::question)?;
        let advice = match question.plays_for_win(&game) {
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
        let Hint { headline, reasons, .. } = advice.hint();
        let assumes = question.assumptions(game.rules(), left);
        Ok(Self {
            moves: moves.into(),
            assumes,
            ..Self::saying(advice.objective(), headline, reasons)
        })
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        lines(f, [&self.headline].into_iter().chain(&self.reasons))?;
        if self.rows.is_empty() {
            return Ok(());
        }
        let cells = self
            .rows
            .iter()
            .cloned()
            .map(|it| [it.words, it.total, it.dice, it.bust, it.value, it.cost]);
        let heads = ["Move", "Total", "Dice", "Bust", self.value_heading, "Costs"];
        f.write_str("\n\n")?;
        lines(f, table("<>>>>>", heads, cells))
    }
}

fn rows(advice: &HotDiceAdvice, decision: &Decision) -> Vec<MoveRow> {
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
        let (words, value) = (decision.describe(choice), objective.show(valued.value));
        MoveRow { choice, words, total, dice, bust, value, cost }
    });
    rows.collect()
}
