//! A Pig policy in an exact match-up.

use pig_core::{Move, Position, Rules};

use super::roll::Roll;
use super::sweep::PigSweep;
use super::{Player, Policy};
use crate::solver::{Block, FixedPolicy, Follower, Layout, Plane, Solved, Spread};
use crate::workers::Workers;
use crate::{BestResponse, Error, Options, grading};

pub(super) struct FixedPig<'a> {
    rules: Rules,
    roll: Roll,
    policy: &'a dyn Policy,
}

impl<'a> FixedPig<'a> {
    pub(super) fn new(rules: Rules, policy: &'a dyn Policy) -> Result<Self, Error> {
        policy.check_game(rules)?;
        let totals = (2..rules.goal()).take(100);
        let first_turn = Vec::from_iter(totals.flat_map(|total| Position::new(rules, 0, 0, total)));
        grading::check_repeatable(&first_turn, |at| policy.hold_chance(at).to_bits())?;
        Ok(Self { rules, roll: Roll::of(rules), policy })
    }

    pub(super) fn layout(&self) -> Layout {
        self.roll.layout()
    }

    /// Follows a turn to its end, and shows `observe` each decision with its chance of arising.
    pub(super) fn follow(
        &self,
        (me, opponent): (usize, usize),
        spread: &mut Spread,
        mut observe: impl FnMut(&Position, Move, f64),
    ) {
        let (Roll { adds, wipe_out, all, .. }, longest) = (&self.roll, self.roll.longest());
        let is_plain = self.rules.bad_face() == Some(1);
        spread.wipe_outs = 0.0;
        // This holds the chance of reaching each total, and keeps it wherever the turn stops.
        let chances = &mut spread.banks;
        chances.clear();
        chances.push(1.0);
        for total in 0.. {
            let position = Position::new(self.rules, me as u32, opponent as u32, total as u32);
            let (Some(&chance), Ok(position)) = (chances.get(total), position) else { break };
            if chance < f64::MIN_POSITIVE {
                continue;
            }
            let asked = if total > 0 { self.policy.hold_chance(&position) } else { 0.0 };
            // A NaN fails the comparison, and so rolls.
            let holds = if asked > 0.0 { asked.min(1.0) } else { 0.0 };
            if holds > 0.0 {
                observe(&position, Move::Hold, chance * holds);
            }
            if holds == 1.0 {
                continue;
            }
            let rolls = chance * (1.0 - holds);
            if total > 0 {
                observe(&position, Move::Roll, rolls);
            }
            chances[total] = chance * holds;
            chances.resize(total + longest + 1, 0.0);
            let each = rolls / all;
            if is_plain {
                chances[total + 2..].iter_mut().for_each(|reached| *reached += each);
            } else {
                adds.iter().for_each(|&(points, weight)| chances[total + points] += each * weight);
                spread.wipe_outs += each * wipe_out;
            }
        }
    }

    pub(super) fn respond(
        &self,
        workers: Workers,
        options: &Options,
    ) -> Result<BestResponse<Solved>, Error> {
        let sweep = PigSweep::new(self.rules, options)?;
        grading::respond(&self.layout(), &sweep, self, workers, options)
    }
}

impl FixedPolicy for FixedPig<'_> {
    /// Turns are followed to their ends, so even the least chance is exact until it underflows.
    fn least_progress(&self) -> f64 {
        1e-280
    }

    fn follower(&self) -> Box<dyn Follower + '_> {
        Box::new(PigFollower { policy: self, spread: Spread::default() })
    }
}

struct PigFollower<'a> {
    policy: &'a FixedPig<'a>,
    spread: Spread,
}

impl Follower for PigFollower<'_> {
    fn spreads(
        &mut self,
        _: Plane,
        block: Block,
        visit: &mut dyn FnMut(&Spread),
    ) -> Result<(), Error> {
        for lane in 0..block.len {
            self.policy.follow(block.scores(lane), &mut self.spread, |_, _, _| {});
            visit(&self.spread);
        }
        Ok(())
    }
}
