use std::sync::Arc;

use hotdice_core::{Decision, Game, Move};

use super::table_ends::{Chaser, TableEnds, sprint};
use crate::Error;
use crate::hotdice::policies::policy::Kind;
use crate::hotdice::policies::valued::best_value;
use crate::hotdice::quick::QuickTable;
use crate::hotdice::rounds::Rounds;
use crate::hotdice::solved::solved_turn::{SolvedTurn, lowest_total};
use crate::hotdice::solved::{GoalSolution, solution::Table};
use crate::hotdice::sweep::duels::Duels;
use crate::hotdice::{Banker, ByTurn, PiggybackValues, Policy, Shape, Solution, ValuedMove};
use crate::many_players::{against_all, shared_out};
use crate::solver::Numbers;

/// Play for the win at a table of any size: the `near-perfect` [`Policy`], and each seat's chance.
///
/// With two players it is the [`Solution`]. With more, it estimates what each end of a turn is
/// worth from the exact games for two against each rival. Where three or more seats have dice that
/// differ, it has no values to give, and plays as `expert`.
///
/// One from [`Solvers::quick`](crate::hotdice::Solvers::quick) estimates the games for two as well.
///
/// ```
/// use hotdice_core::{Decision, Game, Rules};
/// use strategy::Options;
/// use strategy::hotdice::{NearPerfect, Policy, Solution};
///
/// let rules = Rules::builder().goal(2000).build()?;
/// let policy = NearPerfect::new(Solution::solve(&rules, &Options::new())?)?;
/// let game = Game::from_scores(rules, &[1650, 1900, 1900], 0)?;
/// // Banking both scoring dice would reach the goal, and hand over two easy last turns.
/// let choice = policy.decide(&Decision::after_roll(&game, 200, "1534".parse()?)?);
/// assert_ne!(choice.to_string(), "keep 1 5 and bank");
/// assert!((policy.chances(&game)?.iter().sum::<f64>() - 1.0).abs() < 1e-12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct NearPerfect(WinTable);

#[derive(Clone, Debug)]
enum WinTable {
    Exact(GoalSolution),
    Quick(Arc<QuickTable>),
    Rounds(Arc<Rounds>),
}

impl NearPerfect {
    /// The policy for this solution's rules. A best response is refused.
    pub fn new(solution: Solution) -> Result<Self, Error> {
        solution.check_perfect()?;
        Ok(Self(match solution.0 {
            Table::Goal(solution) => WinTable::Exact(solution),
            Table::Rounds(rounds) => WinTable::Rounds(rounds),
        }))
    }

    pub(crate) fn quick(table: QuickTable) -> Self {
        Self(WinTable::Quick(table.into()))
    }

    /// Whether it plays from a quick table, so that its values are estimates even for two players.
    pub fn is_quick(&self) -> bool {
        matches!(self.0, WinTable::Quick(_))
    }

