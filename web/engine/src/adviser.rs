//! The adviser's game: a session with real dice, which follows what its form says.
//!
//! The form shows the session's scores and turn. Once a person edits those, the session no longer
//! agrees with the form, and the next move starts a new one from there.

use dice_core::Dice;
use formats::Stored;
use hotdice_core::{Game, Move, Points, Position};
use play::{Action, Request, Session, TableCache};
use serde::{Deserialize, Serialize};
use strategy::hotdice::Solvers;
use text::Grouped;

use crate::dice;
use crate::games::write_save;
use crate::refusal::{Result, number};
use crate::rules::{self, Answers};

/// The adviser's fields. Numbers are as they were typed, and may be empty.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct AdviserForm {
    rules: Answers,
    /// In place of the rules' own.
    goal: String,
    /// The player who asks, and then any rivals in the order of play.
    players: Vec<Standing>,
    /// Whether a player with no rival plays a game alone, and not just for points.
    alone: bool,
    /// Their place in the round, from 1.
    seat: Option<usize>,
    /// With a fixed number of turns, theirs that are left, counting this one.
    turns_left: Option<u32>,
    /// The points set aside in this turn, or those of the piggyback on offer.
    turn: String,
    /// Each die's face: 0 for a wild, and none if it is set aside. Empty until all are known.
    pub(crate) roll: Vec<Option<u8>>,
    /// In place of a roll, the dice of a piggyback on offer.
    offered_dice: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Standing {
    score: String,
    busts: usize,
    dice: Vec<String>,
}

/// What happened at the table.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum AdviserStep {
    /// The form's roll fell, and the player made this move.
    Move(#[cfg_attr(feature = "typescript", ts(type = "unknown"))] Move),
    /// The form's roll fell, and was a bust.
    Bust,
    /// The rival to move banked these points, as they were typed.
    Turn(String),
    Undo,
}

/// The session's save, and what the form shows of it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct AdviserState {
    save: String,
    players: Vec<Standing>,
    turn: String,
    turns_left: u32,
    /// The places of the dice that are not set aside.
    in_hand: Vec<usize>,
    /// After an undo, the faces of those dice.
    faces: Vec<u8>,
}

pub(crate) fn placed(roll: &[Option<u8>]) -> Result<Dice> {
    Ok(Dice::placed(roll.iter().enumerate().filter_map(|(place, face)| Some((place, (*face)?))))?)
}

/// The roll as these dice take it: fair dice have no places.
fn roll_for(roll: &[Option<u8>], dice: &hotdice_core::DiceSet) -> Result<Option<Dice>> {
    let roll = Some(placed(roll)?).filter(|roll| !roll.is_empty());
    Ok(if dice.is_fair() { roll.map(Dice::unplaced) } else { roll })
}

pub(crate) fn hotdice(session: &Session) -> Result<&Game> {
    Ok(session.game().as_hotdice().ok_or(play::Error::OtherGame)?)
}

/// The request that asks a score pad about a roll.
pub(crate) fn on_pad(pad: &Session, turn: &str, roll: &[Option<u8>]) -> Result<Request> {
    let roll = pad.game().as_hotdice().map_or(Ok(None), |game| roll_for(roll, game.dice()))?;
    let turn = Some(number("the turn total", turn, 0)?);
    Ok(Request::Ask(Position { turn, roll, ..Position::default() }.into()))
}

/// What a form says, with the tables of its rules.
pub(crate) struct Asked {
    pub(crate) position: Position,
    pub(crate) solvers: Solvers,
    /// The saved session, if the form still agrees with it.
    pub(crate) session: Option<Session>,
}

impl Asked {
    pub(crate) fn of(form: &AdviserForm, save: &str, cache: &TableCache) -> Result<Self> {
        let (own, rivals) = form.players.split_first().ok_or("there is no player")?;
        let score = |player: &Standing| number::<Points>("the score", &player.score, 0);
        let mut position = Position {
            alone: form.alone && rivals.is_empty(),
            me: (form.alone || !rivals.is_empty() || !own.score.trim().is_empty())
                .then(|| score(own))
                .transpose()?,
            opponent: rivals.iter().map(score).collect::<Result<_>>()?,
            turn: Some(number("the turn total", &form.turn, 0)?),
            left: form.offered_dice,
            offer: form.offered_dice.is_some(),
            busts: Some(own.busts),
            opponent_busts: rivals.iter().map(|rival| rival.busts).collect(),
            seat: form.seat,
            turns_left: form.turns_left,
            dice: dice::named(&own.dice)?,
            opponent_dice: rivals.iter().map(|it| dice::named(&it.dice)).collect::<Result<_>>()?,
            ..Position::default()
        };
        let solvers =
            cache.hotdice(position.seat_dice(rules::with_goal(&form.rules, &form.goal)?)?)?;
        position.roll = roll_for(&form.roll, solvers.rules().dice_of(0))?;
        let session =
            Session::decode(save).ok().filter(|session| agrees(session, &position, &solvers));
        // Only the session knows of a player who has opened, and has been penalised down to 0.
        if let Some(game) = session.as_ref().and_then(|it| it.game().as_hotdice()) {
            position.opened = game.has_opened(0).then_some(true);
            position.opponent_opened =
                (1..=rivals.len()).map(|seat| game.has_opened(seat)).collect();
        }
        Ok(Self { position, solvers, session })
    }

