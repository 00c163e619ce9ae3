use std::cmp::Ordering;

use hotdice_core::{Decision, Ending, Move, Then};

use super::{Banker, Turn};
use crate::Theme;

/// An exact goal shapes a turn from this many first rolls away.
const NEAR_EXACT_GOAL: f64 = 2.0;

impl Banker {
    /// The theme of a legal move that falls short of a `better` one. A move that is right for points is
    /// put down to the scores.
    pub fn theme(&self, decision: &Decision, played: Move, better: Move) -> Theme {
        let (game, rules) = (decision.game(), decision.rules());
        let (Ok(keep), Ok(best)) = (decision.check(played), decision.check(better)) else {
            return Theme::WrongChoice;
        };
        let (me, opponent, total) =
            (decision.me(), decision.opponent(), decision.total_after(keep));
        let (prospects, goal) =
            (self.prospects(game), rules.turns().map_or(rules.goal(), |_| i64::MAX / 10));
        let for_points = prospects.choose(&Turn::new(decision), 1.0);
        let is_for_points = decision.is_same_move(played, for_points);
        let to_goal = (goal - me - total) as f64 / rules.step() as f64;
        let by_keep = match keep.dice().len().cmp(&best.dice().len()) {
            Ordering::Greater => Theme::KeepingTooMany,
            Ordering::Less => Theme::KeepingTooFew,
            Ordering::Equal => Theme::WrongChoice,
        };
        match (played.then, better.then) {
            _ if game.score_to_beat().is_some() && !game.is_alone() => Theme::LastTurn,
            _ if rules.ending() == Ending::Exact
                && to_goal <= NEAR_EXACT_GOAL * game.dice().graph().first_roll_steps() =>
            {
                Theme::ExactGoal
            }
            (Then::Bank, _) if to_goal <= 0.0 && !game.goal_ends_game() => Theme::ThinLead,
            (Then::Bank, Then::Bank) if rules.piggyback() && is_for_points => Theme::Piggyback,
            (Then::Bank, Then::Roll) if for_points.then == Then::Bank => {
                Theme::of_timid_bank([me, opponent, total, goal])
            }
            // The bank was right with the dice that were left, so the fault lies in the keep.
            (Then::Bank, Then::Roll)
                if by_keep == Theme::KeepingTooMany
                    && prospects.banks(total, decision.node_after(keep), 1.0) =>
            {
                by_keep
            }
            // A bank that leaves scoring dice behind loses more by that than by stopping.
            (Then::Bank, Then::Roll) if by_keep == Theme::KeepingTooFew => by_keep,
            (Then::Bank, Then::Roll) => Theme::BankingTooSoon,
            (Then::Roll, Then::Bank)
                if for_points.then == Then::Roll && !game.is_alone() && me + total > opponent =>
            {
                Theme::RiskingALead
            }
            (Then::Roll, Then::Bank) => Theme::PushingTooFar,
            (Then::Roll, Then::Roll) if is_for_points && opponent > me && to_goal > 0.0 => {
                Theme::NotChasing
            }
            _ => by_keep,
        }
    }
}
