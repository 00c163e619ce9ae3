//! Games for learning agents: many at once, with moves as numbers and positions as arrays.

use dice_core::{DiceSource, SeededDice};
use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::errors::{narrowed, refused};

const MOST_GAMES: usize = 1 << 20;

/// One game's part in an arena: its rules, and who sits where.
pub(crate) trait Table: Clone + Send + Sync + 'static {
    type Game: Clone + Send + Sync;

    /// The actions are the numbers below this.
    const ACTIONS: usize;

    /// A new game for each seat to open.
    fn starts(&self) -> &[Self::Game];

    /// The least and the most of each number in an observation.
    fn bounds(&self) -> Vec<(i64, i64)>;

    /// Plays the computers and every forced roll, until an agent has a choice or the game is won.
    fn play_on(&self, game: &mut Self::Game, dice: &mut SeededDice) -> Result<(), String>;

    /// Makes an agent's move. An illegal one changes nothing.
    fn act(game: &mut Self::Game, action: usize, dice: &mut SeededDice) -> Result<(), String>;

    fn observe(game: &Self::Game, seat: usize, observation: &mut [i64]);

    /// Sets the legal actions of the seat to move to 1, in a mask of zeros.
    fn mask(game: &Self::Game, mask: &mut [i8]);

    fn current(game: &Self::Game) -> usize;

    fn winner(game: &Self::Game) -> Option<usize>;

    fn describe(game: &Self::Game) -> String;
}

/// One game after another, on one stream of dice.
#[derive(Clone)]
struct Slot<G> {
    game: G,
    dice: SeededDice,
    /// The reward of seat 0, once the agent has been given it. A game can end before the agent's
    /// first move, and its reward then comes with the next step.
    result: Option<f64>,
}

#[derive(Clone)]
struct Games<T: Table> {
    table: T,
    opener: Option<usize>,
    slots: Vec<Slot<T::Game>>,
}

/// [`Games`] of either kind.
trait AnyGames: Send + Sync {
    fn copy(&self) -> Box<dyn AnyGames>;
    fn reset(&mut self, seed: u64, count: usize) -> Result<(), String>;
    fn restart(&mut self, index: usize) -> Result<(), String>;
    fn check(&self, index: usize, action: usize) -> Result<(), String>;
    /// The outer error is the game's, and the inner one says why the action is illegal.
    fn act(&mut self, index: usize, action: usize) -> Result<Result<(), String>, String>;
    fn result(&mut self, index: usize) -> &mut Option<f64>;
    fn observe(&self, index: usize, seat: usize, observation: &mut [i64], mask: &mut [i8]);
    fn turn(&self, index: usize) -> (usize, Option<usize>);
    fn describe(&self, index: usize) -> String;
}

impl<T: Table> AnyGames for Games<T> {
    fn copy(&self) -> Box<dyn AnyGames> {
        Box::new(self.clone())
    }

    fn reset(&mut self, seed: u64, count: usize) -> Result<(), String> {
        let slot = |index| Slot {
            game: self.table.starts()[0].clone(),
            dice: SeededDice::for_seat(seed, index as u64, 0),
            result: None,
        };
        self.slots = (0..count).map(slot).collect();
        (0..count).try_for_each(|index| self.restart(index))
    }

    fn restart(&mut self, index: usize) -> Result<(), String> {
        let (Slot { game, dice, result }, starts) = (&mut self.slots[index], self.table.starts());
        let opener = self.opener.unwrap_or_else(|| dice.roll(starts.len() as u32) as usize - 1);
        (*game, *result) = (starts[opener].clone(), None);
        self.table.play_on(game, dice)
    }

    fn check(&self, index: usize, action: usize) -> Result<(), String> {
        let Slot { game, dice, .. } = &self.slots[index];
        if T::winner(game).is_some() {
            return Ok(());
        }
        T::act(&mut game.clone(), action, &mut dice.clone())
    }

    fn act(&mut self, index: usize, action: usize) -> Result<Result<(), String>, String> {
        let Slot { game, dice, .. } = &mut self.slots[index];
        if T::winner(game).is_none()
            && let Err(illegal) = T::act(game, action, dice)
        {
            return Ok(Err(illegal));
        }
        self.table.play_on(game, dice).map(Ok)
    }

    fn result(&mut self, index: usize) -> &mut Option<f64> {
        &mut self.slots[index].result
    }

