//! The game of a fixed number of turns. Only the lead matters in it, and not both scores, so each
//! turn is solved from the one after it. `docs/solvers.md` has the method.

mod leads;
mod play;
mod versus;

pub(super) use leads::Leads;
pub(super) use play::Rounds;
pub(super) use versus::versus;
