//! Fitting a card to a solved game.
//!
//! Perfect play is sampled once, with the exact cost of every move that was open to it. The card's
//! numbers are then moved one at a time, for the least cost over that sample.

use dice_core::SeededDice;
use hotdice_core::{Decision, Game, Piggyback, Points, Rules, Then};

use super::card::{Finish, Scores};
use super::policies::valued::winning_bank;
use super::solved::{GoalSolution, solution::Table, solved_turn::SolvedTurn};
use super::{Banker, Card, Policy, Solvers, ValuedMove};
use crate::{Error, NEVER, Options};

/// The sample has this many different turns for each step to the goal.
const TURNS_A_STEP: usize = 120;
/// Each is played this often, since that costs less than valuing another.
const REPLAYS: usize = 4;
const ROUNDS: usize = 3;
/// The changes to a number that are tried, in steps. The largest come first.
const CHANGES: [Points; 14] = [32, -32, 16, -16, 8, -8, 5, -5, 3, -3, 2, -2, 1, -1];

/// One decision of perfect play.
struct Sample {
    scores: Scores,
    /// Each keep's points, dice left and node, and the cost of rolling on with it.
    rolls: Vec<(Points, usize, usize, f64)>,
    /// The largest bank, and its cost.
    bank: Option<(Points, f64)>,
}

impl Sample {
    fn of(decision: &Decision, moves: &[ValuedMove]) -> Self {
        let (cost, of_kind) = (
            |it: &ValuedMove| moves[0].value - it.value,
            |then| moves.iter().filter(move |it| it.then == then),
        );
        let roll = |it: &ValuedMove| {
            (it.keep.points(), decision.dice_after(it.keep), decision.node_after(it.keep), cost(it))
        };
        let bank = of_kind(Then::Bank).max_by_key(|it| (it.keep.points(), it.keep.dice().len()));
        Self {
            scores: Scores::of(decision.game()),
            rolls: of_kind(Then::Roll).map(roll).collect(),
            bank: bank.map(|it| (decision.total_after(it.keep), cost(it))),
        }
    }

    /// The dice that the card's pick leaves, and the cost of rolling them.
    fn pick(&self, card: &Card) -> (usize, f64) {
        let pick = self
            .rolls
            .iter()
            .max_by_key(|&&(points, dice, node, _)| card.worth(points, dice, node));
        pick.map_or((0, 0.0), |it| (it.1, it.3))
    }

    #[inline]
    fn cost(&self, card: &Card, (dice_left, roll): (usize, f64)) -> f64 {
        self.bank
            .filter(|bank| card.banked(&self.scores, dice_left).has(bank.0))
            .map_or(roll, |bank| bank.1)
    }
}

fn sample(solution: &GoalSolution, options: &Options) -> Result<Vec<Sample>, Error> {
    let (rules, dice) = (solution.rules(), &mut SeededDice::new(0));
    let turns = TURNS_A_STEP * rules.steps(rules.goal()).clamp(40, 200);
    let (mut game, mut samples, mut swept) = (Game::new(rules.clone(), 2)?, Vec::new(), None);
    for number in 0..turns {
        options.report(0.7 * number as f64 / turns as f64)?;
        let (seat, is_last) = (game.current(), game.score_to_beat().is_some());
        if !is_last {
            swept = Some(SolvedTurn::in_play_after(swept.take(), solution, &game, 0));
        }
        // The card is for the dice of seat 0.
        let is_own = seat == 0 || solution.sweeps.len() == 1;
        let start = game.clone();
        for _ in 0..if is_own { REPLAYS } else { 1 } {
            game = start.clone();
            if solution.takes_piggyback(&game) {
                _ = game.take_piggyback();
            }
            while game.current() == seat && game.winner().is_none() {
                let Some(decision) = game.decision() else {
                    _ = game.roll(dice);
                    continue;
                };
                let moves = swept
                    .as_ref()
                    .filter(|_| !is_last)
                    .map_or_else(|| solution.moves(&decision), |it| Ok(it.moves(&decision)))?;
                let matters = is_own && moves.len() > 1 && winning_bank(&decision).is_none();
                samples.extend(matters.then(|| Sample::of(&decision, &moves)));
                game.play(moves[0].to_move()).map_err(|_| Error::Endless)?;
            }
        }
        if game.winner().is_some() {
            game = Game::from_scores(rules.clone(), &[0, 0], number % 2)?;
        }
    }
    Ok(samples)
}

