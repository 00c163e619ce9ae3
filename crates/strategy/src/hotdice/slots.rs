//! Where a sweep keeps its values: a row of *slots* for each turn total.

use hotdice_core::TurnGraph;

/// The slot with the worth of banking.
pub(super) const BANK: usize = 0;

/// The slot with the better of banking and rolling at a node.
#[inline(always)]
pub(super) const fn slot(node: usize) -> usize {
    node + 1
}

pub(super) fn slots_per_total(graph: &TurnGraph) -> usize {
    slot(graph.nodes().len())
}
