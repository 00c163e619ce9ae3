//! The ladder's odds, against a plain program written apart from ours.

use hall_of_fame::LadderOdds;
use strategy::Options;
use strategy::pig::{HoldAt, Solution};

#[test]
fn mean_streaks() {
    let options = Options::new();
    let optimal = Solution::solve(Default::default(), &options).unwrap();
    let best = LadderOdds::of_best_response(&options).unwrap();
    assert!((best.streak_at_least(7) - 0.016331221959).abs() < 2e-12);
    for (odds, expected) in [
        (LadderOdds::of(&HoldAt(20), &options).unwrap(), 1.212518355500),
        (LadderOdds::of(&optimal, &options).unwrap(), 1.367374030209),
        (best, 1.473688153339),
    ] {
        assert!((odds.mean_streak() - expected).abs() < 2e-12);
        let by_streak: f64 = (1..100).map(|streak| odds.streak_at_least(streak)).sum();
        assert!((by_streak - expected).abs() < 2e-12);
    }
}
