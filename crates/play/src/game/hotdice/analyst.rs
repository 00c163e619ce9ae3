use std::time::Duration;

use dice_core::Dice;
use hotdice_core::Move;
use strategy::Options;
use strategy::hotdice::{Banker, Level, Solution, Solvers};

use super::game;
use crate::game::{Aim, Analyst, both_chances};
use crate::{Action, Command, Error, Hint, HotDiceAdvice, Table, Tables, Verdict};

impl From<Solvers> for Tables {
    fn from(solvers: Solvers) -> Self {
        Self::of(solvers)
    }
}

/// The level that plays from these tables.
pub(super) fn level_for(aim: Aim) -> Level {
    match aim {
        Aim::Points => Level::Expert,
        Aim::Win => Level::Perfect,
    }
}

fn advice(solvers: &Solvers, table: &Table, aim: Aim) -> Result<Option<HotDiceAdvice>, Error> {
    let Some(decision) = game(table)?.decision() else { return Ok(None) };
    Ok(Some(match aim {
        Aim::Points => HotDiceAdvice::for_table(solvers.banker()?, &decision)?,
        Aim::Win => HotDiceAdvice::for_win(solvers, &decision, &Options::new())?,
    }))
}

impl Analyst for Solvers {
    fn fits(&self, table: &Table) -> bool {
        game(table).is_ok_and(|game| game.rules() == self.rules())
    }

    fn time_to_solve(&self, aim: Aim, table: &Table) -> Result<Duration, strategy::Error> {
        match aim {
            Aim::Points => Banker::size(self.rules()).map(|_| Duration::ZERO),
            Aim::Win if table.scores().len() > 2 => Err(strategy::Error::TwoPlayersOnly),
            Aim::Win => Solution::size(self.rules()).map(|size| size.time),
        }
    }

    fn is_ready(&self, aim: Aim) -> bool {
        self.is_ready(level_for(aim))
    }

    fn prepare(&self, aim: Aim, options: &Options) -> Result<(), Error> {
        Ok(self.policy(level_for(aim), options).map(drop)?)
    }

    fn win_chances(&self, table: &Table) -> Result<Vec<f64>, Error> {
        Ok(both_chances(table, self.solution(&Options::new())?.win_chance(game(table)?)?))
    }

    fn verdict(&self, table: &Table, action: Action) -> Result<Option<Verdict>, Error> {
        let Some(decision) = game(table)?.decision() else { return Ok(None) };
        let played =
            if let Action::Move(choice) = action { choice } else { Move::roll(Dice::NONE) };
        let moves = self.solution(&Options::new())?.moves(&decision)?;
        let made = moves.iter().find(|valued| valued.to_move() == played);
        Ok(made.filter(|_| moves.len() > 1).map(|made| Verdict {
            played: Command::Move(played),
            better: Command::Move(moves[0].to_move()),
            cost: moves[0].value - made.value,
        }))
    }

    fn hint(&self, table: &Table, aim: Aim) -> Result<Hint, Error> {
        Ok(advice(self, table, aim)?.map_or_else(Hint::just_roll, |advice| advice.hint()))
    }

    fn critique(&self, table: &Table, aim: Aim, played: Command) -> Result<Option<String>, Error> {
        let Command::Move(played) = played else { return Ok(None) };
        Ok(advice(self, table, aim)?.and_then(|advice| advice.critique(played)))
    }

    fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        Ok(self.solution(&Options::new())?.to_bytes()?)
    }

    fn load(&self, bytes: &[u8]) -> Result<(), Error> {
        Ok(self.insert(Solution::from_bytes(self.rules(), bytes)?)?)
    }
}
