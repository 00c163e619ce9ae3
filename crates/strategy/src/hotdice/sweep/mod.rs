//! The solver's sweep through one turn, and what it needs of the rules.

pub(super) mod backward;
pub(super) mod descent;
pub(super) mod duels;
pub(super) mod horizon;
pub(super) mod known;
pub(super) mod places;
pub(super) mod program;
pub(super) mod seat_model;
pub(super) mod slots;
pub(super) mod turn_table;
pub(super) mod turns;
