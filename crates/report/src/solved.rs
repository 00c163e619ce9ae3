//! `solve`, for both games.

use std::fmt;

use serde::Serialize;
use strategy::{Options, hotdice, pig};
use text::{Grouped, Percent};

use crate::{Error, chart};

/// The headline figures of a solved game.
#[derive(Clone, Debug, Serialize)]
pub struct Solved {
    #[serde(skip)]
    game: String,
    first_player_wins: f64,
    residual: f64,
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, chance) = (&self.game, Percent(self.first_player_wins));
        writeln!(f, "{game}: with perfect play, the first player wins {chance:.8} of the time.")?;
        write!(f, "Residual: {:.1e}", self.residual)
    }
}

/// What a solution of either game has to show.
pub trait Solve {
    /// Its headline figures.
    fn summary(&self) -> Solved;

    /// Its table, as CSV.
    fn export(&self, options: &Options) -> Result<String, Error>;

    /// Its chart, as SVG.
    fn chart(&self) -> Result<String, Error>;
}

impl Solve for pig::Solution {
    fn summary(&self) -> Solved {
        let (goal, sides) = (Grouped(self.rules().goal()), self.rules().sides());
        let game = format!("Pig to {goal} with a {sides}-sided die");
        Solved { game, first_player_wins: self.first_player_wins(), residual: self.residual() }
    }

    fn export(&self, options: &Options) -> Result<String, Error> {
        Ok(self.prepare_holds(options).map(|()| self.to_csv())?)
    }

    fn chart(&self) -> Result<String, Error> {
        chart::pig::draw(self).map_err(chart::failed)
    }
}

impl Solve for hotdice::Solution {
    fn summary(&self) -> Solved {
        let game = format!("Hot Dice to {}", Grouped(self.rules().goal()));
        Solved { game, first_player_wins: self.first_player_wins(), residual: self.residual() }
    }

    fn export(&self, _: &Options) -> Result<String, Error> {
        Ok(self.to_csv())
    }

    fn chart(&self) -> Result<String, Error> {
        chart::hotdice::draw(self).map_err(chart::failed)
    }
}
