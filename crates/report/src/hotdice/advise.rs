use std::{fmt, time::Duration};

use hotdice_core::{Decision, Game, Move, Points, Position, PositionError, Then};
use play::{Hint, HotDiceAdvice, Objective, PiggybackAdvice};
use serde::Serialize;
use strategy::Options;
use strategy::hotdice::{Level, NearPerfect, Solvers};
use text::{Grouped, Percent};

use super::unsaid::{assumptions, check_needs_no_rivals, possible_games};
use crate::Error;
use crate::layout::{lines, positions, table};

/// Every legal move with its worth, best first.
#[derive(Clone, Debug, Serialize)]
pub struct Advice {
    objective: Objective,
    /// False with several rivals or from a quick table, where the best move is an estimate. Absent
    /// if no rival was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<bool>,
    moves: Vec<Valued>,
    /// Whether the roll wins at once, which leaves no move to make.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wins: bool,
    /// In a game with rounds, the place in the round that the values are for.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<usize>,
    /// What the question left out and the answer takes for granted, a sentence each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    assumes: Vec<String>,
    /// The preset that was used because the question named a die of *Kingdom Come*, if one was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<&'static str>,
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
    /// Whether a position is answered for the win. That needs the rivals' scores, and with several
    /// rivals, the same dice for all.
    pub fn is_for_win(asked: &Position, game: &Game) -> bool {
        !asked.opponent.is_empty() && NearPerfect::check_dice(game).is_ok()
    }

    /// Advises for the win if it can, and otherwise for points. It uses the exact table if that
    /// takes no longer than `patience`, and otherwise a quick one. Endless patience refuses an exact
    /// table that is too large.
    pub fn of(
        solvers: &Solvers,
        asked: &Position,
        patience: Duration,
        options: &Options,
    ) -> Result<Self, Error> {
        let before = asked.before_turn(solvers.rules()).map_err(Error::question)?;
        if before.turns_left().is_some() && asked.turns_left.is_none() && !asked.opponent.is_empty()
        {
            return Err(Error::question(
                "the best move depends on how many turns you have to come, counting this one; give that as `turns_left`",
            ));
        }
        let for_win = Self::is_for_win(asked, &before).then_some(patience);
        if for_win == Some(Duration::MAX) {
            solvers.size()?;
        }
        let objective = match play::Game::HotDice(before.clone()).objective() {
            Objective::Win if for_win.is_none() => Objective::Points,
            objective => objective,
        };
        let answers = possible_games(asked, before).into_iter().map(|before| {
            let seat = before.place_in_round().filter(|_| !asked.opponent.is_empty());
            let advice = match asked.turn_in(before) {
                Ok(game) if asked.offer => Self::on_offer(solvers, asked, &game, for_win, options)?,
                Ok(game) => Self::on_decision(solvers, asked, &game, for_win, options)?,
                Err(bust @ PositionError::Bust(roll)) => {
                    let is_blank = solvers.rules().keeps(roll).is_empty();
                    let why =
                        if is_blank { "nothing scores" } else { "every keep passes the goal" };
                    Self::saying(
                        objective,
                        format!("{bust}: {why}, and the turn is over."),
                        Vec::new(),
                    )
                }
                Err(win @ PositionError::Wins(_)) => {
                    Self { wins: true, ..Self::saying(objective, format!("{win}."), Vec::new()) }
                }
                Err(PositionError::Roll(error)) if asked.left.is_some() && !asked.offer => {
                    return Err(Error::Question(format!("{error}, as in --in-hand 1,3,5")));
                }
                Err(error) => return Err(Error::question(error)),
            };
            Ok(Self { seat, ..advice })
        });
        let mut advice = Self::agreed(answers.collect::<Result<_, Error>>()?)?;
        advice.reasons.extend_from_slice(&advice.assumes);
        let exact = (!asked.opponent.is_empty())
            .then_some(asked.opponent.len() == 1 && advice.exact != Some(false));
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
                "the best move depends on your place in the round; give it as `seat`{}",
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
            wins: false,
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
        asked: &Position,
        game: &Game,
        for_win: Option<Duration>,
        options: &Options,
    ) -> Result<Self, Error> {
        let decision =
            game.decision().ok_or_else(|| Error::question("give either `roll` or `left`"))?;
        let advice = match for_win {
            Some(patience) => HotDiceAdvice::for_win(solvers, &decision, patience, options)?,
            None if asked.alone => HotDiceAdvice::alone(solvers.alone(options)?, &decision)?,
            None if asked.opponent.is_empty() => {
                HotDiceAdvice::for_points(solvers.banker(options)?, &decision)?
            }
            None => {
                solvers.policy(Level::Expert, options)?;
                HotDiceAdvice::as_expert(solvers.banker(options)?, &decision)?
            }
        };
        check_needs_no_rivals(asked, &decision, advice.moves()[0].value)?;
        let moves = advice.moves().iter().map(|valued| Valued {
            keep: valued.keep.dice().into(),
            positions: (!asked.dice.is_empty()).then(|| positions(valued.keep.dice().hand())),
            then: valued.then,
            value: if advice.objective() == Objective::Turns {
                -valued.value
            } else {
                valued.value
            },
            points: valued.keep.points(),
            wins: advice.wins(valued.to_move()),
            take: None,
        });
        let value_heading = match advice.objective() {
            Objective::Points => "Worth",
            Objective::Pass => "Passes",
            Objective::Turns => "Turns",
            Objective::Score => "Ends on",
            _ if advice.is_estimate() => "Wins, about",
            _ => "Wins",
        };
        let Hint { headline, reasons, .. } = advice.hint();
        Ok(Self {
            exact: Some(!advice.is_estimate()),
            moves: moves.collect(),
            assumes: assumptions(asked, game.rules(), decision.in_hand().len()),
            value_heading,
            rows: rows(&advice, &decision),
            ..Self::saying(advice.objective(), headline, reasons)
        })
    }

    fn on_offer(
        solvers: &Solvers,
        asked: &Position,
        game: &Game,
        for_win: Option<Duration>,
        options: &Options,
    ) -> Result<Self, Error> {
        let advice = match for_win {
            Some(patience) => PiggybackAdvice::for_win(&solvers.within(patience, options)?, game)?,
            None => PiggybackAdvice::for_points(solvers.banker(options)?, game)?,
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
        let assumes = assumptions(asked, game.rules(), asked.left.unwrap_or(0));
        Ok(Self {
            exact: Some(!advice.is_estimate()),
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
