use dice_core::{MOST_PLAYERS, Seats};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::by_hand::MOST_POINTS;
use crate::{Game, Rules};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame {
    rules: Rules,
    scores: Vec<u32>,
    current: usize,
    turn_total: u32,
    winner: Option<usize>,
    /// If it is left out, a winner who is short of the goal has won by the others' resigning.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resigned: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    turns: Option<u32>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { rules, seats, turn_total } = *self;
        let stored = StoredGame {
            rules,
            scores: self.scores().into(),
            current: seats.current,
            turn_total,
            winner: self.winner(),
            resigned: (0..seats.players).filter(|&seat| seats.resigned[seat]).collect(),
            turns: (seats.players == 1).then_some(seats.turns),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGame { rules, scores, current, turn_total, winner, resigned, turns } =
            StoredGame::deserialize(deserializer)?;
        let mut named = resigned.iter().chain(&winner).chain([&current]);
        if scores.len() > MOST_PLAYERS || named.any(|&seat| seat >= scores.len()) {
            return Err(Error::custom("a seat is missing, or not at the table"));
        }
        let mut seats = Seats::new(&scores, current, 0);
        (seats.over, seats.turns) =
            (winner.is_some(), turns.filter(|_| scores.len() == 1).unwrap_or(0));
        resigned.iter().for_each(|&seat| seats.resigned[seat] = true);
        if let Some(winner) = winner.filter(|&it| resigned.is_empty() && scores[it] < rules.goal())
        {
            seats.name_winner(winner);
        }
        let at_goal = seats.playing().filter(|&seat| scores[seat] >= rules.goal()).count();
        let agrees = match winner {
            None => {
                scores.iter().all(|&score| score < rules.goal())
                    && turn_total < rules.goal() - scores[current]
                    && seats.is_playing(current)
                    && seats.playing().count() >= scores.len().min(2)
            }
            Some(_) => {
                turn_total == 0
                    && seats.winner() == winner
                    && (at_goal == 1 || seats.playing().count() == 1)
                    && scores.iter().all(|&score| score <= MOST_POINTS)
            }
        };
        let game = agrees.then_some(Self { rules, seats, turn_total });
        game.ok_or_else(|| Error::custom("the scores do not agree with the winner"))
    }
}
