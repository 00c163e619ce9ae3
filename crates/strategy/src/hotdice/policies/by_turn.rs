use std::{fmt, sync::Arc};

use hotdice_core::{Decision, Game, Keep, Move, Piggyback, Points, Then};

use super::turn::{Turn, TurnPolicy};
use super::valued::{ValuedMove, bank_if, rank, winning_bank};
use crate::Error;
use crate::hotdice::Banker;

/// A [`Policy`](crate::hotdice::Policy) that follows a [`TurnPolicy`] until the end of the game is
/// in reach. Grading needs to tabulate it only once.
///
/// It banks a win at once. In a last turn it rolls until it has passed the leader. The last seat
/// then banks. An earlier seat returns to the turn policy, limited to keeps that stay ahead.
///
/// ```
/// use hotdice_core::Move;
/// use strategy::hotdice::{ByTurn, Turn};
///
/// let wary = ByTurn::new(|turn: &Turn| {
///     let keep = turn.best_keep();
///     let stop = turn.dice_after(keep) < 3 && turn.can_bank(keep);
///     if stop { Move::bank(keep.dice()) } else { Move::roll(keep.dice()) }
/// });
/// ```
#[derive(Clone)]
pub struct ByTurn {
    pub(crate) usual: Arc<dyn TurnPolicy>,
    /// The tables with which it chases a leader; with none, it keeps the most points.
    pub(crate) banker: Option<Banker>,
    pub(crate) takes: Arc<dyn Fn(Piggyback, usize) -> bool + Send + Sync>,
    /// Whether it gives the same answer to all rolls whose keeps have the same points and leave the
    /// same dice. The built-in levels do.
    pub(crate) answers_classes_alike: bool,
}

impl ByTurn {
    /// Makes a full policy from a turn policy. When behind in a last turn, it keeps the most
    /// points, and leaves the dice that bust least. It declines every piggyback.
    pub fn new(policy: impl TurnPolicy + 'static) -> Self {
        Self {
            usual: Arc::new(policy),
            banker: None,
            takes: Arc::new(|_, _| false),
            answers_classes_alike: false,
        }
    }

    fn built_in(policy: impl TurnPolicy + 'static) -> Self {
        Self { answers_classes_alike: true, ..Self::new(policy) }
    }

    /// This policy, but taking the piggybacks that `takes` approves, given its busts in a row.
    #[must_use]
    pub fn with_piggybacks(
        self,
        takes: impl Fn(Piggyback, usize) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self { takes: Arc::new(takes), ..self }
    }

    /// This policy, but playing a last turn for the best chance of passing the leader.
    #[must_use]
    pub fn with_best_last_turn(self, banker: &Banker) -> Self {
        Self { banker: Some(banker.clone()), ..self }
    }

    /// `bank-N`: keeps the most points, and banks from this turn total. It takes a piggyback with
    /// three dice or more.
    pub fn bank_at(total: Points) -> Self {
        Self::built_in(move |turn: &Turn| {
            let keep = turn.all_that_score();
            bank_if(turn.total_after(keep) >= total && turn.can_bank(keep), keep)
        })
        .with_piggybacks(has_three_dice)
    }

    /// `relaxed`: keeps the most points, banks 300 with one or two dice left and 500 with more,
    /// and always rolls hot dice. It takes a piggyback with three dice or more.
    pub fn relaxed() -> Self {
        Self::built_in(|turn: &Turn| {
            let keep = turn.all_that_score();
            let (total, dice) = (turn.total_after(keep), turn.dice_after(keep));
            let enough = dice < turn.rules().dice() && total >= if dice <= 2 { 300 } else { 500 };
            bank_if(enough && turn.can_bank(keep), keep)
        })
        .with_piggybacks(has_three_dice)
    }

    /// `careful`: keeps as `expert`, and banks at 90% of the expected points of rolling on.
    pub fn careful(banker: &Banker) -> Self {
        Self::by_expected_points(banker, 0.9)
    }

    /// `expert`: plays for the most points a turn, in the long run.
    pub fn expert(banker: &Banker) -> Self {
        Self::by_expected_points(banker, 1.0)
    }

    fn by_expected_points(banker: &Banker, bank_share: f64) -> Self {
        let (tables, for_offers) = (banker.clone(), banker.clone());
        Self::built_in(move |turn: &Turn| {
            tables.prospects(turn.decision.game()).choose(turn, bank_share)
        })
        .with_best_last_turn(banker)
        .with_piggybacks(move |offer, busts| {
            for_offers.piggyback_after(offer, busts).is_some_and(|it| it.favours_taking())
        })
    }

    fn last_turn(&self, decision: &Decision) -> Move {
        let passes = |keep: &Keep| decision.can_bank(*keep) && !decision.falls_short(*keep);
        let keeps: Vec<Keep> = decision.keeps().iter().copied().filter(passes).collect();
        let Some(most) = keeps.first() else {
            return self.banker.as_ref().map_or_else(|| grab(decision), |it| it.chase(decision));
        };
        let usual = self.usual.decide(&Turn { decision, keeps: &keeps });
        let stays_ahead = keeps.iter().any(|keep| keep.dice() == usual.keep.unplaced());
        if stays_ahead { usual } else { Move::new(most.dice(), usual.then) }
    }
}

/// Keeps the most points and rolls on, with the dice that bust least.
fn grab(decision: &Decision) -> Move {
    let picks = Turn::new(decision).fullest_picks().into_iter().rev();
    let safest = picks.max_by_key(|&pick| decision.node_after(pick));
    Move::roll(safest.unwrap_or(decision.best_keep()).dice())
}

fn has_three_dice(offer: Piggyback, _busts: usize) -> bool {
    offer.dice >= 3
}

impl ByTurn {
    #[inline]
    pub(super) fn choose(&self, decision: &Decision) -> Move {
        winning_bank(decision).unwrap_or_else(|| match decision.game().score_to_beat() {
            Some(_) => self.last_turn(decision),
            None => self.usual.decide(&Turn::new(decision)),
        })
    }

    pub(super) fn takes_offer(&self, game: &Game) -> bool {
        game.piggyback().is_some_and(|offer| (self.takes)(offer, game.mover().busts))
    }
}

impl Banker {
    /// In a last turn, every legal move with the best chance of passing the leader after it, and
    /// `expert`'s choice first. Empty in any other turn.
    pub fn last_turn_moves(&self, decision: &Decision) -> Result<Vec<ValuedMove>, Error> {
        self.check_rules(decision.rules())?;
        if decision.game().score_to_beat().is_none() {
            return Ok(Vec::new());
        }
        let chosen = ByTurn::expert(self).choose(decision);
        let is_safe = decision.game().leads_after_a_bust();
        Ok(rank(decision, chosen, |keep, then| match then {
            _ if is_safe => 1.0,
            Then::Bank => f64::from(u8::from(!decision.falls_short(keep))),
            Then::Roll => self.chance_to_pass(decision, keep),
        }))
    }
}

impl fmt::Debug for ByTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ByTurn").finish_non_exhaustive()
    }
}
