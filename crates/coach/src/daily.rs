use std::fmt;

use hall_of_fame::Date;
use play::{Error, Seat, Session};
use strategy::{Options, hotdice::Level};
use text::Grouped;

/// How a [daily game](Session::daily) went. It displays as a line to share, which gives no roll away.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DailyResult {
    /// Its date.
    pub date: Date,
    /// The player's score.
    pub score: i64,
    /// What `expert` scores with the same stream of dice.
    pub expert: i64,
    /// The points that the player's decisions gave away, on average.
    pub given_away: f64,
    /// Whether they had hints.
    pub is_hinted: bool,
}

impl DailyResult {
    /// The result, if this session is a daily game that has ended.
    pub fn of(session: &Session) -> Result<Option<Self>, Error> {
        let Some(date) = session.day().filter(|_| session.is_over()) else { return Ok(None) };
        let mut expert = Session::daily(date, Seat::hotdice_level(Level::Expert))?;
        expert.advance_all()?;
        let games = review::review(&session.record(), session.tables(), &Options::new())?;
        let [score, expert] = [session, &expert].map(|it| it.game().scores()[0]);
        Ok(Some(Self {
            date,
            score,
            expert,
            given_away: games[0].players[0].lost,
            is_hinted: session.is_hinted(),
        }))
    }
}

impl fmt::Display for DailyResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [score, expert, lost] =
            [self.score, self.expert, self.given_away.round() as i64].map(Grouped);
        let hints = if self.is_hinted { " with hints" } else { "" };
        write!(
            f,
            "pushluck daily {}: {score}{hints}, against expert's {expert}. Decisions gave away {lost} points.",
            self.date
        )
    }
}