    fn observe(&self, index: usize, seat: usize, observation: &mut [i64], mask: &mut [i8]) {
        let Slot { game, result, .. } = &self.slots[index];
        T::observe(game, seat, observation);
        if result.is_some() || T::winner(game).is_some() {
            // Any action will do, and an agent that samples from its mask needs one.
            mask.fill(1);
        } else if T::current(game) == seat {
            T::mask(game, mask);
        }
    }

    fn turn(&self, index: usize) -> (usize, Option<usize>) {
        (T::current(&self.slots[index].game), T::winner(&self.slots[index].game))
    }

    fn describe(&self, index: usize) -> String {
        T::describe(&self.slots[index].game)
    }
}

#[pyclass(module = "pushluck._native")]
pub(crate) struct Arena {
    games: Box<dyn AnyGames>,
    count: usize,
    #[pyo3(get)]
    actions: usize,
    #[pyo3(get)]
    bounds: Vec<(i64, i64)>,
}

type Seen<'py> = (Bound<'py, PyArray1<i64>>, Bound<'py, PyArray1<i8>>);
type AllSeen<'py> = (Bound<'py, PyArray2<i64>>, Bound<'py, PyArray2<i8>>);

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
        let mut games = Box::new(Games { table, opener, slots: Vec::new() });
        games.reset(0, count).map_err(refused)?;
        Ok(Self { games, count, actions: T::ACTIONS, bounds })
    }

    fn action(&self, action: i128) -> PyResult<usize> {
        let known = usize::try_from(action).ok().filter(|&action| action < self.actions);
        known
            .ok_or_else(|| refused(format!("an action is 0 to {}, not {action}", self.actions - 1)))
    }

    /// Moves for seat 0, and says whether the action was illegal, which loses the game.
    fn step_one(&mut self, index: usize, action: usize) -> PyResult<bool> {
        let is_illegal = self.games.act(index, action).map_err(refused)?.is_err();
        *self.games.result(index) = match self.games.turn(index).1 {
            Some(0) => Some(1.0),
            winner => (winner.is_some() || is_illegal).then_some(-1.0),
        };
        Ok(is_illegal)
    }
}

#[pymethods]
impl Arena {
    fn reset(&mut self, seed: u64) -> PyResult<()> {
        self.games.reset(seed, self.count).map_err(refused)
    }

    fn restart(&mut self, games: Vec<usize>) -> PyResult<()> {
        let mut known = games.into_iter().filter(|&index| index < self.count);
        known.try_for_each(|index| self.games.restart(index)).map_err(refused)
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        Self { games: self.games.copy(), bounds: self.bounds.clone(), ..*self }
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
        let (mut observation, mut mask) = (vec![0; self.bounds.len()], vec![0; self.actions]);
        self.games.observe(0, seat, &mut observation, &mut mask);
        (PyArray1::from_slice(py, &observation), PyArray1::from_slice(py, &mask))
    }

    /// Moves for seat 0 in the first game. It gives the reward, and whether the action was illegal.
    fn step(&mut self, action: i128, strict: bool) -> PyResult<(f64, bool)> {
        let action = self.action(action)?;
        if self.games.result(0).is_some() {
            return Err(refused("the game is over; call reset()"));
        }
        if strict {
            self.games.check(0, action).map_err(refused)?;
        }
        let is_illegal = self.step_one(0, action)?;
        Ok((self.games.result(0).unwrap_or(0.0), is_illegal))
    }

    /// What seat 0 sees of every game, and its masks.
    fn observe_all<'py>(&self, py: Python<'py>) -> PyResult<AllSeen<'py>> {
        let (count, width) = (self.count, self.bounds.len());
        let (mut observations, mut masks) = (vec![0; count * width], vec![0; count * self.actions]);
        let rows = observations.chunks_mut(width).zip(masks.chunks_mut(self.actions));
        for (index, (observation, mask)) in rows.enumerate() {
            self.games.observe(index, 0, observation, mask);
        }
        Ok((
            PyArray1::from_vec(py, observations).reshape([count, width])?,
            PyArray1::from_vec(py, masks).reshape([count, self.actions])?,
        ))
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
        let (mut rewards, mut is_any_illegal) = (vec![0.0; self.count], false);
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
                }
                *reward = self.games.result(index).unwrap_or(0.0);
            }
            PyResult::Ok(())
        })?;
        Ok((PyArray1::from_vec(py, rewards), is_any_illegal))
    }
}
