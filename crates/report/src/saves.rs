use std::fmt::{self, Display};

use play::{GameKind, Session, Waiting};
use serde::Serialize;
use text::Grouped;

use crate::layout::{lines, table};

/// The start of an id, which is enough to tell saves apart.
const SHOWN_DIGITS: usize = 6;

/// One saved game in a list. It displays as its rules and its scores.
#[derive(Clone, Debug, Serialize)]
pub struct SavedGame {
    id: String,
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
        id: String,
        game: GameKind,
        time: String,
        in_use: bool,
        session: Result<Session, impl Display>,
    ) -> Self {
        let error = session.as_ref().err().map(ToString::to_string);
        let session = session.as_ref().ok();
        let players = session.iter().flat_map(|session| {
            let seats = session.game().names().into_iter().zip(session.table().scores());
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
    let outline = session.run().map(|run| format!("streak {}", run.streak()));
    let parts = [
        Some(session.title()),
        Some(outline.unwrap_or_else(|| session.table().outline())),
        session.has_real_dice().then(|| "real dice".into()),
        (session.waiting() == Waiting::Over).then(|| "ended".into()),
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
        let row = |save: &SavedGame| [short(&save.id), save.time.clone(), save.to_string()];
        let rows = table("<<<", ["Id", "Last move", "Game"], self.saves.iter().map(row));
        let readable = self.saves.iter().filter(|save| save.error.is_none());
        let how = readable
            .min_by_key(|save| save.in_use)
            .map(|save| format!("Go on with one as in `{}`.", resume_command(save.game, &save.id)));
        lines(f, rows.into_iter().chain(how))
    }
}

/// The command that goes on with this save, whichever others there are by then.
pub fn resume_command(game: GameKind, id: &str) -> String {
    format!("pushluck {} play --resume {}", game.key(), short(id))
}

fn short(id: &str) -> String {
    id.chars().take(SHOWN_DIGITS).collect()
}
