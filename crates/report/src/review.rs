use std::fmt;

use ::review::{GameReview, Mistake};
use play::{Record, Tables};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use strategy::Options;
use text::{Percent, count};

use crate::choice::Choice;
use crate::layout::{Streamed, lines};
use crate::{Error, chart};

/// The text lists this many of each player's mistakes; the JSON has them all.
const WORST: usize = 5;

/// The luck and the mistakes in each game of a record.
#[derive(Clone, Debug)]
pub struct Review {
    record: Record,
    games: Vec<GameReview>,
}

impl Review {
    /// Reviews a record, from these tables if they are for its rules.
    pub fn of(record: Record, tables: Option<&Tables>, options: &Options) -> Result<Self, Error> {
        let reviewed = match tables {
            Some(tables) => ::review::review_with(&record, tables, options),
            None => ::review::review(&record, options),
        };
        let mut games = reviewed.map_err(|error| match error {
            play::Error::Strategy(strategy::Error::TwoPlayersOnly) => {
                Error::Work("only a game for two players can be reviewed".into())
            }
            _ => Error::Work(format!("it cannot be reviewed: {error}")),
        })?;
        for (game, played) in games.iter_mut().zip(record.games()) {
            for (review, name) in game.players.iter_mut().zip(played.names()) {
                review.player.name = name;
            }
        }
        Ok(Self { record, games })
    }

    /// The games, with the players under the names that they were shown by.
    pub fn into_games(self) -> Vec<GameReview> {
        self.games
    }

    /// The chance of winning through the games, as SVG.
    pub fn chart(&self) -> Result<String, Error> {
        chart::review::draw(&self.games).map_err(chart::failed)
    }

    fn sentences(&self, index: usize) -> Vec<String> {
        let (game, winner) = (&self.games[index], self.record.games()[index].end().winner());
        let [first, second] = game.players.each_ref().map(|review| match &review.player {
            who if who.policy.as_ref().is_none_or(|policy| *policy == who.name) => {
                who.name.to_string()
            }
            who => format!("{} ({})", who.name, who.policy.clone().unwrap_or_default()),
        });
        let (name, start, result) =
            (&game.players[0].player.name, Percent(game.start), Percent(game.result));
        let ending = match winner {
            Some(0) if game.result == 1.0 => "won".into(),
            Some(1) if game.result == 0.0 => "lost".into(),
            Some(_) => format!("had {result} at the resignation"),
            None => format!("has {result} where the record ends"),
        };
        let mut all = vec![
            format!(
                "{}Game {}: {first} against {second}",
                if index > 0 { "\n" } else { "" },
                index + 1
            ),
            format!("{name} began with a {start} chance, and {ending}."),
        ];
        for player in &game.players {
            let mistakes = player.notable_mistakes();
            all.push(player.to_string());
            all.extend(mistakes.iter().take(WORST).map(|mistake| format!("  {mistake}")));
            let more = mistakes.len().checked_sub(WORST).filter(|&more| more > 0);
            all.extend(
                more.map(|more| format!("  … and {}.", count(more, "smaller one", "smaller ones"))),
            );
        }
        all.push(game.account());
        all
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        lines(f, (0..self.games.len()).flat_map(|index| self.sentences(index)))
    }
}

#[derive(Serialize)]
struct GameJson<P> {
    start: f64,
    result: f64,
    players: [P; 2],
}

#[derive(Serialize)]
struct PlayerJson<'a, M> {
    #[serde(flatten)]
    player: &'a play::Participant,
    luck: f64,
    lost: f64,
    decisions: usize,
    mistakes: M,
}

#[derive(Serialize)]
struct MistakeJson {
    #[serde(flatten)]
    choice: Choice,
    action: usize,
    turn_number: usize,
    cost: f64,
    text: String,
}

impl MistakeJson {
    fn of(mistake: &Mistake) -> Self {
        let Mistake { action, turn_number, played, better, cost, .. } = *mistake;
        let choice = Choice::at(&mistake.position, [played, better]);
        Self { choice, action, turn_number, cost, text: mistake.to_string() }
    }
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let games = || {
            self.games.iter().zip(self.record.games()).map(|(game, played)| GameJson {
                start: game.start,
                result: game.result,
                players: [0, 1].map(|seat| {
                    let review = &game.players[seat];
                    PlayerJson {
                        player: &played.players()[seat],
                        luck: review.luck,
                        lost: review.lost,
                        decisions: review.decisions,
                        mistakes: Streamed(|| review.mistakes.iter().map(MistakeJson::of)),
                    }
                }),
            })
        };
        let mut object = serializer.serialize_map(Some(1))?;
        object.serialize_entry("games", &Streamed(games))?;
        object.end()
    }
}
