//! Positions and moves as numbers, for learning agents. docs/python.md gives the layout.

use std::error::Error;

use dice_core::{Dice, Hand};
use hotdice_core::{Decision, Game, Keep, Move, Piggyback, Points, Rules, Standing, Then};
use strategy::hotdice::Solution;

/// The bits of an action below this one are the dice to keep.
const BANK: usize = 1 << Dice::MAX;
pub(super) const TAKE_PIGGYBACK: usize = 2 * BANK;
pub(super) const DECLINE_PIGGYBACK: usize = TAKE_PIGGYBACK + 1;
pub(super) const ACTIONS: usize = DECLINE_PIGGYBACK + 1;
/// A wild's face in an observation, where 0 already means no die.
const WILD: i64 = 7;
/// With no goal, scores are allowed this many average first rolls for each turn.
const ROLLS_A_TURN: f64 = 4.0;

/// The roll with a place for each die. Fair dice take the first places, from low to high.
fn laid_out(decision: &Decision) -> Dice {
    let roll = decision.roll().unwrap_or_default();
    if roll.is_placed() { roll } else { Dice::placed(roll.faces().enumerate()).unwrap_or_default() }
}

pub(super) fn move_of(decision: &Decision, action: usize) -> Option<Move> {
    let (roll, places) =
        (laid_out(decision), (0..Dice::MAX).filter(|place| action >> place & 1 == 1));
    let hand = Hand::new(places)
        .ok()
        .filter(|hand| action < TAKE_PIGGYBACK && hand.without(roll.hand()).is_empty())?;
    let keep =
        if decision.game().dice().is_fair() { roll.only(hand).unplaced() } else { roll.only(hand) };
    Some(Move::new(keep, if action & BANK == 0 { Then::Roll } else { Then::Bank }))
}

/// Of the actions that make this move in the roll, the one that stands for them all.
fn action_of(roll: Dice, keep: Keep, then: Then) -> usize {
    let dice = keep.dice();
    let hand = if dice.is_placed() { Some(dice.hand()) } else { roll.hands_showing(dice).next() };
    hand.unwrap_or_default()
        .places()
        .fold(if then == Then::Bank { BANK } else { 0 }, |action, place| action | 1 << place)
}

/// Sets each distinct legal move to 1, in a mask of zeros.
pub(super) fn mask(game: &Game, mask: &mut [i8]) {
    let Some(decision) = game.decision() else { return mask[TAKE_PIGGYBACK..].fill(1) };
    let roll = laid_out(&decision);
    // Which dice are left makes no difference to a bank.
    for alike in decision.picks().chunk_by(|a, b| a.looks_like(*b)) {
        mask[action_of(roll, alike[0], Then::Bank)] = decision.can_bank(alike[0]).into();
        alike.iter().for_each(|&keep| {
            mask[action_of(roll, keep, Then::Roll)] = (!decision.lands(keep)).into()
        });
    }
}

/// The most points that an observation shows: the goal, and two of the best roll.
fn most_points(rules: &Rules) -> Points {
    let graph = rules.fair_dice().graph();
    let of_turns = |turns| {
        (f64::from(turns) * ROLLS_A_TURN * graph.first_roll_steps()) as Points * rules.step()
    };
    rules.turns().map_or(rules.goal(), of_turns)
        + 2 * graph.nodes()[graph.start()].longest as Points * rules.step()
}

pub(super) fn bounds(rules: &Rules, seats: usize) -> Vec<(i64, i64)> {
    let (most, (floor, busts)) =
        (most_points(rules), rules.penalty().map_or((0, 1), |it| (it.floor, it.busts as i64)));
    let turn = [(0, most), (0, Dice::MAX as i64), (0, 1), (0, seats as i64)];
    let player = [(floor, most), (0, 1), (0, busts)];
    let turns = Vec::from_iter(rules.turns().map(|all| (0, all.into())));
    [&[(0, WILD); Dice::MAX], &turn[..], &player.repeat(seats), &turns].concat()
}

pub(super) fn observe(game: &Game, seat: usize, observation: &mut [f32]) {
    let (faces, rest) = observation.split_at_mut(Dice::MAX);
    for (place, face) in game.decision().iter().flat_map(|it| laid_out(it).in_order()) {
        faces[place] = if face == Dice::WILD { WILD as f32 } else { face.into() };
    }
    let (offer, seats, most) = (game.piggyback(), game.scores().len(), most_points(game.rules()));
    let turn = [
        offer.map_or(game.turn_total(), |offer| offer.turn_total).min(most),
        offer.map_or(0, |offer| offer.dice as i64),
        game.score_to_beat().is_some().into(),
        game.place_in_round().unwrap_or(0) as i64,
    ];
    let players = (0..seats).filter_map(|later| game.standing((seat % seats + later) % seats));
    let players = players.flat_map(|it| [it.score.min(most), it.opened.into(), it.busts as i64]);
    let numbers = turn.into_iter().chain(players).chain(game.turns_left().map(i64::from));
    rest.iter_mut().zip(numbers).for_each(|(to, number)| *to = number as f32);
}

/// The game that seat 0 observed, against one rival. It is `None` once there is nothing to choose.
fn observed(rules: &Rules, seen: &[i64]) -> Result<Option<Game>, Box<dyn Error>> {
    let (faces, (turn, offered, place)) =
        (&seen[..Dice::MAX], (seen[6], usize::try_from(seen[7])?, usize::try_from(seen[9])?));
    if offered == 0 && faces.iter().all(|&face| face == 0) {
        return Ok(None);
    }
    let player = |it: &[i64]| {
        let player = Standing::new(it[0]).with_busts(usize::try_from(it[2])?);
        Ok::<_, Box<dyn Error>>(if it[1] == 1 { player.opened() } else { player })
    };
    let mut game =
        Game::from_standings(rules.clone(), &[player(&seen[10..])?, player(&seen[13..])?], 0)?;
    if let Some(&left) = seen.get(16) {
        game = game.with_turns_left(left.try_into()?)?;
    }
    if place > 0 {
        game = game.with_place_in_round(place)?;
    }
    if offered > 0 {
        return Ok(Some(game.with_piggyback(Piggyback::new(turn, offered))?));
    }
    let face =
        |face: i64| if face == WILD { Dice::WILD } else { face.try_into().unwrap_or(u8::MAX) };
    let roll = Dice::placed(
        faces.iter().enumerate().filter(|it| *it.1 != 0).map(|(place, &it)| (place, face(it))),
    )?;
    Ok(Some(
        Decision::after_roll(
            &game,
            turn,
            if game.dice().is_fair() { roll.unplaced() } else { roll },
        )?
        .to_game(),
    ))
}

/// Writes the chance of winning after each action that the mask offers.
pub(super) fn value(
    perfect: &Solution,
    seen: &[i64],
    values: &mut [f64],
) -> Result<(), Box<dyn Error>> {
    let Some(game) = observed(perfect.rules(), seen)? else {
        values.fill(f64::NAN);
        return Ok(());
    };
    if let Some(offer) = perfect.piggyback(&game)? {
        values[TAKE_PIGGYBACK..].copy_from_slice(&[offer.take, offer.decline]);
    }
    if let Some(decision) = game.decision() {
        let roll = laid_out(&decision);
        perfect
            .moves(&decision)?
            .iter()
            .for_each(|it| values[action_of(roll, it.keep, it.then)] = it.value);
    }
    Ok(())
}
