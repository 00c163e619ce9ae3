use play::Rolls;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ratatui::crossterm::event::KeyCode::{self, Backspace, Char, Down, End, Esc, Left, Right, Up};

use super::desk::{Desk, hotdice, pig, run};

#[derive(Clone, Debug)]
enum Step {
    Key(KeyCode),
    Click(u16, u16),
    Resize(u16, u16),
    Wait,
}

fn step() -> impl Strategy<Value = Step> {
    let letters: Vec<_> = "1234567rrr aabbh?tmpuxyynvfid山".chars().map(Char).collect();
    prop_oneof![
        12 => select(letters).prop_map(Step::Key),
        3 => Just(Step::Key(KeyCode::Enter)),
        2 => select(vec![Up, Down, Left, Right, End, Backspace, Esc]).prop_map(Step::Key),
        2 => (0..120u16, 0..40u16).prop_map(|(column, row)| Step::Click(column, row)),
        1 => prop_oneof![(0..90u16, 0..26u16), (80..130u16, 24..40u16), (80..82u16, 24..26u16)]
            .prop_map(|(width, height)| Step::Resize(width, height)),
        3 => Just(Step::Wait),
    ]
}

fn desk(table: usize, seed: u64) -> Desk {
    let (rolls, long) = (Rolls::Chosen(seed), "語".repeat(200));
    match table {
        0 => Desk::menu(),
        1 => Desk::game(run(None, seed)),
        2 => Desk::colourless(pig([&long, "optimal"], 12, rolls)),
        3 => Desk::game(pig(["Ada", "race"], 15, Rolls::Real)),
        4 => Desk::game(hotdice(&[&long, "perfect"], 500, 0, rolls)),
        5 => Desk::game(hotdice(&["Ada", "expert"], 500, 0, Rolls::Real)),
        _ => {
            let names = [0, 1, 2, 3, 4, 5, 6, 7].map(|seat| format!("{}{seat}", "語".repeat(199)));
            Desk::colourless(hotdice(&names.each_ref().map(String::as_str), 1_000_000, 500, rolls))
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    #[ignore = "a long stress test"]
    fn any_input_leaves_a_plain_screen_and_saves_that_open(
        table in 0..7usize,
        seed in any::<u64>(),
        steps in prop::collection::vec(step(), 60),
    ) {
        let mut desk = desk(table, seed);
        for step in steps {
            match step {
                Step::Key(code) => desk.key(code),
                Step::Click(column, row) => desk.click_at(column, row),
                Step::Resize(width, height) => desk.resize(width, height),
                Step::Wait => desk.pass(std::time::Duration::from_secs(2)),
            };
            prop_assert!(desk.text().lines().flat_map(str::chars).all(text::is_printable));
        }
        prop_assert!(desk.app.close().is_ok());
        prop_assert!(desk.store.saves().unwrap().iter().all(|save| save.peek().is_ok()));
    }
}
