use dice_core::{Dice, Hand, Seats};
use serde::{Deserialize, Serialize};

use super::standings::{MOST_POINTS, Standings};
use super::state::Stage;
use crate::{Decision, Game, Piggyback, Points, PositionError, Rules, Standing};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredGame {
    rules: Rules,
    scores: Vec<Points>,
    current: usize,
    turn_total: Points,
    stage: StoredStage,
    arrival: Vec<u8>,
    resigned: Vec<usize>,
    closer: Option<usize>,
    over: bool,
    /// Added in version 3, for a game that counts them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    turns: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum StoredStage {
    Roll(usize),
    Keep(Dice),
    RollOrBank(usize),
    /// Added in version 2, for a game that needs more than its scores and a count of dice.
    More {
        due: Due,
        opened: Vec<bool>,
        busts: Vec<usize>,
        opener: Option<usize>,
        /// Whether a score was written by hand, and is one that play could not reach.
        by_hand: bool,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Due {
    Roll(Hand),
    Keep(Dice),
    RollOrBank(Hand),
    Piggyback(Piggyback),
}

/// The seat that starts each round, if the stored game does not say.
fn usual_opener(rules: &Rules) -> Option<usize> {
    rules.ending().has_rounds().then_some(0)
}

impl serde::Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGame::from(self.clone()).serialize(serializer)
    }
}

impl<'de> serde::Deserialize<'de> for Game {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredGame::deserialize(deserializer)?.try_into().map_err(serde::de::Error::custom)
    }
}

