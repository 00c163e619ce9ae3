//! A seed gives the same dice for good. The expected faces come from a separate ChaCha8.

use dice_core::{DiceSource, SeededDice};

#[test]
fn seeds_give_their_pinned_rolls() {
    type Stream = (u64, u64, usize);
    // The last die is large enough to reject three words in ten.
    let golden: [(Stream, u32, &[u32]); 6] = [
        ((0, 0, 0), 6, &[1, 4, 2, 4, 5, 1, 5, 4, 1, 2, 6, 2]),
        ((42, 0, 0), 6, &[4, 6, 2, 3, 5, 2, 1, 1, 1, 4, 2, 3]),
        ((42, 0, 1), 6, &[2, 3, 2, 3, 4, 6, 5, 3, 1, 3, 2, 3]),
        ((42, 1, 0), 6, &[4, 2, 3, 4, 4, 4, 3, 5, 4, 4, 2, 4]),
        ((18446744073709551615, 7, 3), 20, &[7, 17, 16, 13, 8, 3, 1, 5, 6, 16, 8, 19]),
        ((42, 0, 0), 3000000000, &[428845192, 1495741554, 379451180, 1227066021, 1694273783]),
    ];
    for ((seed, game, seat), sides, expected) in golden {
        let mut dice = SeededDice::for_seat(seed, game, seat);
        let rolled: Vec<u32> = expected.iter().map(|_| dice.roll(sides)).collect();
        assert_eq!(rolled, expected, "seed {seed}, game {game}, seat {seat}");
    }
}

#[test]
fn many_rolls_show_all_six_faces_evenly() {
    let mut dice = SeededDice::new(1);
    let mut seen = [0.0_f64; 6];
    for _ in 0..60_000 {
        seen[dice.roll(6) as usize - 1] += 1.0;
    }
    let chi_squared: f64 = seen.iter().map(|n| (n - 10_000.0).powi(2) / 10_000.0).sum();
    assert!(chi_squared < 20.5, "past the 99.9th percentile: {seen:?}");
}
