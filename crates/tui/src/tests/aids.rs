//! Hints, the tutor and the meter, and play while a solver works.

use formats::Books;
use play::{Request, Rolls};

use super::desk::{Desk, hotdice, pig, run};
use crate::screen::Route;

#[test]
fn each_aid_asks_before_it_marks_a_run() {
    for (key, shown) in [("?", "Hint · Roll"), ("t", "Tutor ✓"), ("m", "Win chance")] {
        let mut desk = Desk::game(run(Some("Ada"), 2));
        desk.play("r").play(key).expect("Play this run with hints?").play("n").expect_no(shown);
        assert!(!desk.saved().is_hinted());
        desk.play(key).keys("y");
        assert!(desk.saved().is_hinted());
        desk.settle().expect(shown).expect("With hints");
    }
}

#[test]
fn the_mark_reaches_the_hall_of_fame_and_not_the_next_run() {
    let mut desk = Desk::game(run(Some("Ada"), 2));
    desk.play("my").play_pig_until("next match").play("\nxy").expect("Place 1 of 1");
    assert!(desk.store.read::<hall_of_fame::HallOfFame>().unwrap().entries()[0].hinted);
    desk.play("n").expect_no("Win chance");
    assert!(!desk.play("r").saved().is_hinted());
}

#[test]
fn a_hint_is_the_sessions_own_and_goes_with_the_move() {
    let mut desk = Desk::game(pig(["Ada", "Bo"], 100, Rolls::Chosen(2)));
    let saved = desk.play("r?").saved();
    let hint = saved.prepare(&Default::default()).and_then(|()| saved.hint()).unwrap();
    desk.expect(&hint.headline).expect(&hint.reasons[0]).play("h").expect_no("Hint ·");
}

#[test]
fn a_hint_is_given_while_real_dice_are_awaited() {
    Desk::game(pig(["Ada", "Bo"], 100, Rolls::Real)).play("?").expect("Hint · Roll");
    Desk::game(hotdice(&["Ada", "Bo"], 1000, 0, Rolls::Real)).play("?").expect("Hint · Roll");
}

#[test]
fn the_hints_flag_advises_at_every_decision() {
    let mut desk = Desk::open(true, |store| {
        let mut sitting = store.begin(pig(["Ada", "Bo"], 100, Rolls::Real)).unwrap();
        sitting.send(Request::AlwaysHint).unwrap();
        Some(Route::game(sitting))
    });
    desk.play("6").expect("Hint · Roll").play("6666").expect("Hint · Hold");
}

#[test]
fn the_tutor_speaks_only_after_a_costly_move() {
    let mut desk = Desk::game(pig(["Ada", "Bo"], 100, Rolls::Real));
    desk.play("t22").expect_no("Tutor ·").play("h").expect("Tutor · Better: roll.");
    desk.play("6666666").expect("Tutor · Better: hold.").play("h").expect_no("Tutor ·");
}

#[test]
fn the_meter_starts_at_the_openers_known_chance() {
    let mut desk = Desk::game(pig(["Ada", "Bo"], 100, Rolls::Chosen(2)));
    desk.play("m").expect("Ada  53.1%").expect("46.9% Bo").play("m").expect_no("Win chance");
}

#[test]
fn with_three_players_the_aids_say_that_they_estimate() {
    let mut desk = Desk::game(hotdice(&["Ada", "Bo", "Cy"], 1000, 0, Rolls::Real));
    // An exact solver gives the three seats 41.2%, 32.1% and 26.7%.
    desk.play("m").expect("Win chance, estimated").expect(" 41% ").expect(" 32% ");
    desk.play("234456\n?").expect("you win about").expect("(5) hint");
}

#[test]
fn play_goes_on_while_a_solver_works() {
    // The exact solve takes most of a minute, and is cancelled when the desk is dropped.
    let mut desk = Desk::game(hotdice(&["Ada", "perfect"], 70_000, 0, Rolls::Real));
    desk.keys("111234\n?").wait_for("you win about");
    desk.keys("m").wait_for("Win chance, estimated");
    desk.keys("ab").expect("Ada banks 1,000");
    desk.keys("123446\n").expect("Phoenix plays by estimates").wait_for("Phoenix keeps 1 for 100");
    desk.keys("i").wait_for("Scoring").keys("q");
    assert!(desk.app.has_quit());
}

#[test]
fn nothing_is_due_while_a_person_thinks() {
    let mut desk = Desk::game(hotdice(&["Ada", "perfect"], 1000, 0, Rolls::Chosen(5)));
    desk.keys("mr").wait_for("Select dice").wait_for("Win chance");
    assert_eq!(desk.app.wake_at(), None);
}
