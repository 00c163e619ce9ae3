//! Playing each turn for the most points.

pub(super) mod banker;
pub(super) mod prospects;
