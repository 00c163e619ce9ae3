use std::time::Duration;

use dice_core::Dice;
use hotdice_core::Move;
use strategy::Options;
use strategy::hotdice::{Banker, Level, NearPerfect, Solution, Solvers};
use text::Grouped;

use super::game;
use crate::game::{Aim, Analyst};
use crate::{Action, Command, Error, Hint, HotDiceAdvice, PiggybackAdvice, Table, Tables, Verdict};

impl From<Solvers> for Tables {
    fn from(solvers: Solvers) -> Self {
        Self::of(solvers)
    }
}

/// The level that plays from these tables.
pub(super) fn level_for(aim: Aim) -> Level {
    match aim {
        Aim::Points => Level::Expert,
        Aim::Win => Level::NearPerfect,
    }
}

fn advice(solvers: &Solvers, table: &Table, aim: Aim) -> Result<Option<HotDiceAdvice>, Error> {
    let Some(decision) = game(table)?.decision() else { return Ok(None) };
    Ok(Some(match aim {
        Aim::Points => HotDiceAdvice::as_expert(solvers.banker()?, &decision)?,
        Aim::Win => HotDiceAdvice::for_win(solvers, &decision, &Options::new())?,
    }))
}

fn offer_advice(
    solvers: &Solvers,
    table: &Table,
    aim: Aim,
) -> Result<Option<PiggybackAdvice>, Error> {
    let game = game(table)?;
    let advice = game.piggyback().map(|_| match aim {
        Aim::Points => PiggybackAdvice::for_points(solvers.banker()?, game),
        Aim::Win => PiggybackAdvice::for_win(solvers, game, &Options::new()),
    });
    advice.transpose()
}

fn hint(solvers: &Solvers, table: &Table, aim: Aim) -> Result<Hint, Error> {
    if let Some(advice) = offer_advice(solvers, table, aim)? {
        return Ok(advice.hint());
    }
    Ok(advice(solvers, table, aim)?.map_or_else(Hint::just_roll, |advice| advice.hint()))
}

impl Analyst for Solvers {
    fn fits(&self, table: &Table) -> bool {
        game(table).is_ok_and(|game| game.rules() == self.rules())
    }

    fn time_to_solve(&self, aim: Aim, table: &Table) -> Result<Duration, strategy::Error> {
        match aim {
            Aim::Points => Banker::size(self.rules()).map(|_| Duration::ZERO),
            Aim::Win => {
                table.as_hotdice().map_or(Ok(()), NearPerfect::check_dice)?;
                Solution::size(self.rules()).map(|size| size.time)
            }
        }
    }

    fn is_ready(&self, aim: Aim) -> bool {
        self.is_ready(level_for(aim))
    }

    fn prepare(&self, aim: Aim, options: &Options) -> Result<(), Error> {
        Ok(self.policy(level_for(aim), options).map(drop)?)
    }

    fn chances(&self, table: &Table) -> Result<Vec<f64>, Error> {
        Ok(self.near_perfect(&Options::new())?.chances(game(table)?)?)
    }

    fn verdict(&self, table: &Table, action: Action) -> Result<Option<Verdict>, Error> {
        if matches!(action, Action::Resign(_) | Action::Turn(_)) {
            return Ok(None);
        }
        if let Some(advice) = offer_advice(self, table, Aim::Win)? {
            let takes = action == Action::Piggyback;
            let played = if takes { Command::Piggyback } else { Command::Roll };
            return Ok(Some(Verdict { played, better: advice.best(), cost: advice.cost(takes) }));
        }
        let Some(decision) = game(table)?.decision() else { return Ok(None) };
        let played = match action {
            // A keep that lands on the goal counts as a bank, even if the move said to roll on.
            Action::Move(choice)
                if decision.check(choice).is_ok_and(|keep| decision.lands(keep)) =>
            {
                Move::bank(choice.keep)
            }
            Action::Move(choice) => choice,
            _ => Move::roll(Dice::NONE),
        };
        let moves = self.near_perfect(&Options::new())?.moves(&decision)?;
        let made = moves.iter().find(|valued| decision.is_same_move(valued.to_move(), played));
        Ok(made.filter(|_| moves.len() > 1).map(|made| Verdict {
            played: Command::Move(played),
            better: Command::Move(moves[0].to_move()),
            cost: moves[0].value - made.value,
        }))
    }

    fn hint(&self, table: &Table, aim: Aim) -> Result<Hint, Error> {
        // Rivals who can never land do not count, so long as the turn goes on without them.
        let (whole, rest) = (game(table)?, game(table)?.without_stranded());
        let goes_on = rest.winner().is_none() && rest.current() == whole.current();
        let contested = goes_on.then_some(Table::HotDice(rest));
        match hint(self, contested.as_ref().unwrap_or(table), aim) {
            Err(Error::Strategy(strategy::Error::UnreachableScore(score))) => {
                let mut hint = hint(self, table, Aim::Points)?;
                let score = Grouped(score);
                let why =
                    format!("This goes by points, as play could not reach a score of {score}.");
                hint.reasons.insert(0, why);
                Ok(hint)
            }
            hint => hint,
        }
    }

    fn critique(&self, table: &Table, aim: Aim, played: Command) -> Result<Option<String>, Error> {
        if let Some(advice) = offer_advice(self, table, aim)? {
            return Ok(advice.critique(played == Command::Piggyback));
        }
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
