use std::fmt::{self, Display};

use formats::GameId;
use play::{GameKind, Session};
use serde::Serialize;
use text::Grouped;

use crate::layout::{lines, table};

/// The start of an id, which is enough to tell thousands of games apart.
const SHOWN_DIGITS: usize = 8;

/// One saved game in a list. It displays as its rules and its scores.
#[derive(Clone, Debug, Serialize)]
pub struct SavedGame {
    id: GameId,
    game: GameKind,
    /// The local time of its latest move.
    pub time: String,
    in_use: bool,
    rules: Option<String>,
    players: Vec<Standing>,
    error: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
struct Standing {
    name: String,
    score: i64,
}

impl SavedGame {
    /// Sums up a save, or the reason why it cannot be read.
    pub fn new(
        id: GameId,
        game: GameKind,
        time: String,
        in_use: bool,
        session: Result<Session, impl Display>,
    ) -> Self {
        let error = session.as_ref().err().map(ToString::to_string);
        let session = session.as_ref().ok();
        let players = session.iter().flat_map(|session| {
            let seats = session.names().into_iter().zip(session.game().scores());
            seats.map(|(name, score)| Standing { name: name.to_string(), score })
        });
        Self {
            id,
            game,
            time,
            in_use,
            rules: session.map(rules),
            players: players.collect(),
            error,
        }
    }
}

fn rules(session: &Session) -> String {
    let parts = [
        Some(session.title()),
        Some(session.summary().rules),
        session.has_real_dice().then(|| "real dice".into()),
        session.is_over().then(|| "ended".into()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

impl Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_use = if self.in_use { "(in use) " } else { "" };
        let Some(rules) = &self.rules else {
            return write!(
                f,
                "{in_use}{}: cannot be read; resume it to see why",
                self.game.title()
            );
        };
        let scores = self.players.iter().map(|who| format!("{} {}", who.name, Grouped(who.score)));
        write!(f, "{in_use}{rules}: {}", Vec::from_iter(scores).join(", "))
    }
}

/// The saved games, newest first.
#[derive(Clone, Debug, Serialize)]
pub struct SavedGames {
    /// The games.
    pub saves: Vec<SavedGame>,
}

impl Display for SavedGames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.saves.is_empty() {
            return f.write_str("No game is saved.");
        }
        let row = |save: &SavedGame| [short(save.id), save.time.clone(), save.to_string()];
        let rows = table("<<<", ["Id", "Last move", "Game"], self.saves.iter().map(row));
        let readable = self.saves.iter().filter(|save| save.error.is_none());
        let how = readable
            .min_by_key(|save| save.in_use)
            .map(|save| format!("Go on with one as in `{}`.", resume_command(save.game, save.id)));
        lines(f, rows.into_iter().chain(how))
    }
}

/// The command that goes on with this save, whichever others there are by then.
pub fn resume_command(game: GameKind, id: GameId) -> String {
    format!("pushluck {} play --resume {}", game.key(), short(id))
}

pub(crate) fn short(id: GameId) -> String {
    id.to_string().chars().take(SHOWN_DIGITS).collect()
}
