use formats::Books;
use hall_of_fame::WinBook;
use play::{Rolls, Seat, Session};
use ratatui::crossterm::event::KeyCode::{Esc, Tab};

use super::desk::Desk;

fn winner(desk: &Desk) -> Option<String> {
    desk.store.read::<WinBook>().unwrap().wins().first().map(|it| it.name.to_string())
}

#[test]
fn a_finished_pad_is_reviewed_corrected_renamed_and_deleted() {
    let rules = hotdice_core::Preset::KingdomCome.builder().goal(1000).build().unwrap();
    let seats = ["Ada", "Bo"].map(|name| Seat::for_hotdice(name).unwrap());
    let pad =
        Session::score_pad(hotdice_core::Game::new(rules, 2).unwrap(), seats.into(), Rolls::Real);
    let mut desk = Desk::game(pad.unwrap());
    desk.keys("5000\n").settle().key(Esc).keys("6").expect("Ada 5,000 (won), Bo 0");
    desk.keys("\n").settle().expect("chance of winning").key(Esc);

    desk.keys("cu").expect("What did Ada score?");
    assert_eq!(winner(&desk), None);
    desk.keys("500\n1000\n").settle().key(Esc).keys("6").expect("Ada 500, Bo 1,000 (won)");
    desk.keys("r").key(Tab).expect("New name for Bo").keys("Cy\n").expect("Cy 1,000 (won)");
    assert_eq!(winner(&desk).unwrap(), "Cy");
    desk.keys("dn").expect("Cy 1,000").keys("dy").expect("Each game that you finish");
    assert_eq!(winner(&desk), None);
}
