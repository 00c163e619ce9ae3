//! Chances of winning at a point in a record, which on a score pad may not say all that matters.

use crate::{Action, Error, Game, GameRecord, Tables};

/// Each seat's chance of winning.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chances {
    /// They add up to 1. Someone who plays alone has the value of their objective instead.
    pub by_seat: Vec<f64>,
    /// Whether they are estimates: with three or more still playing, from a quick table, or where a
    /// score pad does not know the dice of a piggyback.
    pub are_estimates: bool,
}

impl Tables {
    /// The chances in a recorded game, as it stands at `game` just after `latest`.
    ///
    /// A score pad's entry does not say how many dice it left for a piggyback. The chances are then
    /// the mean over each number that it can have left.
    pub fn chances_after(
        &self,
        record: &GameRecord,
        game: &Game,
        latest: Option<Action>,
    ) -> Result<Chances, Error> {
        // Another thread may finish the exact table at any moment.
        let (was_quick, by_seat) = (self.is_quick(), self.values(game)?);
        let afresh = Chances {
            by_seat,
            are_estimates: game.has_estimates() || was_quick || self.is_quick(),
        };
        // A computer on a pad is offered no piggyback.
        let is_person = record.players().get(game.current()).is_some_and(|it| it.policy.is_none());
        let may_change = is_person && !afresh.by_seat.contains(&1.0);
        let (Some(Action::Turn(points)), Game::HotDice(now), true) = (latest, game, may_change)
        else {
            return Ok(afresh);
        };
        let games = now.with_each_piggyback(points).into_iter();
        let cases = games.map(|game| self.chances(&Game::HotDice(game)));
        let cases = cases.collect::<Result<Vec<_>, _>>()?;
        let first = cases.first().ok_or(strategy::Error::UnreachablePiggyback(points))?;
        let mean = |seat: usize| cases.iter().map(|it| it[seat]).sum::<f64>() / cases.len() as f64;
        Ok(Chances {
            by_seat: (0..first.len()).map(mean).collect(),
            are_estimates: afresh.are_estimates || cases.iter().any(|case| case != first),
        })
    }

    /// The same where the record ends.
    pub(crate) fn chances_at_end(&self, game: &GameRecord) -> Result<Chances, Error> {
        self.chances_after(game, game.end(), game.actions().last().copied())
    }
}
