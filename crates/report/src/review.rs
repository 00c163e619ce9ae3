use std::{fmt, time::Duration};

use ::review::{GameReview, Mistake};
use coach::ThemeShare;
use play::{Objective, Record, Tables};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use strategy::{Options, Theme};
use text::{Percent, count, listed};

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
    /// Reviews a record, from the exact table of its rules if that takes no longer than `patience`.
    pub fn of(
        record: Record,
        tables: &Tables,
        patience: Duration,
        options: &Options,
    ) -> Result<Self, Error> {
        if patience == Duration::MAX {
            tables.size()?;
        }
        let games = tables
            .solve_within(patience, options)
            .and_then(|()| ::review::review(&record, tables, options));
        let mut games =
            games.map_err(|error| Error::Work(format!("it cannot be reviewed: {error}")))?;
        for (game, played) in games.iter_mut().zip(record.games()) {
            for (seat, name) in game.players.iter_mut().zip(played.names()) {
                seat.player.name = name;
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
        let mut names = game.players.iter().map(|seat| match &seat.player {
            who if who.policy.as_ref().is_none_or(|policy| *policy == who.name) => {
                who.name.to_string()
            }
            who => format!("{} ({})", who.name, who.policy.clone().unwrap_or_default()),
        });
        let (gap, first) = (if index > 0 { "\n" } else { "" }, names.next().unwrap_or_default());
        let is_alone = game.players.len() == 1;
        let rivals = if is_alone { "alone".into() } else { format!("against {}", listed(names)) };
        let mut all = vec![format!("{gap}Game {}: {first} {rivals}", index + 1)];
        let people = Vec::from_iter(game.players.iter().filter(|it| it.player.policy.is_none()));
        let taught = if people.is_empty() { game.players.iter().collect() } else { people };
        all.extend(taught.into_iter().flat_map(|it| it.lesson()));
        all.extend(game.caveat().map(String::from));
        let is_played_out = game.players.iter().any(|seat| seat.result() == 1.0);
        // Of two players, the second's chances follow from the first's.
        let told =
            if game.players.len() <= 2 { game.players.len() - 1 } else { game.players.len() };
        for (number, seat) in game.players.iter().enumerate().take(told) {
            let (name, [start, result]) =
                (&seat.player.name, [seat.start(), seat.result()].map(Percent));
            let ending = match winner {
                Some(winner) if is_played_out => {
                    if winner == number { "won" } else { "lost" }.into()
                }
                Some(_) => format!("had {result} when play stopped"),
                None => format!("has {result} where the record ends"),
            };
            all.push(format!("{name} began with a {start} chance, and {ending}."));
        }
        if let Some(winner) = winner.filter(|_| !is_played_out && !is_alone) {
            all.push(format!("The win went to {}.", game.players[winner].player.name.object()));
        }
        for player in &game.players {
            let mistakes = player.notable_mistakes();
            all.push(player.to_string());
            all.extend(mistakes.iter().take(WORST).map(|mistake| format!("  {mistake}")));
            let more = mistakes.len().checked_sub(WORST).filter(|&more| more > 0);
            all.extend(
                more.map(|more| format!("  … and {}.", count(more, "smaller one", "smaller ones"))),
            );
        }
        all.extend(game.accounts());
        all
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let worst = ::review::worst_of_run(&self.games).map(|(index, it)| {
            format!("\nThe run's worst mistake was in game {}. {it}", index + 1)
        });
        lines(f, (0..self.games.len()).flat_map(|index| self.sentences(index)).chain(worst))
    }
}

fn is_win(objective: &Objective) -> bool {
    *objective == Objective::Win
}

#[derive(Serialize)]
struct GameJson<P> {
    start: f64,
    result: f64,
    exact: bool,
    #[serde(skip_serializing_if = "is_win")]
    objective: Objective,
    players: Vec<P>,
}

#[derive(Serialize)]
struct PlayerJson<'a, M> {
    #[serde(flatten)]
    player: &'a play::Participant,
    start: f64,
    result: f64,
    luck: f64,
    lost: f64,
    others: f64,
    decisions: usize,
    themes: Vec<ThemeShare>,
    mistakes: M,
}

#[derive(Serialize)]
struct MistakeJson {
    #[serde(flatten)]
    choice: Choice,
    action: usize,
    turn_number: usize,
    cost: f64,
    theme: Theme,
    text: String,
}

impl MistakeJson {
    fn of(mistake: &Mistake) -> Self {
        let Mistake { action, turn_number, played, better, cost, theme, .. } = *mistake;
        let choice = Choice::at(&mistake.position, [played, better]);
        Self { choice, action, turn_number, cost, theme, text: mistake.to_string() }
    }
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let games = || {
            self.games.iter().zip(self.record.games()).map(|(game, played)| GameJson {
                start: game.players[0].start(),
                result: game.players[0].result(),
                exact: !game.is_estimate,
                objective: game.objective(),
                players: Vec::from_iter(game.players.iter().zip(played.players()).map(
                    |(seat, player)| {
                        PlayerJson {
                            player,
                            start: seat.start(),
                            result: seat.result(),
                            luck: seat.luck,
                            lost: seat.lost,
                            others: seat.others,
                            decisions: seat.decisions,
                            themes: seat
                                .themes()
                                .into_iter()
                                .map(|(theme, cost)| ThemeShare { theme, cost })
                                .collect(),
                            mistakes: Streamed(|| seat.mistakes.iter().map(MistakeJson::of)),
                        }
                    },
                )),
            })
        };
        let mut object = serializer.serialize_map(Some(1))?;
        object.serialize_entry("games", &Streamed(games))?;
        object.end()
    }
}
