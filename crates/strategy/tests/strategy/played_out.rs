//! Two-player Hot Dice under any rules, by value iteration over every position that the public
//! `Game` can reach. It knows no rule of its own, and shares nothing with the turn graph.

use std::collections::{BTreeMap, HashMap};

use dice_core::{Dice, Hand};
use hotdice_core::{Die, Game, Move, Piggyback, Rules, Standing};
use strategy::hotdice::Policy;

/// The turn totals, in steps, from which best play and a policy no longer roll. The sampled rules
/// get that far too seldom to matter.
const LONGEST_TURNS: [i64; 2] = [36, 50];

/// A game that waits for a roll, as its mover sees it. The first is the seat, if the seats differ.
type Position = (usize, [Standing; 2], (Option<usize>, u32, bool), i64, Hand, Option<Piggyback>);

#[derive(Clone, Copy)]
enum Next {
    Worth(f64),
    Mine(usize),
    Theirs(usize),
}

/// One way to go on from a position: each roll's chance, and what the mover may then choose.
type Rolls = Vec<(f64, Vec<Next>)>;

pub(crate) struct PlayedOut<'a> {
    /// By seat; `None` plays its best.
    policies: [Option<&'a dyn Policy>; 2],
    known: HashMap<Position, usize>,
    pub(crate) games: Vec<Game>,
    /// Each game's mover's chance of winning.
    pub(crate) values: Vec<f64>,
}

