//! Deserialized data is checked here before it becomes rules or a game.

use crate::{Game, Position, Rules, RulesError};

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredRules {
    goal: u32,
    sides: u32,
}

impl TryFrom<StoredRules> for Rules {
    type Error = RulesError;

    fn try_from(stored: StoredRules) -> Result<Self, RulesError> {
        Self::STANDARD.with_goal(stored.goal)?.with_sides(stored.sides)
    }
}

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredGame {
    rules: Rules,
    scores: [u32; 2],
    current: usize,
    turn_total: u32,
    winner: Option<usize>,
}

impl TryFrom<StoredGame> for Game {
    type Error = &'static str;

    fn try_from(stored: StoredGame) -> Result<Self, Self::Error> {
        let StoredGame { rules, scores, current, turn_total, winner } = stored;
        if current > 1 || winner.is_some_and(|seat| seat > 1) {
            return Err("a Pig game has seats 0 and 1");
        }
        let consistent = match winner {
            None => Position::new(rules, scores[current], scores[1 - current], turn_total).is_ok(),
            Some(seat) => {
                turn_total == 0
                    && scores[1 - seat] < rules.goal()
                    && scores[seat] < rules.goal() + rules.sides()
            }
        };
        if !consistent {
            return Err("the scores do not agree with the winner");
        }
        Ok(Self { rules, scores, current, turn_total, winner })
    }
}
