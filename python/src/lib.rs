//! `pushluck._native`: what the Python package calls. That package has the public names, the
//! docstrings and the conversions, and `_native.pyi` has the types of all that is here.

mod answer;
mod arena;
mod errors;
mod game;
mod hotdice;
mod kept;
mod lab;
mod pig;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        arena::Arena,
        game::{Game, review},
        hotdice::decision::{Decision, Keep, Move},
        hotdice::game::HotDiceGame,
        hotdice::rules::{HotDiceRules, list_dice, seats},
        lab::Lab,
        pig::{game::PigGame, rules::PigRules},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
