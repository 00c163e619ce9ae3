//! Booking every change in the chance of winning as luck or as a mistake.

use play::{Action, Error, GameRecord, Record, Tables, Verdict};
use strategy::Options;

use crate::{GameReview, Mistake, PlayerReview, SeatReview, TableReview};

/// A cost this small is within the solvers' ties, and no mistake.
const NO_COST: f64 = 1e-11;

/// Reviews each game of a record, which must be for two players and within the solvers' limits.
/// [`review_seats`] takes any number, and says where its values are estimates.
pub fn review(record: &Record, options: &Options) -> Result<Vec<GameReview>, Error> {
    let Some(first) = record.games().first() else { return Ok(Vec::new()) };
    // The games of a run all have the same rules.
    review_with(record, &Tables::new(first.start()), options)
}

/// As [`review`], from tables that may be solved already, such as those of the record's session.
pub fn review_with(
    record: &Record,
    tables: &Tables,
    options: &Options,
) -> Result<Vec<GameReview>, Error> {
    if record.games().iter().any(|game| game.players().len() > 2) {
        return Err(strategy::Error::TwoPlayersOnly.into());
    }
    Ok(review_seats(record, tables, options)?
        .into_iter()
        .filter_map(TableReview::for_two)
        .collect())
}

/// As [`review_with`], at a table of any size. With three or more players, the values are estimates.
pub fn review_seats(
    record: &Record,
    tables: &Tables,
    options: &Options,
) -> Result<Vec<TableReview>, Error> {
    let actions: usize = record.games().iter().map(|game| game.actions().len()).sum();
    let mut done = 0;
    let mut count_action = || {
        done += 1;
        options.report(f64::from(done) / actions as f64)
    };
    let games = record.games().iter().map(|game| {
        tables.solve(game.start(), options)?;
        review_game(game, tables, &mut count_action)
    });
    games.collect()
}

fn review_game(
    game: &GameRecord,
    tables: &Tables,
    mut count_action: impl FnMut() -> Result<(), strategy::Error>,
) -> Result<TableReview, Error> {
    let mut table = game.start().clone();
    let start = tables.chances_after(game, &table, None)?;
    let mut is_estimate = start.are_estimates;
    let seats = game.players().iter().zip(start.by_seat).map(|(player, start)| {
        let own = PlayerReview {
            player: player.clone(),
            luck: 0.0,
            lost: 0.0,
            decisions: 0,
            mistakes: Vec::new(),
        };
        SeatReview { own, others: 0.0, chances: vec![start] }
    });
    let mut seats = Vec::from_iter(seats);
    let mut turns = vec![1; seats.len()];

    for (index, &action) in game.actions().iter().enumerate() {
        count_action()?;
        let (position, mover) = (table.clone(), table.current());
        table.apply(action)?;
        let is_resignation = matches!(action, Action::Resign(_));
        if is_resignation && table.winner().is_some() {
            break;
        }
        let (verdict, own) = (tables.verdict(&position, action)?, &mut seats[mover].own);
        own.decisions += usize::from(verdict.is_some());
        let mut lost = 0.0;
        if let Some(Verdict { played, better, cost, .. }) = verdict.filter(|v| v.cost > NO_COST) {
            let turn_number = turns[mover];
            own.mistakes.push(Mistake {
                action: index,
                turn_number,
                position,
                played,
                better,
                cost,
            });
            lost = cost;
        }
        let chances = tables.chances_after(game, &table, Some(action))?;
        is_estimate |= chances.are_estimates;
        for (number, (seat, after)) in seats.iter_mut().zip(chances.by_seat).enumerate() {
            let gain = after - seat.result();
            if number == mover && !is_resignation {
                // Whatever the choice did not cause, the dice did.
                seat.own.luck += gain + lost;
                seat.own.lost += lost;
            } else {
                seat.others += gain;
            }
            seat.chances.push(after);
        }
        turns[mover] += usize::from(table.current() != mover);
    }
    for seat in &mut seats {
        seat.own.mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    }
    let has_whole_turns = game.actions().iter().any(|action| matches!(action, Action::Turn(_)));
    Ok(TableReview { is_estimate, has_whole_turns, seats })
}
