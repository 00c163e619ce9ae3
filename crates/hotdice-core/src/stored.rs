//! The serialized forms of rules and games, which are checked on the way in.

use alloc::string::{String, ToString};
use alloc::{collections::BTreeMap, format, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::game::Stage;
use crate::rules::FACE_KEYS;
use crate::standings::Standings;
use crate::{Combo, Decision, Ending, Game, Points, PositionError, Rules};

/// The keys of a rule file, with every one written out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRules {
    dice: usize,
    goal: Points,
    opening: Points,
    minimum_bank: Points,
    ending: Ending,
    scoring: BTreeMap<String, Score>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Score {
    Alike([Points; 6]),
    Combo(Points),
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let settings = self.to_builder();
        let alike = FACE_KEYS.into_iter().zip(settings.alike.map(Score::Alike));
        let combos =
            Combo::ALL.iter().map(|combo| combo.key()).zip(settings.combos.map(Score::Combo));
        let stored = StoredRules {
            dice: settings.dice,
            goal: settings.goal,
            opening: settings.opening,
            minimum_bank: settings.minimum_bank,
            ending: settings.ending,
            scoring: alike.chain(combos).map(|(key, score)| (key.into(), score)).collect(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut stored = StoredRules::deserialize(deserializer)?;
        let mut rules = Rules::builder()
            .dice(stored.dice)
            .goal(stored.goal)
            .opening(stored.opening)
            .minimum_bank(stored.minimum_bank)
            .ending(stored.ending);
        for (face, key) in (1..).zip(FACE_KEYS) {
            let Some(Score::Alike(points)) = stored.scoring.remove(key) else {
                return Err(Error::missing_field(key));
            };
            rules = rules.alike(face, points);
        }
        for &combo in Combo::ALL {
            let Some(Score::Combo(points)) = stored.scoring.remove(combo.key()) else {
                return Err(Error::missing_field(combo.key()));
            };
            rules = rules.combo(combo, points);
        }
        if let Some(key) = stored.scoring.keys().next() {
            return Err(Error::custom(format!("unknown scoring key `{}`", text::excerpt(key))));
        }
        rules.build().map_err(Error::custom)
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
