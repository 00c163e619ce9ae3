//! Whole turns that were played with real dice, and entered as on a score pad.

use crate::standings::{MOST_POINTS, check_points};
use crate::{Game, MoveError, Outcome, Points, PositionError};

impl Game {
    /// Ends the turn of the player to move with a bank of these points, or with a bust if they are
    /// 0. The points are not checked against the rules, since a table may have rules of its own:
    /// ask [`objection_to_turn`](Self::objection_to_turn) first. No piggyback is on offer after it.
    ///
    /// ```
    /// use hotdice_core::{Game, Preset};
    ///
    /// let mut game = Game::new(Preset::Farkle.rules(), 3)?;
    /// assert_eq!(game.objection_to_turn(350).unwrap().to_string(), "a first bank needs a turn total of 500");
    /// [650, 0, 350].into_iter().try_for_each(|points| game.enter_turn(points).map(drop))?;
    /// assert_eq!(game.scores(), [650, 0, 350]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn enter_turn(&mut self, points: Points) -> Result<Outcome, MoveError> {
        self.check_unfinished()?;
        let before = self.mover();
        if before.score.saturating_add(points).unsigned_abs() > MOST_POINTS.unsigned_abs() {
            return Err(MoveError::TooManyPoints);
        }
        let lost = self.clear_turn();
        let after =
            if points == 0 { before.after_bust(&self.rules) } else { before.after_bank(points) };
        self.standings.end_turn(&self.rules, after);
        Ok(match points {
            0 => Outcome::Bust {
                roll: Default::default(),
                lost,
                penalty: before.score - after.score,
            },
            _ => Outcome::Kept { points, turn_total: points, hot_dice: false, banked: true },
        })
    }

    /// Why the rules would not let the player to move bank these points, if they would not.
    pub fn objection_to_turn(&self, points: Points) -> Option<MoveError> {
        let (rules, player) = (&self.rules, self.mover());
        let room = rules.goal() - player.score;
        match check_points(rules, points) {
            _ if points == 0 => None,
            _ if points < 0 => Some(MoveError::BelowZero),
            Err(PositionError::Step { step, .. }) => Some(MoveError::BetweenSteps(step)),
            _ if points > room && rules.lands(rules.goal()) => Some(MoveError::PassesGoal(room)),
            _ => rules.check_bank(player, points, 1).err(),
        }
    }
}
