//! Pig's rules, and all that is asked under them.

use numpy::{PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pig_core::Rules;
use pyo3::prelude::*;
use report::pig::{Advice, PigLab};
use report::{Solve, SolvedAlone};
use strategy::pig::{Level, Solution, Solvers};

use super::{table, tabulated};
use crate::answer::{JsonAndText, json_and_text, read_question};
use crate::arena::{Arena, action_values};
use crate::errors::{narrowed, refused};
use crate::kept::TABLES;
use crate::lab::{GameLab, Lab};
use crate::work;

#[pyclass(frozen, module = "pushluck._native")]
pub(crate) struct PigRules(pub(crate) Solvers);

impl PigRules {
    fn solution(&self, py: Python, threads: i128) -> PyResult<&Solution> {
        work::watched(py, threads, |options| self.0.solution(options))
    }
}

#[pymethods]
impl PigRules {
    #[new]
    fn new(goal: i128, sides: i128, preset: &str, bad_face: i128) -> PyResult<Self> {
        let (goal, sides, face) =
            (narrowed("goal", goal)?, narrowed("sides", sides)?, narrowed("bad_face", bad_face)?);
        let rules =
            || Rules::preset(preset)?.with_goal(goal)?.with_sides(sides)?.with_bad_face(face);
        rules().map(|rules| Self(TABLES.pig(rules))).map_err(refused)
    }

    #[getter]
    fn preset(&self) -> &'static str {
        self.0.rules().name()
    }

    #[getter]
    fn bad_face(&self) -> u32 {
        self.0.rules().bad_face().unwrap_or(1)
    }

    /// The fewest points that a roll adds.
    #[getter]
    fn least_points(&self) -> u32 {
        table::points(self.0.rules()).min().unwrap_or(1)
    }

    fn solve_alone(&self, py: Python) -> PyResult<JsonAndText> {
        json_and_text(&work::watched(py, 1, |options| SolvedAlone::of_pig(&self.0, options))?)
    }

    #[getter]
    fn goal(&self) -> u32 {
        self.0.rules().goal()
    }

    #[getter]
    fn sides(&self) -> u32 {
        self.0.rules().sides()
    }

    fn lab(&self, threads: i128) -> PyResult<Lab> {
        Lab::new(GameLab::Pig(PigLab::new(self.0.clone()), self.0.rules()), threads)
    }

    /// A seat with no level is an agent's.
    fn arena(
        &self,
        py: Python,
        levels: Vec<Option<String>>,
        count: i128,
        opener: Option<i128>,
    ) -> PyResult<Arena> {
        let computer = |level: &String| {
            let level: Level = level.parse().map_err(refused)?;
            work::watched(py, 1, |options| self.0.policy(level, options))
        };
        let seats = levels.iter().map(|level| level.as_ref().map(computer).transpose());
        Arena::new(
            table::PigTable::new(self.0.rules(), seats.collect::<PyResult<_>>()?)?,
            count,
            opener,
        )
    }

    fn advise(&self, py: Python, question: &str, threads: i128) -> PyResult<JsonAndText> {
        let question = read_question(question)?;
        json_and_text(&work::watched(py, threads, |options| {
            Advice::of(&self.0, &question, options)
        })?)
    }

    fn solve(&self, py: Python, threads: i128) -> PyResult<JsonAndText> {
        json_and_text(&self.solution(py, threads)?.summary().map_err(refused)?)
    }

    fn chart(&self, py: Python) -> PyResult<String> {
        let solution = self.solution(py, 1)?;
        work::watched(py, 1, |options| solution.prepare_holds(options))?;
        solution.chart().map_err(refused)
    }

    fn export(&self, py: Python) -> PyResult<String> {
        let solution = self.solution(py, 1)?;
        work::watched(py, 1, |options| solution.export(options))
    }

    fn start_of_turn<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let (solution, goal) = (self.solution(py, 1)?, self.goal());
        let chances = work::watched(py, 1, |options| {
            let mut chances = Vec::new();
            for me in 0..goal {
                options.report(f64::from(me) / f64::from(goal))?;
                chances.extend((0..goal).filter_map(|it| solution.start_of_turn(me, it)));
            }
            Ok::<_, strategy::Error>(chances)
        })?;
        PyArray1::from_vec(py, chances).reshape([goal as usize; 2])
    }

    /// The chance of winning by rolling, or by holding, at every position. NaN where there is none.
    fn values<'py>(
        &self,
        py: Python<'py>,
        of_holding: bool,
    ) -> PyResult<Bound<'py, PyArray3<f64>>> {
        let goal = tabulated::checked_goal(self.0.rules())?;
        let solution = self.solution(py, 1)?;
        let mut chances = vec![f64::NAN; goal.pow(3)];
        py.detach(|| {
            for (pair, turn) in chances.chunks_mut(goal).enumerate() {
                let values = solution.turn_values((pair / goal) as u32, (pair % goal) as u32);
                for (chance, values) in turn.iter_mut().zip(values) {
                    *chance =
                        if of_holding { values.hold.unwrap_or(f64::NAN) } else { values.roll };
                }
            }
        });
        PyArray1::from_vec(py, chances).reshape([goal; 3])
    }

    fn action_values<'py>(
        &self,
        py: Python<'py>,
        observations: numpy::PyReadonlyArray2<f64>,
    ) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let solution = self.solution(py, 1)?;
        action_values(py, observations, (3, 2), |seen, values| {
            let points = |at: usize| {
                u32::try_from(seen[at]).map_err(|_| format!("{} is no score in Pig", seen[at]))
            };
            let (me, opponent, turn) = (points(0)?, points(1)?, points(2)?);
            if me.saturating_add(turn).max(opponent) >= self.goal() {
                values.fill(f64::NAN);
                return Ok(());
            }
            let found =
                solution.values(&pig_core::Position::new(self.0.rules(), me, opponent, turn)?)?;
            values.copy_from_slice(&[found.roll, found.hold.unwrap_or(f64::NEG_INFINITY)]);
            Ok(())
        })
    }

    /// The goal, unless it is too large for an array of every position.
    fn goal_for_arrays(&self) -> PyResult<usize> {
        tabulated::checked_goal(self.0.rules())
    }
}
