//! Booking every change in the chance of winning as luck or as a mistake.

use play::{Action, Error, GameRecord, Record, Tables, Verdict};
use strategy::Options;

use crate::{GameReview, Mistake, PlayerReview};

/// A cost this small is within the solvers' ties, and no mistake.
const NO_COST: f64 = 1e-11;

/// Reviews each game of a record, which must be for two players and within the solvers' limits.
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
) -> Result<GameReview, Error> {
    let mut table = game.start().clone();
    let start = tables.win_chances(&table)?[0];
    let players = [0, 1].map(|seat| PlayerReview {
        player: game.players()[seat].clone(),
        luck: 0.0,
        lost: 0.0,
        decisions: 0,
        mistakes: Vec::new(),
    });
    let mut review = GameReview { start, result: start, players, chances: vec![start] };
    let mut turns = [1, 1];

    let until_resigned = game.actions().iter().take_while(|a| !matches!(a, Action::Resign(_)));
    for (index, &action) in until_resigned.enumerate() {
        let seat = table.current();
        let (player, turn_number) = (&mut review.players[seat], turns[seat]);
        count_action()?;
        let verdict = tables.verdict(&table, action)?;
        player.decisions += usize::from(verdict.is_some());
        let mut lost = 0.0;
        if let Some(Verdict { played, better, cost, .. }) = verdict.filter(|v| v.cost > NO_COST) {
            let position = table.clone();
            player.mistakes.push(Mistake {
                action: index,
                turn_number,
                position,
                played,
                better,
                cost,
            });
            lost = cost;
        }

        table.apply(action)?;
        let after = tables.win_chances(&table)?[0];
        let gain = if seat == 0 { after - review.result } else { review.result - after };
        // Whatever the choice did not cause, the dice did.
        player.luck += gain + lost;
        player.lost += lost;
        review.result = after;
        review.chances.push(after);
        turns[seat] += usize::from(table.current() != seat);
    }
    for player in &mut review.players {
        player.mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    }
    Ok(review)
}
