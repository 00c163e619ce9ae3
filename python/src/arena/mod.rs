//! What the environments call, for learning agents.

mod games;

use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

pub(crate) use games::Table;
use games::{AnyGames, Games};

use crate::answer::read_question;
use crate::errors::{narrowed, refused};

const MOST_GAMES: usize = 1 << 20;

#[pyclass(module = "pushluck._native")]
pub(crate) struct Arena {
    games: Box<dyn AnyGames>,
    count: usize,
    /// The seats that Python's agents play by themselves. Each takes observations and masks, and gives a list of actions.
    rivals: Vec<(usize, Py<PyAny>)>,
    #[pyo3(get)]
    actions: usize,
    #[pyo3(get)]
    bounds: Vec<(i64, i64)>,
}

type Seen<'py> = (Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<i8>>);
type AllSeen<'py> = (Bound<'py, PyArray2<f32>>, Bound<'py, PyArray2<i8>>);

impl Arena {
    pub(crate) fn new<T: Table>(table: T, count: i128, opener: Option<i128>) -> PyResult<Self> {
        let (count, seats) = (narrowed("num_envs", count)?, table.starts().len());
        if !(1..=MOST_GAMES).contains(&count) {
            let most = text::Grouped(MOST_GAMES);
            return Err(refused(format!("num_envs must be 1 to {most}, not {count}")));
        }
        if seats < 2 {
            return Err(refused("an environment needs at least one opponent"));
        }
        let opener = opener.map(|seat| narrowed("opener", seat)).transpose()?;
        if opener.is_some_and(|seat| seat >= seats) {
            return Err(refused(format!("opener must be a seat from 0 to {}", seats - 1)));
        }
        let bounds = table.bounds();
        let mut games = Box::new(Games::new(table, opener));
        games.reset(0, count, None).map_err(refused)?;
        Ok(Self { games, count, rivals: Vec::new(), actions: T::ACTIONS, bounds })
    }

    fn action(&self, action: i128) -> PyResult<usize> {
        let known = usize::try_from(action).ok().filter(|&action| action < self.actions);
        known
            .ok_or_else(|| refused(format!("an action is 0 to {}, not {action}", self.actions - 1)))
    }

    fn seen<'py>(
        &self,
        py: Python<'py>,
        games: impl ExactSizeIterator<Item = usize>,
        seat: usize,
    ) -> PyResult<AllSeen<'py>> {
        let (count, width) = (games.len(), self.bounds.len());
        let (mut observations, mut masks) =
            (vec![0.0; count * width], vec![0; count * self.actions]);
        let rows = observations.chunks_mut(width).zip(masks.chunks_mut(self.actions));
        for (index, (observation, mask)) in games.zip(rows) {
            self.games.observe(index, seat, observation, mask);
        }
        Ok((
            PyArray1::from_vec(py, observations).reshape([count, width])?,
            PyArray1::from_vec(py, masks).reshape([count, self.actions])?,
        ))
    }

    /// Asks each rival agent about all the games that wait for it at once, until none waits.
    fn play_rivals(&mut self, py: Python) -> PyResult<()> {
        let mut idle = 0;
        for place in (0..self.rivals.len()).cycle() {
            let (seat, agent) = &self.rivals[place];
            let waiting = Vec::from_iter(
                (0..self.count).filter(|&index| self.games.turn(index) == (*seat, None)),
            );
            idle = if waiting.is_empty() { idle + 1 } else { 0 };
            if idle == self.rivals.len() {
                break;
            }
            if idle == 0 {
                let actions: Vec<i128> =
                    agent.call1(py, self.seen(py, waiting.iter().copied(), *seat)?)?.extract(py)?;
                for (index, action) in waiting.into_iter().zip(actions) {
                    self.games
                        .act(index, self.action(action)?)
                        .flatten()
                        .map_err(|why| refused(format!("the opponent's {why}")))?;
                }
            }
        }
        Ok(())
    }

    /// Makes seat 0's move, and says whether it was illegal, which loses the game.
    fn step_one(&mut self, index: usize, action: usize) -> PyResult<bool> {
        if !self.rivals.is_empty() && matches!(self.games.turn(index), (1.., None)) {
            return Err(refused("an opponent has yet to move; call reset()"));
        }
        let is_illegal = self.games.act(index, action).map_err(refused)?.is_err();
        *self.games.result(index) = is_illegal.then_some(-1.0);
        Ok(is_illegal)
    }

    /// Seat 0's reward for a step, once the rivals have moved.
    fn reward(&mut self, index: usize) -> f64 {
        let won = self.games.turn(index).1.map(|winner| if winner == 0 { 1.0 } else { -1.0 });
        let result = self.games.result(index);
        *result = result.or(won);
        result.unwrap_or(0.0)
    }
}

#[pymethods]
impl Arena {
    fn seat_rival(&mut self, seat: usize, agent: Py<PyAny>) {
        self.rivals.push((seat, agent));
    }

    fn reset(&mut self, py: Python, seed: u64, position: Option<&str>) -> PyResult<()> {
        let position = position.map(read_question).transpose()?;
        self.games.reset(seed, self.count, position.as_ref()).map_err(refused)?;
        self.play_rivals(py)
    }

