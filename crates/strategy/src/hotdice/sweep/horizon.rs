//! The *horizon*: the highest turn total that a sweep needs. `docs/solvers.md` has the proofs.

use super::places::Start;
use super::seat_model::SeatModel;

/// The most that stopping a sweep at its horizon may cost, where no total makes banking best.
pub(crate) const TAIL: f64 = 1e-13;

/// The banks of one turn that reach the goal, or in a last turn pass the leader.
pub(crate) struct PastGoal<F> {
    /// The turn total of the least of them.
    pub(crate) need: usize,
    /// The search for a horizon ends this many steps past that.
    pub(crate) steps: usize,
    /// The most that any is worth. That is 1, unless a rival can roll a win.
    pub(crate) top: f64,
    /// Their worth by the steps past it, which never falls.
    pub(crate) bank: F,
}

/// Those banks in a game for two, against the best last turn.
pub(crate) fn past_goal(
    model: &SeatModel,
    (plane, (me, opponent)): Start,
    top: f64,
) -> PastGoal<impl Fn(usize) -> f64> {
    let banks = &model.best_goal_banks[plane.seat];
    let steps = if banks.upset > 0.0 { model.last_turn().steps() } else { 0 }
        .max(banks.row(opponent).len());
    PastGoal { need: model.need(me), steps, top, bank: move |past| banks.worth(opponent, past) }
}

/// The horizon of a turn in a game for two, if no bank is worth more than `top`.
pub(crate) fn of_pair(
    model: &SeatModel,
    start: Start,
    [bust, top]: [f64; 2],
    lowest: usize,
) -> usize {
    past_goal(model, start, top).horizon(model, bust, lowest, model.least_bank_at(start.1.0))
}

impl<F: Fn(usize) -> f64> PastGoal<F> {
    /// A turn total from which it is best to bank as soon as one may, in a turn swept from
    /// `lowest`.
    pub(crate) fn horizon(
        &self,
        model: &SeatModel,
        bust: f64,
        lowest: usize,
        least_bank: usize,
    ) -> usize {
        let (Self { need, steps, bank, .. }, graph) = (self, model.graph());
        if model.must_land {
            return *need;
        }
        let start = &graph.nodes()[graph.start()];
        let past_goal = if model.always_banks && start.bust > 0.0 {
            // No roll busts less often than one of all the dice.
            self.banks_from([start.bust, model.most_wins], bust)
        } else {
            // To bank here loses at most the chance that the bank fails to win, and only in the
            // turns that get this far.
            partition_point(*steps, |past| {
                let to_get_there = (need + past).saturating_sub(lowest + graph.longest());
                (1.0 - bank(past)) * model.last_turn().best_chance(to_get_there) > TAIL
            })
        };
        (need + past_goal).max(least_bank)
    }

    /// The steps past the goal from which no roll beats the bank, if each busts at least as often as
    /// `risk`, and wins at once at most as often as `wins`.
    pub(crate) fn banks_from(&self, [risk, wins]: [f64; 2], bust: f64) -> usize {
        let roll_at_most = self.top - risk * (self.top - bust) + wins * (1.0 - self.top);
        partition_point(self.steps, |past| (self.bank)(past) < roll_at_most)
    }
}

/// As the slice method, over the numbers below `len`: the first for which `holds` is false.
pub(crate) fn partition_point(len: usize, holds: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, len);
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) { low = middle + 1 } else { high = middle }
    }
    low
}
