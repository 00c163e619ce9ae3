use dice_core::{Dice, Hand};
use hotdice_core::{Decision, Die, Game, Points, PositionError, Rules, RulesBuilder, Standing};
use strategy::hotdice::NearPerfect;
use text::excerpt;

use super::SeatDice;
use super::dice::placed_roll;
use super::scores::rival_score;
use crate::Error;
use crate::batch::{Fields, number};

/// A position of Hot Dice, as it was asked about.
#[derive(Clone, Debug, Default)]
pub struct Question {
    /// The turn total before the roll, or with `left`, after the keep.
    pub turn: Option<Points>,
    /// The dice rolled, as they were typed.
    pub roll: Option<String>,
    /// The dice left to roll, once the keep is made.
    pub left: Option<usize>,
    /// The banked score of the player to move.
    pub me: Option<Points>,
    /// The rivals' scores as they were typed, in the order of play.
    pub opponents: Vec<String>,
    /// The busts in a row of the player to move.
    pub busts: Option<usize>,
    /// The rivals': one for each, or one for all.
    pub opponent_busts: Vec<usize>,
    /// Whether the player to move has opened, even with a score of 0.
    pub opened: bool,
    /// The same of the rivals: one for each, or one for all.
    pub opponent_opened: Vec<bool>,
    /// The place in the round of the player to move, from 1.
    pub seat: Option<usize>,
    /// Whether `turn` and `left` are a piggyback on offer.
    pub offer: bool,
    /// The seats' dice.
    pub dice: SeatDice,
    /// In place of `left`, the places of the dice left as they were typed, from 1.
    pub in_hand: Option<String>,
    /// Whether to go by points whatever the scores, as while the table for the win is being solved.
    pub by_points: bool,
}

impl Question {
    /// Reads a line of a batch.
    pub fn read(line: &Fields) -> Result<Self, Error> {
        let house_rules = ["busts", "opponent_busts", "opened", "opponent_opened", "seat", "offer"];
        let dice = ["dice", "opponent_dice", "in_hand"];
        line.allow(
            &[&["turn", "roll", "left", "me", "opponent"], &house_rules[..], &dice].concat(),
        )?;
        let read_dice = |list: String| Die::read_list(&list).map_err(Error::question);
        // With several rivals, each item of an array is one rival's list of dice. With one rival,
        // the items are that rival's dice.
        let mut opponent_dice = line.lists("opponent_dice");
        if line.texts("opponent").len() < 2 && opponent_dice.len() > 1 {
            opponent_dice = vec![opponent_dice.join(",")];
        }
        let own_dice = Some(line.lists("dice")).filter(|items| !items.is_empty());
        let opponent_busts = line.texts("opponent_busts").into_iter();
        Ok(Self {
            turn: line.number("turn")?,
            roll: line.text("roll"),
            left: line.number("left")?,
            me: line.number("me")?,
            opponents: line.texts("opponent"),
            busts: line.number("busts")?,
            opponent_busts: opponent_busts
                .map(|it| number("opponent_busts", &it))
                .collect::<Result<_, _>>()?,
            opened: line.switch("opened")?,
            opponent_opened: line.switches("opponent_opened")?,
            seat: line.number("seat")?,
            offer: line.switch("offer")?,
            dice: SeatDice {
                own: own_dice.map(|items| read_dice(items.join(","))).transpose()?,
                opponents: opponent_dice.into_iter().map(read_dice).collect::<Result<_, _>>()?,
            },
            in_hand: line.text("in_hand"),
            by_points: false,
        })
    }

    /// This question, with these dice for the seats whose own it does not name.
    #[must_use]
    pub fn or_dice(mut self, usual: &SeatDice) -> Self {
        self.dice.own = self.dice.own.or_else(|| usual.own.clone());
        if self.dice.opponents.is_empty() {
            self.dice.opponents.clone_from(&usual.opponents);
        }
        self
    }

    /// The rules that answer it: these, with its dice.
    pub fn rules(&self, rules: RulesBuilder) -> Result<RulesBuilder, Error> {
        self.dice.seated(rules, 1 + self.opponents.len())
    }

