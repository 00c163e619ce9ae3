//! What is written on a score pad: whole turns, scores, late players and the winner.

use super::standings::{MOST_POINTS, check_points};
use super::state::Stage;
use crate::{Game, MoveError, Outcome, Piggyback, Points, PositionError, TurnGraph};

/// The most steps for which we check that dice can make an entry. No solvable goal is higher.
const MOST_TRACED_STEPS: usize = 4000;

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

    /// Gives a seat this score, for a rule that is not modelled. The turn stays where it is, unless
    /// the score reaches the goal and so brings on the ending.
    pub fn set_score(&mut self, seat: usize, score: Points) -> Result<(), MoveError> {
        self.check_unfinished()?;
        let mut standings = self.standings;
        match () {
            () if !standings.is_playing(seat) => Err(MoveError::Seat(seat)),
            () if score.unsigned_abs() > MOST_POINTS.unsigned_abs() => {
                Err(MoveError::TooManyPoints)
            }
            () if !standings.set_score(&self.rules, seat, score) => Err(MoveError::TurnToCome),
            () => Ok(()),
        }?;
        self.standings = standings;
        self.clear_turn();
        Ok(())
    }

    /// Ends the game with this seat as its winner, whatever the scores, and even if it had another.
    pub fn name_winner(&mut self, winner: usize) -> Result<(), MoveError> {
        if !self.standings.is_playing(winner) {
            return Err(MoveError::Seat(winner));
        }
        self.standings.name_winner(winner);
        self.clear_turn();
        Ok(())
    }

    /// Brings a seat that is out into the game, unless the last turns have begun.
    pub fn join(&mut self, seat: usize) -> Result<(), MoveError> {
        self.check_unfinished()?;
        if !self.has_resigned(seat) {
            return Err(MoveError::Seat(seat));
        }
        if self.standings.are_last_turns(&self.rules) {
            return Err(MoveError::TooLateToJoin);
        }
        self.standings.resigned[seat] = false;
        Ok(())
    }

    /// This game with so many seats. New ones are out until they [`join`](Self::join), and only seats
    /// that are out can be dropped.
    #[doc(hidden)]
    pub fn with_seats(mut self, seats: usize) -> Result<Self, PositionError> {
        self.standings
            .resize(&self.rules, seats)
            .then_some(self)
            .ok_or(PositionError::Players(seats))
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
            _ => rules.check_bank(player, Default::default(), points, 1).err(),
        }
    }

    /// The states that the real game could be in, just after these points were entered. If they are
    /// offered as a piggyback, there is one game for each number of dice that the bank could have
    /// left. The list is then empty if no dice make those points.
    #[doc(hidden)]
    pub fn with_each_piggyback(&self, points: Points) -> Vec<Self> {
        if !self.standings.has_offers()
            || points <= 0
            || !self.rules.is_offered(self.mover(), points)
        {
            return vec![self.clone()];
        }
        let steps = self.rules.steps(points);
        if check_points(&self.rules, points).is_err() || steps > MOST_TRACED_STEPS {
            return Vec::new();
        }
        let offered =
            |dice| Self { stage: Stage::Offer(Piggyback::new(points, dice)), ..self.clone() };
        dice_left(self.dice().graph(), steps).map(offered).collect()
    }

    /// This game without the players who can never land on an exact goal, because an entry left
    /// their score between two steps. Nobody is removed if that applies to everyone, or if a
    /// penalty's floor could put them back on a step.
    #[doc(hidden)]
    #[must_use]
    pub fn without_stranded(&self) -> Self {
        let (rules, mut game) = (&self.rules, self.clone());
        let is_stranded = |seat: usize| self.scores()[seat] % rules.step() != 0;
        let is_for_good = rules.lands(rules.goal()) && rules.penalty().is_none();
        if is_for_good && self.winner().is_none() && !self.standings.playing().all(is_stranded) {
            for seat in self.standings.playing().filter(|&seat| is_stranded(seat)) {
                let _ = game.resign(seat);
            }
        }
        game
    }
}

/// Each number of dice that can be left by a bank of so many steps.
fn dice_left(graph: &TurnGraph, steps: usize) -> impl Iterator<Item = usize> {
    let nodes = graph.nodes();
    // By turn total, and then by node: whether a turn can get there.
    let mut reached = vec![vec![false; nodes.len()]; steps + 1];
    reached[0][graph.start()] = true;
    for total in 0..steps {
        let from = nodes.iter().zip(reached[total].clone()).filter(|(_, is_reached)| *is_reached);
        for gain in from.flat_map(|(node, _)| &node.classes).flat_map(|class| &class.gains) {
            if let Some(row) = reached.get_mut(total + gain.steps) {
                row[gain.node] = true;
            }
        }
    }
    let ends = nodes.iter().zip(reached.swap_remove(steps));
    ends.filter(|(node, is_reached)| *is_reached && node.may_bank).map(|(node, _)| node.hand.len())
}
