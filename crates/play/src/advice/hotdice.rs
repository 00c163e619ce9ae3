use std::time::Duration;

use hotdice_core::{Decision, Game, Move, Then};
use strategy::hotdice::{Alone, Banker, ByTurn, NearPerfect, Policy, Solvers, ValuedMove};
use strategy::{Error, Options};
use text::capitalized;

use super::reasons::{self, Basis};
use super::{Hint, Objective};
use crate::Action;

/// What to do with a roll of Hot Dice.
///
/// ```
/// use hotdice_core::{Decision, Game, Rules};
/// use strategy::hotdice::Banker;
///
/// let game = Game::new(Rules::classic(), 2)?;
/// let decision = Decision::after_roll(&game, 0, "153466".parse()?)?;
/// let advice = play::HotDiceAdvice::for_points(&Banker::solve(game.rules())?, &decision)?;
/// assert_eq!(advice.moves()[0].to_move().to_string(), "keep 1 and roll");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct HotDiceAdvice {
    objective: Objective,
    basis: Basis,
    moves: Vec<ValuedMove>,
    /// How many of the moves, from the first, win the game there and then.
    winning: usize,
    reasons: Vec<String>,
    /// As it stands at the decision.
    game: Game,
}

impl HotDiceAdvice {
    /// Advice for the turn's expected points. A bank that wins the game comes first all the same.
    pub fn for_points(banker: &Banker, decision: &Decision) -> Result<Self, Error> {
        Ok(Self::new(Objective::Points, banker.moves(decision)?, decision))
    }

    /// Advice for the chance of winning, from the table that [`Solvers::within`] gives for this
    /// patience. A game's final turn needs none. It may be an [estimate](Self::is_estimate).
    pub fn for_win(
        solvers: &Solvers,
        decision: &Decision,
        patience: Duration,
        options: &Options,
    ) -> Result<Self, Error> {
        let game = decision.game();
        NearPerfect::check_dice(game)?;
        solvers.check_quick()?;
        let (moves, basis) = if game.is_final_turn() {
            (solvers.banker(options)?.last_turn_moves(decision)?, Basis::default())
        } else {
            let table = solvers.within(patience, options)?;
            (table.moves(decision)?, Basis::of(&table, game))
        };
        let mut advice = Self::with_basis(Objective::Win, basis, moves, decision);
        advice.compare_with_points(solvers.banker(options)?, decision)?;
        Ok(advice)
    }

    /// Advice for someone who plays alone: for the fewest turns, or for the highest score.
    pub fn alone(alone: &Alone, decision: &Decision) -> Result<Self, Error> {
        let objective =
            if alone.rules().turns().is_some() { Objective::Score } else { Objective::Turns };
        Ok(Self::new(objective, alone.moves(decision)?, decision))
    }

    /// The advice that `expert` follows, for any number of players. It plays for points, but takes
    /// a bank that wins, and in a last turn puts passing the leader first.
    pub fn as_expert(banker: &Banker, decision: &Decision) -> Result<Self, Error> {
        let (game, choice) = (decision.game(), ByTurn::expert(banker).decide(decision));
        let passes = |keep| decision.can_bank(keep) && !decision.falls_short(keep);
        let is_last_turn = game.score_to_beat().is_some();
        if is_last_turn && (game.is_final_turn() || !decision.keeps().iter().copied().any(passes)) {
            return Ok(Self::new(Objective::Pass, banker.last_turn_moves(decision)?, decision));
        }
        let mut moves = banker.moves(decision)?;
        if is_last_turn {
            moves.retain(|valued| passes(valued.keep));
            moves.sort_by_key(|valued| !decision.is_same_move(valued.to_move(), choice));
        }
        let mut advice = Self::new(Objective::Points, moves, decision);
        let reason = "This passes the leader, but others have yet to play, so points still count.";
        advice.reasons.splice(..0, is_last_turn.then(|| reason.into()));
        Ok(advice)
    }

    fn new(objective: Objective, moves: Vec<ValuedMove>, decision: &Decision) -> Self {
        Self::with_basis(objective, Basis::default(), moves, decision)
    }