    /// A session in which the form's roll comes next.
    pub(crate) fn before_roll(&self) -> Result<Session> {
        let Self { position, solvers, session } = self;
        let roll = position.roll.ok_or("enter the roll first")?;
        // A player who keeps no score starts each turn afresh, so that no goal is ever reached.
        let goes_on = position.me.is_some() || position.turn != Some(0);
        let fits =
            |session: &&Session| goes_on && session.check(&Action::Roll(roll).into()).is_ok();
        if let Some(session) = session.as_ref().filter(fits) {
            return Ok(session.clone());
        }
        let game = position
            .before_turn(solvers.rules())?
            .with_turn(position.turn.unwrap_or(0), roll.hand())?;
        Ok(Session::adviser(game, position.alone || !position.opponent.is_empty())?)
    }
}

fn agrees(session: &Session, typed: &Position, solvers: &Solvers) -> bool {
    let (Some(game), Some(start)) =
        (session.game().as_hotdice(), session.game_record().start().as_hotdice())
    else {
        return false;
    };
    let scores = typed.me.into_iter().chain(typed.opponent.iter().copied());
    let busts = typed.busts.into_iter().chain(typed.opponent_busts.iter().copied());
    let players = if session.mode() == play::Mode::Adviser { game.scores().len() } else { 1 };
    game.rules() == solvers.rules()
        && players == 1 + typed.opponent.len()
        && game.is_alone() == typed.alone
        && scores.zip(game.scores()).all(|(typed, &score)| typed == score)
        && busts
            .enumerate()
            .all(|(seat, busts)| game.standing(seat).is_some_and(|it| it.busts == busts))
        && typed.turn == Some(own_turn_total(game))
        && !typed.offer
        && (typed.turns_left == turns_left(game) || game.winner().is_some())
        && typed.seat.is_none_or(|seat| start.place_in_round() == Some(seat))
}

/// The turns that the player who asks has to come, counting any that is in hand.
fn turns_left(game: &Game) -> Option<u32> {
    let has_had_turn = game.current() != 0 && game.last_turns_to_come().all(|seat| seat != 0);
    game.turns_left().map(|left| left.saturating_sub(has_had_turn.into()).max(1))
}

fn own_turn_total(game: &Game) -> Points {
    if game.current() == 0 && game.winner().is_none() { game.turn_total() } else { 0 }
}

pub(crate) fn step(
    form: &AdviserForm,
    save: &str,
    step: AdviserStep,
    cache: &TableCache,
) -> Result<AdviserState> {
    let asked = Asked::of(form, save, cache)?;
    let mut session = match step {
        AdviserStep::Move(_) | AdviserStep::Bust => asked.before_roll()?,
        AdviserStep::Turn(_) | AdviserStep::Undo => {
            asked.session.clone().ok_or("the scores have been edited since")?
        }
    };
    let (roll, mut faces) = (Action::Roll(asked.position.roll.unwrap_or_default()), Vec::new());
    match step {
        AdviserStep::Move(choice) => {
            session.act(roll).and_then(|_| session.act(Action::Move(choice)))?
        }
        AdviserStep::Bust => session.act(roll)?,
        AdviserStep::Turn(typed) => {
            let points = text::parse_sum(&typed).ok_or("enter the points of that turn")?;
            hotdice(&session)?.objection_to_turn(points).map_or(Ok(()), Err)?;
            session.act(Action::Turn(points))?
        }
        AdviserStep::Undo => session.act(Request::Undo)?,
    };
    // A roll whose move was taken back returns to the form, where it can be changed.
    if let Some(roll) = hotdice(&session)?.decision().and_then(|it| it.roll()) {
        faces = roll.in_order().map(|(_, face)| face).collect();
        session.act(Request::Undo)?;
    }
    let game = hotdice(&session)?;
    let needs_seat =
        game.place_in_round().is_some() && form.seat.is_none() && form.players.len() > 1;
    if needs_seat
        && (game.turns_left().is_some()
            || game.scores().iter().any(|&score| score >= game.rules().goal()))
    {
        return Err(
            "the last turns depend on your place in the round, so choose it under Table".into()
        );
    }
    let shown = |points| if points == 0 { String::new() } else { Grouped(points).to_string() };
    let players = form.players.iter().zip(0..).filter_map(|(typed, seat)| {
        let now = game.standing(seat)?;
        let score = asked.position.me.map(|_| Grouped(now.score).to_string()).unwrap_or_default();
        Some(Standing { score, busts: now.busts, dice: typed.dice.clone() })
    });
    let hand = if own_turn_total(game) > 0 { game.hand() } else { game.rules().dice_of(0).all() };
    Ok(AdviserState {
        save: write_save(&session)?,
        players: players.collect(),
        turn: shown(own_turn_total(game)),
        turns_left: turns_left(game).unwrap_or(0),
        in_hand: hand.places().collect(),
        faces,
    })
}
