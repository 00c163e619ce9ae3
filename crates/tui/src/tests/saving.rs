use std::fs;

use formats::Books;
use play::{Request, Rolls};
use ratatui::crossterm::event::KeyCode;
use store::{Sitting, Store, read_record};

use super::desk::{Desk, pig, run};
use crate::screen::Route;

const RESUME: &str = "5\n";

fn begun(store: &Store) -> Sitting {
    let mut sitting = store.begin(run(None, 2)).unwrap();
    sitting.send(Request::Roll).unwrap();
    sitting
}

#[test]
fn a_kill_while_the_die_is_in_the_air_does_not_undo_a_bust() {
    let mut desk = Desk::game(run(None, 3));
    desk.play("r").keys("r").expect_no("BUST").kill_and_restart();
    desk.keys(RESUME).expect("BUST! Player loses 2");
}

#[test]
fn a_run_left_without_a_name_is_entered_and_can_be_named_later() {
    let mut desk = Desk::game(run(None, 2));
    desk.play_pig_until("next match").play("\nxy").expect("Your name");
    desk.kill_and_restart();
    desk.keys("5").expect("No game is waiting").key(KeyCode::Esc);
    desk.keys("6rAda\n").key(KeyCode::Esc).keys("7").expect("Ada");
    assert_eq!(desk.store.read::<hall_of_fame::HallOfFame>().unwrap().entries().len(), 1);
}

#[test]
fn a_damaged_hall_of_fame_is_named_and_the_run_waits_for_it() {
    let mut desk = Desk::game(run(Some("Ada"), 2));
    let hall = desk.home.path().join("hall-of-fame.json");
    fs::write(&hall, "{").unwrap();
    desk.play_pig_until("next match").play("\nxy").expect("That did not work");
    desk.keys("\n").expect("not yet entered");
    assert_eq!(fs::read(&hall).unwrap(), b"{");
    fs::remove_file(&hall).unwrap();
    desk.keys("\n").expect("Place 1 of 1");
}

#[cfg(unix)]
#[test]
fn a_roll_that_cannot_be_saved_is_not_shown() {
    let mut desk = Desk::game(run(None, 2));
    let [saves, away] = ["saves", "away"].map(|name| desk.home.path().join(name));
    fs::rename(&saves, &away).unwrap();
    desk.play("r").expect("The move was not made").play("\n").expect_no("Player rolls");
    fs::rename(&away, &saves).unwrap();
    desk.play("r").expect("Player rolls");
}

#[cfg(unix)]
#[test]
fn a_computer_whose_move_cannot_be_saved_waits_to_be_retried() {
    let mut desk = Desk::game(pig(["hold-20", "Ada"], 100, Rolls::Chosen(2)));
    let [saves, away] = ["saves", "away"].map(|name| desk.home.path().join(name));
    fs::rename(&saves, &away).unwrap();
    desk.play("\n").expect("could not move");
    fs::rename(&away, &saves).unwrap();
    desk.play("\n").expect("Your turn, Ada");
}

#[test]
fn the_record_is_written_on_leaving_and_has_the_seed_only_at_the_end() {
    for (keys, seed) in [("r", None), ("rxy", Some(2))] {
        let mut desk = Desk::open(true, |store| {
            let mut sitting = store.begin(run(None, 2)).unwrap();
            sitting.record_to(store.folder().join("record.json")).unwrap();
            Some(Route::game(sitting))
        });
        assert_eq!(desk.play(keys).shows("Seed 2"), seed.is_some());
        desk.key(KeyCode::Esc);
        let record = read_record(&desk.home.path().join("record.json")).unwrap();
        assert!(!record.games()[0].actions().is_empty());
        assert_eq!(record.seed(), seed);
    }
}

#[test]
fn a_save_in_use_is_neither_resumed_nor_deleted() {
    let mut desk = Desk::menu();
    let elsewhere = begun(&desk.store);
    desk.keys("5").expect("(in use)").keys("\n").expect("That did not work");
    desk.keys("\ndy").expect("That did not work");
    drop(elsewhere);
    desk.keys("\ndn");
    assert_eq!(desk.store.saves().unwrap().len(), 1);
    desk.keys("dy").expect("No game is waiting");
    assert!(desk.store.saves().unwrap().is_empty());
}

#[test]
fn a_damaged_save_is_listed_and_left_as_it_is() {
    let mut desk = Desk::menu();
    drop(begun(&desk.store));
    let save = desk.store.saves().unwrap().remove(0);
    fs::write(save.path(), "\u{1b}[2J").unwrap();
    desk.keys("5").expect("cannot be read").keys("\n").expect("damaged");
    assert_eq!(fs::read(save.path()).unwrap(), b"\x1b[2J");
}
