use dice_core::{Dice, DiceSource};

use crate::standings::{MOST_PLAYERS, Standings};
use crate::{Decision, Move, MoveError, Outcome, Points, PositionError, Rules, Then};

/// What the turn waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub(crate) enum Stage {
    /// A roll of this many dice.
    Roll(usize),
    /// A keep from this roll.
    Keep(Dice),
    /// A roll of this many dice, or a bank. Only a game set up in mid-turn is here.
    RollOrBank(usize),
}

/// A game of Hot Dice. It holds no dice: each roll is an input.
///
/// While [`decision`](Self::decision) is `None` the game waits for a roll, and otherwise for a
/// [`Move`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "crate::stored::StoredGame", into = "crate::stored::StoredGame")
)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) standings: Standings,
    pub(crate) turn_total: Points,
    pub(crate) stage: Stage,
}

impl Game {
    /// The most players at a table.
    pub const MAX_PLAYERS: usize = MOST_PLAYERS;

    /// A new game for two to eight players, which seat 0 opens.
    pub fn new(rules: Rules, players: usize) -> Result<Self, PositionError> {
        let scores = [0; MOST_PLAYERS].get(..players).ok_or(PositionError::Players(players))?;
        Self::from_scores(rules, scores, 0)
    }

    /// A game with these banked scores, at the start of the turn of seat `current`.
    ///
    /// A player with no points has yet to open. If others are at or past the goal, the last turns
    /// are on, and they end before the first such seat after `current`.
    pub fn from_scores(
        rules: Rules,
        scores: &[Points],
        current: usize,
    ) -> Result<Self, PositionError> {
        let standings = Standings::new(&rules, scores, current)?;
        Ok(Self { standings, turn_total: 0, stage: Stage::Roll(rules.dice()), rules })
    }

    /// This game in mid-turn: a keep is made, and the player may roll `dice_left` or bank.
    pub fn with_turn(self, turn_total: Points, dice_left: usize) -> Result<Self, PositionError> {
        Decision::after_keep(&self, turn_total, dice_left)?;
        let stage = if turn_total > 0 { Stage::RollOrBank } else { Stage::Roll };
        Ok(Self { turn_total, stage: stage(dice_left), ..self })
    }

    /// The rules in play.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The banked scores, by seat.
    #[inline]
    pub fn scores(&self) -> &[Points] {
        &self.standings.scores[..self.standings.players]
    }

    /// The seat to move, or the last to have moved once the game is over.
    #[inline]
    pub fn current(&self) -> usize {
        self.standings.current
    }

    /// The points set aside in this turn, without those of a roll that waits for its keep.
    pub fn turn_total(&self) -> Points {
        self.turn_total
    }

    /// The number of dice to roll, or just rolled.
    pub fn dice_in_hand(&self) -> usize {
        match self.stage {
            Stage::Roll(dice) | Stage::RollOrBank(dice) => dice,
            Stage::Keep(roll) => roll.len(),
        }
    }

    /// Whether this seat has banked.
    #[inline]
    pub fn has_opened(&self, seat: usize) -> bool {
        self.scores().get(seat).is_some_and(|&score| score != 0)
    }

    /// Whether this seat has resigned.
    pub fn has_resigned(&self, seat: usize) -> bool {
        self.standings.resigned.get(seat) == Some(&true)
    }

    /// The least turn total that the player to move may bank.
    #[inline]
    pub fn least_bank(&self) -> Points {
        self.rules.least_bank(self.has_opened(self.current()))
    }

    /// In a last turn, the score that the player to move must pass.
    #[inline]
    pub fn score_to_beat(&self) -> Option<Points> {
        let standings = &self.standings;
        standings.closer.filter(|_| !standings.over)?;
        let others = standings.playing().filter(|&seat| seat != standings.current);
        others.map(|seat| standings.scores[seat]).max()
    }

    /// Whether this is a last turn with no other after it.
    pub fn is_final_turn(&self) -> bool {
        !self.standings.over && self.standings.next_seat().is_none()
    }

    /// The seat that won, once the game is over.
    #[inline]
    pub fn winner(&self) -> Option<usize> {
        if self.standings.over { self.standings.leader() } else { None }
    }

    /// The choice before the player to move; `None` when a roll is due or the game is over.
    #[inline]
    pub fn decision(&self) -> Option<Decision<'_>> {
        match self.stage {
            Stage::Roll(_) => None,
            Stage::Keep(roll) => Some(Decision::rolled(self, self.turn_total, roll)),
            Stage::RollOrBank(dice) => Some(Decision::kept(self, self.turn_total, dice)),
        }
    }

    /// Rolls the dice in hand from `dice`.
    pub fn roll(&mut self, dice: &mut (impl DiceSource + ?Sized)) -> Result<Outcome, MoveError> {
        let count = self.dice_to_roll()?;
        self.apply_roll(Dice::roll(count, dice)?)
    }

    /// Plays a roll made elsewhere, such as on a real table.
    pub fn apply_roll(&mut self, roll: Dice) -> Result<Outcome, MoveError> {
        let count = self.dice_to_roll()?;
        if roll.len() != count {
            return Err(MoveError::DiceInHand(count));
        }
        if !self.rules.keeps(roll).is_empty() {
            self.stage = Stage::Keep(roll);
            return Ok(Outcome::Rolled(roll));
        }
        let lost = self.clear_turn();
        self.standings.pass_turn();
        Ok(Outcome::Bust { roll, lost })
    }

    /// Sets dice aside, and then banks or waits for the next roll.
    pub fn play(&mut self, choice: Move) -> Result<Outcome, MoveError> {
        self.check_unfinished()?;
        let decision = self.decision().ok_or(MoveError::RollFirst)?;
        let keep = decision.check(choice)?;
        let turn_total = decision.total_after(keep);
        let hot_dice = keep.dice().len() == self.dice_in_hand();
        self.stage = Stage::Roll(decision.dice_after(keep));
        self.turn_total = turn_total;
        let banked = choice.then == Then::Bank;
        if banked {
            self.clear_turn();
            self.standings.bank(&self.rules, turn_total);
        }
        Ok(Outcome::Kept { points: keep.points(), turn_total, hot_dice, banked })
    }

    /// Takes a seat out of the game, at any time. The last player left wins.
    pub fn resign(&mut self, seat: usize) -> Result<(), MoveError> {
        self.check_unfinished()?;
        if !self.standings.is_playing(seat) {
            return Err(MoveError::Seat(seat));
        }
        let was_to_move = seat == self.current();
        self.standings.resign(seat);
        if was_to_move || self.standings.over {
            self.clear_turn();
        }
        Ok(())
    }

    fn check_unfinished(&self) -> Result<(), MoveError> {
        if self.standings.over { Err(MoveError::GameOver) } else { Ok(()) }
    }

    fn dice_to_roll(&self) -> Result<usize, MoveError> {
        self.check_unfinished()?;
        match self.stage {
            Stage::Keep(_) => Err(MoveError::KeepFirst),
            _ => Ok(self.dice_in_hand()),
        }
    }

    /// Gathers all the dice, and returns the turn total that it clears.
    fn clear_turn(&mut self) -> Points {
        self.stage = Stage::Roll(self.rules.dice());
        core::mem::take(&mut self.turn_total)
    }
}
