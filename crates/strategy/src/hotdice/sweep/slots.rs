//! Where a sweep keeps its values: a row of *slots* for each turn total.

use hotdice_core::TurnGraph;

/// The slot with the worth of banking.
pub(crate) const BANK: usize = 0;

/// The slot with the better of banking and rolling at a node.
#[inline(always)]
pub(crate) const fn slot(node: usize) -> usize {
    node + 1
}

pub(crate) fn slots_per_total(graph: &TurnGraph) -> usize {
    let slots = slot(graph.nodes().len());
    // If a row's size is a power of two, a node's slots all compete for a few lines of the cache.
    slots + usize::from(slots.is_multiple_of(16))
}
