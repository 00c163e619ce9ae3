use std::path::Path;

use ::review::{GameReview, Mistake, PlayerReview};
use serde_json::{Value, json};
use text::{Percent, count};

use crate::failure::Failure;
use crate::output::Answer;
use crate::progress::Threads;
use crate::{chart, choice};

/// The text lists this many of each player's mistakes; the JSON has them all.
const WORST: usize = 5;

pub(crate) fn run(file: &Path, chart: Option<&Path>, threads: Threads) -> Result<Answer, Failure> {
    let record = store::read_record(file)?;
    let games = threads.with_bar("Solving", |options| ::review::review(&record, options));
    let games = games.map_err(|error| match error {
        ::play::Error::Strategy(strategy::Error::TwoPlayersOnly) => {
            Failure::in_file(file, "only a game for two players can be reviewed")
        }
        _ => Failure::in_file(file, format!("it cannot be reviewed: {error}")),
    })?;
    chart::write(chart, || chart::review::draw(&games))?;

    let mut lines = Vec::new();
    for (number, (game, played)) in (1..).zip(games.iter().zip(record.games())) {
        let [first, second] = game.players.each_ref().map(|review| &review.player.name);
        let (start, result) = (Percent(game.start), Percent(game.result));
        let ending = match played.end().winner() {
            Some(0) if game.result == 1.0 => "won".into(),
            Some(1) if game.result == 0.0 => "lost".into(),
            Some(_) => format!("had {result} at the resignation"),
            None => format!("has {result} where the record ends"),
        };
        lines.push(format!("Game {number}: {first} against {second}"));
        lines.push(format!("{first} began with a {start} chance, and {ending}."));
        for player in &game.players {
            lines.push(player.to_string());
            lines.extend(player.mistakes.iter().take(WORST).map(|mistake| format!("  {mistake}")));
            let more = player.mistakes.len().saturating_sub(WORST);
            lines.extend(
                (more > 0)
                    .then(|| format!("  … and {}.", count(more, "smaller one", "smaller ones"))),
            );
        }
        lines.push(String::new());
    }
    Ok(Answer::new(json!({ "games": games.iter().map(game_json).collect::<Vec<_>>() }), lines))
}

fn game_json(game: &GameReview) -> Value {
    json!({ "start": game.start, "result": game.result, "players": game.players.each_ref().map(player_json) })
}

fn mistake_json(mistake: &Mistake) -> Value {
    let (table, moves) = (&mistake.position, [mistake.played, mistake.better]);
    let pig = table.as_pig().and_then(|game| Some(choice::in_pig(game.position()?, moves)));
    let hotdice =
        table.as_hotdice().and_then(|game| Some(choice::in_hotdice(game.decision()?, moves)));
    let mut json = pig.or(hotdice).unwrap_or_default();
    (json["action"], json["turn_number"]) = (json!(mistake.action), json!(mistake.turn_number));
    (json["cost"], json["text"]) = (json!(mistake.cost), json!(mistake.to_string()));
    json
}

fn player_json(review: &PlayerReview) -> Value {
    json!({
        "name": review.player.name.as_str(),
        "policy": review.player.policy.as_ref().map(|policy| policy.as_str()),
        "luck": review.luck,
        "lost": review.lost,
        "decisions": review.decisions,
        "mistakes": review.mistakes.iter().map(mistake_json).collect::<Vec<_>>(),
    })
}
