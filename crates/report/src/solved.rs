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

pub(crate) fn pig_title(rules: pig_core::Rules) -> String {
    match (Grouped(rules.goal()), rules.sides(), rules.bad_face()) {
        (goal, _, None) => format!("{} to {goal}", rules.name()),
        (goal, sides, Some(1)) => format!("Pig to {goal} with a {sides}-sided die"),
        (goal, sides, Some(bad)) => {
            format!("Pig to {goal} with a {sides}-sided die whose {bad} busts")
        }
    }
}

/// The result of best play alone.
#[derive(Clone, Debug, Serialize)]
pub struct SolvedAlone {
    #[serde(skip)]
    game: String,
    #[serde(flatten)]
    mean: Mean,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) enum Mean {
    #[serde(rename = "mean_turns")]
    Turns(f64),
    #[serde(rename = "mean_score")]
    Score(f64),
}

impl SolvedAlone {
    /// For Pig.
    pub fn of_pig(solvers: &pig::Solvers, options: &Options) -> Result<Self, Error> {
        Ok(Self {
            game: pig_title(solvers.rules()),
            mean: Mean::Turns(solvers.alone(options)?.mean_turns()),
        })
    }

    /// For Hot Dice.
    pub fn of_hotdice(rules: &hotdice_core::Rules, options: &Options) -> Result<Self, Error> {
        let mean = if rules.turns().is_some() { Mean::Score } else { Mean::Turns };
        Ok(Self {
            game: format!("Hot Dice {}", rules.length()),
            mean: mean(hotdice::Alone::solve(rules, options)?.mean()),
        })
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = f.precision().unwrap_or(6);
        match self {
            Self::Score(score) => write!(f, "scores {score:.digits$}"),
            Self::Turns(turns) => write!(f, "takes {turns:.digits$} turns"),
        }
    }
}

impl fmt::Display for SolvedAlone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, alone: best play {} on average.", self.game, self.mean)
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
        let game = pig_title(self.rules());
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
        let game = format!("Hot Dice {}", self.rules().length());
        Solved { game, first_player_wins: self.first_player_wins(), residual: self.residual() }
    }

    fn export(&self, _: &Options) -> Result<String, Error> {
        Ok(self.to_csv())
    }

    fn chart(&self) -> Result<String, Error> {
        chart::hotdice::draw(self).map_err(chart::failed)
    }
}
