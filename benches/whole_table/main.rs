//! `near-perfect` at a table of three or more: what it gives up against exact play for three, how
//! far its chances are off, how it does against `expert`, and how long it takes.
//!
//! What a policy gives up is the sum of what its decisions cost against two players in equilibrium.
//! That is measured over sampled games, and is far less noisy than counting wins.

mod exact;
#[path = "../timed/mod.rs"]
#[expect(dead_code, reason = "each decision is timed alone")]
mod timed;
mod turn;

use std::time::Instant;

use exact::Exact;
use pushluck::dice::SeededDice;
use pushluck::hotdice::{
    self, Banker, ByTurn, Decision, Ending, Game, Move, NearPerfect, Penalty, Policy, Preset,
    Rules, Solution, Then,
};
use pushluck::{Options, Study};

const GRADED_GAMES: u64 = 12_000;
const SIMULATED_GAMES: u64 = 40_000;

fn near_perfect(rules: &Rules) -> NearPerfect {
    NearPerfect::new(Solution::solve(rules, &Options::new()).unwrap()).unwrap()
}

/// What one seat's decisions cost in a game. `watch` sees it before each roll, with the true shares.
fn play(
    exact: &Exact,
    rules: &Rules,
    policy: &dyn Policy,
    number: u64,
    mut watch: impl FnMut(&Game, [f64; 3]),
) -> f64 {
    let (mut game, mut dice) = (Game::new(rules.clone(), 3).unwrap(), SeededDice::new(number));
    let mut cost = 0.0;
    while game.winner().is_none() {
        let (seat, turn) = (game.current(), exact.turn_in(&game));
        while game.current() == seat && game.winner().is_none() {
            let is_graded = seat as u64 == number % 3;
            let Some(decision) = game.decision() else {
                let afresh = turn.roll(rules.steps(game.turn_total()), game.dice_in_hand());
                let taken =
                    game.piggyback().map(|it| turn.roll(rules.steps(it.turn_total), it.dice));
                let better = taken.filter(|taken| taken[0] > afresh[0]);
                let best = better.unwrap_or(afresh);
                watch(&game, best);
                let takes =
                    if is_graded { policy.takes_piggyback(&game) } else { better.is_some() };
                let taken = taken.filter(|_| takes);
                cost += best[0] - taken.unwrap_or(afresh)[0];
                if taken.is_some() {
                    game.take_piggyback().unwrap();
                }
                game.roll(&mut dice).unwrap();
                continue;
            };
            let worth = |choice: Move| {
                let keep = decision.check(choice).unwrap();
                let (total, left) =
                    (rules.steps(decision.total_after(keep)), decision.dice_after(keep));
                if choice.then == Then::Bank || decision.lands(keep) {
                    turn.bank(total, left)
                } else {
                    turn.roll(total, left)[0]
                }
            };
            let moves = decision
                .keeps()
                .iter()
                .flat_map(|it| [Move::bank(it.dice()), Move::roll(it.dice())])
                .filter(|&it| decision.check(it).is_ok());
            let (best, most) =
                moves.map(|it| (it, worth(it))).min_by(|a, b| b.1.total_cmp(&a.1)).unwrap();
            let choice = if is_graded { policy.decide(&decision) } else { best };
            cost += most - worth(choice);
            game.play(choice).unwrap();
        }
    }
    cost
}

/// The mean in games out of 100, and the half-width of its 95% interval.
fn in_100(costs: &[f64]) -> (f64, f64) {
    let (games, mean) = (costs.len() as f64, costs.iter().sum::<f64>() / costs.len() as f64);
    let variance = costs.iter().map(|cost| (cost - mean).powi(2)).sum::<f64>() / (games - 1.0);
    (100.0 * mean, 196.0 * (variance / games).sqrt())
}

