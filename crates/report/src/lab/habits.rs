//! What a policy does in sampled games against perfect play. It suits any policy that can play, with memory or chance too.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use hotdice_core::{Decision, Then};
use play::{Action, Game, Tables};
use serde::Serialize;
use strategy::{Options, Study, Theme, hotdice, pig};

use super::Lab;
use crate::Error;
use crate::choice::Choice;
use crate::hotdice::HotDiceLab;
use crate::pig::PigLab;

/// A policy's themes, and where it stops beside where it should.
#[derive(Clone, Debug, Serialize)]
pub struct Habits {
    /// Costliest first.
    themes: Vec<Habit>,
    /// The turn total, the rival's score in Pig or the dice left in Hot Dice, the decisions there, and of those how
    /// many stopped and how many should have.
    stops: Vec<(i64, i64, [f64; 3])>,
}

#[derive(Clone, Debug, Serialize)]
struct Habit {
    name: &'static str,
    advice: &'static str,
    /// Its mean cost in a game.
    cost: f64,
    /// Its costliest decision.
    example: String,
}

/// A policy, and each move that it was found to make, with its chance.
struct Watched<'a, P: ?Sized>(&'a P, Mutex<Vec<(Game, Option<Action>, f64)>>);

impl<P: ?Sized> Watched<'_, P> {
    fn note(&self, game: Game, choice: Option<Action>, chance: f64) {
        self.1
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend((chance > 0.0).then_some((game, choice, chance)));
    }
}

impl pig::Policy for Watched<'_, dyn pig::Policy> {
    fn decide(&self, position: &pig_core::Position) -> pig_core::Move {
        self.0.decide(position)
    }

    fn hold_chance(&self, position: &pig_core::Position) -> f64 {
        let chance = self.0.hold_chance(position);
        if let Ok(game) = pig_core::Game::from_position(*position, 0).map(Game::Pig) {
            self.note(game.clone(), Some(Action::Hold), chance);
            self.note(game, None, 1.0 - chance);
        }
        chance
    }
}

impl hotdice::Policy for Watched<'_, dyn hotdice::Policy> {
    fn decide(&self, decision: &Decision) -> hotdice_core::Move {
        let choice = self.0.decide(decision);
        self.note(Game::HotDice(decision.to_game()), Some(Action::Move(choice)), 1.0);
        choice
    }

    fn takes_piggyback(&self, game: &hotdice_core::Game) -> bool {
        let takes = self.0.takes_piggyback(game);
        self.note(
            Game::HotDice(game.clone()),
            takes.then_some(Action::Piggyback),
            f64::from(game.piggyback().is_some()),
        );
        takes
    }
}

/// A decision's place in [`Habits::stops`]. One in Hot Dice goes by all the dice that score.
fn place(game: &Game) -> Option<(i64, i64)> {
    let Some(decision) = game.as_hotdice().map(|it| it.decision()) else {
        return Some((game.turn_total(), game.scores()[1]));
    };
    decision.map(|it| (it.total_after(it.best_keep()), it.dice_after(it.best_keep()) as i64))
}

fn stops(choice: Option<Action>) -> f64 {
    f64::from(matches!(
        choice,
        Some(Action::Hold | Action::Move(hotdice_core::Move { then: Then::Bank, .. }))
    ))
}

impl Habits {
    /// Watches the Pig policy with this name.
    pub fn in_pig(
        lab: &PigLab,
        name: &str,
        study: Study,
        options: &Options,
    ) -> Result<Self, Error> {
        let (policy, perfect) =
            (lab.policy(name, options)?, lab.built_in(PigLab::PERFECT, options)?);
        let watched = Watched(&*policy, Mutex::default());
        let games =
            pig::simulate(lab.solvers.rules(), [&watched, &*perfect], study, options)?.games();
        Self::of(watched, games, &Tables::Pig(lab.solvers.clone()))
    }

    /// The same in Hot Dice.
    pub fn in_hotdice(
        lab: &HotDiceLab,
        name: &str,
        study: Study,
        options: &Options,
    ) -> Result<Self, Error> {
        let (policy, perfect) =
            (lab.policy(name, options)?, lab.built_in(HotDiceLab::PERFECT, options)?);
        let watched = Watched(&*policy, Mutex::default());
        let games =
            hotdice::simulate(lab.solvers.rules(), &[&watched, &*perfect], study, options)?.games();
        Self::of(watched, games, &Tables::HotDice(lab.solvers.clone()))
    }

    fn of<P: ?Sized>(watched: Watched<P>, games: u64, tables: &Tables) -> Result<Self, Error> {
        let (mut themes, mut places) = (BTreeMap::<Theme, (f64, Habit)>::new(), BTreeMap::new());
        for (game, choice, chance) in watched.1.into_inner().unwrap_or_else(PoisonError::into_inner)
        {
            let verdicts = tables.verdicts(&game)?;
            let Some(verdict) = verdicts.iter().find(|it| game.is_same_choice(it.played, choice))
            else {
                continue;
            };
            if let Some(place) = place(&game) {
                let counts: &mut [f64; 3] = places.entry(place).or_default();
                counts
                    .iter_mut()
                    .zip([1.0, stops(choice), stops(verdict.better)])
                    .for_each(|(count, it)| *count += chance * it);
            }
            if verdict.cost > 1e-9 {
                let (theme, example) = (verdict.theme, String::new());
                let (worst, habit) = themes.entry(theme).or_insert((
                    0.0,
                    Habit { name: theme.name(), advice: theme.advice(), cost: 0.0, example },
                ));
                habit.cost += chance * verdict.cost / games as f64;
                if chance * verdict.cost > *worst {
                    (*worst, habit.example) =
                        (chance * verdict.cost, Choice::at(&game, [choice, verdict.better]).words);
                }
            }
        }
        let mut themes = Vec::from_iter(themes.into_values().map(|it| it.1));
        themes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        Ok(Self {
            themes,
            stops: places.into_iter().map(|((turn, row), counts)| (turn, row, counts)).collect(),
        })
    }
}

impl fmt::Display for Habits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::layout::lines(
            f,
            self.themes.iter().map(|it| format!("{:9.2}  {}", text::Percent(it.cost), it.name)),
        )
    }
}
