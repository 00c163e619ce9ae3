//! `near-perfect`, against its definition worked out through the public game and the game for two.

use std::collections::HashMap;

use dice_core::{Hand, SeededDice};
use hotdice_core::{Decision, Die, Ending, Game, Move, Reach, Rules, Standing, Then};
use strategy::hotdice::{self, Banker, ByTurn, NearPerfect, Player, Policy, Solution};
use strategy::{Error, Options, Study};

use crate::house_rules::random_house_rules;
use crate::played_out::rolls;
use crate::samples::{PERFECT, assert_near, below, classic_to, solve};

/// One turn, by trying every move of every roll and asking the game what it leads to.
struct ByDefinition<'a> {
    solution: &'a Solution,
    reach: Reach,
    start: Game,
    known: HashMap<(i64, usize), f64>,
}

impl ByDefinition<'_> {
    fn ended(&self, after: &Game) -> f64 {
        let (me, rules) = (self.start.current(), after.rules());
        if let Some(winner) = after.winner() {
            return f64::from(u8::from(winner == me));
        }
        let player = |seat| after.standing(seat).unwrap();
        if after.score_to_beat().is_some() {
            let to_come = after.last_turns_to_come().chain([after.current()]);
            let falls_short = |it: Standing| {
                let need = (player(me).score - it.score + 1).max(rules.least_bank(it.opened));
                1.0 - self.reach.chance(rules.steps(need), rules.dice() - 1)
            };
            return if after.leader() == Some(me) {
                to_come.map(player).map(falls_short).product()
            } else {
                0.0
            };
        }
        let odds_against = |rival: usize| {
            let mut duel =
                Game::from_standings(rules.clone(), &[player(rival), player(me)], 0).unwrap();
            if after.place_in_round().is_some() {
                // Seat 0 opens each round of these games.
                duel = duel.with_place_in_round(1 + usize::from(rival > me)).unwrap();
            }
            let offer = after.piggyback().filter(|_| rival == after.current());
            let duel = offer.into_iter().fold(duel, |duel, it| duel.with_piggyback(it).unwrap());
            let theirs = self.solution.win_chance(&duel).unwrap();
            theirs / (1.0 - theirs)
        };
        let odds = self.start.rivals().map(odds_against);
        let need = (rules.goal() - player(me).score).max(rules.least_bank(player(me).opened));
        let sprint = match rules.ending() {
            Ending::FirstToGoal => self.reach.chance(rules.steps(need), rules.dice() - 1),
            Ending::Exact => {
                let implied = |player: Standing| {
                    let level = Game::from_standings(rules.clone(), &[player.with_busts(0); 2], 0);
                    (2.0 - 1.0 / self.solution.win_chance(&level.unwrap()).unwrap()).max(0.0)
                };
                let nearest = Standing::new(rules.goal() - rules.step());
                let (own, nearest) = (implied(player(me)), implied(nearest));
                own * (own / nearest).min(1.0)
            }
            _ => 0.0,
        };
        if sprint < 1e-8 {
            return 1.0 / (1.0 + odds.sum::<f64>());
        }
        1.0 / (1.0 + (odds.map(|odds| 1.0 + sprint * odds).product::<f64>() - 1.0) / sprint)
    }

    fn after(&mut self, game: &Game) -> f64 {
        match game.winner().is_some() || game.current() != self.start.current() {
            true => self.ended(game),
            false => self.roll(game.turn_total(), game.dice_in_hand()),
        }
    }

    fn roll(&mut self, total: i64, dice: usize) -> f64 {
        if total > 90 {
            return 1.0;
        }
        if let Some(&known) = self.known.get(&(total, dice)) {
            return known;
        }
        let (game, mut mean) =
            (self.start.clone().with_turn(total, dice_core::Hand::first(dice)).unwrap(), 0.0);
        for (roll, chance) in rolls(&game) {
            let mut rolled = game.clone();
            rolled.apply_roll(roll).unwrap();
            let moves = roll.selections().flat_map(|dice| [Move::bank(dice), Move::roll(dice)]);
            let played = moves.filter(|_| rolled.decision().is_some()).filter_map(|choice| {
                let mut game = rolled.clone();
                game.play(choice).ok().map(|_| game)
            });
            let played = Vec::from_iter(played);
            mean += chance
                * played
                    .iter()
                    .map(|it| self.after(it))
                    .reduce(f64::max)
                    .unwrap_or_else(|| self.ended(&rolled));
        }
        self.known.insert((total, dice), mean);
        mean
    }
}

