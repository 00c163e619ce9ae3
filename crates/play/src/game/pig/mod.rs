//! Pig, as a [`Game`].

mod analyst;
mod computers;

use dice_core::{Dice, DiceSource, SeededDice};
use hotdice_core::{Points, Then};
use pig_core::Outcome;
use text::Grouped;

pub(crate) use computers::{character, rivals};

use super::Game;
use crate::{
    Action, Command, Error, EventKind, GameKind, Guide, Seat, Situation, Table, Tables, Throw,
};

fn game(table: &Table) -> Result<&pig_core::Game, Error> {
    table.as_pig().ok_or(Error::OtherGame)
}

impl Game for pig_core::Game {
    fn kind(&self) -> GameKind {
        GameKind::Pig
    }

    fn scores(&self) -> Vec<Points> {
        self.scores().map(Points::from).into()
    }

    fn goal(&self) -> Points {
        self.rules().goal().into()
    }

    fn current(&self) -> usize {
        self.current()
    }

    fn turn_total(&self) -> Points {
        self.turn_total().into()
    }

    fn winner(&self) -> Option<usize> {
        self.winner()
    }

    fn has_choice(&self) -> bool {
        self.turn_total() > 0
    }

    fn situation(&self) -> Option<Situation> {
        self.position().filter(|at| at.turn_total() > 0).map(Situation::from)
    }

    fn narrate(&mut self, action: Action) -> Result<Vec<EventKind>, Error> {
        let (seat, before) = (self.current(), self.turn_total());
        let outcome = match action {
            Action::Face(face) => self.apply_roll(face)?,
            Action::Hold => self.hold()?,
            Action::Resign(seat) => {
                return Ok(self.resign(seat).map(|()| vec![EventKind::Resigned])?);
            }
            _ => return Err(Error::OtherGame),
        };
        Ok(match outcome {
            Outcome::Added(face) | Outcome::Won(face) => {
                vec![EventKind::PigRolled { face, turn_total: (before + face).into() }]
            }
            Outcome::Bust(lost) => vec![EventKind::PigBust(lost.into())],
            Outcome::Held(points) => {
                vec![EventKind::Banked { points: points.into(), score: Game::scores(self)[seat] }]
            }
            _ => Vec::new(),
        })
    }

    fn throw(&self) -> Result<Throw, Error> {
        Ok(Throw { dice: 1, sides: self.rules().sides(), names: Vec::new() })
    }

    fn roll(&self, stream: &mut SeededDice) -> Result<Action, Error> {
        Ok(Action::Face(stream.roll(self.rules().sides())))
    }

    #[cfg(feature = "serde")]
    fn read_roll(&self, face: &str) -> Option<Action> {
        face.parse().ok().map(Action::Face)
    }

    fn parse(&self, line: &str) -> Result<Option<Command>, Error> {
        if let "h" | "hold" = line {
            return Ok(Some(Command::Hold));
        }
        let one_die = || line.parse::<Dice>().ok().filter(|dice| dice.len() == 1)?.faces().next();
        let pasted = || one_die().filter(|_| !line.starts_with('-')).map(u32::from);
        Ok(line.parse().ok().or_else(pasted).map(Command::Face))
    }

    fn how_to_type(&self) -> &'static str {
        "r rolls and h holds"
    }

    fn command(&self, then: Then, _: Dice) -> (Command, String) {
        match then {
            Then::Roll => (Command::Roll, "Roll".into()),
            Then::Bank => (Command::Hold, "Hold".into()),
        }
    }

    fn outline(&self) -> String {
        let (rules, goal) = (self.rules(), Grouped(self.rules().goal()));
        match rules.sides() {
            6 => format!("to {goal}"),
            sides => format!("to {goal} with {} sides", Grouped(sides)),
        }
    }

    fn guide(&self) -> Guide {
        Guide::pig(self.rules())
    }

    fn tables(&self) -> Tables {
        strategy::pig::Solvers::new(self.rules()).into()
    }

    fn level(&self, name: &str) -> Result<Seat, strategy::UnknownPolicy> {
        name.parse().map(Seat::pig_level)
    }

    #[cfg(feature = "serde")]
    fn policy_file(&self, text: &str) -> Result<Seat, Box<dyn std::error::Error>> {
        let table = strategy::pig::HoldTable::from_csv(self.rules(), text)?;
        Ok(Seat::pig_table(Default::default(), table))
    }
}