/// The card that play for points suggests.
fn first_guess(banker: &Banker) -> Card {
    let (rules, mut card) = (banker.rules(), Card::blank(banker.rules()));
    let (goal, turn) = (rules.goal(), banker.expected_turn());
    let round = |points: f64| {
        ((points / rules.step() as f64).round() as Points * rules.step()).clamp(0, 2 * goal)
    };
    let by_dice = |number: &dyn Fn(usize) -> f64| {
        Vec::from_iter((1..=rules.dice()).map(|dice| round(number(dice))))
    };
    let bank = |dice, busts| banker.bank_from(dice, busts).unwrap_or(goal).min(goal) as f64;
    let prospects = banker.blind(hotdice_core::Standing::new(0).opened());
    let roll = |dice| {
        banker
            .best_dice_left(dice)
            .map_or(0.0, |hand| prospects.roll_on(0, banker.dice().graph().node_of(hand)))
    };
    card.keep_bonus = by_dice(&|dice| roll(dice) - roll(1).min(roll(2)));
    card.gaps = [5.0, 2.0, 2.0].map(|turns| round(turns * turn));
    card.bank_from = [1.6, 1.2, 1.0, 0.85].map(|factor| by_dice(&|dice| factor * bank(dice, 0)));
    card.rival_from = by_dice(&|_| goal as f64 - turn);
    match &mut card.finish {
        Finish::RaceFrom(own) => {
            *own = by_dice(&|dice| goal as f64 - bank(dice, 0).min(4.0 * turn))
        }
        Finish::LeadOf(lead) => *lead = by_dice(&|dice| bank(dice, 0).min(4.0 * turn) + turn / 2.0),
    }
    if let Some(penalty) = rules.penalty().filter(|it| it.busts > 1) {
        card.before_penalty = by_dice(&|dice| bank(dice, penalty.busts - 1));
    }
    if rules.piggyback() {
        card.piggyback_from =
            Vec::from_iter((1..=rules.dice()).map(|dice| least_piggyback(banker, rules, dice)));
    }
    card
}

fn least_piggyback(banker: &Banker, rules: &Rules, dice: usize) -> Points {
    let mut totals = (1..rules.steps(rules.goal()) as Points).map(|steps| steps * rules.step());
    totals
        .find(|&total| {
            banker
                .piggyback_after(Piggyback::new(total, dice), 0)
                .is_some_and(|it| it.favours_taking())
        })
        .unwrap_or(NEVER)
}

/// Gives one number of the card the value nearby at which these samples cost least.
fn improve<T>(
    card: &mut Card,
    (line, place): (usize, usize),
    step: Points,
    samples: &[T],
    cost: impl Fn(&Card, &T) -> f64,
) {
    let now = card.entries()[line].2[place];
    let tries = CHANGES.map(|change| {
        let mut tried = card.clone();
        tried.entries()[line].2[place] = (now + change * step).max(0);
        tried
    });
    let mut changes = [0.0; CHANGES.len()];
    for sample in samples {
        let before = cost(card, sample);
        // A sample that the largest changes leave alone is left alone by the rest.
        if tries[..2].iter().any(|it| cost(it, sample) != before) {
            changes
                .iter_mut()
                .zip(&tries)
                .for_each(|(change, it)| *change += cost(it, sample) - before);
        }
    }
    let best = changes.into_iter().zip(tries).rev().min_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|it| it.0 < 0.0).into_iter().for_each(|it| *card = it.1);
}

impl Card {
    /// Fits a card to perfect play under these rules, with the dice of seat 0. It solves them if need be.
    pub fn fit(solvers: &Solvers, options: &Options) -> Result<Self, Error> {
        const NO_GOAL: &str =
            "a card is for a game to a goal; for a fixed number of turns, see `hotdice banker`";
        let solution = solvers
            .rules()
            .turns()
            .map_or_else(|| solvers.solution(options), |_| Err(Error::Untaught(NO_GOAL)))?;
        let Table::Goal(solution) = &solution.0 else { return Err(Error::Untaught(NO_GOAL)) };
        let (samples, mut card) = (sample(solution, options)?, first_guess(solution.banker()));
        let (step, dice, goal) = (solution.rules().step(), solution.rules().dice(), card.goal);
        let lines = Vec::from_iter(card.entries().iter().map(|entry| entry.2.len()));
        let choosers = Vec::from_iter(samples.iter().filter(|it| it.rolls.len() > 1));
        for round in 0..ROUNDS {
            options.report(0.7 + 0.3 * round as f64 / ROUNDS as f64)?;
            for place in 1..dice {
                let open = Vec::from_iter(
                    choosers.iter().filter(|it| it.rolls.iter().any(|roll| roll.1 == place + 1)),
                );
                improve(&mut card, (0, place), step, &open, |card, it| {
                    it.cost(card, it.pick(card))
                });
            }
            let mut picked = Vec::from_iter(
                samples.iter().filter(|it| it.bank.is_some()).map(|it| (it, it.pick(&card))),
            );
            picked.sort_by_key(|it| it.1.0);
            for (line, &length) in lines.iter().enumerate().skip(1) {
                for place in 0..length {
                    let [from, to] =
                        [place, place + 1].map(|dice| picked.partition_point(|it| it.1.0 <= dice));
                    let samples = if length == 1 { &picked } else { &picked[from..to] };
                    improve(&mut card, (line, place), step, samples, |card, it| {
                        it.0.cost(card, it.1)
                    });
                }
            }
        }
        let own = if let Finish::RaceFrom(own) = &mut card.finish { &mut own[..] } else { &mut [] };
        let short_of_goal = card
            .bank_from
            .iter_mut()
            .flatten()
            .chain(&mut card.before_penalty)
            .chain(&mut card.rival_from)
            .chain(own);
        short_of_goal.filter(|it| **it >= goal).for_each(|it| *it = NEVER);
        Ok(card)
    }
}
