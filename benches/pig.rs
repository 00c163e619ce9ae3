//! Pig: solving, grading and whole games.

mod checked;

use std::hint::black_box;

use checked::{bench, on_threads};
use criterion::{Criterion, criterion_group, criterion_main};
use pushluck::pig::{
    self, Alone, HoldAt, HoldTable, Policy, Position, Race, Rules, Solution, Solvers, Textbook,
};
use pushluck::{Options, Study, Width};

const RULES: Rules = Rules::STANDARD;
const DIGITS: f64 = 1.5e-12;

fn solve(goal: u32, options: &Options) -> Solution {
    Solution::solve(RULES.with_goal(black_box(goal)).unwrap(), options).unwrap()
}

fn solving(c: &mut Criterion) {
    let to_100 = (0.530592725274, DIGITS);
    bench(c, "pig 100/textbook", to_100, || {
        Textbook::solve(RULES, &Options::new()).unwrap().first_player_wins()
    });
    let (to_300, to_1000) = ((0.517576495450, DIGITS), (0.509637418487, DIGITS));
    for (goal, answer) in [(100, to_100), (300, to_300), (1000, to_1000)] {
        for width in Width::available() {
            let options = Options::new().width(width);
            bench(c, &format!("pig {goal}/{width:?}"), answer, || {
                solve(goal, &options).first_player_wins()
            });
        }
    }

    let (optimal, position) =
        (solve(100, &Options::new()), Position::new(RULES, 0, 0, 20).unwrap());
    bench(c, "pig 100/one position", (0.619877669951, DIGITS), || {
        optimal.values(black_box(&position)).unwrap().roll
    });
}

fn variants(c: &mut Criterion) {
    let known = [
        ("pig", 0.530592725274, 12.5452323520),
        ("two-dice", 0.519558893861, 16.9228305804),
        ("big-pig", 0.535963070534, 8.9839886818),
        ("tossed-pigs", 0.532709043837, 10.5693409430),
    ];
    for (name, first_player_wins, mean_turns) in known {
        let (rules, options) = (Rules::preset(name).unwrap(), Options::new());
        bench(c, &format!("pig variant/{name}"), (first_player_wins, 1e-10), || {
            Solution::solve(black_box(rules), &options).unwrap().first_player_wins()
        });
        bench(c, &format!("pig variant/{name} alone"), (mean_turns, 1e-9), || {
            Alone::solve(black_box(rules), &options).unwrap().mean_turns()
        });
    }
}

fn grading(c: &mut Criterion) {
    let (options, optimal) = (Options::new(), solve(100, &Options::new()));
    bench(c, "pig versus/optimal, race", (0.535052736932, DIGITS), || {
        pig::versus(RULES, &optimal, &Race, &options).unwrap().opening
    });
    bench(c, "pig versus/best-response, hold-20", (0.587367621237, DIGITS), || {
        pig::best_response(RULES, &HoldAt(20), &options).unwrap().matchup.opening
    });
    let class = Vec::from_iter(
        (1..=30).map(|total| HoldTable::tabulate(RULES, &HoldAt(total), &Options::new()).unwrap()),
    );
    let entries = Vec::from_iter(class.iter().map(|table| table as &dyn Policy));
    bench(c, "pig tournament/30 tables", (0.0399202474, 1e-9), || {
        let played = pig::tournament(&Solvers::new(RULES), &entries, &options).unwrap();
        played.standings.iter().find(|ranked| ranked.entry == 19).unwrap().gap
    });
    for threads in [1, 2] {
        // Four standard deviations.
        bench(c, &format!("pig million games/threads {threads}"), (0.5399202474, 0.002), || {
            let (study, options) = (Study::new(1_000_000, 1), on_threads(threads));
            pig::simulate(RULES, [&optimal, &HoldAt(20)], study, &options).unwrap().win_rate(0)
        });
    }
}

criterion_group!(benches, solving, variants, grading);
criterion_main!(benches);
