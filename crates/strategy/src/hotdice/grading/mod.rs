//! Exact and sampled grades of a policy, and its mistakes.

pub(super) mod answers;
pub(super) mod asked_policy;
pub(super) mod exact;
pub(super) mod follow;
pub(super) mod last_turn;
pub(super) mod mistakes;
pub(super) mod sampled;
pub(super) mod sampled_gap;
pub(super) mod solved_choices;
pub(super) mod solved_follower;
pub(super) mod solved_roll;