fn three_players(name: &str, rules: &Rules, published: Option<([f64; 3], f64)>) {
    let exact = Exact::solve(rules);
    let seats = exact.start([(0, 0); 3]);
    println!("{name} to {}: the seats win {seats:.12?}", rules.goal());
    if let Some((expected, within)) = published {
        assert!(
            (0..3).all(|seat| (seats[seat] - expected[seat]).abs() <= within),
            "not {expected:?}"
        );
    }

    let (ours, expert) = (near_perfect(rules), ByTurn::expert(&Banker::solve(rules).unwrap()));
    let mut errors = Vec::new();
    let mut meter = |game: &Game, shares: [f64; 3]| {
        let shown = ours.chances(game).unwrap();
        errors.extend((0..3).map(|at| (shown[(game.current() + at) % 3] - shares[at]).abs()));
    };
    let costs = std::thread::scope(|scope| {
        let (games, exact, expert) = (|| 0..GRADED_GAMES, &exact, &expert);
        let theirs = scope.spawn(move || {
            Vec::from_iter(games().map(|game| play(exact, rules, expert, game, |_, _| {})))
        });
        [
            Vec::from_iter(games().map(|game| play(exact, rules, &ours, game, &mut meter))),
            theirs.join().unwrap(),
        ]
    });
    let [(lost, within), (expert_lost, expert_within)] = costs.map(|costs| in_100(&costs));
    println!(
        "  near-perfect gives up {lost:.4} ± {within:.4} games in 100, and expert {expert_lost:.2} ± {expert_within:.2}"
    );
    errors.sort_by(f64::total_cmp);
    let (mean, last) = (errors.iter().sum::<f64>() / errors.len() as f64, errors.len() - 1);
    println!(
        "  its chances are off by {mean:.4} on average, {:.4} at the 99th percentile and {:.4} at worst",
        errors[last * 99 / 100],
        errors[last]
    );
    let is_plain = !rules.piggyback() && rules.ending() != Ending::Exact;
    assert!(lost + within < if is_plain { 0.02 } else { 0.1 });
}

fn against_experts(ours: &NearPerfect, rules: &Rules, seats: usize) {
    let expert = ByTurn::expert(&Banker::solve(rules).unwrap());
    let mut policies: Vec<&dyn Policy> = vec![&expert; seats];
    policies[0] = ours;
    let tally = hotdice::simulate(
        rules,
        &policies,
        Study::new(SIMULATED_GAMES, 1),
        &Options::new().threads(2),
    )
    .unwrap();
    let ([low, high], even) = (tally.interval95(0), 1.0 / seats as f64);
    println!(
        "{seats} seats: it wins {:.4}, from {low:.4} to {high:.4}, where an even share is {even:.4}",
        tally.win_rate(0)
    );
    assert!(low > even);
}

/// Times every decision of some games of eight. Each counts its best of three, against noise.
fn time_decisions(ours: &NearPerfect, rules: &Rules) {
    let mut times = Vec::new();
    let time = |decision: &Decision| {
        let start = Instant::now();
        std::hint::black_box(ours.decide(decision));
        start.elapsed()
    };
    for seed in 0..20 {
        let (mut game, mut dice) = (Game::new(rules.clone(), 8).unwrap(), SeededDice::new(seed));
        while game.winner().is_none() {
            match game.decision() {
                Some(decision) => {
                    times.extend((0..3).map(|_| time(&decision)).min());
                    game.play(ours.decide(&decision))
                }
                None => game.roll(&mut dice),
            }
            .unwrap();
        }
    }
    times.sort();
    println!(
        "a decision with eight seats takes {:?} at the median, and {:?} at most",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

/// Words after `--` choose the parts whose names hold them, as in `-- piggyback`.
fn main() {
    let is_chosen = |name: &str| timed::is_chosen(&format!("whole-table {name}"));
    let to = |goal| Rules::builder().goal(goal);
    // The figures are from a solver written apart.
    let race = [0.471_238_703_277, 0.316_361_333_337, 0.212_399_963_386];
    let rows = [
        ("first-to-goal", to(1000).ending(Ending::FirstToGoal), Some((race, 1e-11))),
        ("first-to-goal", to(3000).ending(Ending::FirstToGoal), None),
        ("final-round", to(1000), Some(([0.4117, 0.3210, 0.2673], 1.5e-4))),
        ("final-round", to(3000), None),
        ("final-round", to(5000), Some(([0.3780, 0.3303, 0.2917], 1.5e-4))),
        ("house rules: exact", to(1000).ending(Ending::Exact), None),
        ("house rules: exact", to(2000).ending(Ending::Exact), None),
        ("house rules: piggyback", to(1000).piggyback(true), None),
        ("house rules: piggyback", to(2000).piggyback(true), None),
        ("house rules: penalty", to(1000).penalty(Penalty::new(500, 2)), None),
        (
            "house rules: facebook",
            Preset::Facebook.builder().goal(1000).penalty(Penalty::new(500, 3)),
            None,
        ),
    ];
    for (name, rules, published) in rows.into_iter().filter(|row| is_chosen(row.0)) {
        three_players(name, &rules.build().unwrap(), published);
    }
    if is_chosen("against experts") {
        let classic = Rules::classic();
        let ours = near_perfect(&classic);
        time_decisions(&ours, &classic);
        (3..=8).for_each(|seats| against_experts(&ours, &classic, seats));
    }
}
