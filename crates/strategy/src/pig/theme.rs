use pig_core::{Move, Position};

use super::expected_gain_at;
use crate::Theme;

/// The theme of this move, if it is the wrong one. Someone who plays alone has no lead to risk.
pub fn theme(at: &Position, played: Move, is_alone: bool) -> Theme {
    let roll_gains = expected_gain_at(at) > 0.0;
    match played {
        Move::Hold if roll_gains => Theme::BankingTooSoon,
        Move::Hold => Theme::of_timid_bank(
            [at.me(), at.opponent(), at.turn_total(), at.rules().goal()].map(i64::from),
        ),
        Move::Roll if roll_gains && !is_alone && at.me() + at.turn_total() > at.opponent() => {
            Theme::RiskingALead
        }
        Move::Roll => Theme::PushingTooFar,
    }
}