    /// Whether it is answered for the win. With several rivals whose dice differ, the advice is for
    /// points.
    pub fn plays_for_win(&self, game: &Game) -> bool {
        !self.by_points && !self.opponents.is_empty() && NearPerfect::check_dice(game).is_ok()
    }

    /// The decision that it asks about, or why the game has none such. The outer error is a fault
    /// in how it was typed.
    pub(super) fn decision<'a>(
        &self,
        game: &'a Game,
    ) -> Result<Result<Decision<'a>, PositionError>, Error> {
        let turn = self.turn.unwrap_or(0);
        Ok(match (&self.roll, self.left, &self.in_hand) {
            (Some(roll), None, None) if self.dice.own.is_some() => {
                Decision::after_roll(game, turn, placed_roll(game.dice(), roll)?)
            }
            (Some(roll), None, None)
                if roll.contains(['w', 'W']) && Dice::read_with_wilds(roll).is_ok() =>
            {
                return Err(Error::question("fair dice have no wild; name your dice with --dice"));
            }
            (Some(roll), None, None) => {
                Decision::after_roll(game, turn, roll.parse().map_err(Error::question)?)
            }
            (None, Some(left), None) => match Decision::after_keep(game, turn, left) {
                Err(PositionError::Roll(error)) => {
                    return Err(Error::Question(format!("{error}, as in --in-hand 1,3,5")));
                }
                decision => decision,
            },
            (None, None, Some(places)) => Decision::after_keep_with(game, turn, hand(places)?),
            (.., None) => return Err(Error::question("give either `roll` or `left`")),
            _ => return Err(Error::question("`in_hand` takes the place of `roll` and `left`")),
        })
    }

    /// The game at the start of the turn, with seat 0 to move. A score not given is 0, and a
    /// player who gives none has opened.
    pub fn game(&self, rules: &Rules) -> Result<Game, Error> {
        let rivals = self.opponents.iter().map(|typed| rival_score(typed, rules));
        let mut rivals = rivals.collect::<Result<Vec<_>, _>>()?;
        if self.me.is_none() && !rivals.is_empty() {
            return Err(Error::question("`opponent` needs `me` as well"));
        }
        if rivals.is_empty()
            && (self.opponent_opened.contains(&true) || !self.opponent_busts.is_empty())
        {
            return Err(Error::question("a rival's busts and opening need `opponent` as well"));
        }
        let given = [("busts", self.opponent_busts.len()), ("opened", self.opponent_opened.len())];
        if let Some((key, _)) = given.iter().find(|(_, count)| *count > 1 && *count != rivals.len())
        {
            return Err(Error::Question(format!(
                "give `opponent_{key}` once for each rival, or once for all"
            )));
        }
        rivals.resize(rivals.len().max(1), 0);
        let player = |score, busts, opened| {
            let player = Standing::new(score).with_busts(busts);
            if opened { player.opened() } else { player }
        };
        let busts = self.opponent_busts.iter().copied().cycle().chain(std::iter::repeat(0));
        let opened = self.opponent_opened.iter().copied().cycle().chain(std::iter::repeat(false));
        let rivals = rivals.into_iter().zip(busts.zip(opened));
        let rivals = rivals.map(|(score, (busts, opened))| player(score, busts, opened));
        let me =
            player(self.me.unwrap_or(0), self.busts.unwrap_or(0), self.opened || self.me.is_none());
        let players: Vec<Standing> = [me].into_iter().chain(rivals).collect();
        let game = Game::from_standings(rules.clone(), &players, 0);
        let game = self.seat.into_iter().fold(game, |game, seat| game?.with_place_in_round(seat));
        game.map_err(Error::question)
    }
}

/// The dice with these numbers, from 1. The numbers run from 1 to 6, so the parser for faces reads
/// them.
fn hand(typed: &str) -> Result<Hand, Error> {
    let numbers: Dice = typed.parse().map_err(|_| {
        let typed = excerpt(typed);
        Error::Question(format!(
            "the dice in hand are numbers from 1 to 6, as in 1,3,5, not `{typed}`"
        ))
    })?;
    Hand::new(numbers.faces().map(|number| usize::from(number) - 1)).map_err(Error::question)
}
