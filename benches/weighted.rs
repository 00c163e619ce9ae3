//! Points with weighted dice under `kingdom-come`. The best sets are checked by solving each alone.

mod timed;

use pushluck::Options;
use pushluck::hotdice::{self, Banker, Die, Preset};
use timed::{is_chosen, timed};

const SIX: &str = "Weighted, Heavenly Kingdom, Odd, Favourable, Lucky, Devil's head";
const SIX_MORE: &str = "Aranka's, King's, Monk's, Greasy, Strip, Even";

fn list(text: &str) -> Vec<Die> {
    Die::read_list(text).unwrap()
}

fn points(dice: Vec<Die>) -> f64 {
    let rules = Preset::KingdomCome.builder().seat_dice(0, dice).build().unwrap();
    Banker::solve(&rules).unwrap().expected_turn()
}

fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-9, "{found} is not {expected}");
}

fn main() {
    if !is_chosen("weighted") {
        return;
    }
    let (seconds, found) = timed(|| points(list(SIX)));
    assert_near(found, 1_506.964_982_331);
    println!("points with six different dice: {seconds:.3} s");

    let all = Vec::from_iter(Die::of_the_second_game().flat_map(|die| vec![die; 6]));
    for (owned, sets) in [([list(SIX), list(SIX_MORE)].concat(), 2510), (all, 2_760_681)] {
        let search =
            || hotdice::best_dice(&Preset::KingdomCome.rules(), &owned, 10, &Options::new());
        let (seconds, best) = timed(|| search().unwrap());
        println!("the best ten of {sets} sets: {seconds:.3} s");
        assert!(best.is_proved() && best.possible == sets);
        best.sets.into_iter().for_each(|set| assert_near(set.expected_turn, points(set.dice)));
    }
}