/// On 950 of 1,000, each turn wins or busts at its first roll, so the shares are a geometric series.
#[test]
fn a_table_that_all_need_one_die_has_its_true_chances() {
    // An exact goal needs a 5. Any other is missed by 1,080 of the 46,656 rolls.
    for (ending, misses) in
        [(Ending::Exact, (5.0_f64 / 6.0).powi(6)), (Ending::FirstToGoal, 1080.0 / 46656.0)]
    {
        let rules = Rules::builder().goal(1000).ending(ending).build().unwrap();
        let ours = NearPerfect::new(solve(&rules)).unwrap();
        for seats in 2..=8 {
            let share = |wait: usize| {
                (1.0 - misses) * misses.powi(wait as i32) / (1.0 - misses.powi(seats as i32))
            };
            let game = Game::from_scores(rules.clone(), &vec![950; seats], 1).unwrap();
            let chances = ours.chances(&game).unwrap();
            (0..seats).for_each(|wait| assert_near(chances[(1 + wait) % seats], share(wait), 1e-8));

            // Advice: a bank up to 950 makes the mover the last of them.
            let mut scores = vec![950; seats];
            scores[0] = 600;
            let game = Game::from_scores(rules.clone(), &scores, 0).unwrap();
            let moves = ours
                .moves(&Decision::after_keep(&game, 350, dice_core::Hand::first(1)).unwrap())
                .unwrap();
            let bank = moves.iter().find(|valued| valued.then == Then::Bank).unwrap();
            assert_near(bank.value / share(seats - 1), 1.0, 1e-6);
        }
    }
}

#[test]
#[ignore = "a long cross-check"]
fn its_values_follow_the_definition_all_through_games_under_random_house_rules() {
    for seed in 0..24 {
        let (rules, dice) = (random_house_rules(seed, 6), &mut SeededDice::new(seed));
        let solution = solve(&rules);
        let (ours, reach) = (
            NearPerfect::new(solution.clone()).unwrap(),
            Reach::new(rules.fair_dice().graph(), 999, 0.0),
        );
        let mut game = Game::new(rules.clone(), 3 + below(dice, 6) as usize).unwrap();
        for step in 0.. {
            let chances = ours.chances(&game).unwrap();
            assert_near(chances.iter().sum(), 1.0, 1e-12);
            assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)), "{chances:?}");
            if game.winner().is_some() {
                break;
            }
            match game.decision() {
                Some(decision) => drop(game.play(ours.decide(&decision)).unwrap()),
                None if step == 9 && seed % 2 == 0 => {
                    game.resign(game.rivals().last().unwrap()).unwrap()
                }
                None if game.turn_total() == 0 && (step < 40 || game.score_to_beat().is_some()) => {
                    let (start, known) = (
                        game.clone().with_turn(0, dice_core::Hand::first(rules.dice())).unwrap(),
                        HashMap::new(),
                    );
                    let mut expected =
                        ByDefinition { solution: &solution, reach: reach.clone(), start, known };
                    let taken =
                        game.piggyback().map_or(0.0, |it| expected.roll(it.turn_total, it.dice));
                    assert_near(
                        chances[game.current()],
                        expected.roll(0, rules.dice()).max(taken),
                        1e-7,
                    );
                    game.roll(dice).unwrap();
                }
                None => drop(game.roll(dice).unwrap()),
            }
        }
    }
}

