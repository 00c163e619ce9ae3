//! Weighted dice under `kingdom-come`, on one thread.
//!
//! The longest work is too slow for criterion's ten samples. Where no figure is published, a solve
//! is checked by grading it against itself, and the best set by solving it alone.

use std::time::Instant;

use pushluck::Options;
use pushluck::hotdice::{self, Banker, Die, Preset, Rules, Solution};

const SIX: &str = "Weighted, Heavenly Kingdom, Odd, Favourable, Lucky, Devil's head";
const SIX_MORE: &str = "Aranka's, King's, Monk's, Greasy, Strip, Even";

fn list(text: &str) -> Vec<Die> {
    Die::read_list(text).unwrap()
}

fn seated(own: Vec<Die>, theirs: Vec<Die>) -> Rules {
    Preset::KingdomCome.builder().seat_dice(0, own).seat_dice(1, theirs).build().unwrap()
}

fn points(dice: Vec<Die>) -> f64 {
    Banker::solve(&seated(dice, Vec::new())).unwrap().expected_turn()
}

/// Prints the best time of a few runs.
fn timed<T>(name: &str, work: impl Fn() -> T) -> T {
    let (begun, mut best) = (Instant::now(), f64::INFINITY);
    loop {
        let start = Instant::now();
        let result = work();
        best = best.min(start.elapsed().as_secs_f64());
        if begun.elapsed().as_secs() >= 3 {
            println!("{name:52} {best:7.3} s");
            return result;
        }
    }
}

fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-9, "{found} is not {expected}");
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let is_other_filter = |word: &String| !word.starts_with('-') && !"weighted".contains(word);
    if !arguments.contains(&"--bench".into()) || arguments.iter().any(is_other_filter) {
        return;
    }
    assert_near(timed("points with six different dice", || points(list(SIX))), 1_506.964_982_331);

    let tables = [
        ("for the win, one kind and fair dice each", "3 Weighted", "3 Odd"),
        ("for the win, two kinds and fair dice each", "2 Heavenly Kingdom, Odd", "2 Odd, 2 Lucky"),
        ("for the win, six different against six", SIX, SIX_MORE),
    ];
    for (name, own, theirs) in tables {
        let solve = || Solution::solve(&seated(list(own), list(theirs)), &Options::new()).unwrap();
        let solution = timed(name, solve);
        let graded =
            hotdice::versus(solution.rules(), &solution, &solution, &Options::new().threads(2));
        assert_near(solution.first_player_wins(), graded.unwrap().opening);
    }

    let all = Vec::from_iter(Die::of_the_second_game().flat_map(|die| vec![die; 6]));
    for (owned, sets) in [([list(SIX), list(SIX_MORE)].concat(), 2510), (all, 2_760_681)] {
        let search =
            || hotdice::best_dice(&Preset::KingdomCome.rules(), &owned, 10, &Options::new());
        let best = timed(&format!("the best ten of {sets} sets"), search).unwrap();
        assert!(best.is_proved() && best.possible == sets);
        best.sets.into_iter().for_each(|set| assert_near(set.expected_turn, points(set.dice)));
    }
}
