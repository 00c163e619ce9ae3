//! The rules of Hot Dice, and all that is asked under them.

use hotdice_core::{Die, Game, Position, Preset, Rules, RulesBuilder, Setting};
use numpy::{PyArray1, PyArray2, PyArrayMethods};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use report::hotdice::{
    Advice, BankerTable, DiceList, HotDiceLab, Ranking, RuleSheet, Score, read_patience,
};
use report::lab::Lab as _;
use report::{Solve, SolvedAlone};
use strategy::hotdice::{Solution, Solvers};

use super::levels::check_levels;
use super::question::read_under;
use super::{encoding, table};
use crate::answer::{JsonAndText, json_and_text, read_question};
use crate::arena::{Arena, action_values};
use crate::errors::{narrowed, refused};
use crate::kept::TABLES;
use crate::lab::{GameLab, Lab};
use crate::work;

fn read_dice(list: &str) -> PyResult<Vec<Die>> {
    if list.trim().is_empty() { Ok(Vec::new()) } else { Die::read_list(list).map_err(refused) }
}

#[pyfunction]
pub(crate) fn list_dice() -> PyResult<JsonAndText> {
    json_and_text(&DiceList::of(Position::default()))
}

/// The number of players, if a table can have that many.
#[pyfunction]
pub(crate) fn seats(players: i128) -> PyResult<usize> {
    let known = usize::try_from(players).ok().filter(|it| (1..=Game::MAX_PLAYERS).contains(it));
    known.ok_or_else(|| {
        refused(format!("a table has 1 to {} players, not {players}", Game::MAX_PLAYERS))
    })
}

#[pyclass(frozen, module = "pushluck._native")]
pub(crate) struct HotDiceRules(pub(crate) Solvers);

impl HotDiceRules {
    fn rules(&self) -> &Rules {
        self.0.rules()
    }

    fn solution(&self, py: Python, threads: i128) -> PyResult<&Solution> {
        work::watched(py, threads, |options| self.0.solution(options))
    }
}

#[pymethods]
impl HotDiceRules {
    /// `base` is a preset or a rule file. With none, the dice choose the preset.
    #[staticmethod]
    fn read(
        base: &Bound<PyAny>,
        settings: Vec<(String, String)>,
        seat_dice: Vec<Vec<u8>>,
    ) -> PyResult<Self> {
        let read = |list: &Vec<u8>| read_dice(&text::decode(list).map_err(refused)?);
        let seat_dice = seat_dice.iter().map(read).collect::<PyResult<Vec<_>>>()?;
        let mut rules = match base.extract::<&[u8]>() {
            Ok(file) => {
                RulesBuilder::from_toml(&text::decode(file).map_err(refused)?).map_err(refused)?
            }
            Err(_) if !base.is_none() => {
                base.extract::<&str>()?.parse::<Preset>().map_err(refused)?.builder()
            }
            Err(_) if seat_dice.iter().flatten().any(Die::is_of_the_games) => {
                Preset::KingdomCome.builder()
            }
            Err(_) => Preset::Classic.builder(),
        };
        for (key, typed) in settings {
            let setting = Setting::ALL.iter().find(|setting| setting.key() == key);
            let setting = setting.ok_or_else(|| {
                let keys = Vec::from_iter(Setting::ALL.iter().map(Setting::key));
                PyTypeError::new_err(text::unknown("rule", &key, &keys))
            })?;
            rules = setting.set(rules, &typed).map_err(refused)?;
        }
        if seat_dice.len() > Game::MAX_PLAYERS {
            return Err(refused(format!("a table has at most {} seats", Game::MAX_PLAYERS)));
        }
        for (seat, dice) in seat_dice.into_iter().enumerate() {
            rules = rules.seat_dice(seat, dice);
        }
        TABLES.hotdice(rules).map(Self).map_err(refused)
    }

    #[getter]
    fn goal(&self) -> i64 {
        self.rules().goal()
    }

    #[getter]
    fn step(&self) -> i64 {
        self.rules().step()
    }

    fn to_toml(&self) -> String {
        self.rules().to_toml()
    }

    /// Each seat's list, up to the last that names a die.
    fn seat_dice(&self) -> Vec<String> {
        let named = Vec::from_iter((0..Game::MAX_PLAYERS).map(|it| self.rules().named_dice(it)));
        let seats = named.iter().rposition(|dice| !dice.is_empty()).map_or(0, |last| last + 1);
        let list = |dice: &&[Die]| Vec::from_iter(dice.iter().map(Die::to_string)).join(", ");
        named[..seats].iter().map(list).collect()
    }