impl From<Game> for StoredGame {
    fn from(game: Game) -> Self {
        let Standings {
            seats: Seats { players, current, arrival, over, .. }, opener, closer, ..
        } = game.standings;
        let seats = || (0..players).map(|seat| game.standings.get(seat));
        let by_scores = Vec::from_iter(game.scores().iter().copied().map(Standing::new));
        let by_hand = Standings::unchecked_ending(&game.rules, &by_scores, current).is_err();
        let is_plain = opener == usual_opener(&game.rules)
            && game.dice().is_fair()
            && Standings::unchecked_ending(&game.rules, &by_scores, current)
                .is_ok_and(|plain| seats().eq((0..players).map(|seat| plain.get(seat))));
        let more = |due| StoredStage::More {
            due,
            opened: seats().map(|player| player.opened).collect(),
            busts: seats().map(|player| player.busts).collect(),
            opener,
            by_hand,
        };
        let stage = match (game.stage, is_plain) {
            (Stage::Roll(dice), true) => StoredStage::Roll(dice.len()),
            (Stage::Keep(roll), true) => StoredStage::Keep(roll),
            (Stage::RollOrBank(dice), true) => StoredStage::RollOrBank(dice.len()),
            (Stage::Roll(dice), false) => more(Due::Roll(dice)),
            (Stage::Keep(roll), false) => more(Due::Keep(roll)),
            (Stage::RollOrBank(dice), false) => more(Due::RollOrBank(dice)),
            (Stage::Offer(offer), _) => more(Due::Piggyback(offer)),
        };
        Self {
            scores: game.scores().to_vec(),
            current,
            turn_total: game.turn_total,
            stage,
            arrival: arrival[..players].to_vec(),
            resigned: (0..players).filter(|&seat| game.has_resigned(seat)).collect(),
            closer,
            over,
            turns: Some(game.turns()).filter(|&turns| turns > 0),
            rules: game.rules,
        }
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = String;

    fn try_from(stored: StoredGame) -> Result<Self, String> {
        const NO_SEAT: &str = "a seat is missing, or not at the table";
        let StoredGame { rules, scores, current, turn_total, stage, .. } = stored;
        let mut seats = Vec::from_iter(scores.iter().copied().map(Standing::new));
        let hand_of = |dice: usize| match rules.dice() {
            most if dice > most => Err(PositionError::Dice { dice, most }.to_string()),
            _ => rules.dice_of(current).hand_of(dice).map_err(|error| error.to_string()),
        };
        let (due, opener) = match stage {
            StoredStage::Roll(dice) => (Due::Roll(hand_of(dice)?), usual_opener(&rules)),
            StoredStage::Keep(roll) => (Due::Keep(roll), usual_opener(&rules)),
            StoredStage::RollOrBank(dice) => {
                (Due::RollOrBank(hand_of(dice)?), usual_opener(&rules))
            }
            StoredStage::More { due, opened, busts, opener, by_hand } => {
                if opened.len() != seats.len() || busts.len() != seats.len() {
                    return Err(NO_SEAT.into());
                }
                for ((seat, opened), busts) in seats.iter_mut().zip(opened).zip(busts) {
                    (seat.opened, seat.busts) = (opened, busts);
                    if by_hand && (-MOST_POINTS..=MOST_POINTS).contains(&seat.score) {
                        *seat = Standing { score: 0, opened: opened || seat.score != 0, busts };
                    }
                }
                (due, opener)
            }
        };
        let stage = match due {
            Due::Roll(dice) => Stage::Roll(dice),
            Due::Keep(roll) => Stage::Keep(roll),
            Due::RollOrBank(dice) => Stage::RollOrBank(dice),
            Due::Piggyback(offer) => Stage::Offer(offer),
        };

        let mut standings =
            Standings::unchecked_ending(&rules, &seats, current).map_err(|e| e.to_string())?;
        let players = standings.players;
        standings.scores[..players].copy_from_slice(&scores);
        let is_order = stored.arrival.len() == players
            && (0..players).all(|seat| stored.arrival.contains(&(seat as u8)));
        let mut named = stored.resigned.iter().chain(&stored.closer).chain(&opener);
        let has_rounds = usual_opener(&rules).is_some();
        if !is_order || named.any(|&seat| seat >= players) || opener.is_some() != has_rounds {
            return Err(NO_SEAT.into());
        }
        standings.arrival[..players].copy_from_slice(&stored.arrival);
        for seat in stored.resigned {
            standings.resigned[seat] = true;
        }
        (standings.opener, standings.closer, standings.turns) =
            (opener, stored.closer, stored.turns.unwrap_or(0));
        let most_turns = match rules.turns() {
            Some(all) => all - u32::from(!stored.over),
            None => {
                if players == 1 {
                    u32::MAX
                } else {
                    0
                }
            }
        };
        if standings.turns > most_turns {
            return Err("the turns played do not agree with the rules".into());
        }

        let mut game = Self { rules, standings, turn_total, stage };
        if !stored.over {
            game.stage = checked_stage(&game).map_err(|error| error.to_string())?;
        }
        game.standings.over = stored.over;
        if !ending_agrees(&game) {
            return Err("the scores do not agree with the state of the game".into());
        }
        Ok(game)
    }
}

fn checked_stage(game: &Game) -> Result<Stage, PositionError> {
    let in_hand =
        |hand| Decision::after_keep(game, game.turn_total, hand).map(|decision| decision.in_hand());
    Ok(match game.stage {
        Stage::Keep(roll) => {
            let roll = Decision::after_roll(game, game.turn_total, roll)?.roll();
            Stage::Keep(game.as_held(roll.unwrap_or_default()))
        }
        Stage::Offer(offer) if game.turn_total != 0 => {
            return Err(PositionError::NotOffered(offer, "the turn has begun"));
        }
        Stage::Offer(offer) => game.clone().with_piggyback(offer)?.stage,
        Stage::Roll(hand) => Stage::Roll(in_hand(hand)?),
        Stage::RollOrBank(hand) => Stage::RollOrBank(in_hand(hand)?),
    })
}

fn ending_agrees(game: &Game) -> bool {
    let standings = &game.standings;
    let at_goal = |seat: usize| game.rules.is_goal(standings.scores[seat]);
    let closer_agrees = standings.closer.map_or(!(0..standings.players).any(at_goal), at_goal);
    let playing = standings.playing().count();
    let turn_agrees = if standings.over {
        let cleared = game.turn_total == 0 && game.stage == Stage::Roll(game.dice().all());
        cleared
            && (playing == 1
                || playing > 1 && (standings.closer.is_some() || game.turns_left() == Some(0)))
    } else {
        playing >= standings.players.min(2)
            && standings.is_playing(game.current())
            && standings.has_turn_left(&game.rules)
    };
    closer_agrees && turn_agrees
}
