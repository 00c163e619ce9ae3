//! Rolls and moves.

use dice_core::{Dice, DiceSource, Hand};

use super::state::Stage;
use crate::{
    Decision, Game, Move, MoveError, Outcome, Piggyback, Points, PositionError, Standing, Then,
};

impl Game {
    /// This game at the start of a turn, with this piggyback on offer.
    pub fn with_piggyback(self, offer: Piggyback) -> Result<Self, PositionError> {
        let bank = self.rules.check_bank(
            Standing::new(0).opened(),
            Dice::NONE,
            offer.turn_total,
            offer.dice,
        );
        let why_not = match () {
            () if !self.rules.piggyback() => Some("these rules have no piggybacks"),
            () if bank.is_err() => Some("nobody could have banked that"),
            () if self.is_offered(offer) => None,
            () if self.is_alone() => Some("there is nobody else to leave one"),
            () if self.standings.closer.is_some() => Some("this is a last turn"),
            () if self.rules.awaits_opening(self.mover()) => Some("the player has yet to open"),
            () => Some("it would reach the goal"),
        };
        why_not.map_or(Ok(()), |why| Err(PositionError::NotOffered(offer, why)))?;
        Decision::after_keep(&self, offer.turn_total, self.hand_of(offer.dice)?)?;
        Ok(Self { turn_total: 0, stage: Stage::Offer(offer), ..self })
    }

    /// This game in mid-turn: a keep is made, and the player may roll the dice `left` or bank.
    pub fn with_turn(self, turn_total: Points, left: Hand) -> Result<Self, PositionError> {
        let hand = Decision::after_keep(&self, turn_total, left)?.in_hand();
        let stage = if turn_total > 0 { Stage::RollOrBank } else { Stage::Roll };
        Ok(Self { turn_total, stage: stage(hand), ..self })
    }

