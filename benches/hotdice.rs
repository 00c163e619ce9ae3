//! Hot Dice: scoring, solving, grading and whole games.

mod checked;

use std::hint::black_box;

use checked::{bench, on_threads};
use criterion::{Criterion, criterion_group, criterion_main};
use pushluck::dice::Dice;
use pushluck::hotdice::{self, Banker, ByTurn, Decision, Game, Rules, Solution};
use pushluck::{Options, Study, Width};

fn scoring(c: &mut Criterion) {
    let rules = Rules::classic();
    let faces = |code: u32| (0..6).map(move |die| (code / 6_u32.pow(die) % 6 + 1) as u8);
    let rolls: Vec<Dice> = (0..46_656).map(|code| Dice::new(faces(code)).unwrap()).collect();
    bench(c, "scoring/46,656 rolls", (1080.0, 0.0), || {
        black_box(&rolls).iter().filter(|&&roll| rules.keeps(roll).is_empty()).count() as f64
    });
    bench(c, "scoring/build the rules", (1080.0 / 46_656.0, 1e-15), || {
        black_box(Rules::builder())
            .build()
            .unwrap()
            .fair_dice()
            .bust(pushluck::dice::Hand::first(6))
    });
    bench(c, "banker/classic", (592.725374050, 1e-9), || {
        Banker::solve(black_box(&rules)).unwrap().expected_turn()
    });
}

fn solving(c: &mut Criterion) {
    let rules = Rules::classic();
    let widths =
        Width::available().into_iter().map(|w| (format!("{w:?}"), Options::new().width(w)));
    for (name, options) in widths.chain([("threads 2".into(), on_threads(2))]) {
        bench(c, &format!("hotdice 10,000/{name}"), (0.531631626857, 1e-10), || {
            Solution::solve(&rules, &options).unwrap().first_player_wins()
        });
    }
    // No turn is longer than the first, so no position takes longer.
    let (perfect, game) = (Solution::solve(&rules, &Options::new()).unwrap(), Game::new(rules, 2));
    let game = game.unwrap();
    bench(c, "hotdice 10,000/one position", (0.503742475658, 1e-10), || {
        let decision =
            Decision::after_keep(black_box(&game), 300, pushluck::dice::Hand::first(3)).unwrap();
        perfect.moves(&decision).unwrap()[0].value
    });
}

fn grading(c: &mut Criterion) {
    let (rules, options) = (Rules::classic(), Options::new());
    let banker = Banker::solve(&rules).unwrap();
    let (expert, careful) = (ByTurn::expert(&banker), ByTurn::careful(&banker));
    let perfect = Solution::solve(&rules, &options).unwrap();
    bench(c, "hotdice versus/expert, careful", (0.5419499191, 1e-10), || {
        hotdice::versus(&rules, &expert, &careful, &options).unwrap().opening
    });
    bench(c, "hotdice versus/best-response, expert", (0.5439025189, 1e-10), || {
        hotdice::best_response(&rules, &expert, &options).unwrap().matchup.opening
    });
    // It does better than against itself, 0.5316, and no better than the best response, 0.5439.
    bench(c, "hotdice versus/perfect, expert", (0.53777, 0.00613), || {
        hotdice::versus(&rules, &perfect, &expert, &options).unwrap().opening
    });
    bench(c, "hotdice versus/perfect, perfect", (0.531631626857, 1e-9), || {
        hotdice::versus(&rules, &perfect, &perfect, &options).unwrap().opening
    });
    bench(c, "hotdice versus/best-response, perfect", (0.531631626857, 1e-9), || {
        hotdice::best_response(&rules, &perfect, &options).unwrap().matchup.opening
    });
    // Four standard deviations.
    bench(c, "hotdice 40,000 games/expert, careful", (0.5096569759, 0.01), || {
        let study = Study::new(40_000, 1);
        hotdice::simulate(&rules, &[&expert, &careful], study, &options).unwrap().win_rate(0)
    });
    bench(c, "hotdice 4,000 games/perfect, perfect", (0.5, 0.032), || {
        let study = Study::new(4000, 1);
        hotdice::simulate(&rules, &[&perfect, &perfect], study, &options).unwrap().win_rate(0)
    });
}

criterion_group!(benches, scoring, solving, grading);
criterion_main!(benches);