    fn restart(&mut self, py: Python, games: Vec<usize>) -> PyResult<()> {
        let mut known = games.into_iter().filter(|&index| index < self.count);
        known.try_for_each(|index| self.games.restart(index)).map_err(refused)?;
        self.play_rivals(py)
    }

    fn __deepcopy__(&self, py: Python, _memo: &Bound<PyAny>) -> Self {
        let rivals = self.rivals.iter().map(|(seat, agent)| (*seat, agent.clone_ref(py))).collect();
        Self { games: self.games.copy(), bounds: self.bounds.clone(), rivals, ..*self }
    }

    /// Moves in the first game, for whichever agent is to move. An illegal action raises.
    fn act(&mut self, action: i128) -> PyResult<()> {
        self.games.act(0, self.action(action)?).flatten().map_err(refused)
    }

    /// The first game's seat to move, and its winner.
    fn turn(&self) -> (usize, Option<usize>) {
        self.games.turn(0)
    }

    fn describe(&self) -> String {
        self.games.describe(0)
    }

    /// What a seat sees of the first game, and its mask.
    fn observe<'py>(&self, py: Python<'py>, seat: usize) -> Seen<'py> {
        let (mut observation, mut mask) = (vec![0.0; self.bounds.len()], vec![0; self.actions]);
        self.games.observe(0, seat, &mut observation, &mut mask);
        (PyArray1::from_slice(py, &observation), PyArray1::from_slice(py, &mask))
    }

    /// Moves for seat 0 in the first game. It gives the reward, and whether the action was illegal.
    fn step(&mut self, py: Python, action: i128, strict: bool) -> PyResult<(f64, bool)> {
        let action = self.action(action)?;
        if self.games.result(0).is_some() {
            return Err(refused("the game is over; call reset()"));
        }
        if strict {
            self.games.check(0, action).map_err(refused)?;
        }
        let is_illegal = self.step_one(0, action)?;
        self.play_rivals(py)?;
        Ok((self.reward(0), is_illegal))
    }

    /// What seat 0 sees of every game, and its masks.
    fn observe_all<'py>(&self, py: Python<'py>) -> PyResult<AllSeen<'py>> {
        self.seen(py, 0..self.count, 0)
    }

    /// Moves for seat 0 in every game. One that ended at the last step starts again instead.
    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
        strict: bool,
    ) -> PyResult<(Bound<'py, PyArray1<f64>>, bool)> {
        let actions = actions.as_slice()?.iter().map(|&action| self.action(action.into()));
        let actions = actions.collect::<PyResult<Vec<_>>>()?;
        if actions.len() != self.count {
            return Err(refused(format!("give {} actions, not {}", self.count, actions.len())));
        }
        // A game that starts again has no reward in this step, even if it ends at once.
        let (mut rewards, mut is_any_illegal) = (vec![None; self.count], false);
        py.detach(|| {
            // All are checked first, so that a refusal leaves every game as it was.
            for (index, &action) in actions.iter().enumerate().filter(|_| strict) {
                if self.games.result(index).is_none() {
                    self.games
                        .check(index, action)
                        .map_err(|why| refused(format!("in game {index}, {why}")))?;
                }
            }
            for (index, (&action, reward)) in actions.iter().zip(&mut rewards).enumerate() {
                if self.games.result(index).is_some() {
                    self.games.restart(index).map_err(refused)?;
                } else {
                    is_any_illegal |= self.step_one(index, action)?;
                    *reward = Some(self.reward(index));
                }
            }
            PyResult::Ok(())
        })?;
        if !self.rivals.is_empty() {
            self.play_rivals(py)?;
            rewards
                .iter_mut()
                .enumerate()
                .for_each(|(index, it)| *it = it.map(|_| self.reward(index)));
        }
        let rewards = rewards.into_iter().map(Option::unwrap_or_default);
        Ok((PyArray1::from_iter(py, rewards), is_any_illegal))
    }
}

/// The value of each action, by the row of each observation. `value` fills a row that starts as minus infinity.
pub(crate) fn action_values<'py>(
    py: Python<'py>,
    observations: numpy::PyReadonlyArray2<f64>,
    (width, actions): (usize, usize),
    value: impl Fn(&[i64], &mut [f64]) -> Result<(), Box<dyn std::error::Error>> + Sync,
) -> PyResult<Bound<'py, PyArray2<f64>>> {
    let ((count, given), numbers) = (observations.as_array().dim(), observations.to_vec()?);
    if given != width {
        return Err(refused(format!(
            "under these rules, an observation of a game for two has {width} numbers, not {given}"
        )));
    }
    let mut values = vec![f64::NEG_INFINITY; count * actions];
    crate::work::watched(py, 1, |options| {
        for (index, (numbers, values)) in
            numbers.chunks(width).zip(values.chunks_mut(actions)).enumerate()
        {
            options.report(index as f64 / count as f64).map_err(|error| error.to_string())?;
            if numbers.iter().any(|it| it.fract() != 0.0) {
                return Err(format!(
                    "observation {index} is not whole numbers; give it as the environment did, before any scaling"
                ));
            }
            value(&Vec::from_iter(numbers.iter().map(|&it| it as i64)), values)
                .map_err(|why| format!("in observation {index}, {why}"))?;
        }
        Ok(())
    })?;
    PyArray1::from_vec(py, values).reshape([count, actions])
}