    /// The choice that the player to move must make. `None` when a roll is due or the game is over.
    #[inline(always)]
    pub fn decision(&self) -> Option<Decision<'_>> {
        match self.stage {
            Stage::Roll(_) | Stage::Offer(_) => None,
            Stage::Keep(roll) => Some(Decision::rolled(self, self.turn_total, roll)),
            Stage::RollOrBank(dice) => Some(Decision::kept(self, self.turn_total, dice)),
        }
    }

    /// Rolls the dice in hand from `dice`.
    pub fn roll(&mut self, dice: &mut (impl DiceSource + ?Sized)) -> Result<Outcome, MoveError> {
        let roll = self.next_roll(dice)?;
        Ok(self.take_roll(roll))
    }

    /// What [`roll`](Self::roll) would roll, without playing it.
    #[inline]
    pub fn next_roll(&self, dice: &mut (impl DiceSource + ?Sized)) -> Result<Dice, MoveError> {
        Ok(self.dice().roll(self.hand_to_roll()?, dice)?)
    }

    /// Plays a roll made elsewhere, such as on a real table. Dice that differ must be placed.
    pub fn apply_roll(&mut self, roll: Dice) -> Result<Outcome, MoveError> {
        let roll = self.check_roll(roll)?;
        Ok(self.take_roll(roll))
    }

    /// The roll as this game would hold it, or why it cannot come next.
    pub fn check_roll(&self, roll: Dice) -> Result<Dice, MoveError> {
        let (hand, dice) = (self.hand_to_roll()?, self.dice());
        if roll.len() != hand.len() {
            return Err(MoveError::DiceInHand(hand.len()));
        }
        Ok(self.as_held(dice.checked_roll(roll, if dice.is_fair() { roll.hand() } else { hand })?))
    }

    /// The roll as the game holds it: fair dice lose their places.
    pub(crate) fn as_held(&self, roll: Dice) -> Dice {
        if self.dice().is_fair() { roll.unplaced() } else { roll }
    }

    #[cold]
    fn win_by(&mut self, roll: Dice) -> Outcome {
        let (seat, worth) =
            (self.current(), self.dice().graph().win_steps() as Points * self.rules.step());
        let banked = self.clear_turn() + worth;
        self.standings.end_turn(&self.rules, self.mover().after_bank(banked));
        if !self.is_alone() || self.rules.turns().is_none() {
            self.standings.name_winner(seat);
            self.standings.current = seat;
        }
        Outcome::Won(roll)
    }

    fn take_roll(&mut self, roll: Dice) -> Outcome {
        if self.rules.wins(roll) {
            return self.win_by(roll);
        }
        if !Decision::rolled(self, self.turn_total, roll).keeps().is_empty() {
            self.stage = Stage::Keep(roll);
            return Outcome::Rolled(roll);
        }
        let (lost, before) = (self.clear_turn(), self.mover());
        let after = before.after_bust(&self.rules);
        self.standings.end_turn(&self.rules, after);
        Outcome::Bust { roll, lost, penalty: before.score - after.score }
    }

    /// Sets dice aside, and then banks or waits for the next roll.
    pub fn play(&mut self, choice: Move) -> Result<Outcome, MoveError> {
        self.check_unfinished()?;
        let decision = self.decision().ok_or(MoveError::RollFirst)?;
        let keep = decision.check(choice)?;
        let (turn_total, hand) = (decision.total_after(keep), decision.hand_after(keep));
        let hot_dice = !keep.dice().is_empty() && hand == self.dice().all();
        let banked = choice.then == Then::Bank || decision.lands(keep);
        (self.turn_total, self.stage) = (turn_total, Stage::Roll(hand));
        if banked {
            self.clear_turn();
            self.standings.end_turn(&self.rules, self.mover().after_bank(turn_total));
            let offer = Piggyback { turn_total, dice: hand.len() };
            if self.is_offered(offer) {
                self.stage = Stage::Offer(offer);
            }
        }
        Ok(Outcome::Kept { points: keep.points(), turn_total, hot_dice, banked })
    }

    /// Starts the turn with the piggyback on offer, whose dice must then be rolled.
    pub fn take_piggyback(&mut self) -> Result<Piggyback, MoveError> {
        self.check_unfinished()?;
        let offer = self.piggyback().ok_or(MoveError::NoPiggyback)?;
        (self.turn_total, self.stage) = (offer.turn_total, Stage::Roll(Hand::first(offer.dice)));
        Ok(offer)
    }

    #[inline]
    fn is_offered(&self, offer: Piggyback) -> bool {
        self.rules.is_offered(self.mover(), offer.turn_total) && self.standings.has_offers()
    }

    /// Takes a seat out of the game, at any time. The last player left wins.
    pub fn resign(&mut self, seat: usize) -> Result<(), MoveError> {
        self.check_unfinished()?;
        if !self.standings.is_playing(seat) {
            return Err(MoveError::Seat(seat));
        }
        self.rivals().next().ok_or(MoveError::Alone)?;
        let was_to_move = seat == self.current();
        self.standings.resign(&self.rules, seat);
        if was_to_move || self.standings.over || self.piggyback().is_some() {
            self.clear_turn();
        }
        Ok(())
    }

    pub(crate) fn check_unfinished(&self) -> Result<(), MoveError> {
        if self.standings.over { Err(MoveError::GameOver) } else { Ok(()) }
    }

    #[inline]
    fn hand_to_roll(&self) -> Result<Hand, MoveError> {
        self.check_unfinished()?;
        match self.stage {
            Stage::Keep(_) => Err(MoveError::KeepFirst),
            _ => Ok(self.hand()),
        }
    }

    /// Gathers all the dice, and returns the turn total that it clears.
    pub(crate) fn clear_turn(&mut self) -> Points {
        self.stage = Stage::Roll(self.rules.fair_dice().all());
        std::mem::take(&mut self.turn_total)
    }
}
