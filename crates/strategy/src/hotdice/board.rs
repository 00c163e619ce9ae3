use hotdice_core::{Ending, Game, Points, Rules};

use super::Banker;
use crate::solver::{Closing, MOST_STEPS};
use crate::{Error, Options};

/// A two-player game measured in steps, as the solver and the grader see it.
#[derive(Clone, Debug)]
pub(super) struct Board {
    pub(super) banker: Banker,
    pub(super) goal: usize,
    /// The least bank before opening, and after.
    pub(super) least_bank: [usize; 2],
    /// What closing the game is worth against the best last turn. Any other makes it worth more.
    pub(super) best_closing: Closing,
}

impl Board {
    /// The goal in steps, if the rules are within the limit.
    pub(super) fn measure(rules: &Rules) -> Result<usize, Error> {
        let way_round = "a step is the greatest common divisor of all keeps' points, so use a lower \
                         goal or rounder points; every level but `perfect` still plays these rules";
        let goal = rules.steps(rules.goal());
        let sizes = [
            ("the goal, in steps,", goal),
            ("the opening, in steps,", rules.steps(rules.opening())),
            ("the minimum bank, in steps,", rules.steps(rules.minimum_bank())),
            ("the best keep, in steps,", rules.odds().best_gain()),
        ];
        for (what, steps) in sizes {
            Error::check_size(what, steps, MOST_STEPS, way_round)?;
        }
        Ok(goal)
    }

    pub(super) fn new(rules: &Rules, options: &Options) -> Result<Self, Error> {
        let mut board = Self {
            goal: Self::measure(rules)?,
            banker: Banker::solve_with(rules, &options.without_progress())?,
            least_bank: [false, true].map(|opened| rules.steps(rules.least_bank(opened))),
            best_closing: Closing::default(),
        };
        board.best_closing = board.closing(|| {
            let reach = board.banker.last_turn();
            (0..=reach.steps()).map(|need| reach.chance(need, rules.dice())).collect()
        });
        Ok(board)
    }

    /// What closing is worth against an opponent with this chance of making each number of steps.
    pub(super) fn closing(&self, reach: impl FnOnce() -> Vec<f64>) -> Closing {
        match self.rules().ending() {
            Ending::FinalRound => Closing::by_lead(self.goal, &reach(), self.least_bank),
            _ => Closing::default(),
        }
    }

    pub(super) fn rules(&self) -> &Rules {
        self.banker.rules()
    }

    pub(super) fn points(&self, steps: usize) -> Points {
        steps as Points * self.rules().step()
    }

    /// The least that a player with this score may bank.
    #[inline]
    pub(super) fn least_bank_at(&self, me: usize) -> usize {
        self.least_bank[usize::from(me > 0)]
    }

    /// The game with these scores, and seat 0 to move.
    pub(super) fn game(&self, me: usize, opponent: usize) -> Result<Game, Error> {
        let scores = [me, opponent].map(|steps| self.points(steps));
        Ok(Game::from_scores(self.rules().clone(), &scores, 0)?)
    }
}
