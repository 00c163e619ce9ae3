use std::time::Duration;

use formats::Books;
use play::{Action, Host, Request, Rolls, Session, Waiting};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::desk::{Desk, pig, run};

/// The session played to its end with no screen, holding at 20.
fn played_out(mut session: Session) -> Session {
    loop {
        match session.waiting() {
            Waiting::Over => return session,
            Waiting::Person(_) if session.game().turn_total() < 20 => session.act(Request::Roll),
            Waiting::Person(_) => session.act(Action::Hold),
            _ => session.advance(),
        }
        .unwrap();
    }
}

fn actions(desk: &Desk) -> usize {
    desk.saved_if_any().map_or(0, |session| session.game_record().actions().len())
}

#[test]
fn a_run_by_keys_is_the_run_that_the_session_plays() {
    let expected = played_out(run(None, 2));
    let mut desk = Desk::game(run(None, 2));
    desk.play_pig_until("Your name").expect(&expected.run().unwrap().explain_score());
    let ended = desk.store.save_of(&desk.store.history().unwrap()[0]).unwrap();
    assert_eq!(ended.peek().unwrap().record(), expected.record());

    desk.keys("\n").expect("Your name").keys("Quinn\n").expect("Place 1 of 1");
    let hall = desk.store.read::<hall_of_fame::HallOfFame>().unwrap();
    assert_eq!(hall.entries()[0].name.as_str(), "Quinn");
    assert_eq!(Some(hall.entries()[0].run), expected.run());
    assert!(desk.store.saves().unwrap().is_empty());

    desk.keys("n").expect("Streak 0 · Player opens");
}

#[test]
fn a_match_is_played_by_mouse_alone() {
    let session = || pig(["Ada", "race"], 60, Rolls::Chosen(4));
    let mut desk = Desk::game(session());
    while !desk.settle().shows("New game") {
        let hold = desk.turn_total() >= 20;
        desk.click(if hold { "H  Hold" } else { "R  Roll" });
    }
    desk.expect(&Host::new(played_out(session())).view().headline.text);
    desk.click("Review").wait_for("Ada: the dice").click("Esc Back");
    desk.click("New game").expect("Your turn, Ada");
}

#[test]
fn the_rival_gets_smarter_when_the_screen_says_so() {
    let mut desk = Desk::game(run(Some("Ada"), 2));
    desk.expect("Truffle (hold-15) snuffles up 15")
        .expect("At streak 2 the rival gets smarter: Hamlet (hold-20)");
    desk.play_pig_until("Streak 1 · Truffle opens");
    desk.play_pig_until("Next: Hamlet (hold-20) broods").keys("\n");
    desk.expect("Streak 2 · Ada opens").expect("At streak 4 the rival gets smarter: Rasher (race)");
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut desk = Desk::game(run(None, 2));
    desk.keys("h").expect_no("Space rolls");
    assert!(desk.text().to_lowercase().contains("roll first"), "{}", desk.text());
    assert_eq!(actions(&desk), 0);
}

#[test]
fn a_computer_takes_one_step_after_each_pause() {
    let mut desk = Desk::game(pig(["hold-20", "Ada"], 100, Rolls::Chosen(2)));
    desk.wait_for("Hamlet rolls");
    assert_eq!(actions(&desk), 1);
    desk.pass(Duration::from_millis(300));
    assert_eq!(actions(&desk), 1);
    desk.pass(Duration::from_secs(60));
    assert_eq!(actions(&desk), 2);
}

#[test]
fn skipping_stops_at_the_persons_turn_and_makes_no_move() {
    let mut expected = pig(["hold-20", "Ada"], 100, Rolls::Chosen(2));
    let mut desk = Desk::game(expected.clone());
    expected.advance_all().unwrap();
    desk.wait_for("Hamlet rolls").keys(" rh");
    assert_eq!(actions(&desk), 1);

    let skip = desk.find("Skip");
    desk.keys("\n").expect("Your turn, Ada").keys("\n\ns").click_at(skip.0, skip.1);
    assert_eq!(desk.settle().saved().record(), expected.record());
}

#[test]
fn chords_releases_and_pasted_text_make_no_move() {
    let mut desk = Desk::game(run(None, 2));
    let roll = KeyCode::Char('r');
    desk.send(Event::Paste("rrr h".into()))
        .send(Event::Key(KeyEvent::new(roll, KeyModifiers::CONTROL)))
        .send(Event::Key(KeyEvent::new_with_kind(roll, KeyModifiers::NONE, KeyEventKind::Release)));
    assert_eq!(actions(&desk), 0);
    assert_eq!(actions(desk.keys("R")), 1);
}

#[test]
fn nothing_gives_a_roll_away_before_the_die_lands() {
    let mut desk = Desk::game(run(None, 3));
    desk.play("r").keys("r").expect_no("BUST").expect_no("Skip");
    assert_eq!(desk.saved().game_record().actions().last(), Some(&Action::Face(1)));
    desk.wait_for("BUST! Player loses 2").expect("Skip");
}

#[test]
fn resigning_asks_first_and_a_run_with_no_win_is_not_entered() {
    let mut desk = Desk::game(run(None, 2));
    desk.keys("x").expect("which ends the run").keys("rn");
    assert_eq!(actions(&desk), 0);
    desk.play("xy").expect("It takes one win");
    assert!(desk.store.read::<hall_of_fame::HallOfFame>().unwrap().entries().is_empty());
}

#[test]
fn a_real_die_is_typed_and_can_be_taken_back() {
    let mut desk = Desk::game(pig(["Ada", "hold-15"], 10, Rolls::Real));
    desk.keys("7");
    assert_eq!(actions(&desk), 0);
    desk.keys("66").expect("Ada wins with 12").keys("u").expect("hold and bank 6?");
    desk.play("h").expect("Roll 1 die for Truffle");
    assert_eq!(desk.saved().game().scores(), [6, 0]);
}

#[test]
fn computers_alone_play_to_the_end() {
    let session = pig(["optimal", "race"], 100, Rolls::Chosen(1));
    let ending = Host::new(played_out(session.clone())).view().headline.text;
    Desk::game(session).expect_no("Resign").settle().expect(&ending);
}
