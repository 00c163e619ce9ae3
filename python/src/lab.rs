//! Grading, tournaments and simulation, for one call from Python.

use std::collections::HashMap;
use std::sync::Arc;

use numpy::PyReadonlyArray1;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use report::hotdice::HotDiceLab;
use report::lab::{Grade, Habits, Lab as _, Simulation, Standings, Turn, Versus};
use report::pig::PigLab;
use strategy::pig::HoldTable;
use strategy::{Options, Study};

use crate::answer::{JsonAndText, json_and_text};
use crate::errors::{narrowed, refused};
use crate::hotdice::function::{Function, Sees};
use crate::hotdice::levels::check_levels;
use crate::pig::function::PigFunction;
use crate::pig::tabulated::tabulated;
use crate::work::{self, Stop};

#[derive(Clone)]
pub(crate) enum GameLab {
    Pig(PigLab, pig_core::Rules),
    HotDice(HotDiceLab, strategy::hotdice::Solvers),
}

/// Runs the same lines on the lab of either game.
macro_rules! either {
    ($game:expr, $lab:ident => $body:expr) => {
        match $game {
            GameLab::Pig($lab, _) => $body,
            GameLab::HotDice($lab, _) => $body,
        }
    };
}

/// The policies of one call, by the names that its answer shows.
#[pyclass(module = "pushluck._native")]
pub(crate) struct Lab {
    game: GameLab,
    functions: HashMap<String, Arc<Function>>,
    calls_python: bool,
    stop: Stop,
    threads: i128,
}

impl Lab {
    pub(crate) fn new(game: GameLab, threads: i128) -> PyResult<Self> {
        work::thread_count(threads)?;
        let (functions, stop) = Default::default();
        Ok(Self { game, functions, calls_python: false, stop, threads })
    }

    fn run<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&Options) -> Result<T, report::Error> + Send,
    ) -> PyResult<T> {
        if self.calls_python {
            work::inline(py, &self.stop, work)
        } else {
            work::watched(py, self.threads, work)
        }
    }

    /// As `run`, but a policy's exception is raised, and not left to the answer to tell.
    fn answer<A: report::Answer + Send>(
        &self,
        py: Python,
        work: impl FnOnce(&Options) -> Result<A, report::Error> + Send,
    ) -> PyResult<JsonAndText> {
        let answer = self.run(py, work);
        match self.functions.values().find_map(|function| function.fault(py)) {
            Some(exception) => Err(exception),
            None => json_and_text(&answer?),
        }
    }

    fn pig(&mut self) -> PyResult<(&mut PigLab, pig_core::Rules)> {
        match &mut self.game {
            GameLab::Pig(lab, rules) => Ok((lab, *rules)),
            GameLab::HotDice(..) => Err(PyTypeError::new_err("only Pig takes this policy")),
        }
    }
}

#[pymethods]
impl Lab {
    /// Gives a built-in policy another name.
    fn add_level(&mut self, py: Python, name: &str, level: &str) -> PyResult<()> {
        let threads = self.threads;
        either!(&mut self.game, lab => {
            let policy = work::watched(py, threads, |options| lab.built_in(level, options))?;
            lab.add(name, policy);
        });
        Ok(())
    }

    fn add_chances(&mut self, name: &str, chances: PyReadonlyArray1<f64>) -> PyResult<()> {
        let (lab, rules) = self.pig()?;
        lab.add(name, tabulated(rules, chances.as_slice()?)?);
        Ok(())
    }

    fn add_card(&mut self, name: &str, file: &[u8]) -> PyResult<()> {
        let file = text::decode(file).map_err(refused)?;
        match &mut self.game {
            GameLab::Pig(lab, rules) => lab.add(
                name,
                Arc::new(strategy::pig::Card::from_toml(*rules, &file).map_err(refused)?),
            ),
            GameLab::HotDice(lab, solvers) => lab.add(
                name,
                Arc::new(
                    strategy::hotdice::Card::from_toml(solvers.rules(), &file).map_err(refused)?,
                ),
            ),
        }
        Ok(())
    }

    fn add_file(&mut self, name: &str, file: &[u8]) -> PyResult<()> {
        let (lab, rules) = self.pig()?;
        lab.add(
            name,
            Arc::new(
                HoldTable::from_csv(rules, &text::decode(file).map_err(refused)?)
                    .map_err(refused)?,
            ),
        );
        Ok(())
    }

