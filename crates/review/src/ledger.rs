//! Attributes every change in the chance of winning to luck or to a mistake.

use play::{Action, Error, GameRecord, Record, Tables, Verdict};
use strategy::Options;

use crate::{GameReview, Mistake, PlayerReview};

/// A cost this small counts as a tie in the solvers, so it is not a mistake.
const NO_COST: f64 = 1e-11;

/// Reviews each game of a record, from the tables of its rules. It solves them if none is ready.
/// With three or more players, or from a quick table, the values are estimates.
pub fn review(
    record: &Record,
    tables: &Tables,
    options: &Options,
) -> Result<Vec<GameReview>, Error> {
    let actions: usize = record.games().iter().map(|game| game.actions().len()).sum();
    let mut done = 0;
    let mut count_action = || {
        done += 1;
        options.report(f64::from(done) / actions as f64)
    };
    let games = record.games().iter().map(|game| {
        if !tables.is_usable() {
            tables.solve(options)?;
        }
        review_game(game, tables, &mut count_action)
    });
    games.collect()
}

fn review_game(
    record: &GameRecord,
    tables: &Tables,
    mut count_action: impl FnMut() -> Result<(), strategy::Error>,
) -> Result<GameReview, Error> {
    let mut game = record.start().clone();
    let start = tables.chances_after(record, &game, None)?;
    let (mut is_estimate, is_quick) = (start.are_estimates, tables.is_quick());
    let seats = record.players().iter().zip(start.by_seat).map(|(player, start)| PlayerReview {
        player: player.clone(),
        objective: game.objective(),
        luck: 0.0,
        lost: 0.0,
        decisions: 0,
        mistakes: Vec::new(),
        others: 0.0,
        chances: vec![start],
    });
    let mut seats = Vec::from_iter(seats);
    let (mut turns, mut resigned, mut is_cut_short) = (vec![1; seats.len()], Vec::new(), false);

    for (index, &action) in record.actions().iter().enumerate() {
        count_action()?;
        let (position, mover, played) = (game.clone(), game.current(), game.turns());
        game.apply(action)?;
        if let Action::Resign(seat) = action {
            resigned.push(seat);
        }
        if matches!(action, Action::Resign(_) | Action::Winner(_)) && game.winner().is_some() {
            is_cut_short = true;
            break;
        }
        let (verdict, own) = (tables.verdict(&position, action)?, &mut seats[mover]);
        own.decisions += usize::from(verdict.is_some());
        let mut lost = 0.0;
        if let Some(Verdict { played, better, cost, theme, .. }) =
            verdict.filter(|v| v.cost > NO_COST * own.objective.scale())
        {
            let turn_number = turns[mover];
            own.mistakes.push(Mistake {
                action: index,
                turn_number,
                position,
                played,
                better,
                cost,
                theme,
                is_quick,
            });
            lost = cost;
        }
        let chances = tables.chances_after(record, &game, Some(action))?;
        is_estimate |= chances.are_estimates;
        for (number, (seat, after)) in seats.iter_mut().zip(chances.by_seat).enumerate() {
            let gain = after - seat.result();
            if number == mover && action.seat().is_none() {
                // Any change that the choice did not cause is luck.
                seat.luck += gain + lost;
                seat.lost += lost;
            } else {
                seat.others += gain;
            }
            seat.chances.push(after);
        }
        turns[mover] += usize::from(game.current() != mover || game.turns() > played);
    }
    for seat in &mut seats {
        seat.mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    }
    let has_whole_turns = record.actions().iter().any(|action| matches!(action, Action::Turn(_)));
    Ok(GameReview {
        is_estimate,
        is_quick,
        has_whole_turns,
        resigned,
        is_cut_short,
        players: seats,
    })
}
