use super::backward::TurnSweep;
use super::places::Start;
use super::seat_model::SeatModel;

/// The chances in a game for two between turns, from the exact table or from the quick one.
pub(crate) trait Duels {
    /// By role.
    fn sweeps(&self) -> &[TurnSweep];

    /// The chance of a player who has just passed the turn, with nothing on offer.
    fn passed(&self, after: Start) -> f64;

    /// The worth of a bank that stays below the goal, if the opponent may piggyback on it.
    fn offered(&self, before: Start, total: usize, node: usize) -> f64;

    /// The first seat's model.
    fn model(&self) -> &SeatModel {
        &self.sweeps()[0].model
    }

    /// The sweep for a seat's dice. Three or more players must all have the same.
    fn sweep_of(&self, seat: usize) -> &TurnSweep {
        &self.sweeps()[seat % self.sweeps().len()]
    }

    fn bust(&self, (plane, (me, opponent)): Start) -> f64 {
        let (plane, me) = self.model().layout().busted(plane, me);
        self.passed((plane, (me, opponent)))
    }

    /// The mover's chance at the start of a fresh turn.
    fn fresh(&self, (plane, (me, opponent)): Start) -> f64 {
        let mirror = self.model().layout().mirror(plane, self.sweeps().len());
        (1.0 - self.passed((mirror, (opponent, me)))).clamp(0.0, 1.0)
    }
}
