//! The tables of the latest rules that were used, so that each is solved once.

use std::sync::{LazyLock, Mutex, PoisonError};

use pyo3::prelude::*;
use report::hotdice::KeptSolvers;
use strategy::{hotdice, pig};

use crate::errors::refused;

const MOST_KEPT: usize = 8;

pub(crate) fn pig(rules: pig_core::Rules) -> pig::Solvers {
    static LATEST_FIRST: Mutex<Vec<pig::Solvers>> = Mutex::new(Vec::new());
    let mut kept = LATEST_FIRST.lock().unwrap_or_else(PoisonError::into_inner);
    let place = kept.iter().position(|solvers| solvers.rules() == rules);
    let solvers = place.map_or_else(|| pig::Solvers::new(rules), |place| kept.remove(place));
    kept.insert(0, solvers.clone());
    kept.truncate(MOST_KEPT);
    solvers
}

pub(crate) fn hotdice(rules: hotdice_core::RulesBuilder) -> PyResult<hotdice::Solvers> {
    static KEPT: LazyLock<KeptSolvers> = LazyLock::new(KeptSolvers::default);
    KEPT.of(rules).map_err(refused)
}
