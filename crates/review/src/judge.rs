//! What perfect play makes of one position, in either game.

use play::{Action, Command, Table};
use strategy::{Error, Options, hotdice, pig};

pub(crate) enum Judge {
    Pig(pig::Solution),
    HotDice(hotdice::Solution),
}

/// A choice among several moves.
pub(crate) struct Verdict {
    pub(crate) played: Command,
    pub(crate) better: Command,
    pub(crate) cost: f64,
}

impl Judge {
    pub(crate) fn solve(table: &Table, options: &Options) -> Result<Self, Error> {
        match table {
            Table::Pig(game) => pig::Solution::solve(game.rules(), options).map(Self::Pig),
            Table::HotDice(game) if game.scores().len() == 2 => {
                hotdice::Solution::solve(game.rules(), options).map(Self::HotDice)
            }
            _ => Err(Error::TwoPlayersOnly),
        }
    }

    /// The chance that seat 0 wins.
    pub(crate) fn win_chance(&self, table: &Table) -> Result<f64, Error> {
        let mover = match (self, table) {
            (Self::Pig(solution), Table::Pig(game)) => solution.win_chance(game)?,
            (Self::HotDice(solution), Table::HotDice(game)) => solution.win_chance(game)?,
            _ => return Err(Error::OtherRules),
        };
        Ok(if table.current() == 0 { mover } else { 1.0 - mover })
    }

    /// The choice that this action makes, if there was one to make.
    pub(crate) fn verdict(&self, table: &Table, action: Action) -> Result<Option<Verdict>, Error> {
        match (self, table) {
            (Self::Pig(solution), Table::Pig(game)) => judge_pig(solution, game, action),
            (Self::HotDice(solution), Table::HotDice(game)) => {
                judge_hotdice(solution, game, action)
            }
            _ => Err(Error::OtherRules),
        }
    }
}

fn judge_pig(
    solution: &pig::Solution,
    game: &pig_core::Game,
    action: Action,
) -> Result<Option<Verdict>, Error> {
    use pig_core::Move;
    let Some(position) = game.position() else { return Ok(None) };
    let values = solution.values(&position)?;
    Ok(values.hold.map(|hold| {
        let (played, value) =
            if action == Action::Hold { (Move::Hold, hold) } else { (Move::Roll, values.roll) };
        Verdict {
            played: played.into(),
            better: pig::Policy::decide(solution, &position).into(),
            cost: values.best() - value,
        }
    }))
}

fn judge_hotdice(
    solution: &hotdice::Solution,
    game: &hotdice_core::Game,
    action: Action,
) -> Result<Option<Verdict>, Error> {
    let Some(decision) = game.decision() else { return Ok(None) };
    let played = match action {
        Action::Move(choice) => choice,
        _ => hotdice_core::Move::roll(Default::default()),
    };
    let moves = solution.moves(&decision)?;
    let made = moves.iter().find(|valued| valued.to_move() == played).filter(|_| moves.len() > 1);
    Ok(made.map(|made| Verdict {
        played: Command::Move(played),
        better: Command::Move(moves[0].to_move()),
        cost: moves[0].value - made.value,
    }))
}
