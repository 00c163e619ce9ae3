use std::{borrow::Cow, fmt, sync::Arc};

use dice_core::{Dice, Hand};
use hotdice_core::{Decision, Game, Keep, Move, Piggyback, Points, Rules, Standing};

use super::policy::Kind;
use super::valued::{bank_if, winning_bank};
use super::{Banker, Policy, Shape};

/// A [`Decision`] with the scores out of view.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    decision: &'a Decision<'a>,
    keeps: &'a [Keep],
}

impl<'a> Turn<'a> {
    pub(super) fn new(decision: &'a Decision<'a>) -> Self {
        Self { decision, keeps: decision.keeps() }
    }

    /// The rules in play.
    pub fn rules(&self) -> &'a Rules {
        self.decision.rules()
    }

    /// Whether the player has banked before.
    #[inline]
    pub fn opened(&self) -> bool {
        self.player().opened
    }

    /// The player's busts in a row that count toward a penalty.
    pub fn busts(&self) -> usize {
        self.player().busts
    }

    #[inline]
    pub(super) fn player(&self) -> Standing {
        self.decision.game().mover()
    }

    #[inline]
    pub(super) fn decision(&self) -> &'a Decision<'a> {
        self.decision
    }

    /// The keeps with as many points and dice as the best, down to the particular dice.
    fn fullest_picks(&self) -> Vec<Keep> {
        let size = |keep: &Keep| (keep.points(), keep.dice().len());
        let fullest = self.keeps.partition_point(|keep| size(keep) == size(&self.best_keep()));
        self.decision.picks_among(&self.keeps[..fullest]).into_owned()
    }

    /// The best keep, with the dice that leave the most expected points.
    #[inline]
    fn all_that_score(&self) -> Keep {
        let is_clear = self.decision.game().dice().is_fair();
        let best = (!is_clear).then(|| self.decision.best_pick(self.fullest_picks()));
        best.flatten().unwrap_or(self.best_keep())
    }

    /// The turn total before the keep.
    pub fn turn_total(&self) -> Points {
        self.decision.turn_total()
    }

    /// The dice to keep from; `None` if the keep is already made.
    pub fn roll(&self) -> Option<Dice> {
        self.decision.roll()
    }

    /// The keeps to choose from, with the most points first. Never empty.
    pub fn keeps(&self) -> &'a [Keep] {
        self.keeps
    }

    /// The same keeps down to the particular dice, as [`Decision::picks`] lists them.
    pub fn picks(&self) -> Cow<'a, [Keep]> {
        self.decision.picks_among(self.keeps)
    }

    /// Which of the player's dice are left to roll after this keep.
    pub fn hand_after(&self, keep: Keep) -> Hand {
        self.decision.hand_after(keep)
    }

    /// The keep with the most points: all the scoring dice, where those may be kept.
    pub fn best_keep(&self) -> Keep {
        self.keeps.first().copied().unwrap_or(self.decision.best_keep())
    }

    /// The turn total after this keep.
    pub fn total_after(&self, keep: Keep) -> Points {
        self.decision.total_after(keep)
    }

    /// The dice to roll after this keep: all of them, if it makes hot dice.
    pub fn dice_after(&self, keep: Keep) -> usize {
        self.decision.dice_after(keep)
    }

    /// Whether the rules allow a bank after this keep.
    pub fn can_bank(&self, keep: Keep) -> bool {
        self.decision.can_bank(keep)
    }
}

/// A pure way to play a turn, blind to the scores. A closure is one; [`ByTurn`] seats it.
pub trait TurnPolicy: Send + Sync {
    /// The move to make. It must be legal, and the same each time.
    fn decide(&self, turn: &Turn) -> Move;
}

impl<F: Fn(&Turn) -> Move + Send + Sync> TurnPolicy for F {
    fn decide(&self, turn: &Turn) -> Move {
        self(turn)
    }
}

impl TurnPolicy for Box<dyn TurnPolicy> {
    fn decide(&self, turn: &Turn) -> Move {
        (**self).decide(turn)
    }
}

/// A [`Policy`] that follows a [`TurnPolicy`] until the end of the game is in reach, and so is
/// tabulated once for grading.
///
/// It banks a win at once. In a last turn it rolls until it has passed the leader; then the last
/// seat banks, and an earlier one goes back to the turn policy, among the keeps that stay ahead.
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
    pub(super) usual: Arc<dyn TurnPolicy>,
    /// The tables with which it chases a leader; with none, it keeps the most points.
    pub(super) banker: Option<Banker>,
    pub(super) takes: Arc<dyn Fn(Piggyback, usize) -> bool + Send + Sync>,
    /// Whether it answers alike all the rolls whose keeps have the same points and leave the same
    /// dice, as the built-in levels do.
    pub(super) answers_classes_alike: bool,
}

impl ByTurn {
    /// Seats a turn policy. Behind in a last turn, it keeps the most points, and leaves the dice
    /// that bust least. It declines every piggyback.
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

impl Policy for ByTurn {
    fn decide(&self, decision: &Decision) -> Move {
        winning_bank(decision).unwrap_or_else(|| match decision.game().score_to_beat() {
            Some(_) => self.last_turn(decision),
            None => self.usual.decide(&Turn::new(decision)),
        })
    }

    fn takes_piggyback(&self, game: &Game) -> bool {
        game.piggyback().is_some_and(|offer| (self.takes)(offer, game.mover().busts))
    }

    fn shape(&self) -> Shape<'_> {
        Shape(Kind::ByTurn(self))
    }
}

impl fmt::Debug for ByTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ByTurn").finish_non_exhaustive()
    }
}
