//! The long work, which the page runs in a worker that it can stop.

use strategy::Options;
#[cfg(any(feature = "extras", target_family = "wasm"))]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::refusal::{Refusal, Result};
use crate::rules::Answers;
use crate::{dice, tables};

#[cfg(target_family = "wasm")]
#[wasm_bindgen]
extern "C" {
    /// A function of the worker's, which is told the share of the work that is done.
    #[wasm_bindgen(js_namespace = globalThis, js_name = reportProgress)]
    fn report_progress(done: f64);
}

#[cfg(not(target_family = "wasm"))]
fn report_progress(_done: f64) {}

fn options() -> Options {
    Options::new().on_progress(|done| report_progress(done.min(1.0)))
}

/// The bytes of the table for the win that has this key.
#[cfg_attr(feature = "extras", wasm_bindgen)]
pub fn solve(key: &str) -> std::result::Result<Vec<u8>, String> {
    tables::solve(key, &options()).map_err(|Refusal(why)| why)
}

/// The best sets of these dice under these rules. All three are JSON.
#[cfg_attr(feature = "extras", wasm_bindgen)]
pub fn best_dice(rules: &str, owned: &str) -> std::result::Result<String, String> {
    let search = || -> Result<String> {
        let rules: Answers = serde_json::from_slice(rules.as_bytes())?;
        let owned: Vec<String> = serde_json::from_slice(owned.as_bytes())?;
        Ok(serde_json::to_string(&dice::best(&rules, &owned, &options())?)?)
    };
    search().map_err(|Refusal(why)| why)
}

/// The card for a game, its rules and a typed goal, which come as a JSON array. The card is JSON too.
#[cfg_attr(feature = "extras", wasm_bindgen)]
pub fn fit_card(question: &str) -> std::result::Result<String, String> {
    let fit = || -> Result<String> {
        let (game, rules, goal): (_, Answers, String) =
            serde_json::from_slice(question.as_bytes())?;
        Ok(serde_json::to_string(&crate::coach::card(game, &rules, &goal, &options())?)?)
    };
    fit().map_err(|Refusal(why)| why)
}