    fn sheet(&self) -> PyResult<JsonAndText> {
        json_and_text(&RuleSheet(self.rules().clone()))
    }

    fn outline(&self) -> String {
        RuleSheet(self.rules().clone()).outline()
    }

    fn lab(&self, players: usize, threads: i128) -> PyResult<Lab> {
        Lab::new(
            GameLab::HotDice(HotDiceLab::new(self.0.clone(), players), self.0.clone()),
            threads,
        )
    }

    /// A seat with no level is an agent's.
    fn arena(
        &self,
        py: Python,
        levels: Vec<Option<String>>,
        count: i128,
        opener: Option<i128>,
    ) -> PyResult<Arena> {
        check_levels(self.rules(), levels.len(), levels.iter().flatten())?;
        let lab = HotDiceLab::new(self.0.clone(), levels.len());
        let computer = |level: &String| {
            lab.check(level, levels.len()).map_err(refused)?;
            work::watched(py, 1, |options| lab.policy(level, options))
        };
        let seats = levels.iter().map(|level| level.as_ref().map(computer).transpose());
        let table = table::HotDiceTable::new(self.rules(), seats.collect::<PyResult<_>>()?)?;
        Arena::new(table, count, opener)
    }

    fn action_values<'py>(
        &self,
        py: Python<'py>,
        observations: numpy::PyReadonlyArray2<f64>,
    ) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let (perfect, width) = (self.solution(py, 1)?, encoding::bounds(self.rules(), 2).len());
        action_values(py, observations, (width, encoding::ACTIONS), |seen, values| {
            encoding::value(perfect, seen, values)
        })
    }

    fn score(&self, roll: &str) -> PyResult<JsonAndText> {
        json_and_text(&Score::of(self.rules(), roll).map_err(refused)?)
    }

    fn advise(
        &self,
        py: Python,
        question: &str,
        is_default: bool,
        threads: i128,
    ) -> PyResult<JsonAndText> {
        let question = read_question(question)?;
        let (asked, solvers) = read_under(self.rules(), &question, is_default).map_err(refused)?;
        let patience = read_patience(&question).map_err(refused)?.unwrap_or(strategy::Size::LONG);
        json_and_text(&work::watched(py, threads, |options| {
            Advice::of(&solvers, &asked, patience, options)
        })?)
    }

    fn banker(&self, py: Python) -> PyResult<JsonAndText> {
        json_and_text(&work::watched(py, 1, |options| BankerTable::of(self.rules(), options))?)
    }

    fn best_dice(
        &self,
        py: Python,
        owned: &[u8],
        top: i128,
        threads: i128,
    ) -> PyResult<JsonAndText> {
        let owned = read_dice(&text::decode(owned).map_err(refused)?)?;
        let top = narrowed("top", top)?;
        json_and_text(&work::watched(py, threads, |options| {
            Ranking::of(self.rules(), &owned, top, options)
        })?)
    }

    fn solve(&self, py: Python, threads: i128) -> PyResult<JsonAndText> {
        json_and_text(&self.solution(py, threads)?.summary().map_err(refused)?)
    }

    fn solve_alone(&self, py: Python) -> PyResult<JsonAndText> {
        json_and_text(&work::watched(py, 1, |options| {
            SolvedAlone::of_hotdice(self.rules(), options)
        })?)
    }

    fn chart(&self, py: Python) -> PyResult<String> {
        self.solution(py, 1)?.chart().map_err(refused)
    }

    fn export(&self, py: Python) -> PyResult<String> {
        let solution = self.solution(py, 1)?;
        work::watched(py, 1, |options| solution.export(options))
    }

    /// By both scores in steps, from 0. NaN where no game has those scores.
    fn start_of_turn<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let solution = self.solution(py, 1)?;
        let scores = Vec::from_iter((0..self.goal()).step_by(self.step() as usize));
        let chances = py.detach(|| {
            let pairs = scores.iter().flat_map(|&me| scores.iter().map(move |&it| (me, it)));
            pairs.map(|(me, it)| solution.start_of_turn(me, it).unwrap_or(f64::NAN)).collect()
        });
        PyArray1::from_vec(py, chances).reshape([scores.len(); 2])
    }
}
