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
    fairest_start: FairestStart,
}

#[derive(Clone, Debug, Serialize)]
struct FairestStart {
    scores: [i64; 2],
    first_player_wins: f64,
}

impl fmt::Display for FairestStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (who, points) = match self.scores {
            [0, 0] => return f.write_str("No head start makes it fairer."),
            [0, points] => ("second", points),
            [points, _] => ("first", points),
        };
        write!(
            f,
            "It is fairest if the {who} player starts with {}. The first then wins {:.2}.",
            Grouped(points),
            Percent(self.first_player_wins)
        )
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, chance) = (&self.game, Percent(self.first_player_wins));
        writeln!(f, "{game}: with perfect play, the first player wins {chance:.8} of the time.")?;
        write!(f, "{}\nResidual: {:.1e}", self.fairest_start, self.residual)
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
    fn summary(&self) -> Result<Solved, Error>;

    /// Its table, as CSV.
    fn export(&self, options: &Options) -> Result<String, Error>;

    /// Its chart, as SVG.
    fn chart(&self) -> Result<String, Error>;
}

impl Solve for pig::Solution {
    fn summary(&self) -> Result<Solved, Error> {
        let (game, (scores, first_player_wins)) = (pig_title(self.rules()), self.fairest_start()?);
        let fairest_start = FairestStart { scores: scores.map(i64::from), first_player_wins };
        Ok(Solved {
            game,
            first_player_wins: self.first_player_wins(),
            residual: self.residual(),
            fairest_start,
        })
    }

    fn export(&self, options: &Options) -> Result<String, Error> {
        Ok(self.prepare_holds(options).map(|()| self.to_csv())?)
    }

    fn chart(&self) -> Result<String, Error> {
        chart::pig::draw(self).map_err(chart::failed)
    }
}

impl Solve for hotdice::Solution {
    fn summary(&self) -> Result<Solved, Error> {
        let (game, (scores, first_player_wins)) =
            (format!("Hot Dice {}", self.rules().length()), self.fairest_start()?);
        let fairest_start = FairestStart { scores, first_player_wins };
        Ok(Solved {
            game,
            first_player_wins: self.first_player_wins(),
            residual: self.residual(),
            fairest_start,
        })
    }

    fn export(&self, _: &Options) -> Result<String, Error> {
        Ok(self.to_csv())
    }

    fn chart(&self) -> Result<String, Error> {
        chart::hotdice::draw(self).map_err(chart::failed)
    }
}
