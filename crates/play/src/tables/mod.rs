//! The solved tables behind hints, computers and reviews.

mod aim;
mod cache;
mod hotdice;
mod pig;
mod solved;

pub(crate) use aim::Aim;
pub use aim::Verdict;
pub use cache::TableCache;
pub use solved::Tables;
