use dice_core::{Dice, Hand, MOST_PLAYERS, Seats};
use text::{Grouped, listed};

use super::standings::Standings;

use crate::{DiceSet, Piggyback, Points, PositionError, Rules, Standing};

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
/// [`Move`](crate::Move). Before a turn's first roll, a [`piggyback`](Self::piggyback) may be on offer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) standings: Standings,
    pub(crate) turn_total: Points,
    pub(crate) stage: Stage,
}

impl Game {
    /// The most players at a table.
    pub const MAX_PLAYERS: usize = MOST_PLAYERS;

    /// A new game for one to eight players, which seat 0 opens.
    pub fn new(rules: Rules, players: usize) -> Result<Self, PositionError> {
        let scores = [0; MOST_PLAYERS].get(..players).ok_or(PositionError::Players(players))?;
        Self::from_scores(rules, scores, 0)
    }

    /// A game with these banked scores, at the start of the turn of seat `current`.
    ///
    /// A player with no points has yet to open. If another player is at or past the goal, the last
    /// turns have begun, and run from `current` up to the first such player. If nobody is, then
    /// under `equal-turns` and `turns` each round starts with `current`.
    pub fn from_scores(
        rules: Rules,
        scores: &[Points],
        current: usize,
    ) -> Result<Self, PositionError> {
        let players: Vec<Standing> = scores.iter().copied().map(Standing::new).collect();
        Self::from_standings(rules, &players, current)
    }

    /// As [`from_scores`](Self::from_scores), with each player's busts and whether they have
    /// opened.
    pub fn from_standings(
        rules: Rules,
        players: &[Standing],
        current: usize,
    ) -> Result<Self, PositionError> {
        let standings = Standings::new(&rules, players, current)?;
        Ok(Self { standings, turn_total: 0, stage: Stage::Roll(rules.fair_dice().all()), rules })
    }

    /// This game of `equal-turns` or `turns`, with the seat to move in this place of the round, from 1.
    pub fn with_place_in_round(mut self, place: usize) -> Result<Self, PositionError> {
        let Standings { seats: Seats { players, current, .. }, opener, .. } = &mut self.standings;
        if opener.is_none() || !(1..=*players).contains(&place) {
            return Err(PositionError::Round(place));
        }
        let first = *opener.insert((*current + *players + 1 - place) % *players);
        if self.rules.turns().is_some() {
            self.standings.arrival = Seats::new(self.scores(), 0, first).arrival;
        }
        self.standings.has_turn_left(&self.rules).then_some(self).ok_or(PositionError::Round(place))
    }

    /// This game of a fixed number of turns, with so many left for the seat to move, counting this one.
    pub fn with_turns_left(mut self, left: u32) -> Result<Self, PositionError> {
        let all = self.rules.turns().unwrap_or(0);
        self.standings.turns =
            all.checked_sub(left).filter(|_| left > 0).ok_or(PositionError::TurnsLeft(all))?;
        Ok(self)
    }

    /// The rounds that have been played, in a game for one or of a fixed number of turns. Otherwise 0.
    pub fn turns(&self) -> u32 {
        self.standings.turns
    }

    /// With a fixed number of turns, those of the seat to move that are left, counting this one.
    pub fn turns_left(&self) -> Option<u32> {
        self.rules.turns().map(|all| all - self.turns())
    }

    /// Whether it has only one player.
    #[inline]
    pub fn is_alone(&self) -> bool {
        self.standings.players == 1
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

    /// The hand with this many dice. It fails if the dice differ, as a count does not say which.
    pub(crate) fn hand_of(&self, dice: usize) -> Result<Hand, PositionError> {
        match self.rules.dice() {
            most if !(1..=most).contains(&dice) => Err(PositionError::Dice { dice, most }),
            _ => Ok(self.dice().hand_of(dice)?),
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

    /// Under `equal-turns` and `turns`, the place of the seat to move in the round, from 1.
    pub fn place_in_round(&self) -> Option<usize> {
        let Standings { seats: Seats { players, current, .. }, opener, .. } = self.standings;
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

    /// In a last turn, the score that the player to move must pass. In a last round, a rival who has yet
    /// to play counts for what a bust would leave them.
    #[inline]
    pub fn score_to_beat(&self) -> Option<Points> {
        if !self.standings.are_last_turns(&self.rules) || self.standings.over {
            return None;
        }
        if self.standings.closer.is_some() || self.rules.penalty().is_none() {
            return self.standings.best_rival();
        }
        // A rival who falls to the mover's score gets there second, and so loses the tie.
        let at_least = |seat| match self.standings.get(seat).after_bust(&self.rules).score {
            lower
                if lower < self.scores()[seat]
                    && self.last_turns_to_come().any(|it| it == seat) =>
            {
                lower - self.rules.step()
            }
            _ => self.scores()[seat],
        };
        self.rivals().map(at_least).max()
    }

    /// Whether the first seat has a higher score than the second, or had the same one sooner.
    #[doc(hidden)]
    pub fn is_ahead(&self, seat: usize, other: usize) -> bool {
        let both = self.standings.playing().filter(|&it| it == seat || it == other);
        both.min_by_key(|&it| std::cmp::Reverse(self.scores()[it])) == Some(seat)
    }

    /// Whether the player to move would be the leader after a bust.
    pub fn leads_after_a_bust(&self) -> bool {
        let mut after = self.standings;
        after.seats.arrive(self.current(), self.mover().after_bust(&self.rules).score);
        after.leader() == Some(self.current())
    }

    /// Whether this is a last turn with no other after it.
    pub fn is_final_turn(&self) -> bool {
        !self.standings.over && self.standings.next_seat(&self.rules).is_none()
    }

    /// Whether nobody would have another turn, if the player to move reached the goal in this one. With
    /// a fixed number of turns, whether this is the round's last.
    #[inline]
    pub fn goal_ends_game(&self) -> bool {
        self.standings.goal_ends_game(&self.rules)
    }

    /// The other seats that are still playing, in the order of play after the seat to move.
    pub fn rivals(&self) -> impl Iterator<Item = usize> {
        self.standings.rivals()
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
        match (Grouped(self.mover().score), listed(rivals)) {
            (own, rivals) if rivals.is_empty() => format!("{own} banked"),
            (own, rivals) => format!("{own} against {rivals}"),
        }
    }

    /// The seat that won, once the game is over.
    #[inline]
    pub fn winner(&self) -> Option<usize> {
        self.standings.winner()
    }
}
