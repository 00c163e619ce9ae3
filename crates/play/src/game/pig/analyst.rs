use std::time::Duration;

use pig_core::{Move, Position};
use strategy::Options;
use strategy::pig::{Level, Policy, Solution, Solvers};

use super::game;
use crate::advice::{pig_critique_by_points, pig_hint_by_points};
use crate::game::{Aim, Analyst};
use crate::{Action, Command, Error, Hint, NotNow, PigAdvice, Table, Tables, Verdict};

impl From<Solvers> for Tables {
    fn from(solvers: Solvers) -> Self {
        Self::of(solvers)
    }
}

fn position(table: &Table) -> Result<Position, Error> {
    Ok(game(table)?.position().ok_or(NotNow::GameOver)?)
}

impl Analyst for Solvers {
    fn fits(&self, table: &Table) -> bool {
        game(table).is_ok_and(|game| game.rules() == self.rules())
    }

    fn time_to_solve(&self, aim: Aim, _: &Table) -> Result<Duration, strategy::Error> {
        match aim {
            Aim::Points => Ok(Duration::ZERO),
            Aim::Win => Solution::size(self.rules()).map(|size| size.time),
        }
    }

    fn is_ready(&self, aim: Aim) -> bool {
        aim == Aim::Points || self.is_ready(Level::Optimal)
    }

    fn prepare(&self, aim: Aim, options: &Options) -> Result<(), Error> {
        if aim == Aim::Win {
            self.solution(options)?;
        }
        Ok(())
    }

    fn chances(&self, table: &Table) -> Result<Vec<f64>, Error> {
        let mover = self.solution(&Options::new())?.win_chance(game(table)?)?;
        Ok((0..2).map(|seat| if seat == table.current() { mover } else { 1.0 - mover }).collect())
    }

    fn verdict(&self, table: &Table, action: Action) -> Result<Option<Verdict>, Error> {
        let Some(position) = game(table)?.position() else { return Ok(None) };
        let solution = self.solution(&Options::new())?;
        let values = solution.values(&position)?;
        Ok(values.hold.map(|hold| {
            let (played, value) =
                if action == Action::Hold { (Move::Hold, hold) } else { (Move::Roll, values.roll) };
            let better = solution.decide(&position).into();
            Verdict { played: played.into(), better, cost: values.best() - value }
        }))
    }

    fn hint(&self, table: &Table, aim: Aim) -> Result<Hint, Error> {
        Ok(match aim {
            Aim::Points => pig_hint_by_points(&position(table)?),
            Aim::Win => PigAdvice::new(self.solution(&Options::new())?, &position(table)?)?.hint(),
        })
    }

    fn critique(&self, table: &Table, aim: Aim, played: Command) -> Result<Option<String>, Error> {
        let played = match played {
            // Typing the face of a real die is a choice to roll.
            Command::Roll | Command::Face(_) => Move::Roll,
            Command::Hold => Move::Hold,
            _ => return Ok(None),
        };
        let position = position(table)?;
        Ok(match aim {
            Aim::Points => pig_critique_by_points(&position, played),
            Aim::Win => {
                PigAdvice::new(self.solution(&Options::new())?, &position)?.critique(played)
            }
        })
    }

    fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        Ok(self.solution(&Options::new())?.to_bytes()?)
    }

    fn load(&self, bytes: &[u8]) -> Result<(), Error> {
        Ok(self.insert(Solution::from_bytes(self.rules(), bytes)?)?)
    }
}
