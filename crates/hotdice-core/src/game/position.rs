use dice_core::{Dice, Hand};

use super::state::Stage;
use crate::{Decision, Die, Game, Piggyback, Points, PositionError, Rules, RulesBuilder, Standing};

/// A position as the player to move would describe it. It is plain data and may be illegal:
/// [`game`](Self::game) checks it.
///
/// Its fields are the flags of `pushluck hotdice advise`, and it serializes as a line of
/// `advise --batch`. Each list about the rivals has one item per rival, or one for them all.
///
/// ```
/// use hotdice_core::{Position, Rules};
///
/// let (me, opponent, roll) = (Some(2000), vec![3500], Some("1145".parse()?));
/// let position = Position { me, opponent, turn: Some(300), roll, ..Position::default() };
/// let game = position.game(&Rules::classic())?;
/// assert_eq!(game.decision().unwrap().best_keep().points(), 250);
/// assert_eq!(game.position(), position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    serde_with::apply(
        Option => #[serde(skip_serializing_if = "Option::is_none")],
        bool => #[serde(skip_serializing_if = "std::ops::Not::not")],
        Vec => #[serde(skip_serializing_if = "Vec::is_empty")],
    ),
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
pub struct Position {
    /// The player's banked score. If it is not given, the player is assumed to have opened.
    pub me: Option<Points>,
    /// The rivals' scores, in the order of play after the player.
    #[cfg_attr(feature = "serde", serde(with = "serde_with::As::<stored::OneOrMany>"))]
    pub opponent: Vec<Points>,
    /// The turn total before the roll, or with `left` or `in_hand`, after the keep.
    pub turn: Option<Points>,
    /// The dice to keep from. Dice that differ are [placed](Dice::placed).
    pub roll: Option<Dice>,
    /// In place of a roll, how many dice are left once the keep is made.
    pub left: Option<usize>,
    /// In place of `left`, which dice those are, counted from 1.
    pub in_hand: Vec<usize>,
    /// Whether `turn` and `left` are a piggyback on offer.
    pub offer: bool,
    /// The player's busts in a row.
    pub busts: Option<usize>,
    /// The rivals' busts in a row.
    #[cfg_attr(feature = "serde", serde(with = "serde_with::As::<stored::OneOrMany>"))]
    pub opponent_busts: Vec<usize>,
    /// Whether the player has opened, even with a score of 0.
    pub opened: Option<bool>,
    /// Whether each rival has opened.
    #[cfg_attr(feature = "serde", serde(with = "serde_with::As::<stored::OneOrMany>"))]
    pub opponent_opened: Vec<bool>,
    /// Under `equal-turns` and `turns`, the player's place in the round, from 1.
    pub seat: Option<usize>,
    /// Under `turns`, the player's turns to come, counting this one.
    pub turns_left: Option<u32>,
    /// Whether the player has no rival.
    pub alone: bool,
    /// The player's dice. Any that are left out are fair.
    #[cfg_attr(feature = "serde", serde(with = "serde_with::As::<stored::List>"))]
    pub dice: Vec<Die>,
    /// The rivals' dice.
    #[cfg_attr(
        feature = "serde",
        serde(with = "serde_with::As::<serde_with::OneOrMany<stored::List>>")
    )]
    pub opponent_dice: Vec<Vec<Die>>,
}

/// Expands a list to one item per rival. A single item is repeated, and none means the default.
fn for_each<T: Clone + Default>(list: &[T], rivals: usize) -> Result<Vec<T>, PositionError> {
    match list {
        [] | [_] => Ok(vec![list.first().cloned().unwrap_or_default(); rivals]),
        _ if list.len() == rivals => Ok(list.into()),
        _ => Err(PositionError::Rivals { given: list.len(), rivals }),
    }
}

impl Position {
    /// Whether it names a die of *Kingdom Come*. That game's rules are then the default.
    pub fn has_kingdom_come_dice(&self) -> bool {
        self.dice.iter().chain(self.opponent_dice.iter().flatten()).any(Die::is_of_the_games)
    }

    /// These rules, with the player's dice in seat 0 and the rivals' after it.
    pub fn seat_dice(&self, rules: RulesBuilder) -> Result<RulesBuilder, PositionError> {
        let rivals =
            for_each(&self.opponent_dice, self.opponent.len().clamp(1, Game::MAX_PLAYERS - 1))?;
        let seats = [self.dice.clone()].into_iter().chain(rivals).enumerate();
        Ok(seats.fold(rules.fair_dice(), |rules, (seat, dice)| rules.seat_dice(seat, dice)))
    }

    /// The game in this position, with seat 0 to move. The rules must already have
    /// [the dice](Self::seat_dice). If no rival is given, there is one on 0, unless the player is alone.
    pub fn game(&self, rules: &Rules) -> Result<Game, PositionError> {
        self.turn_in(self.before_turn(rules)?)
    }

