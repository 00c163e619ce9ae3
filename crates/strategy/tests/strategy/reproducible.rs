//! Threads, vector widths and splitting a study do not change an answer.

use strategy::hotdice::{self, ByTurn};
use strategy::pig::{self, HoldAt, Race};
use strategy::{Options, Study, Width};

use crate::samples::{assert_near, classic_to, pig_rules, random_rules};

/// Every number that the solvers and the graders give for a few games.
fn answers(options: &Options) -> Vec<f64> {
    let mut numbers = Vec::new();
    // Smaller goals are always solved on one thread.
    for rules in [pig_rules(1500, 6), pig_rules(400, 9)] {
        let solution = pig::Solution::solve(rules, options).unwrap();
        let positions = (0..400).step_by(7).flat_map(|me| {
            (0..400).step_by(3).map(move |other| pig_core::Position::new(rules, me, other, 0))
        });
        numbers.extend(positions.map(|at| solution.values(&at.unwrap()).unwrap().roll));
    }
    let rules = pig_core::Rules::STANDARD;
    numbers.push(pig::versus(rules, &Race, &HoldAt(20), options).unwrap().opening);
    numbers.push(pig::best_response(rules, &Race, options).unwrap().matchup.opening);

    for rules in [classic_to(4000), random_rules(1, 50), random_rules(2, 50)] {
        let solution = hotdice::Solution::solve(&rules, options).unwrap();
        let table = solution.to_csv();
        let chances = table.lines().skip(1).map(|row| row.rsplit(',').next().unwrap());
        numbers.extend(chances.map(|chance| chance.parse::<f64>().unwrap()));
        let target = ByTurn::bank_at(6 * rules.step());
        numbers.push(hotdice::versus(&rules, &solution, &target, options).unwrap().opening);
        numbers.push(hotdice::best_response(&rules, &target, options).unwrap().matchup.opening);
    }
    numbers
}

#[test]
#[ignore = "a long cross-check"]
fn answers_are_identical_on_any_number_of_threads() {
    let alone = answers(&Options::new());
    assert!([2, 5].iter().all(|&threads| answers(&Options::new().threads(threads)) == alone));
}

#[test]
#[ignore = "a long cross-check"]
fn answers_agree_on_every_vector_width_that_the_machine_has() {
    let widest = answers(&Options::new());
    for width in Width::available() {
        let pairs = answers(&Options::new().width(width)).into_iter().zip(&widest);
        pairs.for_each(|(found, &expected)| assert_near(found, expected, 1e-12));
    }
}

#[test]
fn the_parts_of_a_study_add_up_on_any_number_of_threads() {
    let (rules, relaxed, bold) = (classic_to(2000), ByTurn::relaxed(), ByTurn::bank_at(900));
    let wins = |first, games, threads| {
        let (study, options) =
            (Study::new(games, 9).first_game(first), Options::new().threads(threads));
        let pig = pig::simulate(Default::default(), [&Race, &HoldAt(20)], study, &options).unwrap();
        let hot = hotdice::simulate(&rules, &[&relaxed, &bold, &relaxed], study, &options).unwrap();
        [pig.wins(0), pig.wins(1), hot.wins(0), hot.wins(1), hot.wins(2)]
    };
    let (early, late) = (wins(0, 701, 2), wins(701, 1299, 3));
    assert_eq!(wins(0, 2000, 1), std::array::from_fn(|seat| early[seat] + late[seat]));
}
