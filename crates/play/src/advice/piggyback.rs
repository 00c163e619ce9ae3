use hotdice_core::{Game, MoveError, Piggyback};

use strategy::hotdice::{Banker, NearPerfect, PiggybackValues};

use super::reasons::{self, Basis};
use super::{Hint, Objective};
use crate::{Action, Error};

/// Whether to take a piggyback.
///
/// ```
/// use hotdice_core::{Game, Piggyback, Rules};
/// use strategy::hotdice::Banker;
///
/// let game = Game::new(Rules::builder().piggyback(true).build()?, 2)?;
/// let game = game.with_piggyback(Piggyback::new(1000, 3))?;
/// let advice = play::PiggybackAdvice::for_points(&Banker::solve(game.rules())?, &game)?;
/// assert_eq!(advice.hint().best, Some(play::Action::Piggyback));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct PiggybackAdvice {
    objective: Objective,
    offer: Piggyback,
    values: PiggybackValues,
    is_estimate: bool,
    reasons: Vec<String>,
}

impl PiggybackAdvice {
    /// Advice for the turn's expected points, in a game with a piggyback on offer.
    pub fn for_points(banker: &Banker, game: &Game) -> Result<Self, Error> {
        Self::new(Objective::Points, Basis::default(), banker.piggyback(game)?, game)
    }

    /// Advice for the chance of winning.
    pub fn for_win(table: &NearPerfect, game: &Game) -> Result<Self, Error> {
        Self::new(Objective::Win, Basis::of(table, game), table.piggyback(game)?, game)
    }

    fn new(
        objective: Objective,
        basis: Basis,
        values: Option<PiggybackValues>,
        game: &Game,
    ) -> Result<Self, Error> {
        let (offer, values) = game.piggyback().zip(values).ok_or(MoveError::NoPiggyback)?;
        let risks = reasons::risks(game, offer.turn_total, dice_core::Hand::first(offer.dice));
        let reasons = risks.chain(reasons::caveats(game, objective, basis)).collect();
        Ok(Self { objective, offer, values, is_estimate: basis.is_estimate(), reasons })
    }

    /// What the values mean.
    pub fn objective(&self) -> Objective {
        self.objective
    }

    /// Whether the values are estimates.
    pub fn is_estimate(&self) -> bool {
        self.is_estimate
    }

    /// The worth of each answer.
    pub fn values(&self) -> PiggybackValues {
        self.values
    }

    pub(crate) fn best(&self) -> Option<Action> {
        self.values.favours_taking().then_some(Action::Piggyback)
    }

    /// How far an answer is behind the better one.
    pub(crate) fn cost(&self, takes: bool) -> f64 {
        self.values.best() - if takes { self.values.take } else { self.values.decline }
    }

    /// The better answer and the other, in words.
    fn answers(&self) -> [String; 2] {
        let (take, decline) = (format!("piggyback on {}", self.offer), "roll afresh".into());
        if self.values.favours_taking() { [take, decline] } else { [decline, take] }
    }

    /// The advice in words.
    pub fn hint(&self) -> Hint {
        let ([best, other], Self { objective, values, reasons, .. }) = (self.answers(), self);
        let cost = objective.amount(self.cost(!values.favours_taking()));
        let next_best = format!("Next best is to {other}, which costs {cost}.");
        Hint {
            best: self.best(),
            headline: format!(
                "{}: {}.",
                text::capitalized(best),
                objective.worth(values.best(), self.is_estimate)
            ),
            reasons: [next_best].into_iter().chain(reasons.iter().cloned()).collect(),
        }
    }

    pub(crate) fn critique(&self, takes: bool) -> Option<String> {
        let ([best, _], cost) = (self.answers(), self.cost(takes));
        self.objective.critique(best, self.values.best(), cost, self.is_estimate)
    }
}