#[test]
fn it_does_not_hand_two_rivals_an_easy_last_turn() {
    let game = Game::from_scores(Rules::classic(), &[9650, 9900, 9900], 0).unwrap();
    let decision = Decision::after_roll(&game, 200, "1534".parse().unwrap()).unwrap();
    let moves = NearPerfect::new(PERFECT.clone()).unwrap().moves(&decision).unwrap();
    let blunder = moves.last().unwrap();
    assert_eq!((blunder.keep.points(), blunder.then), (150, Then::Bank));
    // Each rival needs 150, and alone would fail 4.19% of the time.
    assert_near(blunder.value, 0.0419 * 0.0419, 1e-5);
}

#[test]
fn with_two_players_it_is_perfect() {
    let (rules, options) = (classic_to(1500), Options::new());
    let (perfect, expert) = (solve(&rules), ByTurn::expert(&Banker::solve(&rules).unwrap()));
    let policies: [&dyn Policy; 2] = [&perfect, &NearPerfect::new(perfect.clone()).unwrap()];
    let [graded, ours] = policies.map(|it| hotdice::versus(&rules, it, &expert, &options).unwrap());
    assert_eq!(graded, ours);
}

/// Simulation sweeps each turn once. A player is asked anew at every move.
#[test]
fn simulation_makes_the_moves_that_the_policy_does() {
    for (seed, seats) in (0..8).zip([2, 3, 5].into_iter().cycle()) {
        let (rules, study) = (random_house_rules(seed, 12), Study::new(200, seed));
        let ours = NearPerfect::new(solve(&rules)).unwrap();
        let seat = |_, _| Box::new(ours.clone()) as Box<dyn Player>;
        let asked = hotdice::simulate_players(&rules, seats, seat, study, &Options::new());
        let policies: Vec<&dyn Policy> = vec![&ours; seats];
        assert_eq!(
            hotdice::simulate(&rules, &policies, study, &Options::new()).unwrap(),
            asked.unwrap()
        );
    }
}

#[test]
fn it_takes_any_dice_that_all_share_and_otherwise_goes_by_points() {
    let odd = || Die::read_list("2 odd").unwrap();
    let rules = Rules::builder()
        .goal(500)
        .ending(Ending::FirstToGoal)
        .seat_dice(0, odd())
        .seat_dice(1, odd());
    for (rules, expected) in
        [(rules.clone().seat_dice(2, odd()), None), (rules, Some(Error::DiceDiffer))]
    {
        let rules = rules.build().unwrap();
        let ours = NearPerfect::new(solve(&rules)).unwrap();
        assert_eq!(ours.chances(&Game::new(rules.clone(), 3).unwrap()).err(), expected);
        let tally =
            hotdice::simulate(&rules, &[&ours, &ours, &ours], Study::new(50, 1), &Options::new());
        assert_eq!(tally.unwrap().games(), 50);
    }
}

#[test]
fn it_plays_on_from_scores_written_by_hand_and_in_hopeless_last_turns() {
    let rules = classic_to(1000);
    let ours = NearPerfect::new(solve(&rules)).unwrap();
    for seats in [2, 4] {
        let mut game = Game::new(rules.clone(), seats).unwrap();
        for points in [999, -725, 25, 0, 1, 999_999_999_000, 0] {
            if game.enter_turn(points).is_ok() && game.winner().is_none() {
                let decision = Decision::after_keep(&game, 300, Hand::first(2)).unwrap();
                assert!(decision.check(ours.decide(&decision)).is_ok());
                if game.score_to_beat().is_some() {
                    assert_near(ours.chances(&game).unwrap().iter().sum(), 1.0, 1e-12);
                    assert!(!ours.moves(&decision).unwrap().is_empty());
                } else {
                    assert!(matches!(ours.chances(&game), Err(Error::UnreachableScore(_))));
                    assert!(matches!(ours.moves(&decision), Err(Error::UnreachableScore(_))));
                }
            }
        }
    }
}
