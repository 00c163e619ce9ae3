use dice_core::{Dice, SeededDice};
use hotdice_core::{Move, Points, PositionError};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Action, EventKind, Guide, Objective, Request, Throw, hotdice, pig, typed};
use crate::Error;

/// Which game is played.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum GameKind {
    /// Pig.
    Pig,
    /// Hot Dice.
    HotDice,
}

impl GameKind {
    /// Every game.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// Its name in commands and in the names of files.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Pig => "Pig",
            Self::HotDice => "Hot Dice",
        }
    }
}

/// The rules of either game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rules {
    /// Pig's.
    Pig(pig_core::Rules),
    /// Those of Hot Dice, with each seat's dice.
    HotDice(hotdice_core::Rules),
    /// Either game's, for someone who plays alone.
    Alone(Box<Self>),
}

impl Rules {
    /// Every score is a multiple of this.
    pub fn step(&self) -> Points {
        match self {
            Self::Pig(_) => 1,
            Self::HotDice(rules) => rules.step(),
            Self::Alone(rules) => rules.step(),
        }
    }
}

/// A position in either game. It serializes as a line of `advise --batch`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Position {
    /// In Pig.
    Pig(pig_core::Position),
    /// In Pig, with no rival or several.
    PigTable {
        /// The mover's banked score.
        me: u32,
        /// The rivals', in the order of play.
        opponent: Vec<u32>,
        /// The turn total.
        turn: u32,
        /// Whether there is no rival.
        alone: bool,
    },
    /// In Hot Dice.
    HotDice(Box<hotdice_core::Position>),
}

/// A game of either kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    /// A game of Pig.
    Pig(pig_core::Game),
    /// A game of Hot Dice.
    HotDice(hotdice_core::Game),
}

/// One expression for both games, whose methods have the same names.
macro_rules! either {
    ($either:expr, $game:ident => $body:expr) => {
        match $either {
            Game::Pig($game) => $body,
            Game::HotDice($game) => $body,
        }
    };
}

impl Game {
    /// A game that starts from these scores, with seat 0 to move.
    pub fn new(rules: Rules, scores: &[Points]) -> Result<Self, Error> {
        Ok(match rules {
            Rules::Alone(rules) => Self::new(*rules, scores)?,
            Rules::Pig(rules) => Self::Pig(pig::from_scores(rules, scores)?),
            Rules::HotDice(rules) => match hotdice_core::Game::from_scores(rules, scores, 0) {
                Err(error @ PositionError::Finished(_)) => return Err(Error::NoTurnLeft(error)),
                game => Self::HotDice(game?),
            },
        })
    }

    /// The game, if it is Pig.
    pub fn as_pig(&self) -> Option<&pig_core::Game> {
        if let Self::Pig(game) = self { Some(game) } else { None }
    }

    /// The game, if it is Hot Dice.
    pub fn as_hotdice(&self) -> Option<&hotdice_core::Game> {
        if let Self::HotDice(game) = self { Some(game) } else { None }
    }

