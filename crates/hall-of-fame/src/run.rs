use pig_core::{Game, Position, Rules};
use strategy::pig::Level;
use text::Grouped;

use crate::Error;

/// Each rival, with the streak from which it plays.
pub(crate) const RIVALS: [(u32, Level); 4] =
    [(0, Level::Hold(15)), (2, Level::Hold(20)), (4, Level::Race), (7, Level::Optimal)];
const POINTS_PER_WIN: u64 = 10_000;
/// One less than the score for a win, so that a longer streak always ranks higher.
pub(crate) const MOST_MARGINS: u32 = 9999;

/// A series of standard Pig matches that ends at the first loss. The player has seat 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "StoredRun")]
pub struct Run {
    pub(crate) streak: u32,
    pub(crate) margins: u32,
    pub(crate) over: bool,
}

impl Run {
    /// A run before its first match.
    pub fn new() -> Self {
        Self::default()
    }

    /// The matches won.
    pub fn streak(self) -> u32 {
        self.streak
    }

    /// The sum of the wins' margins, up to 9,999.
    pub fn margins(self) -> u32 {
        self.margins
    }

    /// The streak times 10,000, plus the margins.
    pub fn score(self) -> u64 {
        u64::from(self.streak) * POINTS_PER_WIN + u64::from(self.margins)
    }

    /// How the score adds up, in words.
    pub fn explain_score(self) -> String {
        let wins = text::count(self.streak, "win", "wins");
        let (each, margins) = (Grouped(POINTS_PER_WIN), Grouped(self.margins));
        format!("{wins} × {each} + {margins} in margins = {}", Grouped(self.score()))
    }

    /// Whether a match has been lost.
    pub fn is_over(self) -> bool {
        self.over
    }

    /// The rival at this streak.
    pub fn rival(self) -> Level {
        let reached = RIVALS.iter().rfind(|&&(from, _)| from <= self.streak);
        reached.unwrap_or(&RIVALS[0]).1
    }

    /// The streak at which the rival next gets smarter, and who it is then.
    pub fn next_rival(self) -> Option<(u32, Level)> {
        RIVALS.into_iter().find(|&(from, _)| from > self.streak)
    }

    /// The seat that opens the match at this streak: the player and the rival take turns.
    pub fn opener(self) -> usize {
        usize::from(self.streak % 2 == 1)
    }

    /// The match at this streak, before its first roll.
    pub fn game(self) -> Game {
        let start = Game::from_position(Position::start(Rules::STANDARD), self.opener());
        start.unwrap_or_else(|_| Game::new(Rules::STANDARD))
    }

    /// Counts a win over a rival with this banked score, and returns its margin.
    pub fn win(&mut self, rival_score: u32) -> Result<u32, Error> {
        if self.over {
            return Err(Error::RunOver);
        }
        let margin = Rules::STANDARD.goal().saturating_sub(rival_score);
        if margin == 0 {
            return Err(Error::RivalScore(rival_score));
        }
        self.streak = self.streak.saturating_add(1);
        self.margins = MOST_MARGINS.min(self.margins + margin);
        Ok(margin)
    }

    /// Counts the loss that ends the run.
    pub fn lose(&mut self) -> Result<(), Error> {
        if std::mem::replace(&mut self.over, true) { Err(Error::RunOver) } else { Ok(()) }
    }
}

#[derive(serde::Deserialize)]
struct StoredRun {
    streak: u32,
    margins: u32,
    over: bool,
}

impl TryFrom<StoredRun> for Run {
    type Error = &'static str;

    fn try_from(StoredRun { streak, margins, over }: StoredRun) -> Result<Self, Self::Error> {
        let is_sound = margins <= MOST_MARGINS;
        is_sound.then_some(Self { streak, margins, over }).ok_or("a run's margins are out of range")
    }
}
