use std::fmt;

use formats::{Best, GameId, PastGame};
use play::Summary;
use serde::{Serialize, Serializer};
use text::count;

use crate::layout::{lines, table};
use crate::saves::{resume_command, short};

/// The latest finished games, newest first.
#[derive(Clone, Debug, Serialize)]
pub struct PastGames<'a> {
    #[serde(serialize_with = "listed")]
    games: &'a [PastGame],
    /// Over all the games.
    best_alone: Vec<Best>,
    #[serde(skip)]
    all: usize,
}

impl<'a> PastGames<'a> {
    /// This many of the first games.
    pub fn top(games: &'a [PastGame], most: usize) -> Self {
        Self {
            games: &games[..games.len().min(most)],
            best_alone: Best::among(games),
            all: games.len(),
        }
    }

    /// One game in a line, without its id and its time.
    pub fn describe(PastGame { summary, .. }: &PastGame) -> String {
        format!("{}: {summary}; {}", summary.title, summary.rules)
    }
}

#[derive(Serialize)]
struct Listed<'a> {
    id: GameId,
    time: String,
    #[serde(flatten)]
    summary: &'a Summary,
}

fn listed<S: Serializer>(games: &[PastGame], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(games.iter().map(|it| Listed {
        id: it.id,
        time: it.when(),
        summary: &it.summary,
    }))
}

impl fmt::Display for PastGames<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.all == 0 {
            return f.write_str("No game has been finished yet.");
        }
        let row = |game: &PastGame| [short(game.id), game.when(), Self::describe(game)];
        let rows = table("<<<", ["Id", "Ended", "Game"], self.games.iter().map(row));
        let (reviewed, reopened) = (
            self.games.iter().find(|it| it.has_moves()),
            self.games.iter().find(|it| it.can_reopen),
        );
        let tips = [
            (self.games.len() < self.all)
                .then(|| format!("… of {}; --top shows more.", count(self.all, "game", "games"))),
            reviewed.map(|it| format!("Review one as in `pushluck review {}`.", short(it.id))),
            reopened.map(|it| {
                format!("Correct one as in `{}`.", resume_command(it.summary.game, it.id))
            }),
        ];
        let bests = self.best_alone.iter().map(|Best { name, game, rules, best, .. }| {
            format!("{} best alone, {} {rules}: {best}.", name.possessive(), game.title())
        });
        lines(f, rows.into_iter().chain(tips.into_iter().flatten()).chain(bests))
    }
}
