//! Three or more players, estimated from games for two.

pub(super) mod near_perfect;
pub(super) mod table_ends;
