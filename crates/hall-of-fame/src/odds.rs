use pig_core::Rules;
use strategy::pig::{self, Policy, Solvers};
use strategy::{Error, Matchup, Options};

use crate::Run;
use crate::run::RIVALS;

/// The exact odds of a ladder run.
///
/// ```
/// use strategy::{Options, pig::HoldAt};
///
/// let odds = hall_of_fame::LadderOdds::of(&HoldAt(20), &Options::new())?;
/// assert!((odds.mean_streak() - 1.2125).abs() < 1e-4);
/// # Ok::<(), strategy::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct LadderOdds {
    /// The chance of winning the match at each streak. At longer streaks the last two alternate, as
    /// the rival stays the same and the players take turns to open.
    wins: Vec<f64>,
}

impl LadderOdds {
    /// The odds for a player who follows this policy.
    pub fn of(policy: &dyn Policy, options: &Options) -> Result<Self, Error> {
        Self::with(options, |rival| pig::versus(Rules::STANDARD, policy, rival, options))
    }

    /// The odds for a player who makes the best response to each rival.
    pub fn of_best_response(options: &Options) -> Result<Self, Error> {
        Self::with(
            options,
            |rival| Ok(pig::best_response(Rules::STANDARD, rival, options)?.matchup),
        )
    }

    fn with(
        options: &Options,
        against: impl Fn(&dyn Policy) -> Result<Matchup, Error>,
    ) -> Result<Self, Error> {
        let (solvers, mut wins) = (Solvers::new(Rules::STANDARD), Vec::new());
        for (from, rival) in RIVALS {
            let matchup = against(&*solvers.policy(rival, options)?)?;
            let at = |streak| Run { streak, ..Run::new() };
            let until = at(from).next_rival().map_or(from + 2, |(streak, _)| streak);
            let seats = [matchup.opening, matchup.answering];
            wins.extend((from..until).map(|streak| seats[at(streak).opener()]));
        }
        Ok(Self { wins })
    }

    /// The chance of a streak at least this long.
    pub fn streak_at_least(&self, streak: u32) -> f64 {
        let (early, repeating) = self.wins.split_at(self.wins.len() - 2);
        let later = streak.saturating_sub(early.len() as u32);
        early.iter().take(streak as usize).product::<f64>()
            * repeating[0].powf(later.div_ceil(2).into())
            * repeating[1].powf((later / 2).into())
    }

    /// The mean streak.
    pub fn mean_streak(&self) -> f64 {
        let (early, repeating) = self.wins.split_at(self.wins.len() - 2);
        let both = repeating[0] * repeating[1];
        let from_there = (repeating[0] + both) / (1.0 - both);
        early.iter().rfold(from_there, |later, win| win * (1.0 + later))
    }
}
