use ratatui::crossterm::event::KeyCode::{Down, Enter, Esc, Left, Up};

use super::desk::Desk;

/// Ada, Bo and Cy on 500, 0 and 900, to 1,000.
fn pad() -> Desk {
    let mut desk = Desk::menu();
    desk.click("Score pad").keys("Ada").key(Down).keys("Bo").key(Down).keys("Cy");
    desk.click("Goal").keys("1000").click("Scores so far").keys("500, 0, 900").key(Enter);
    desk
}

#[test]
fn a_family_keeps_score_corrects_a_turn_and_is_counted() {
    let mut desk = pad();
    desk.expect("What did Ada score?").keys("300\nb125\n").expect("Enter 125 anyway?").keys("n");
    desk.keys("7u50\n").key(Up).key(Left).key(Left).expect("Ada's turn 1 should be").keys("350\n");
    assert_eq!(desk.saved().game().scores(), [850, 0, 950]);
    desk.click("bust").keys("l").expect("Bo can then no longer win").keys("y").expect("left");
    desk.keys("200\nb").expect("Ada wins with 1,050!").expect("Games won: Ada (1 of 1)");
    desk.keys("u").expect("What did Cy score?").keys("150\n").key(Esc);
    desk.click("Hot Dice wins").expect("1      1   100%  Cy");
}

#[test]
fn a_question_takes_any_letter_and_leaves_the_turn_open() {
    let mut desk = pad();
    desk.keys("?3 left with 300\n").settle().expect("Hint · ").expect("What did Ada score?");
    desk.keys("?blue\n").expect("'b' is not a die face").key(Esc).expect("What did Ada score?");
}

#[test]
fn a_turn_may_be_typed_in_parts() {
    let mut desk = pad();
    desk.keys("100+50+200\n1.000\n");
    assert_eq!(desk.saved().game().scores(), [850, 1000, 900]);
}

#[test]
fn a_player_joins_a_score_is_set_and_a_winner_is_named() {
    let mut desk = pad();
    desk.keys("jWes\n").expect("Wes joins").keys("swes 700\n").expect("= 700");
    desk.keys("wbo\n").expect("Bo wins").expect("Place");
    desk.keys("uu").expect("What did Ada score?");
    assert_eq!(desk.saved().game().scores(), [500, 0, 900, 0]);
}
