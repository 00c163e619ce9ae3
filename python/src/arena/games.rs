//! Many games of one kind, with moves as numbers and positions as arrays.

use dice_core::{DiceSource, SeededDice};
use report::batch::Fields;

/// One game's part in an arena: its rules, and who sits where.
pub(crate) trait Table: Clone + Send + Sync + 'static {
    type Game: Clone + Send + Sync;

    /// The actions are the numbers below this.
    const ACTIONS: usize;

    /// A new game for each seat to open.
    fn starts(&self) -> &[Self::Game];

    /// The game in a position that is given as `advise` takes it, with seat 0 to move.
    fn read(&self, position: &Fields) -> Result<Self::Game, String>;

    /// The least and the most of each number in an observation.
    fn bounds(&self) -> Vec<(i64, i64)>;

    /// Plays the computers and every forced roll, until an agent has a choice or the game is won.
    fn play_on(&self, game: &mut Self::Game, dice: &mut SeededDice) -> Result<(), String>;

    /// Makes an agent's move. An illegal one changes nothing.
    fn act(game: &mut Self::Game, action: usize, dice: &mut SeededDice) -> Result<(), String>;

    fn observe(game: &Self::Game, seat: usize, observation: &mut [f32]);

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
pub(super) struct Games<T: Table> {
    table: T,
    opener: Option<usize>,
    slots: Vec<Slot<T::Game>>,
}

impl<T: Table> Games<T> {
    pub(super) fn new(table: T, opener: Option<usize>) -> Self {
        Self { table, opener, slots: Vec::new() }
    }
}

/// [`Games`] of either kind.
pub(super) trait AnyGames: Send + Sync {
    fn copy(&self) -> Box<dyn AnyGames>;
    fn reset(&mut self, seed: u64, count: usize, position: Option<&Fields>) -> Result<(), String>;
    fn restart(&mut self, index: usize) -> Result<(), String>;
    fn check(&self, index: usize, action: usize) -> Result<(), String>;
    /// The outer error is the game's, and the inner one says why the action is illegal.
    fn act(&mut self, index: usize, action: usize) -> Result<Result<(), String>, String>;
    fn result(&mut self, index: usize) -> &mut Option<f64>;
    fn observe(&self, index: usize, seat: usize, observation: &mut [f32], mask: &mut [i8]);
    fn turn(&self, index: usize) -> (usize, Option<usize>);
    fn describe(&self, index: usize) -> String;
}

impl<T: Table> AnyGames for Games<T> {
    fn copy(&self) -> Box<dyn AnyGames> {
        Box::new(self.clone())
    }

    fn reset(&mut self, seed: u64, count: usize, position: Option<&Fields>) -> Result<(), String> {
        let given = position.map(|it| self.table.read(it)).transpose()?;
        let slot = |index| Slot {
            game: given.as_ref().unwrap_or(&self.table.starts()[0]).clone(),
            dice: SeededDice::for_seat(seed, index as u64, 0),
            result: None,
        };
        self.slots = (0..count).map(slot).collect();
        match given {
            Some(_) => self
                .slots
                .iter_mut()
                .try_for_each(|it| self.table.play_on(&mut it.game, &mut it.dice)),
            None => (0..count).try_for_each(|index| self.restart(index)),
        }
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

    fn observe(&self, index: usize, seat: usize, observation: &mut [f32], mask: &mut [i8]) {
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