    /// Its table as bytes, for [`Solvers::load`](crate::hotdice::Solvers::load) in the same version.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        match &self.0 {
            WinTable::Exact(solution) => solution.solved.to_bytes(solution.rules()),
            WinTable::Rounds(rounds) => rounds.leads.bytes(rounds.banker().rules()),
            WinTable::Quick(table) => table.to_bytes(),
        }
    }

    /// The one-player tables of its rules.
    pub fn banker(&self) -> &Banker {
        match &self.0 {
            WinTable::Exact(solution) => solution.banker(),
            WinTable::Quick(table) => &table.model().banker,
            WinTable::Rounds(rounds) => rounds.banker(),
        }
    }

    /// Refuses a game that has no values: one with three or more seats, whose dice differ.
    pub fn check_dice(game: &Game) -> Result<(), Error> {
        let (seats, dice) = (game.scores().len(), |seat| game.rules().dice_of(seat));
        let are_alike = seats == 2 || (1..seats).all(|seat| dice(seat).rolls_like(dice(0)));
        if are_alike { Ok(()) } else { Err(Error::DiceDiffer) }
    }

    /// Whether this game's values are estimates, as they are with three or more still playing.
    pub fn estimates(game: &Game) -> bool {
        game.rivals().count() > 1
    }

    /// Every legal move with the mover's chance of winning after it. Best first.
    pub fn moves(&self, decision: &Decision) -> Result<Vec<ValuedMove>, Error> {
        match self.check(decision.game())? {
            Source::Exact(solution) => solution.moves(decision),
            Source::Rounds(rounds) => rounds.moves(decision),
            Source::FinalTurn(_) => self.banker().last_turn_moves(decision),
            Source::Estimate(duels) => {
                duels.model().places.check(decision.game())?;
                Ok(turn(duels, decision.game(), lowest_total(decision)).moves(decision))
            }
        }
    }

    /// The mover's chance of winning after each answer to the piggyback on offer, if there is one.
    pub fn piggyback(&self, game: &Game) -> Result<Option<PiggybackValues>, Error> {
        match self.check(game)? {
            Source::Exact(solution) => solution.piggyback(game),
            Source::Rounds(_) => Ok(None),
            Source::FinalTurn(duels) | Source::Estimate(duels) => {
                duels.model().places.check(game)?;
                Ok(game.piggyback().map(|it| turn(duels, game, 0).piggyback(it)))
            }
        }
    }

    /// Each seat's chance of winning, at any moment of a game. They add up to 1.
    ///
    /// Scores that were [entered by hand](Game::enter_turn) are refused, if play could not reach
    /// them and that would change the chances.
    pub fn chances(&self, game: &Game) -> Result<Vec<f64>, Error> {
        let duels = match self.check(game)? {
            Source::Exact(solution) => solution,
            Source::FinalTurn(duels) | Source::Estimate(duels) => duels,
            Source::Rounds(rounds) => return rounds.chances(game),
        };
        let game = &game.without_stranded();
        duels.model().places.check(game)?;
        if let Some(winner) = game.winner() {
            return Ok(shared_out(game.scores().len(), (winner, 1.0), Vec::new()));
        }
        let own = self.movers_chance(game)?.clamp(0.0, 1.0);
        let weights = match game.score_to_beat() {
            _ if !Self::estimates(game) => game.rivals().map(|seat| (seat, 1.0)).collect(),
            Some(_) => self.weights_in_last_turns(duels, game, own),
            None => {
                game.rivals().map(|seat| (seat, Self::against_each(duels, game, seat))).collect()
            }
        };
        Ok(shared_out(game.scores().len(), (game.current(), own), weights))
    }

    fn movers_chance(&self, game: &Game) -> Result<f64, Error> {
        if let Some(values) = self.piggyback(game)? {
            return Ok(values.best());
        }
        best_value(game, |decision| self.moves(decision))
    }

    /// A waiting player's chance, from the games for two in which whoever is next moves first.
    fn against_each(duels: &dyn Duels, game: &Game, own: usize) -> f64 {
        let places = &duels.model().places;
        let order = || [game.current()].into_iter().chain(game.rivals());
        let pair = |other| places.pair(game, own, other);
        let before = order().take_while(|&seat| seat != own).map(pair);
        let after = order().skip_while(|&seat| seat != own).skip(1).map(pair);
        against_all(
            before.map(|start| duels.passed(start)),
            after.map(|start| duels.fresh(start)),
            sprint(duels, places.place(game.standing(own).unwrap_or_default())),
        )
    }

    /// The leader wins if everyone falls short. The players still to come share the chance that is
    /// left after the leader's and the mover's, by how they would do against the current lead.
    fn weights_in_last_turns(
        &self,
        duels: &dyn Duels,
        game: &Game,
        movers: f64,
    ) -> Vec<(usize, f64)> {
        let leader = game.leader().unwrap_or_default();
        let lead = game.scores()[leader];
        let seats = Vec::from_iter(game.last_turns_to_come());
        let chasers = Vec::from_iter(seats.iter().map(|&seat| Chaser::of(game, seat)));
        let mover_passes = best_value(game, |decision| self.banker().last_turn_moves(decision));
        let behind = seats.iter().zip(&chasers).filter(|(seat, _)| **seat != leader);
        let passes = behind.map(|(_, chaser)| chaser.chance_to_pass(duels, lead));
        let holds: f64 = passes.chain(mover_passes).map(|passes| 1.0 - passes).product();
        let holds = (leader != game.current()).then_some(holds);
        let wins = Vec::from_iter((0..chasers.len()).map(|index| {
            let ends =
                TableEnds::of_last_turn(duels, chasers[index], lead, chasers[index + 1..].into());
            SolvedTurn::estimated(ends, 0).roll(0, duels.model().graph().start())
        }));
        let scale = (1.0 - movers - holds.unwrap_or(0.0)).max(0.0)
            / wins.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let chasers = seats.into_iter().zip(wins).map(|(seat, wins)| (seat, wins * scale));
        chasers.chain(holds.map(|holds| (leader, holds))).collect()
    }

    fn check(&self, game: &Game) -> Result<Source<'_>, Error> {
        self.banker().check_rules(game.rules())?;
        Self::check_dice(game)?;
        let duels: &dyn Duels = match &self.0 {
            _ if game.is_alone() => return Err(Error::Alone),
            WinTable::Rounds(rounds) => return Ok(Source::Rounds(rounds)),
            WinTable::Exact(solution) if game.scores().len() == 2 => {
                return Ok(Source::Exact(solution));
            }
            WinTable::Exact(solution) => solution,
            WinTable::Quick(table) => &**table,
        };
        Ok(if game.is_final_turn() { Source::FinalTurn(duels) } else { Source::Estimate(duels) })
    }
}

fn turn<'a>(duels: &'a dyn Duels, game: &Game, lowest: usize) -> SolvedTurn<'a> {
    SolvedTurn::estimated(TableEnds::new(duels, game), lowest)
}

/// The source of a turn's values.
enum Source<'a> {
    Exact(&'a GoalSolution),
    Rounds(&'a Rounds),
    /// The exact last-turn table, as nobody is to come.
    FinalTurn(&'a dyn Duels),
    Estimate(&'a dyn Duels),
}

impl Policy for NearPerfect {
    fn decide(&self, decision: &Decision) -> Move {
        match self.check(decision.game()) {
            Ok(Source::Exact(solution)) => solution.decide(decision),
            Ok(Source::Rounds(rounds)) => rounds.decide(decision),
            Ok(Source::Estimate(duels)) => {
                turn(duels, decision.game(), lowest_total(decision)).choose(decision)
            }
            _ => ByTurn::expert(self.banker()).decide(decision),
        }
    }

    fn takes_piggyback(&self, game: &Game) -> bool {
        match self.piggyback(game) {
            Ok(values) => values.is_some_and(PiggybackValues::favours_taking),
            Err(_) => ByTurn::expert(self.banker()).takes_piggyback(game),
        }
    }

    fn shape(&self) -> Shape<'_> {
        Shape(match &self.0 {
            WinTable::Exact(solution) => Kind::Solved { solution, for_any_table: true },
            WinTable::Quick(_) => Kind::Full,
            WinTable::Rounds(rounds) => Kind::Rounds { rounds, for_any_table: true },
        })
    }
}