    /// Which game it is.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Pig(_) => GameKind::Pig,
            Self::HotDice(_) => GameKind::HotDice,
        }
    }

    /// The rules in play.
    pub fn rules(&self) -> Rules {
        let rules = match self {
            Self::Pig(game) => Rules::Pig(game.rules()),
            Self::HotDice(game) => Rules::HotDice(game.rules().clone()),
        };
        if self.is_alone() { Rules::Alone(rules.into()) } else { rules }
    }

    /// Whether it has only one player.
    pub fn is_alone(&self) -> bool {
        either!(self, game => game.scores().len() == 1)
    }

    /// What is played for.
    pub fn objective(&self) -> Objective {
        match (self.is_alone(), self.fixed_turns()) {
            (false, _) => Objective::Win,
            (true, None) => Objective::Turns,
            (true, Some(_)) => Objective::Score,
        }
    }

    /// Each player's turns, if the rules fix them and have no goal.
    pub(crate) fn fixed_turns(&self) -> Option<u32> {
        self.as_hotdice()?.rules().turns()
    }

    /// The rounds that have been played, in a game for one or of a fixed number of turns.
    pub fn turns(&self) -> u32 {
        either!(self, game => game.turns())
    }

    /// The rules in a few words, such as `farkle to 5,000`.
    pub fn outline(&self) -> String {
        match self {
            Self::Pig(game) => pig::outline(game.rules()),
            Self::HotDice(game) => hotdice::outline(game.rules()),
        }
    }

    /// How to play under these rules. It may solve the rules' expected points for its tips.
    pub fn guide(&self) -> Guide {
        let mut guide = match self {
            Self::Pig(game) => Guide::pig(game.rules()),
            Self::HotDice(game) => Guide::hotdice(game.rules()),
        };
        guide.rules.extend(match self.objective() {
            Objective::Turns => {
                Some("Alone, the aim is to reach the goal in as few turns as you can.".into())
            }
            Objective::Score => Some("Alone, the aim is the highest score.".into()),
            _ => None,
        });
        guide
    }

    /// The banked scores, by seat.
    pub fn scores(&self) -> Vec<Points> {
        either!(self, game => game.scores().iter().copied().map(points).collect())
    }

    /// The goal.
    pub fn goal(&self) -> Points {
        either!(self, game => points(game.rules().goal()))
    }

    /// The seat to move, or the last to have moved once the game is over.
    pub fn current(&self) -> usize {
        either!(self, game => game.current())
    }

    /// The points at risk in this turn.
    pub fn turn_total(&self) -> Points {
        either!(self, game => points(game.turn_total()))
    }

    /// The seat that won, once the game is over.
    pub fn winner(&self) -> Option<usize> {
        either!(self, game => game.winner())
    }

    /// Whether this seat has resigned, while others play on.
    pub fn has_resigned(&self, seat: usize) -> bool {
        either!(self, game => game.has_resigned(seat))
    }

    /// This game with so many seats. New ones are out until they join.
    pub(crate) fn with_seats(&self, seats: usize) -> Result<Self, Error> {
        Ok(match self.clone() {
            Self::Pig(game) => Self::Pig(game.with_seats(seats)?),
            Self::HotDice(game) => Self::HotDice(game.with_seats(seats)?),
        })
    }

    /// Whether the player to move has a choice, and need not simply roll.
    pub fn has_choice(&self) -> bool {
        match self {
            Self::Pig(game) => game.turn_total() > 0,
            Self::HotDice(game) => game.decision().is_some() || game.piggyback().is_some(),
        }
    }

    /// Whether its chances of winning are estimates, as they are with three or more still playing.
    pub fn has_estimates(&self) -> bool {
        either!(self, game => game.rivals().count() > 1)
    }

    /// The position of the player to move, unless the game is over.
    pub fn position(&self) -> Option<Position> {
        match self {
            Self::Pig(game) => game.position().map(|at| {
                match Vec::from_iter(game.rivals().map(|it| game.scores()[it])) {
                    opponent if opponent.len() == 1 => Position::Pig(at),
                    opponent => Position::PigTable {
                        me: at.me(),
                        alone: opponent.is_empty(),
                        opponent,
                        turn: at.turn_total(),
                    },
                }
            }),
            Self::HotDice(game) => {
                game.winner().is_none().then(|| Position::HotDice(game.position().into()))
            }
        }
    }

    /// That position in words: `2,000 against 3,500, with 300 at stake and 1 1 4 5 rolled`.
    pub fn describe_position(&self) -> String {
        match self {
            Self::Pig(game) => pig::describe_position(game),
            Self::HotDice(game) => hotdice::describe_position(game),
        }
    }

    /// A move in words, where `None` is a roll. If it matters which die is kept, they name it.
    pub fn describe(&self, choice: Option<Action>) -> String {
        match (choice, self.as_hotdice().and_then(hotdice_core::Game::decision)) {
            (Some(Action::Move(choice)), Some(decision)) => decision.describe(choice),
            (Some(action), _) => action.to_string(),
            (None, _) => "roll".into(),
        }
    }

    /// The choice that this action makes, where `None` is a roll. A roll that has fallen was a choice to roll.
    pub(crate) fn choice_in(&self, action: Action) -> Option<Action> {
        match (action, self.as_hotdice().and_then(hotdice_core::Game::decision)) {
            // A keep that lands on the goal counts as a bank, even if the move said to roll on.
            (Action::Move(choice), Some(now))
                if now.check(choice).is_ok_and(|keep| now.lands(keep)) =>
            {
                Some(Action::Move(Move::bank(choice.keep)))
            }
            (Action::Face(_) | Action::Roll(_), decision) => {
                decision.map(|_| Action::Move(Move::roll(Dice::NONE)))
            }
            (choice, _) => Some(choice),
        }
    }

    /// Whether two choices come to the same thing here. `None` is a roll.
    #[doc(hidden)]
    pub fn is_same_choice(&self, one: Option<Action>, other: Option<Action>) -> bool {
        match (one, other, self.as_hotdice().and_then(hotdice_core::Game::decision)) {
            (Some(Action::Move(one)), Some(Action::Move(other)), Some(now)) => {
                now.is_same_move(one, other)
            }
            _ => one == other,
        }
    }

    /// The choice in a typed line, such as `r`, `h`, `15 r` or `a b`. It may be illegal.
    pub fn read_choice(&self, line: &str) -> Option<Option<Action>> {
        match (
            line.trim().to_lowercase().as_str(),
            self.as_hotdice().and_then(hotdice_core::Game::decision),
        ) {
            ("r" | "roll", None) => Some(None),
            (line, _) => match self.read(line) {
                Ok(Some(Request::Play(
                    action @ (Action::Hold | Action::Move(_) | Action::Piggyback),
                ))) => Some(self.choice_in(action)),
                _ => None,
            },
        }
    }

    /// Plays one action. An illegal one changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Error> {
        self.narrate(action).map(drop)
    }

    /// Plays an action, and says what happened and to which seats.
    pub(crate) fn narrate(
        &mut self,
        action: Action,
    ) -> Result<impl Iterator<Item = (usize, EventKind)> + use<>, Error> {
        let seat = action.seat_in(self);
        let kinds = match self {
            Self::Pig(game) => pig::narrate(game, action)?,
            Self::HotDice(game) => hotdice::narrate(game, action)?,
        };
        Ok(kinds.into_iter().map(move |kind| (seat, kind)).chain(self.ending()))
    }

    /// Once the game is over, its winner and the event that says so.
    pub(crate) fn ending(&self) -> Option<(usize, EventKind)> {
        let (winner, turns) = (self.winner()?, self.turns());
        let score = self.scores()[winner];
        Some((
            winner,
            if self.is_alone() {
                EventKind::Finished { score, turns }
            } else {
                EventKind::Won(score)
            },
        ))
    }

    /// Why a person should think again about a legal action, if they should.
    pub(crate) fn warning(&self, action: Action) -> Option<String> {
        match self {
            Self::Pig(game) => pig::warning(game, action),
            Self::HotDice(game) => hotdice::warning(game, action),
        }
    }

    /// The dice to be rolled next, or why no roll may come next.
    pub(crate) fn throw(&self) -> Result<Throw, Error> {
        match self {
            Self::Pig(game) => Ok(Throw {
                dice: game.rules().pieces().count(),
                sides: game.rules().sides(),
                names: Vec::new(),
            }),
            Self::HotDice(game) => hotdice::throw(game),
        }
    }

    /// The next roll from a seat's stream.
    pub(crate) fn roll(&self, stream: &mut SeededDice) -> Result<Action, Error> {
        Ok(match self {
            Self::Pig(game) => Action::Face(game.rules().roll(stream)),
            Self::HotDice(game) => Action::Roll(game.next_roll(stream)?),
        })
    }

    /// The roll or the move in a lower-case line, if there is one.
    pub(crate) fn read(&self, line: &str) -> Result<Option<Request>, Error> {
        match self {
            Self::Pig(game) => Ok(pig::read(game.rules().pieces(), line).map(Request::Play)),
            Self::HotDice(game) => typed::read(game, line),
        }
    }

    /// What may be typed to play a turn.
    pub(crate) fn how_to_type(&self) -> &'static str {
        match self {
            Self::Pig(_) => "r rolls and h holds",
            Self::HotDice(game) => typed::help(game),
        }
    }
}

impl Action {
    /// Whose action this would be, in a game as it stands.
    pub(crate) fn seat_in(self, game: &Game) -> usize {
        self.seat().unwrap_or(game.current())
    }
}

fn points(number: impl Into<Points>) -> Points {
    number.into()
}
