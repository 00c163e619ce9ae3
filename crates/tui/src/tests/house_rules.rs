use hotdice_core::{Game, Penalty, Rules};
use play::{Rolls, Seat, Session};
use ratatui::crossterm::event::KeyCode::{Backspace, Down, Enter, Esc, F, Home, Left, Right};

use super::desk::Desk;

/// Goes down to the row that the last line describes like this.
fn go_to<'a>(desk: &'a mut Desk, about: &str) -> &'a mut Desk {
    for _ in 0..30 {
        if desk.shows(about) {
            break;
        }
        desk.key(Down);
    }
    desk.expect(about)
}

#[test]
fn house_rules_are_set_in_the_form_and_kept_under_a_name() {
    let mut desk = Desk::menu();
    desk.keys("3").click("Set house rules").keys("Gran's");
    go_to(&mut desk, "Start with the last player's bank").key(Right);
    go_to(&mut desk, "Points lost for busts").keys("1,000");
    go_to(&mut desk, "Where a penalty stops").keys("500").key(Enter);
    desk.expect("Lowest score must be from").key(Enter).key(Home).keys("-").key(Enter);
    desk.expect("New Hot Dice game").expect("gran's");

    desk.kill_and_restart();
    desk.keys("3").click("House rules");
    while !desk.shows("gran's") {
        desk.key(Right);
    }
    desk.key(Enter).keys("r");
    let expected = Rules::builder().piggyback(true).penalty(Penalty::new(1000, 3).down_to(-500));
    assert_eq!(desk.saved().game().as_hotdice().unwrap().rules().to_builder(), expected);
}

#[test]
fn a_name_replaces_only_the_rules_that_were_being_changed() {
    let mut desk = Desk::menu();
    desk.keys("3").key(F(2)).keys("ours").key(Enter).key(F(2)).key(Enter).expect("New Hot Dice");
    desk.click("House rules").key(Right).key(Right).key(F(2)).keys("OURS").key(Enter);
    desk.expect("Other house rules are kept as").key(Enter).key(Esc);
    for name in ["zilch", "../ours", "nul"] {
        desk.key(F(2)).keys(name).key(Enter).expect("cannot name house rules").key(Enter).key(Esc);
    }
    assert_eq!(desk.store.kept_rules_names(), ["ours"]);
}

#[test]
fn the_screen_shows_the_busts_in_a_row_and_a_piggyback() {
    let rules = Rules::builder().piggyback(true).penalty(Penalty::new(500, 2).down_to(-500));
    let seats = ["Ada", "Bo"].map(|seat| Seat::for_hotdice(seat).unwrap());
    let game = Game::new(rules.build().unwrap(), 2).unwrap();
    let mut desk = Desk::game(Session::hotdice(game, seats.into(), Rolls::Real).unwrap());
    desk.keys("223466\n").expect("1 bust").keys("111234\nab");
    desk.expect("Ada may piggyback on 1,000 with 3 dice, and would pay 500 for a bust.");
    desk.click("Take 1,000").expect("Roll 3 dice for Ada").keys("234\n");
    desk.expect("BUST! Ada pays a penalty of 500").expect("-500").expect_no("1 bust");
}

#[test]
fn dice_named_in_the_form_are_labelled_and_told_apart() {
    let mut desk = Desk::menu();
    desk.keys("3").click("on screen").click("Player 1's dice").keys("wieghted").key(Enter);
    desk.expect("nearest known die is `Weighted").key(Enter);
    (0..8).fold(&mut desk, |desk, _| desk.key(Backspace)).keys("pie, even, devils head").key(Enter);
    desk.expect("Goal 4,000");
    desk.expect("Pie").expect("Devil's").keys("11w346\n").expect("WILD").keys("1r");
    desk.expect("Roll 5 dice").expect("Even").expect_no("Pie");
    assert_eq!(desk.saved().game().as_hotdice().unwrap().hand().to_string(), "2, 3, 4, 5, 6");
}

#[test]
fn a_die_of_kingdom_come_brings_its_rules_once() {
    let mut desk = Desk::menu();
    desk.keys("3").click("Player 1's dice").keys("odd").expect("kingdom-come");
    desk.click("House rules").key(Left).key(Left).key(Enter).expect("Goal 10,000");
}