    /// The same game before the turn began.
    pub fn before_turn(&self, rules: &Rules) -> Result<Game, PositionError> {
        if self.me.is_none() && !self.opponent.is_empty() {
            return Err(PositionError::Parts("`opponent` needs `me` as well"));
        }
        if self.alone && !self.opponent.is_empty() {
            return Err(PositionError::Parts("give either `opponent` or `alone`"));
        }
        if self.opponent.is_empty()
            && (self.opponent_opened.contains(&true) || !self.opponent_busts.is_empty())
        {
            return Err(PositionError::Parts(
                "a rival's busts and opening need `opponent` as well",
            ));
        }
        let player = |score, busts, opened| {
            let player = Standing::new(score).with_busts(busts);
            if opened { player.opened() } else { player }
        };
        let opened = self.opened == Some(true) || self.me.is_none();
        let me = player(self.me.unwrap_or(0), self.busts.unwrap_or(0), opened);
        let count = self.opponent.len().max(usize::from(!self.alone));
        let (scores, busts) =
            (for_each(&self.opponent, count)?, for_each(&self.opponent_busts, count)?);
        let opened = for_each(&self.opponent_opened, count)?;
        let rivals = (0..count).map(|rival| player(scores[rival], busts[rival], opened[rival]));
        let game =
            Game::from_standings(rules.clone(), &Vec::from_iter([me].into_iter().chain(rivals)), 0);
        let game = self.turns_left.into_iter().fold(game, |game, left| game?.with_turns_left(left));
        self.seat.into_iter().fold(game, |game, seat| game?.with_place_in_round(seat))
    }

    /// This game, with its turn at the point that this position describes. The scores and the dice
    /// stay the game's own. With no roll and no dice left, the turn has yet to begin.
    pub fn turn_in(&self, game: Game) -> Result<Game, PositionError> {
        let turn = self.turn.unwrap_or(0);
        let decision = match (self.roll, self.left, &self.in_hand[..], self.offer) {
            (None, Some(left), [], true) if self.turn.is_some() => {
                return game.with_piggyback(Piggyback::new(turn, left));
            }
            (.., true) => {
                return Err(PositionError::Parts("`offer` needs `turn` and `left`, and no `roll`"));
            }
            (None, None, [], _) if turn == 0 => return Ok(game),
            (Some(roll), None, [], _) => Decision::after_roll(&game, turn, roll)?,
            (None, Some(left), [], _) => Decision::after_keep(&game, turn, game.hand_of(left)?)?,
            (None, None, numbers @ [_, ..], _) => {
                let hand = Hand::new(numbers.iter().map(|number| number.wrapping_sub(1)));
                let fault = PositionError::Parts(
                    "the dice in hand are numbers from 1 to 6, each given once",
                );
                Decision::after_keep(&game, turn, hand.map_err(|_| fault)?)?
            }
            (_, _, [], _) => return Err(PositionError::Parts("give either `roll` or `left`")),
            _ => {
                return Err(PositionError::Parts("`in_hand` takes the place of `roll` and `left`"));
            }
        };
        Ok(decision.to_game())
    }
}

impl Game {
    /// The position of the player to move, against those who are still playing. It leaves out what
    /// the rules do not count, such as busts where there is no penalty.
    pub fn position(&self) -> Position {
        let (rules, is_fair) = (self.rules(), self.dice().is_fair());
        let rivals = || self.rivals().filter_map(|seat| self.standing(seat));
        let busts = |player: Standing| rules.penalty().map(|_| player.busts);
        let opened =
            |player: Standing| busts(player).filter(|_| rules.opening() > 0).map(|_| player.opened);
        let (turn, roll, left) = match self.stage {
            Stage::Keep(roll) => (self.turn_total, Some(roll), None),
            Stage::Offer(offer) => (offer.turn_total, None, Some(Hand::first(offer.dice))),
            Stage::Roll(_) if self.turn_total == 0 => (0, None, None),
            Stage::Roll(hand) | Stage::RollOrBank(hand) => (self.turn_total, None, Some(hand)),
        };
        let are_fair = (0..self.scores().len()).all(|seat| rules.dice_of(seat).is_fair());
        let dice = |seat| (!are_fair).then(|| rules.dice_of(seat).dice().to_vec());
        Position {
            me: Some(self.mover().score),
            opponent: rivals().map(|player| player.score).collect(),
            turn: Some(turn),
            roll,
            left: left.filter(|_| is_fair).map(Hand::len),
            in_hand: left
                .filter(|_| !is_fair)
                .iter()
                .flat_map(|it| it.places())
                .map(|place| place + 1)
                .collect(),
            offer: self.piggyback().is_some(),
            busts: busts(self.mover()),
            opponent_busts: rivals().filter_map(busts).collect(),
            opened: opened(self.mover()),
            opponent_opened: rivals().filter_map(opened).collect(),
            turns_left: self.turns_left(),
            alone: self.is_alone(),
            seat: self
                .place_in_round()
                .filter(|_| !self.is_alone())
                .map(|_| 1 + self.rivals().count() - self.last_turns_to_come().count()),
            dice: dice(self.current()).unwrap_or_default(),
            opponent_dice: self.rivals().filter_map(dice).collect(),
        }
    }
}

#[cfg(feature = "serde")]
mod stored {
    use crate::Die;

    /// Writes one rival's value as a scalar, and several as an array.
    pub(super) type OneOrMany = serde_with::OneOrMany<serde_with::Same>;

    serde_with::serde_conv!(
        pub(super) List,
        Vec<Die>,
        |dice: &Vec<Die>| Die::write_list(dice),
        |list: String| if list.is_empty() { Ok(Vec::new()) } else { Die::read_list(&list) }
    );
}
