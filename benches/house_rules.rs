//! Solving Hot Dice under each house rule and with weighted dice, at each vector width.
//!
//! Where no figure is published, the answer is checked by grading the solution against itself,
//! which follows its moves forwards.

mod timed;

use pushluck::hotdice::{
    self, Alone, Combo, Die, Ending, HotDice, Keeping, Preset, Rules, RulesBuilder, Solution,
};
use pushluck::{Options, Width};
use timed::{is_chosen, timed};

const SIX: &str = "Weighted, Heavenly Kingdom, Odd, Favourable, Lucky, Devil's head";
const SIX_MORE: &str = "Aranka's, King's, Monk's, Greasy, Strip, Even";

fn seated(own: &str, theirs: &str) -> RulesBuilder {
    let list = |text| Die::read_list(text).unwrap();
    Preset::KingdomCome.builder().seat_dice(0, list(own)).seat_dice(1, list(theirs))
}

fn main() {
    let classic = Rules::builder;
    let rows = [
        ("classic", classic(), Some((0.531_631_626_857, 1e-10))),
        ("must-roll", classic().hot_dice(HotDice::MustRoll), None),
        ("keep all", classic().keeping(Keeping::All), None),
        ("full house", classic().combo(Combo::FullHouse, 1500), None),
        ("no score", classic().no_score(500), None),
        ("equal-turns", classic().ending(Ending::EqualTurns), None),
        ("exact", classic().ending(Ending::Exact), None),
        ("piggyback", classic().piggyback(true), None),
        ("ten turns", classic().turns(10), Some((0.475_627_112_3, 1e-10))),
        ("confirm", classic().confirm(true), None),
        ("six 1s win", classic().alike(1, [100, 0, 1000, 2000, 4000, RulesBuilder::WIN]), None),
        // Matt Busche published 53.487%.
        ("facebook", Preset::Facebook.builder(), Some((0.534_870, 5e-7))),
        ("zilch", Preset::Zilch.builder(), None),
        ("one kind", seated("3 Weighted", "3 Odd"), None),
        ("two kinds", seated("2 Heavenly Kingdom, Odd", "2 Odd, 2 Lucky"), None),
        ("six kinds", seated(SIX, SIX_MORE), None),
    ];
    let alone = [
        ("alone", classic(), 17.726_855_704_2),
        ("alone, ten turns", classic().turns(10), 5_927.253_740_501),
    ];
    for (name, rules, mean) in
        alone.into_iter().filter(|row| is_chosen(&format!("house-rules {}", row.0)))
    {
        let rules = rules.build().unwrap();
        let (seconds, found) = timed(|| Alone::solve(&rules, &Options::new()).unwrap().mean());
        assert!((found - mean).abs() <= 1e-10 * mean, "{name}: {found} is not {mean}");
        println!("{name:16} {found:.9} {:.2} ms", 1000.0 * seconds);
    }
    for (name, rules, mut known) in rows {
        if !is_chosen(&format!("house-rules {name}")) {
            continue;
        }
        let rules = rules.build().unwrap();
        print!("{name:12}");
        for width in Width::available() {
            let options = Options::new().width(width);
            let (seconds, solution) = timed(|| Solution::solve(&rules, &options).unwrap());
            let (expected, within) = *known.get_or_insert_with(|| {
                let options = Options::new().threads(2);
                let graded = hotdice::versus(&rules, &solution, &solution, &options).unwrap();
                (graded.opening, if rules.penalty().is_some() { 1e-8 } else { 1e-9 })
            });
            let found = solution.first_player_wins();
            assert!((found - expected).abs() <= within, "{name}: {found} is not {expected}");
            print!(" {width:?} {found:.9} {seconds:6.3} s,");
        }
        println!(" {:.1} MB of tables", Solution::size(&rules).unwrap().bytes as f64 / 1e6);
    }
}
