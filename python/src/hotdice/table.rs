//! Hot Dice for learning agents. docs/python.md gives the actions and the observation.

use std::sync::Arc;

use dice_core::{Dice, Hand, SeededDice};
use hotdice_core::{Decision, Game, Move, MoveError, Rules, Then};
use pyo3::prelude::*;
use strategy::hotdice::Policy;

use crate::arena::Table;
use crate::errors::refused;

/// The bits of an action below this one are the dice to keep.
const BANK: usize = 1 << Dice::MAX;
const TAKE_PIGGYBACK: usize = 2 * BANK;
const DECLINE_PIGGYBACK: usize = TAKE_PIGGYBACK + 1;
/// A wild's face in an observation, where 0 already means no die.
const WILD: i64 = 7;
const MOST_POINTS: i64 = 1_000_000_000_000;
/// A computer whose dice never bust could roll for ever.
const MOST_STEPS: usize = 1_000_000;

#[derive(Clone)]
pub(super) struct HotDiceTable {
    starts: Vec<Game>,
    /// `None` for an agent.
    computers: Vec<Option<Arc<dyn Policy>>>,
}

impl HotDiceTable {
    pub(super) fn new(rules: &Rules, computers: Vec<Option<Arc<dyn Policy>>>) -> PyResult<Self> {
        let game = Game::new(rules.clone(), computers.len()).map_err(refused)?;
        let start = |opener| Game::from_scores(rules.clone(), game.scores(), opener);
        let starts = (0..computers.len()).map(start).collect::<Result<_, _>>().map_err(refused)?;
        Ok(Self { starts, computers })
    }

    /// Makes one roll or move that is not an agent's to choose, if there is one to make.
    fn step(&self, game: &mut Game, dice: &mut SeededDice) -> Result<bool, MoveError> {
        match (&self.computers[game.current()], game.decision()) {
            (None, decision) if decision.is_some() || game.piggyback().is_some() => {
                return Ok(false);
            }
            (Some(computer), Some(decision)) => game.play(computer.decide(&decision))?,
            (Some(computer), None)
                if game.piggyback().is_some() && computer.takes_piggyback(game) =>
            {
                game.take_piggyback().and_then(|_| game.roll(dice))?
            }
            _ => game.roll(dice)?,
        };
        Ok(true)
    }
}

/// The roll with a place for each die. Fair dice take the first places, from low to high.
fn laid_out(decision: &Decision) -> Dice {
    let roll = decision.roll().unwrap_or_default();
    if roll.is_placed() { roll } else { Dice::placed(roll.faces().enumerate()).unwrap_or_default() }
}

fn move_of(decision: &Decision, action: usize) -> Option<Move> {
    let (roll, places) =
        (laid_out(decision), (0..Dice::MAX).filter(|place| action >> place & 1 == 1));
    let hand = Hand::new(places).ok().filter(|hand| hand.without(roll.hand()).is_empty())?;
    let keep =
        if decision.game().dice().is_fair() { roll.only(hand).unplaced() } else { roll.only(hand) };
    Some(Move::new(keep, if action & BANK == 0 { Then::Roll } else { Then::Bank }))
}

impl Table for HotDiceTable {
    type Game = Game;

    const ACTIONS: usize = DECLINE_PIGGYBACK + 1;

    fn starts(&self) -> &[Game] {
        &self.starts
    }

    fn bounds(&self) -> Vec<(i64, i64)> {
        let (seats, dice) = (self.starts.len(), Dice::MAX as i64);
        let most_busts = self.starts[0].rules().penalty().map_or(1, |penalty| penalty.busts as i64);
        let turn = [(0, MOST_POINTS), (0, dice), (0, 1), (0, seats as i64)];
        let player = [(-MOST_POINTS, MOST_POINTS), (0, 1), (0, most_busts)];
        let turns = Vec::from_iter(self.starts[0].rules().turns().map(|all| (0, all.into())));
        [&[(0, WILD); Dice::MAX], &turn[..], &player.repeat(seats), &turns].concat()
    }

    fn play_on(&self, game: &mut Game, dice: &mut SeededDice) -> Result<(), String> {
        for _ in 0..MOST_STEPS {
            if game.winner().is_some() || !self.step(game, dice).map_err(|it| it.to_string())? {
                return Ok(());
            }
        }
        Err(strategy::Error::Endless.to_string())
    }

    fn act(game: &mut Game, action: usize, dice: &mut SeededDice) -> Result<(), String> {
        let made = match (action, game.decision()) {
            (TAKE_PIGGYBACK, _) => game.take_piggyback().and_then(|_| game.roll(dice)),
            (DECLINE_PIGGYBACK, None) => game.roll(dice),
            (DECLINE_PIGGYBACK, Some(_)) => Err(MoveError::NoPiggyback),
            (_, None) => Err(MoveError::RollFirst),
            (_, Some(decision)) => match move_of(&decision, action) {
                Some(choice) => game.play(choice),
                None => Err(MoveError::DiceInHand(decision.in_hand().len())),
            },
        };
        made.map(drop)
            .map_err(|why| format!("action {action} is illegal at {}: {why}", Self::describe(game)))
    }

    fn observe(game: &Game, seat: usize, observation: &mut [i64]) {
        let (faces, rest) = observation.split_at_mut(Dice::MAX);
        for (place, face) in game.decision().iter().flat_map(|it| laid_out(it).in_order()) {
            faces[place] = if face == Dice::WILD { WILD } else { face.into() };
        }
        let offer = game.piggyback();
        let turn = [
            offer.map_or(game.turn_total(), |offer| offer.turn_total),
            offer.map_or(0, |offer| offer.dice as i64),
            game.score_to_beat().is_some().into(),
            game.place_in_round().unwrap_or(0) as i64,
        ];
        let seats = game.scores().len();
        let players = (0..seats).filter_map(|later| game.standing((seat % seats + later) % seats));
        let players = players.flat_map(|it| [it.score, it.opened.into(), it.busts as i64]);
        rest.iter_mut()
            .zip(turn.into_iter().chain(players).chain(game.turns_left().map(i64::from)))
            .for_each(|(to, number)| *to = number);
    }

    fn mask(game: &Game, mask: &mut [i8]) {
        let Some(decision) = game.decision() else { return mask[TAKE_PIGGYBACK..].fill(1) };
        let roll = laid_out(&decision);
        for hand in decision.keeps().iter().flat_map(|keep| roll.hands_showing(keep.dice())) {
            let kept: usize = hand.places().map(|place| 1 << place).sum();
            for action in [kept, kept | BANK] {
                mask[action] =
                    move_of(&decision, action).is_some_and(|it| decision.check(it).is_ok()).into();
            }
        }
    }

    fn current(game: &Game) -> usize {
        game.current()
    }

    fn winner(game: &Game) -> Option<usize> {
        game.winner()
    }

    fn describe(game: &Game) -> String {
        match (game.decision(), game.piggyback()) {
            (Some(decision), _) => decision.to_string(),
            (_, Some(offer)) => format!("{}, offered {offer}", game.describe_scores()),
            _ => game.describe_scores(),
        }
    }
}