    fn add_pig_function(&mut self, name: &str, hold_chance: Py<PyAny>) -> PyResult<()> {
        let function = PigFunction { hold_chance, stop: self.stop.clone() };
        self.pig()?.0.add(name, Arc::new(function));
        self.calls_python = true;
        Ok(())
    }

    fn add_hotdice_function(
        &mut self,
        name: &str,
        decide: Py<PyAny>,
        takes_piggyback: Option<Py<PyAny>>,
        sees: &str,
        is_played: bool,
    ) -> PyResult<()> {
        let GameLab::HotDice(lab, _) = &mut self.game else {
            return Err(PyTypeError::new_err("only Hot Dice takes this policy"));
        };
        let sees = match sees {
            "turn" => Sees::Turn,
            "scores" => Sees::Scores,
            _ => Sees::Observations,
        };
        let function = Function::new(decide, takes_piggyback, sees, is_played, self.stop.clone());
        lab.add(name, function.policy());
        self.functions.insert(name.into(), function);
        self.calls_python = true;
        Ok(())
    }

    /// From now on, matches of Hot Dice are estimated from this many games with each opener.
    fn sample(&mut self, games: i128, seed: i128) -> PyResult<()> {
        if let GameLab::HotDice(lab, _) = &mut self.game {
            lab.sampling = Some(Study::new(narrowed("games", games)?, narrowed("seed", seed)?));
        }
        Ok(())
    }

    /// What a policy does in sampled games against perfect play, as JSON.
    fn habits(&self, py: Python, name: &str, games: u64) -> PyResult<String> {
        let study = Study::new(games, 0);
        let answer = self.answer(py, |options| match &self.game {
            GameLab::Pig(lab, _) => Habits::in_pig(lab, name, study, options),
            GameLab::HotDice(lab, _) => Habits::in_hotdice(lab, name, study, options),
        });
        Ok(answer?.0)
    }

    fn turn(&self, py: Python, name: &str) -> PyResult<JsonAndText> {
        self.answer(py, |options| either!(&self.game, lab => Turn::of(lab, name, options)))
    }

    fn versus(
        &self,
        py: Python,
        first: &str,
        second: &str,
        mistakes: i128,
    ) -> PyResult<JsonAndText> {
        let (names, count) = ([first, second], narrowed("mistakes", mistakes)?);
        self.answer(
            py,
            |options| either!(&self.game, lab => Versus::of(lab, names, count, options)),
        )
    }

    fn grade(&self, py: Python, name: &str, games: i128, seed: i128) -> PyResult<JsonAndText> {
        let study = Study::new(narrowed("games", games)?, narrowed("seed", seed)?);
        let sampled = self.functions.get(name).filter(|function| function.is_played);
        self.answer(py, |options| match &self.game {
            GameLab::Pig(lab, _) => Grade::exact(lab, name, 0.5, options),
            GameLab::HotDice(lab, solvers) => {
                let perfect = solvers.solution(options)?;
                let par = perfect.par()?;
                let Some(function) = sampled else { return Grade::exact(lab, name, par, options) };
                let player = |_| Box::new(function.policy()) as _;
                let sample = strategy::hotdice::sampled_gap(perfect, player, study, options)?;
                Ok(Grade::sampled(name, par, &sample))
            }
        })
    }

    fn simulate(
        &self,
        py: Python,
        names: Vec<String>,
        first_game: i128,
        games: i128,
        seed: i128,
        opener: Option<i128>,
    ) -> PyResult<JsonAndText> {
        let numbers = (narrowed("first_game", first_game)?, narrowed("games", games)?);
        let seed = (narrowed("seed", seed)?, opener.map(|it| narrowed("opener", it)).transpose()?);
        if let GameLab::HotDice(_, solvers) = &self.game {
            let levels = names.iter().filter(|&name| !self.functions.contains_key(name));
            check_levels(solvers.rules(), names.len(), levels)?;
        }
        self.answer(py, |options| {
            either!(&self.game, lab => Simulation::of(lab, &names, numbers, seed, options))
        })
    }

    /// The answer, its CSV and its chart. `faults` says why an entry could not be added.
    fn tournament(
        &self,
        py: Python,
        names: Vec<String>,
        faults: HashMap<String, String>,
    ) -> PyResult<(JsonAndText, String, String)> {
        let fault = |name: &str| {
            faults.get(name).cloned().or_else(|| self.functions.get(name)?.describe_fault())
        };
        let standings = self.run(
            py,
            |options| either!(&self.game, lab => Standings::of(lab, &names, fault, options)),
        )?;
        Ok((json_and_text(&standings)?, standings.export(), standings.chart().map_err(refused)?))
    }
}