impl<'a> PlayedOut<'a> {
    /// The first of its games is the new one, which seat 0 opens.
    pub(crate) fn solve(rules: &Rules, policies: [Option<&'a dyn Policy>; 2]) -> Self {
        Self::opened_by(0, rules, policies)
    }

    pub(crate) fn opened_by(
        seat: usize,
        rules: &Rules,
        policies: [Option<&'a dyn Policy>; 2],
    ) -> Self {
        let mut all = Self { policies, known: HashMap::new(), games: vec![], values: vec![] };
        all.next(seat, Game::from_scores(rules.clone(), &[0, 0], seat).unwrap());
        let mut known_rolls = HashMap::new();
        let mut ways: Vec<Vec<Rolls>> = Vec::new();
        while let Some(game) = all.games.get(ways.len()).cloned() {
            let roll_on = |game: Game| {
                let rolls = known_rolls
                    .entry((game.current(), game.hand()))
                    .or_insert_with(|| rolls(&game))
                    .iter();
                rolls.map(|&(roll, chance)| (chance, all.choices(game.clone(), roll))).collect()
            };
            ways.push(
                starts(game.clone(), policies[game.current()]).into_iter().map(roll_on).collect(),
            );
        }
        let mut order = Vec::from_iter(0..ways.len());
        let height = |game: &Game| match game.rules().turns() {
            None => (game.scores().iter().sum::<i64>(), game.turn_total()),
            Some(_) => (
                2 * i64::from(game.turns()) + game.place_in_round().unwrap() as i64,
                game.turn_total(),
            ),
        };
        order.sort_by_key(|&index| std::cmp::Reverse(height(&all.games[index])));
        all.values = vec![0.5; ways.len()];
        // Positions with one sum lead to each other, so each sum is settled before the next.
        let same_sum = |&a: &usize, &b: &usize| height(&all.games[a]).0 == height(&all.games[b]).0;
        let sums: Vec<&[usize]> = order.chunk_by(same_sum).collect();
        let mut settle = |sum: &&[usize]| {
            let first = improve(sum, &ways, &mut all.values);
            while improve(sum, &ways, &mut all.values) > 1e-14_f64.max(first * 1e-3) {}
            first
        };
        while sums.iter().map(&mut settle).fold(0.0, f64::max) > 1e-12 {}
        all
    }

    fn next(&mut self, mover: usize, game: Game) -> Next {
        if let Some(winner) = game.winner() {
            return Next::Worth(f64::from(u8::from(winner == mover)));
        }
        let seat = game.current();
        let mut players = [seat, 1 - seat].map(|seat| game.standing(seat).unwrap());
        let has_goal = game.rules().turns().is_none();
        if !has_goal {
            (players[0].score, players[1].score) = (players[0].score - players[1].score, 0);
        }
        let position = (
            if self.policies.iter().any(Option::is_some) || game.rules().names_dice() {
                seat
            } else {
                0
            },
            players,
            (game.place_in_round(), game.turns(), has_goal || game.leader() == Some(seat)),
            game.turn_total(),
            game.hand(),
            game.piggyback(),
        );
        let index = *self.known.entry(position).or_insert_with(|| {
            self.games.push(game);
            self.games.len() - 1
        });
        if seat == mover { Next::Mine(index) } else { Next::Theirs(index) }
    }

    /// Where the mover can take the game after this roll.
    fn choices(&mut self, mut game: Game, roll: Dice) -> Vec<Next> {
        let (mover, policy) = (game.current(), self.policies[game.current()]);
        game.apply_roll(roll).unwrap();
        let Some(decision) = game.decision() else { return vec![self.next(mover, game)] };
        let keeps: Vec<Dice> = match roll.is_placed() {
            true => roll.hand().parts().map(|part| roll.only(part)).collect(),
            false => roll.selections().collect(),
        };
        let every_move = keeps.into_iter().flat_map(|dice| [Move::bank(dice), Move::roll(dice)]);
        let moves = policy.map_or_else(|| every_move.collect(), |it| vec![it.decide(&decision)]);
        let played = moves.into_iter().filter_map(|choice| {
            let mut game = game.clone();
            game.play(choice).ok().map(|_| game)
        });
        let played: Vec<Game> = played.collect();
        assert!(!played.is_empty(), "no legal move at {decision}");
        if played.iter().any(|game| game.winner() == Some(mover)) {
            return vec![Next::Worth(1.0)];
        }
        let longest = LONGEST_TURNS[usize::from(policy.is_some())] * game.rules().step();
        let short_enough = played.into_iter().filter(|game| game.turn_total() < longest);
        let choices: Vec<Next> = short_enough.map(|game| self.next(mover, game)).collect();
        if choices.is_empty() { vec![Next::Worth(0.5)] } else { choices }
    }
}

/// The games from which the mover may roll: this one, or this one with its piggyback taken.
fn starts(game: Game, policy: Option<&dyn Policy>) -> Vec<Game> {
    let mut taken = game.clone();
    match (taken.take_piggyback(), policy) {
        (Ok(_), None) => vec![game, taken],
        (Ok(_), Some(policy)) if policy.takes_piggyback(&game) => vec![taken],
        _ => vec![game],
    }
}

/// Values these positions anew, and returns the largest change.
fn improve(positions: &[usize], ways: &[Vec<Rolls>], values: &mut [f64]) -> f64 {
    let mut change: f64 = 0.0;
    for &index in positions {
        let worth = |next: &Next| match *next {
            Next::Worth(value) => value,
            Next::Mine(index) => values[index],
            Next::Theirs(index) => 1.0 - values[index],
        };
        let best = |choices: &[Next]| choices.iter().map(worth).fold(0.0, f64::max);
        let mean = |rolls: &Rolls| rolls.iter().map(|(chance, it)| chance * best(it)).sum();
        let value = ways[index].iter().map(mean).fold(0.0, f64::max);
        change = change.max((value - std::mem::replace(&mut values[index], value)).abs());
    }
    change
}

/// Every way that these dice can fall, die by die.
pub(crate) fn placed_rolls(dice: &[Die], hand: Hand) -> Vec<(Dice, f64)> {
    let mut rolls = vec![(Vec::new(), 1.0)];
    for place in hand.places() {
        let (weights, before) = (dice[place].weights().map(f64::from), std::mem::take(&mut rolls));
        for (face, weight) in (1..).zip(weights).filter(|&(_, weight)| weight > 0.0) {
            let face = match face {
                1 if dice[place].is_joker() => Dice::JOKER,
                1 if dice[place].is_wild() => Dice::WILD,
                _ => face,
            };
            let share = weight / weights.iter().sum::<f64>();
            let longer = |(faces, chance): &(Vec<_>, f64)| {
                ([faces, &[(place, face)][..]].concat(), chance * share)
            };
            rolls.extend(before.iter().map(longer));
        }
    }
    rolls.into_iter().map(|(faces, chance)| (Dice::placed(faces).unwrap(), chance)).collect()
}

/// All 6ⁿ rolls. Of fair dice, one stands for all whose keeps have the same points and sizes.
pub(crate) fn rolls(game: &Game) -> Vec<(Dice, f64)> {
    let (rules, dice) = (game.rules(), game.dice_in_hand());
    if !game.dice().is_fair() {
        return placed_rolls(game.dice().dice(), game.hand());
    }
    let (all, mut counted) = (6_usize.pow(dice as u32), BTreeMap::new());
    for code in 0..all {
        let faces = (0..dice as u32).map(|die| (code / 6_usize.pow(die) % 6 + 1) as u8);
        let roll = Dice::new(faces).unwrap();
        let singles = |dice: Dice| rules.confirm().then(|| [1, 5].map(|face| dice.count(face)));
        let keeps = rules
            .keeps(roll)
            .iter()
            .map(|keep| (keep.points(), keep.dice().len(), singles(keep.dice())));
        counted.entry((rules.wins(roll), Vec::from_iter(keeps))).or_insert((roll, 0.0)).1 +=
            1.0 / all as f64;
    }
    counted.into_values().collect()
}