    fn with_basis(
        objective: Objective,
        basis: Basis,
        mut moves: Vec<ValuedMove>,
        decision: &Decision,
    ) -> Self {
        let wins =
            |valued: &ValuedMove| valued.then == Then::Bank && decision.bank_wins(valued.keep);
        moves.sort_by_key(|valued| !wins(valued));
        let (best, winning) = (moves[0], moves.partition_point(wins));
        if winning > 0 {
            let reasons = vec!["Any move that plays on can only put that at risk.".into()];
            return Self { objective, basis, moves, winning, reasons, game: decision.to_game() };
        }
        let next_best = moves.get(1).map(|next| {
            let gap = objective.amount(best.value - next.value);
            format!("Next best is to {}, which costs {gap}.", decision.describe(next.to_move()))
        });
        let reasons = next_best.into_iter().chain(reasons::facts(decision, best.keep, best.then));
        let reasons = reasons.chain(reasons::caveats(decision.game(), objective, basis)).collect();
        Self { objective, basis, moves, winning, reasons, game: decision.to_game() }
    }

    /// Says where playing for the win departs from playing for points.
    fn compare_with_points(&mut self, banker: &Banker, decision: &Decision) -> Result<(), Error> {
        let (best, by_points) = (self.moves[0], banker.moves(decision)?[0].to_move());
        let Some(cost) = self.cost(by_points).filter(|_| self.moves.len() > 1 && self.winning == 0)
        else {
            return Ok(());
        };
        if decision.is_same_move(by_points, best.to_move()) {
            self.reasons.push("Playing for points gives the same move.".into());
            return Ok(());
        }
        let why = reasons::against_points(decision, best.to_move(), by_points);
        let (cost, by_points) = (self.objective.amount(cost), decision.describe(by_points));
        self.reasons.push(format!("For points you would {by_points}, but {why}: it costs {cost}."));
        Ok(())
    }

    /// What the values mean.
    pub fn objective(&self) -> Objective {
        self.objective
    }

    /// Whether the values are estimates. Chances of winning are among three or more players, or from
    /// a quick table, except in the game's final turn.
    pub fn is_estimate(&self) -> bool {
        self.basis.is_estimate()
    }

    /// Every legal move, best first. Never empty.
    pub fn moves(&self) -> &[ValuedMove] {
        &self.moves
    }

    /// Whether this move wins the game there and then. Such moves come first.
    pub fn wins(&self, choice: Move) -> bool {
        self.moves[..self.winning].iter().any(|valued| self.is_same_move(valued.to_move(), choice))
    }

    /// How far a legal move's value is behind the best move's.
    pub fn cost(&self, choice: Move) -> Option<f64> {
        let valued =
            self.moves.iter().find(|valued| self.is_same_move(valued.to_move(), choice))?;
        Some((self.moves[0].value - valued.value).max(0.0))
    }

    /// The advice in words.
    pub fn hint(&self) -> Hint {
        let (best, value) = (self.moves[0].to_move(), self.moves[0].value);
        let worth = if self.winning > 0 {
            format!("that {} the game", if self.game.is_alone() { "finishes" } else { "wins" })
        } else {
            self.objective.worth(value, self.is_estimate())
        };
        let headline = format!("{}: {worth}.", capitalized(self.describe(best)));
        Hint { best: Some(Action::Move(best)), headline, reasons: self.reasons.clone() }
    }

    fn is_same_move(&self, a: Move, b: Move) -> bool {
        self.game.decision().is_some_and(|decision| decision.is_same_move(a, b))
    }

    fn describe(&self, choice: Move) -> String {
        self.game.decision().map(|decision| decision.describe(choice)).unwrap_or_default()
    }

    pub(crate) fn critique(&self, played: Move) -> Option<String> {
        let (best, cost) = (self.moves[0], self.cost(played)?);
        let better = self.describe(best.to_move());
        if self.winning > 0 {
            let missed = || format!("Better: {better}. That would have won the game.");
            return (!self.wins(played)).then(missed);
        }
        self.objective.critique(better, best.value, cost, self.is_estimate())
    }
}
