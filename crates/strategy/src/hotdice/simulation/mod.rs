//! Seeded games between policies.

pub(super) mod games;
pub(super) mod seated;
