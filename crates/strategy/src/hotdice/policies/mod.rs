//! The policy traits, the policies that go turn by turn, and their names.

pub(super) mod by_turn;
pub(super) mod level;
pub(super) mod policy;
pub(super) mod turn;
pub(super) mod valued;
