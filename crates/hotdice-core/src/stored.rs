//! The serialized forms of rules and games, which are checked on the way in.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::game::Stage;
use crate::standings::Standings;
use crate::{Decision, Ending, Game, Points, PositionError, Rules, RulesBuilder};

/// The keys of a rule file, with every one written out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRules {
    dice: usize,
    goal: Points,
    opening: Points,
    minimum_bank: Points,
    ending: Ending,
    scoring: Scoring,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Scoring {
    ones: [Points; 6],
    twos: [Points; 6],
    threes: [Points; 6],
    fours: [Points; 6],
    fives: [Points; 6],
    sixes: [Points; 6],
    straight: Points,
    low_straight: Points,
    high_straight: Points,
    three_pairs: Points,
    four_and_pair: Points,
    two_triples: Points,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let RulesBuilder { dice, goal, opening, minimum_bank, ending, alike, combos, .. } =
            self.to_builder();
        let [ones, twos, threes, fours, fives, sixes] = alike;
        let [straight, low_straight, high_straight, three_pairs, four_and_pair, two_triples] =
            combos;
        let scoring = Scoring {
            ones,
            twos,
            threes,
            fours,
            fives,
            sixes,
            straight,
            low_straight,
            high_straight,
            three_pairs,
            four_and_pair,
            two_triples,
        };
        StoredRules { dice, goal, opening, minimum_bank, ending, scoring }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRules { dice, goal, opening, minimum_bank, ending, scoring: s } =
            StoredRules::deserialize(deserializer)?;
        let alike = [s.ones, s.twos, s.threes, s.fours, s.fives, s.sixes];
        let combos = [
            s.straight,
            s.low_straight,
            s.high_straight,
            s.three_pairs,
            s.four_and_pair,
            s.two_triples,
        ];
        let settings = RulesBuilder {
            dice,
            goal,
            opening,
            minimum_bank,
            ending,
            alike,
            combos,
            unknown_face: None,
        };
        settings.build().map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredGame {
    rules: Rules,
    scores: Vec<Points>,
    current: usize,
    turn_total: Points,
    stage: Stage,
    arrival: Vec<u8>,
    resigned: Vec<usize>,
    closer: Option<usize>,
    over: bool,
}

impl From<Game> for StoredGame {
    fn from(game: Game) -> Self {
        let Standings { players, current, arrival, closer, over, .. } = game.standings;
        Self {
            scores: game.scores().to_vec(),
            current,
            turn_total: game.turn_total,
            stage: game.stage,
            arrival: arrival[..players].to_vec(),
            resigned: (0..players).filter(|&seat| game.has_resigned(seat)).collect(),
            closer,
            over,
            rules: game.rules,
        }
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = String;

    fn try_from(stored: StoredGame) -> Result<Self, String> {
        let StoredGame { rules, scores, current, turn_total, stage, .. } = stored;
        let mut standings =
            Standings::unchecked_ending(&rules, &scores, current).map_err(|e| e.to_string())?;
        let players = standings.players;
        let is_order = stored.arrival.len() == players
            && (0..players).all(|seat| stored.arrival.contains(&(seat as u8)));
        if !is_order || stored.resigned.iter().chain(&stored.closer).any(|&seat| seat >= players) {
            return Err("a seat is missing, or not at the table".into());
        }
        standings.arrival[..players].copy_from_slice(&stored.arrival);
        for seat in stored.resigned {
            standings.resigned[seat] = true;
        }
        standings.closer = stored.closer;

        let mut game = Self { rules, standings, turn_total, stage };
        check_turn(&game).map_err(|error| error.to_string())?;
        game.standings.over = stored.over;
        if !ending_agrees(&game) {
            return Err("the scores do not agree with the state of the game".into());
        }
        Ok(game)
    }
}

fn check_turn(game: &Game) -> Result<Decision<'_>, PositionError> {
    match game.stage {
        Stage::Keep(roll) => Decision::after_roll(game, game.turn_total, roll),
        _ => Decision::after_keep(game, game.turn_total, game.dice_in_hand()),
    }
}

fn ending_agrees(game: &Game) -> bool {
    let standings = &game.standings;
    let at_goal = |seat: usize| standings.scores[seat] >= game.rules.goal();
    let closer_agrees = standings.closer.map_or(!(0..standings.players).any(at_goal), at_goal);
    let playing = standings.playing().count();
    let turn_agrees = if standings.over {
        let cleared = game.turn_total == 0 && game.stage == Stage::Roll(game.rules.dice());
        cleared && (playing == 1 || playing > 1 && standings.closer.is_some())
    } else {
        let goes_on = standings.closer.is_none() || game.rules.ending() == Ending::FinalRound;
        goes_on && playing > 1 && standings.is_playing(game.current()) && !at_goal(game.current())
    };
    closer_agrees && turn_agrees
}
