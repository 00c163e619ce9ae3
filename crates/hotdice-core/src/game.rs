use alloc::{format, string::String, vec::Vec};

use dice_core::{Dice, DiceSource, Hand};

use text::{Grouped, listed};

use crate::standings::{MOST_PLAYERS, Standings};
use crate::{
    Decision, DiceSet, Move, MoveError, Outcome, Piggyback, Points, PositionError, Rules, Standing,
    Then,
};

/// What the turn waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// A roll of these dice. Fair ones are always the first of their set.
    Roll(Hand),
    /// A keep from this roll.
    Keep(Dice),
    /// A roll of these dice, or a bank. Only a game set up in mid-turn is here.
    RollOrBank(Hand),
    /// A roll of all the dice, or the taking of this piggyback.
    Offer(Piggyback),
}

/// A game of Hot Dice. It holds no dice: each roll is an input.
///
/// While [`decision`](Self::decision) is `None` the game waits for a roll, and otherwise for a
/// [`Move`]. Before a turn's first roll, a [`piggyback`](Self::piggyback) may be on offer.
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
    /// A player with no points has yet to open. If another player is at or past the goal, the last
    /// turns have begun, and run from `current` up to the first such player. If nobody is, then
    /// under `equal-turns` each round starts with `current`.
    pub fn from_scores(
        rules: Rules,
        scores: &[Points],
        current: usize,
    ) -> Result<Self, PositionError> {
        let players: Vec<Standing> = scores.iter().copied().map(Standing::new).collect();
        Self::from_standings(rules, &players, current)
    }

    /// As [`from_scores`](Self::from_scores), with each player's busts and whether they have opened.
    pub fn from_standings(
        rules: Rules,
        players: &[Standing],
        current: usize,
    ) -> Result<Self, PositionError> {
        let standings = Standings::new(&rules, players, current)?;
        Ok(Self { standings, turn_total: 0, stage: Stage::Roll(rules.fair_dice().all()), rules })
    }

    /// This game of `equal-turns`, with the seat to move in this place of the round, from 1.
    pub fn with_place_in_round(mut self, place: usize) -> Result<Self, PositionError> {
        let Standings { players, current, opener, .. } = &mut self.standings;
        if opener.is_none() || !(1..=*players).contains(&place) {
            return Err(PositionError::Round(place));
        }
        *opener = Some((*current + *players + 1 - place) % *players);
        self.standings.has_turn_left(&self.rules).then_some(self).ok_or(PositionError::Round(place))
    }

    /// This game at the start of a turn, with this piggyback on offer.
    pub fn with_piggyback(self, offer: Piggyback) -> Result<Self, PositionError> {
        let bank = self.rules.check_bank(Standing::new(0).opened(), offer.turn_total, offer.dice);
        let why_not = match () {
            () if !self.rules.piggyback() => Some("these rules have no piggybacks"),
            () if bank.is_err() => Some("nobody could have banked that"),
            () if self.is_offered(offer) => None,
            () if self.score_to_beat().is_some() => Some("this is a last turn"),
            () if self.rules.awaits_opening(self.mover()) => Some("the player has yet to open"),
            () => Some("it would reach the goal"),
        };
        why_not.map_or(Ok(()), |why| Err(PositionError::NotOffered(offer, why)))?;
        Decision::after_keep(&self, offer.turn_total, offer.dice)?;
        Ok(Self { turn_total: 0, stage: Stage::Offer(offer), ..self })
    }

    /// This game in mid-turn: a keep is made, and the player may roll `dice_left` or bank.
    pub fn with_turn(self, turn_total: Points, dice_left: usize) -> Result<Self, PositionError> {
        let hand = Decision::after_keep(&self, turn_total, dice_left)?.in_hand();
        self.with_turn_and_hand(turn_total, hand)
    }

    /// As [`with_turn`](Self::with_turn), for dice that differ: these are the ones left.
    pub fn with_turn_and_hand(self, turn_total: Points, left: Hand) -> Result<Self, PositionError> {
        let hand = Decision::after_keep_with(&self, turn_total, left)?.in_hand();
        let stage = if turn_total > 0 { Stage::RollOrBank } else { Stage::Roll };
        Ok(Self { turn_total, stage: stage(hand), ..self })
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
        self.hand().len()
    }

    /// Which dice those are, among the [`dice`](Self::dice) of the seat to move.
    #[inline]
    pub fn hand(&self) -> Hand {
        match self.stage {
            Stage::Roll(hand) | Stage::RollOrBank(hand) => hand,
            Stage::Keep(roll) => roll.hand(),
            Stage::Offer(_) => self.dice().all(),
        }
    }

    /// The dice of the seat to move.
    #[inline]
    pub fn dice(&self) -> &DiceSet {
        self.rules.dice_of(self.current())
    }

    /// A seat's score, its busts in a row, and whether it has opened.
    #[inline]
    pub fn standing(&self, seat: usize) -> Option<Standing> {
        (seat < self.standings.players).then(|| self.standings.get(seat))
    }

    /// The [`standing`](Self::standing) of the seat to move.
    #[inline]
    pub fn mover(&self) -> Standing {
        self.standings.get(self.current())
    }

    /// Whether this seat has banked. With a penalty and no opening, every seat starts open.
    #[inline]
    pub fn has_opened(&self, seat: usize) -> bool {
        self.standing(seat).is_some_and(|player| player.opened)
    }

    /// Under `equal-turns`, the place of the seat to move in the round, from 1.
    pub fn place_in_round(&self) -> Option<usize> {
        let Standings { players, current, opener, .. } = self.standings;
        opener.map(|opener| (current + players - opener) % players + 1)
    }

    /// The piggyback that the player to move may take. Rolling declines it.
    #[inline]
    pub fn piggyback(&self) -> Option<Piggyback> {
        if let Stage::Offer(offer) = self.stage { Some(offer) } else { None }
    }

    /// The points that a bust would take off the score of the player to move.
    pub fn penalty_for_a_bust(&self) -> Points {
        self.mover().score - self.mover().after_bust(&self.rules).score
    }

    /// The chance that the player to move would bust by rolling these dice at this turn total.
    /// It counts the rolls whose every keep would pass an exact goal.
    pub fn bust_chance(&self, turn_total: Points, hand: Hand) -> f64 {
        let (rules, dice) = (&self.rules, self.dice());
        let reached = self.mover().score.saturating_add(turn_total);
        if !dice.holds(hand) {
            return 0.0;
        }
        let classes = dice.graph().nodes()[dice.graph().node_of(hand)].classes.iter();
        let passing = classes.filter(|it| rules.legal_keeps(it.rolls[0].0, reached).is_empty());
        passing.fold(dice.bust(hand), |sum, class| sum + class.chance)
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
        self.standings.closer.filter(|_| !self.standings.over)?;
        self.standings.best_rival()
    }

    /// Whether this is a last turn with no other after it.
    pub fn is_final_turn(&self) -> bool {
        !self.standings.over && self.standings.next_seat(&self.rules).is_none()
    }

    /// Whether nobody would have another turn, if the player to move reached the goal in this one.
    #[inline]
    pub fn goal_ends_game(&self) -> bool {
        self.standings.goal_ends_game(&self.rules)
    }

    /// The other seats that are still playing, in the order of play after the seat to move.
    pub fn rivals(&self) -> impl Iterator<Item = usize> {
        self.standings.seats_from(self.current()).skip(1).filter(|&seat| !self.has_resigned(seat))
    }

    /// Those of them who have a last turn to come, or would have if the player to move reached the
    /// goal in this turn.
    pub fn last_turns_to_come(&self) -> impl Iterator<Item = usize> {
        self.standings.still_to_answer(&self.rules)
    }

    /// The seat with the highest score among those still playing; of several, the first to get it.
    pub fn leader(&self) -> Option<usize> {
        self.standings.leader()
    }

    /// The scores as the player to move sees them: `2,000 against 3,500 and 900`.
    pub fn describe_scores(&self) -> String {
        let rivals = self.rivals().map(|seat| Grouped(self.scores()[seat]));
        format!("{} against {}", Grouped(self.mover().score), listed(rivals))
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

    fn take_roll(&mut self, roll: Dice) -> Outcome {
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
        self.standings.closer.is_none() && self.rules.is_offered(self.mover(), offer.turn_total)
    }

    /// Takes a seat out of the game, at any time. The last player left wins.
    pub fn resign(&mut self, seat: usize) -> Result<(), MoveError> {
        self.check_unfinished()?;
        if !self.standings.is_playing(seat) {
            return Err(MoveError::Seat(seat));
        }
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
        core::mem::take(&mut self.turn_total)
    }
}
